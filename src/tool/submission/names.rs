//! Reads the names and metadata that Moodle, Blackboard and Gradescope put in their exports.

use std::collections::BTreeMap;

use super::marks::is_number;
use super::{Identity, Person};
use crate::base::yaml::{self, Node};
use crate::tool::project::Time;

/// An entry of a Canvas or Moodle export.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Upload<'a> {
    pub person: &'a str,
    /// Empty for Moodle's default group.
    pub id: &'a str,
    /// Where the name can be read in two ways, the other reading.
    pub other_id: Option<&'a str>,
    pub late: bool,
    /// Canvas's number for the file, which grows with each upload.
    pub attachment: &'a str,
    /// The student's own name for the file; empty for a Moodle folder.
    pub file: &'a str,
}

/// `Homework_aruiz`, the time and `_Board.java` in `Homework_aruiz_attempt_2026-03-02-21-15-07_Board.java`.
pub fn blackboard(entry: &str) -> Option<(&str, &str, &str)> {
    entry.match_indices("_attempt_").find_map(|(at, joint)| {
        let (time, rest) = entry[at + joint.len()..].split_at_checked(19)?;
        let is_time = time.split('-').all(is_number) && time.split('-').count() == 6;
        is_time.then_some((&entry[..at], time, rest))
    })
}

/// What all the `names` start with, up to one of the `joints`.
pub fn common_prefix<'a>(names: &[&'a str], joints: &[char]) -> &'a str {
    let first = names.first().copied().unwrap_or_default();
    let mut prefixes = first.rmatch_indices(joints).map(|(at, _)| &first[..=at]);
    let is_common =
        |prefix: &&str| names.len() > 1 && names.iter().all(|name| name.starts_with(prefix));
    prefixes.find(is_common).unwrap_or_default()
}

/// `Ana Ruiz_3051_assignsubmission_file`, followed by `_Board.java` where folders are switched off.
pub fn moodle(entry: &str) -> Option<Upload<'_>> {
    let (before, after) = entry.split_once("_assignsubmission_")?;
    let numbered = before.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (person, id) = numbered.unwrap_or((before.trim_end_matches('_'), ""));
    let file = after.split_once('_').map_or("", |(_, file)| file);
    Some(Upload { person, id, file, ..Upload::default() })
}

/// Whose each folder is, by Gradescope's `submission_metadata.yml`.
///
/// The file holds every earlier result too, and may have a stray `...` between two submissions, so
/// only each `:submitters:` block and `:created_at:` are parsed.
pub fn gradescope(lines: impl IntoIterator<Item = impl AsRef<str>>) -> BTreeMap<String, Identity> {
    let (mut blocks, mut times) = (BTreeMap::<String, String>::new(), BTreeMap::new());
    let (mut folder, mut depth, mut copying) = (String::new(), None, false);
    for line in lines {
        let line = line.as_ref().trim_start_matches('\u{feff}').trim_end();
        let text = line.trim_start_matches(' ');
        let indent = line.len() - text.len();
        let key = text.trim_start_matches(['"', '\'']);
        if text.is_empty() {
            continue;
        } else if indent == 0 {
            folder = key.trim_end_matches([':', '"', '\'']).to_owned();
            (depth, copying) = (None, false);
        } else if indent == *depth.get_or_insert(indent) && !text.starts_with('-') {
            copying = key.starts_with(":submitters");
            if let Some((_, time)) = key.split_once(' ').filter(|_| key.starts_with(":created_at"))
            {
                times.extend(Time::read(time).map(|time| (folder.clone(), time)));
            }
        }
        if copying {
            blocks.entry(folder.clone()).or_default().extend([line, "\n"]);
        }
    }
    let identify = |(folder, block): (String, String)| {
        let identity = Identity::on_gradescope(&folder, submitters(&block)?, times.remove(&folder));
        Some((folder, identity))
    };
    blocks.into_iter().filter_map(identify).collect()
}

fn submitters(block: &str) -> Option<Vec<Person>> {
    let field = |person: &Node, key: &str| {
        let entry = person.entries("").ok()?.iter().find(|entry| entry.key == key)?;
        let text = entry.value.text().ok().filter(|_| !entry.value.is_null())?;
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    };
    let person = |person| Person {
        name: field(person, ":name").unwrap_or_default(),
        student_number: field(person, ":sid"),
        email: field(person, ":email"),
        login: None,
    };
    let documents = yaml::parse(block).ok()?;
    Some(documents.first()?.entries("").ok()?.first()?.value.items().iter().map(person).collect())
}
