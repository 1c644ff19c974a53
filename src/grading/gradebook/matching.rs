//! Decides which students of a gradebook a submission belongs to. It never picks between two.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::layout::{Layout, Student};
use crate::grading::intake::{Identity, Person, Platform};

/// Places in the layout's `students`, by each way to name them.
type Index = HashMap<String, BTreeSet<usize>>;

pub struct Roster<'a> {
    layout: &'a Layout,
    ids: Index,
    keys: Index,
    names: Index,
    groups: Index,
}

impl<'a> Roster<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let index = |spellings: &dyn Fn(&Student) -> Vec<String>| {
            let mut index = Index::new();
            for (place, student) in layout.students.iter().enumerate() {
                for spelling in spellings(student).into_iter().filter(|word| !word.is_empty()) {
                    index.entry(spelling).or_default().insert(place);
                }
            }
            index
        };
        let with_login = |cell: &String| [key(cell), key(cell.split('@').next().unwrap_or(cell))];
        Self {
            layout,
            ids: index(&|student| vec![student.id.clone()]),
            keys: index(&|student| student.keys.iter().flat_map(with_login).collect()),
            names: index(&|student| orders(&student.name)),
            groups: index(&|student| {
                student.groups.iter().map(|group| words(group).concat()).collect()
            }),
        }
    }

    /// One result for each person who handed it in: their places, or why there is none.
    /// `prefix` starts every submission's name, as in the clones `mancala-ana` and `mancala-bo`.
    pub fn owners(&self, identity: &Identity, prefix: &str) -> Vec<Result<Vec<usize>, String>> {
        let one = |found: Result<usize, String>| found.map(|place| vec![place]);
        if identity.platform == self.layout.platform {
            vec![self.by_id(identity)]
        } else if identity.people.is_empty() {
            let short = identity.name.strip_prefix(prefix).unwrap_or(&identity.name);
            let clues = [&identity.name, short]
                .map(|name| [self.keys.get(&key(name)), self.names.get(&words(name).concat())]);
            vec![one(only(clues.into_iter().flatten()))]
        } else {
            let owner = |person: &Person| {
                let named = |why| {
                    if identity.people.len() > 1 { format!("{}: {why}", person.name) } else { why }
                };
                one(self.by_person(person).map_err(named))
            };
            identity.people.iter().map(owner).collect()
        }
    }

    fn by_id(&self, identity: &Identity) -> Result<Vec<usize>, String> {
        let name = words(identity.people.first().map_or("", |person| &person.name));
        // A Moodle team's number is the group's, and may be some other student's too.
        let members = self.groups.get(&name.concat());
        let id = identity.id.clone().unwrap_or_default();
        let found = only([self.ids.get(&id)]).map(|place| (place, &self.layout.students[place]));
        match (found, members) {
            (Ok((place, student)), _) if words(&student.name) == name => Ok(vec![place]),
            (_, Some(members)) => Ok(members.iter().copied().collect()),
            (Ok((_, student)), _)
                if self.layout.platform == Platform::Moodle
                    && differ(&words(&student.name), &name) =>
            {
                Err(format!("the id {id} belongs to {} here", student.name))
            }
            (found, _) => found.map(|(place, _)| vec![place]),
        }
    }

    fn by_person(&self, person: &Person) -> Result<usize, String> {
        let keys = [&person.student_number, &person.email].into_iter().flatten();
        let keys = keys.map(|clue| self.keys.get(&key(clue)));
        let name = words(&person.name);
        // The start of a private address may be somebody else's login, so the name must agree.
        let login =
            person.email.as_ref().and_then(|email| self.keys.get(&key(email.split('@').next()?)));
        let agrees = |place: &usize| !differ(&words(&self.layout.students[*place].name), &name);
        let login = login.filter(|places| places.iter().all(agrees));
        only(keys.chain([self.names.get(&name.concat()), login]))
    }
}

/// The first clue that fits exactly one student.
fn only<'a>(clues: impl IntoIterator<Item = Option<&'a BTreeSet<usize>>>) -> Result<usize, String> {
    let mut why = "no such student";
    for places in clues.into_iter().flatten() {
        match places.first() {
            Some(place) if places.len() == 1 => return Ok(*place),
            _ => why = "it fits several students",
        }
    }
    Err(why.to_owned())
}

/// A spreadsheet drops the zeros before a student number.
fn key(cell: &str) -> String {
    cell.trim().trim_start_matches('0').to_lowercase()
}

/// In lower case and without accents.
fn words(name: &str) -> Vec<String> {
    let plain: String = name.nfd().filter(|mark| !('\u{300}'..='\u{36f}').contains(mark)).collect();
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// The name run together, starting from each of its words: `ruizana` and `anaruiz`.
fn orders(name: &str) -> Vec<String> {
    let words = words(name);
    (0..words.len()).map(|start| words[start..].concat() + &words[..start].concat()).collect()
}

fn differ(listed: &[String], exported: &[String]) -> bool {
    !listed.is_empty() && !listed.iter().any(|word| exported.contains(word))
}

/// What all the `names` start with, up to a `-` or `_`.
pub fn common_prefix<'a>(names: &[&'a str]) -> &'a str {
    let first = names.first().copied().unwrap_or_default();
    let mut prefixes = first.rmatch_indices(['-', '_']).map(|(at, _)| &first[..=at]);
    let is_common =
        |prefix: &&str| names.len() > 1 && names.iter().all(|name| name.starts_with(prefix));
    prefixes.find(is_common).unwrap_or_default()
}
