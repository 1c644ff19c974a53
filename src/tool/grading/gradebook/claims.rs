//! Gives each submission to its students, by the roster or else by its own details.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use super::layout::Layout;
use super::matching::{Matcher, Miss};
use super::roster::Roster;
use crate::base::error::{Error, Result};
use crate::tool::grading::{Grade, Row};
use crate::tool::submission::Identity;
use crate::tool::submission::names::common_prefix;

#[derive(Default)]
pub struct Claims<'a> {
    /// By the student's place in the layout.
    pub by_student: BTreeMap<usize, Vec<&'a Grade>>,
    pub unmatched: Vec<Row>,
    pub by_id_alone: Vec<Row>,
}

impl<'a> Claims<'a> {
    pub fn new(layout: &Layout, grades: &'a [Grade], roster: &Roster) -> Result<Self> {
        let submissions = grades.iter().map(|grade| &grade.identity).collect_vec();
        let (matcher, listed) = (Matcher::new(layout), roster.students(&submissions));
        let prefix = shared_prefix(&matcher, &submissions);
        let in_roster = roster.0.iter().flat_map(|entry| matcher.listed(&entry.student));
        let in_roster: HashSet<_> = in_roster.flatten().collect();
        // One student's handle may be another's login.
        let unless_taken = |places: Vec<usize>| match places.iter().any(|at| in_roster.contains(at))
        {
            true => Err(Miss::Doubt(
                "it is not in the roster, which gives its namesake another submission".to_owned(),
            )),
            false => Ok(places),
        };
        let (mut claims, mut is_of_this_class) = (Self::default(), false);
        for grade in grades {
            let (identity, students) = (&grade.identity, listed.get(&*grade.submission));
            let owners = match students {
                Some(students) => students.iter().map(|student| matcher.listed(student)).collect(),
                None if identity.people.is_empty() => {
                    vec![matcher.owners(identity, prefix).remove(0).and_then(unless_taken)]
                }
                None => matcher.owners(identity, prefix),
            };
            is_of_this_class |= owners.iter().any(|owner| !matches!(owner, Err(Miss::Nobody)));
            let (places, misses): (Vec<_>, Vec<_>) = owners.into_iter().partition_result();
            claims
                .unmatched
                .extend(misses.iter().map(|miss| Row::new(&grade.submission, miss.reason())));
            for place in places.into_iter().flatten().unique() {
                claims.by_student.entry(place).or_default().push(grade);
                if students.is_none() && matcher.rests_on_id(identity, place) {
                    let who = layout.students[place].describe();
                    let why = format!(
                        "only its id connects it to {who}; if it is a group's, give the groups with --roster"
                    );
                    claims.by_id_alone.push(Row::new(&grade.submission, &why));
                }
            }
        }
        if !is_of_this_class {
            return Err(Error::new("none of the submissions belongs to a student in this file").help(
                "download it from the same course and assignment as the submissions, with the students' \
                 names, or say whose each submission is with --roster",
            ));
        }
        Ok(claims)
    }
}

fn shared_prefix<'a>(matcher: &Matcher, submissions: &[&'a Identity]) -> &'a str {
    // `li-wei` and `li-na` share a surname, and not the name of a repository.
    let is_whole = |one: &&Identity| one.people.is_empty() && matcher.owners(one, "")[0].is_ok();
    let names = submissions.iter().map(|one| &*one.name).collect_vec();
    if submissions.iter().any(is_whole) { "" } else { common_prefix(&names, &['-', '_']) }
}
