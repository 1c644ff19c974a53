//! The instructor's word on whose each submission is: a roster of handles, or a list of groups.

use std::collections::HashMap;
use std::path::PathBuf;

use itertools::Itertools;

use crate::base::error::{Error, Result};
use crate::tool::grading::tables::names::{key, words};
use crate::tool::grading::tables::{Directory, Record, Table};
use crate::tool::submission::{Identity, Person, Platform};

/// The instructor's own; GitHub Classroom's roster and grades; Classroom 50's scores; Canvas's groups.
const FORMS: [&[&str]; 5] = [
    &["submission", "student"],
    &["github_username", "identifier"],
    &["github_username", "roster_identifier"],
    &["username", "first_name", "last_name", "email"],
    &["group_name", "canvas_user_id"],
];
/// The columns that may name a submission, the surest first.
const SUBMISSION: [&str; 5] =
    ["submission", "student_repository_name", "group_name", "github_username", "username"];

#[derive(Default)]
pub struct Roster(pub Vec<Entry>);

pub struct Entry {
    /// What the submission may be called.
    names: Vec<String>,
    pub student: Identity,
}

impl Roster {
    pub fn read(files: &[PathBuf]) -> Result<Self> {
        let mut entries = Vec::new();
        for file in files {
            let mut own = Error::collect(Table::read(file, &FORMS)?.records().map(entry))?;
            own.retain(|entry| !entry.names.is_empty() && !entry.student.name.is_empty());
            if own.is_empty() {
                let error = Error::new("no row of this roster has both a submission and a student");
                return Err(error.in_text(&file.to_string_lossy(), ""));
            }
            add_logins(&mut own);
            entries.extend(own);
        }
        Ok(Self(entries))
    }

    /// The students of each submission that it lists.
    pub fn students<'a>(&self, submissions: &[&'a Identity]) -> HashMap<&'a str, Vec<&Identity>> {
        let directory = Directory::new(submissions.iter().copied());
        let (prefix, groups) = (self.prefix(submissions), self.canvas_groups(submissions));
        let mut students = HashMap::<_, Vec<_>>::new();
        for Entry { names, student } in &self.0 {
            let spellings = names.iter().flat_map(|name| [format!("{prefix}{name}"), name.clone()]);
            let found = match &groups {
                Some(groups) if student.platform == Platform::Canvas => {
                    groups.get(&*names[0]).cloned()
                }
                _ => spellings.map(|name| directory.find(&name)).find(|found| !found.is_empty()),
            };
            for name in found.unwrap_or_default() {
                students.entry(name).or_default().push(student);
            }
        }
        students
    }

    /// What comes before the handle in a repository's name. Both may hold hyphens, so it is the
    /// start that leaves the most handles.
    fn prefix<'a>(&self, submissions: &[&'a Identity]) -> &'a str {
        let handles = self.0.iter().flat_map(|entry| &entry.names).map(|name| words(name)).counts();
        let starts = submissions.iter().flat_map(|one| {
            let joints = one.name.match_indices(['-', '_']).map(|(at, _)| at + 1);
            [0].into_iter().chain(joints).map(|at| one.name.split_at(at))
        });
        let fitting = starts.filter(|(_, rest)| handles.contains_key(&words(rest)));
        let counts = fitting.map(|(start, _)| start).counts().into_iter();
        counts
            .min_by_key(|(start, count)| (usize::MAX - count, *start))
            .map_or("", |(start, _)| start)
    }

    /// For a download from Canvas: what a member handed in under the group's name, by that name.
    fn canvas_groups<'a>(
        &self,
        submissions: &[&'a Identity],
    ) -> Option<HashMap<&str, Vec<&'a str>>> {
        let members = self.0.iter().into_group_map_by(|entry| entry.student.id.as_ref());
        let from_canvas = submissions.iter().filter(|one| one.platform == Platform::Canvas);
        let handed_in = from_canvas.clone().flat_map(|one| {
            let ids = one.id.iter().chain(&one.other_id);
            let groups = ids.filter_map(|id| members.get(&Some(id))).flatten();
            let name = words(&one.name).concat();
            let is_its_name = move |group: &&str| {
                let id = name.strip_prefix(&words(group).concat());
                id.is_some_and(|id| id.bytes().all(|byte| byte.is_ascii_digit()))
            };
            groups
                .map(|entry| &*entry.names[0])
                .filter(is_its_name)
                .map(|group| (group, &*one.name))
        });
        (from_canvas.count() > 0).then(|| handed_in.unique().into_group_map())
    }
}

/// Addresses of one domain are the institution's, so they start with logins.
fn add_logins(entries: &mut [Entry]) {
    let addresses = entries.iter().filter_map(|entry| entry.student.name.split_once('@'));
    if !addresses.map(|(_, domain)| key(domain)).all_equal() {
        return;
    }
    for Identity { name, people, .. } in entries.iter_mut().map(|entry| &mut entry.student) {
        if let Some((login, _)) = name.split_once('@') {
            let (email, login) = (Some(name.clone()), Some(login.to_owned()));
            *people = vec![Person { email, login, ..Person::default() }];
        }
    }
}

fn entry(record: Record) -> Result<Entry> {
    let filled = |title: &str| Some(record.get(title).to_owned()).filter(|cell| !cell.is_empty());
    let names = SUBMISSION.into_iter().filter_map(filled).collect_vec();
    let named = ["student", "identifier", "roster_identifier"].into_iter().find_map(filled);
    let student = match named {
        Some(name) => Identity { name, ..Identity::default() },
        None if record.column("student").is_some() && !names.is_empty() => {
            let help = "write their login, number, address or full name, or delete the row";
            return Err(record.blame("student", Error::new("this row has no student").help(help)));
        }
        // GitHub's `name` is whatever the student chose for their profile.
        None if record.column("github_username").is_some() => Identity::default(),
        None => {
            let parts = ["name", "first_name", "last_name"].into_iter().filter_map(filled);
            let name = parts.collect_vec().join(" ");
            let id = filled("canvas_user_id").map(|id| key(&id));
            let (email, login) = (filled("email"), filled("login_id"));
            let shown =
                Some(&name).filter(|name| !name.is_empty()).or(email.as_ref()).or(id.as_ref());
            Identity {
                name: shown.cloned().unwrap_or_default(),
                platform: if id.is_some() { Platform::Canvas } else { Platform::Folder },
                id,
                people: vec![Person { name, email, login, student_number: None }],
                ..Identity::default()
            }
        }
    };
    Ok(Entry { names, student })
}
