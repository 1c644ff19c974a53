//! Reads when each submission was handed in, for a download that does not say.

use std::collections::BTreeMap;
use std::path::Path;

use super::overrides::Find;
use crate::base::error::{Error, Result};
use crate::tool::grading::tables::{Directory, Record, Table};
use crate::tool::project::Time;

/// Whose a row is and its time: in the instructor's own table, Moodle's worksheet, and GitHub
/// Classroom's grades.
const FORMS: [&[&str]; 3] = [
    &["submission", "time"],
    &["Identifier", "Last modified (submission)"],
    &["student_repository_name", "submission_timestamp"],
];

pub fn read(file: &Path, directory: &Directory, find: Find) -> Result<BTreeMap<String, Time>> {
    let table = Table::read(file, &FORMS)?;
    let is_its_form = |form: &&&[&str]| {
        table.header().is_some_and(|header| form.iter().all(|title| header.column(title).is_some()))
    };
    let Some(&&[owner, when]) = FORMS.iter().find(is_its_form) else { return Ok(BTreeMap::new()) };
    let dated = table.records().filter(|record| !["", "-"].contains(&record.get(when)));
    let rows = Error::collect(dated.map(|record| {
        let time = Time::read(record.get(when)).map_err(|error| record.blame(when, error))?;
        // A platform also lists those who have handed in nothing.
        let name = match owner {
            "submission" => find(record.get(owner)).map_err(|error| record.blame(owner, error))?,
            _ => listed(record, owner, directory),
        };
        Ok(name.map(|name| (name, time)))
    }))?;
    // Of a submission's rows, the latest is collected last.
    let mut rows: Vec<_> = rows.into_iter().flatten().collect();
    rows.sort();
    Ok(rows.into_iter().collect())
}

/// Moodle's download has `Ana Ruiz_3051`, `Participant_3051` or the name of a group.
fn listed(record: Record, owner: &str, directory: &Directory) -> Option<String> {
    let id = record.get(owner).rsplit(|letter: char| !letter.is_ascii_digit()).next()?;
    let named = format!("{}_{id}", record.get("Full name"));
    let names = [record.get(owner), &named, record.get("Group")];
    let only = |name| <[_; 1]>::try_from(directory.find(name)).ok();
    names.into_iter().find_map(only).map(|[name]| name.to_owned())
}
