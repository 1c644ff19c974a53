//! Reads the names and metadata that Canvas, Moodle and Gradescope put in their exports.

use std::collections::BTreeMap;

use super::Person;
use crate::yaml::{self, Node};

/// An entry of a Canvas or Moodle export.
#[derive(Debug, PartialEq, Eq)]
pub struct Upload<'a> {
    pub person: &'a str,
    /// Empty for Moodle's default group.
    pub id: &'a str,
    pub late: bool,
    /// The student's own name for the file; empty for a Moodle folder.
    pub file: &'a str,
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `ruizana_LATE_5120_778301_Board.java`, `anon_x7Gq2_778301_Board.java`, `ruizana_5120_text.html`.
pub fn canvas(entry: &str) -> Option<Upload<'_>> {
    let is_id = |word: &str| is_number(word) && !word.starts_with('0');
    let upload = |person, late, id, rest| {
        let attachment = str::split_once(rest, '_').filter(|(number, _)| is_id(number));
        let typed = ["text.html", "link.html"].contains(&rest).then_some(rest);
        let file = attachment.map(|(_, file)| file).or(typed).filter(|file| !file.is_empty())?;
        Some(Upload { person, id, late, file })
    };
    let on_time = entry.strip_prefix("LATE_").unwrap_or(entry);
    let anonymous = on_time.strip_prefix("anon_").and_then(|rest| rest.split_once('_'));
    if let Some((id, rest)) = anonymous {
        return upload("anon", on_time != entry, id, rest);
    }
    let (before, id, rest) = entry.match_indices('_').find_map(|(at, _)| {
        let (id, rest) = entry[at + 1..].split_once('_')?;
        is_number(id).then_some((&entry[..at], id, rest))
    })?;
    let late = before.strip_suffix("_LATE").or_else(|| before.strip_suffix("_late"));
    upload(late.unwrap_or(before), late.is_some(), id, rest).filter(|_| is_id(id))
}

/// `Ana Ruiz_3051_assignsubmission_file`, followed by `_Board.java` where folders are switched off.
pub fn moodle(entry: &str) -> Option<Upload<'_>> {
    let (before, after) = entry.split_once("_assignsubmission_")?;
    let numbered = before.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (person, id) = numbered.unwrap_or((before.trim_end_matches('_'), ""));
    let file = after.split_once('_').map_or("", |(_, file)| file);
    Some(Upload { person, id, late: false, file })
}

/// The submitters of each folder in Gradescope's `submission_metadata.yml`.
///
/// The file holds every earlier result too, and may have a stray `...` between two submissions, so
/// only each `:submitters:` block is parsed.
pub fn gradescope(
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> BTreeMap<String, Vec<Person>> {
    let mut blocks = BTreeMap::<String, String>::new();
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
        }
        if copying {
            blocks.entry(folder.clone()).or_default().extend([line, "\n"]);
        }
    }
    blocks.into_iter().filter_map(|(folder, block)| Some((folder, submitters(&block)?))).collect()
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
    };
    let documents = yaml::parse(block).ok()?;
    Some(documents.first()?.entries("").ok()?.first()?.value.items().iter().map(person).collect())
}

/// `Board.java` for `Board-1.java`: the name before Canvas made it unique, if it did.
pub fn without_repeat_mark(file: &str) -> Option<String> {
    const UUID: usize = 36;
    let (stem, extensions) = file.split_at(file.find('.').unwrap_or(file.len()));
    let is_uuid = |mark: &str| {
        mark.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12])
            && mark.bytes().all(|byte| byte == b'-' || byte.is_ascii_hexdigit())
    };
    let long = stem.len().checked_sub(UUID + 1).and_then(|at| stem.split_at_checked(at));
    let counted = || stem.rsplit_once('-').filter(|(_, mark)| is_number(mark));
    let (plain, _) = long.filter(|(_, mark)| is_uuid(mark)).or_else(counted)?;
    (!plain.is_empty()).then(|| format!("{plain}{extensions}"))
}
