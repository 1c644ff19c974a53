//! Finds the submission that a cell of the instructor's means.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::names::{joined, key, orders, words};
use crate::base::error::{Error, Result, nearest};
use crate::base::text::shorten;
use crate::tool::submission::Identity;

/// Submissions by their names, by those names however they are typed, and by who handed them in.
pub struct Directory<'a>([HashMap<String, BTreeSet<&'a str>>; 3]);

impl<'a> Directory<'a> {
    pub fn new(submissions: impl IntoIterator<Item = &'a Identity>) -> Self {
        let mut indexes: [HashMap<_, BTreeSet<_>>; 3] = Default::default();
        for one in submissions {
            // One member's name must not stand for a whole group.
            let owner = one.people.iter().exactly_one().ok().map(|person| {
                let keys = [&one.id, &person.login, &person.email, &person.student_number];
                keys.into_iter().flatten().map(|clue| key(clue)).chain(orders(&person.name))
            });
            let spellings = [
                vec![one.name.clone()],
                vec![typed(&one.name)],
                owner.into_iter().flatten().collect(),
            ];
            for (index, spellings) in indexes.iter_mut().zip(spellings) {
                for spelling in spellings.into_iter().filter(|spelling| !spelling.is_empty()) {
                    index.entry(spelling).or_default().insert(&*one.name);
                }
            }
        }
        Self(indexes)
    }

    /// The names of all that it fits best.
    pub fn find(&self, cell: &str) -> Vec<&'a str> {
        let [exact, loose, owners] = &self.0;
        let found = exact.get(cell).or_else(|| loose.get(&typed(cell)));
        let found = found.or_else(|| owners.get(&key(cell))).or_else(|| owners.get(&joined(cell)));
        found.into_iter().flatten().copied().collect()
    }

    /// The one that it must mean.
    pub fn require(&self, cell: &str) -> Result<&'a str> {
        let shown = shorten(cell, 60);
        match self.find(cell)[..] {
            [one] => Ok(one),
            [] if cell.is_empty() => Err(Error::new("this row names no submission")),
            [] => {
                let names = self.0[0].keys().map(String::as_str).sorted().collect_vec();
                let near = nearest(cell, &names).map(|near| format!("did you mean `{near}`? "));
                Err(Error::new(format!("no submission is called `{shown}`")).help(format!(
                    "{}use the names in grades.csv; a student who handed in nothing needs an empty folder among the submissions",
                    near.unwrap_or_default()
                )))
            }
            ref several => Err(Error::new(format!("`{shown}` fits several submissions"))
                .help(format!("write one of: {}", several.join(", ")))),
        }
    }
}

fn typed(name: &str) -> String {
    words(&key(name)).join(" ")
}
