//! Finds the students, the grade column and its maximum in a Canvas gradebook or Moodle worksheet.

use itertools::Itertools;

use super::sheet::{Row, Sheet, number};
use crate::base::error::{Error, Result};
use crate::base::text::canonical;
use crate::tool::submission::Platform;

/// A title may have been put above the header.
const HEADER_WITHIN: usize = 10;
const CANVAS_KEYS: [&str; 4] = ["id", "sis-user-id", "sis-login-id", "integration-id"];
/// Moodle's "No", in its commonest languages.
#[rustfmt::skip]
const NO: [&str; 14] =
    ["no", "nein", "non", "nee", "não", "nej", "nei", "nie", "ne", "ei", "hayır", "нет", "否", "いいえ"];

pub struct Layout {
    pub platform: Platform,
    pub title: String,
    pub column: usize,
    /// As it is written.
    pub maximum: Option<String>,
    pub students: Vec<Student>,
}

pub struct Student {
    pub row: usize,
    /// The id that the platform's export uses too.
    pub id: String,
    /// Empty under blind marking.
    pub name: String,
    /// Student numbers, logins and addresses, and on Moodle the cells that could name a group.
    pub keys: Vec<String>,
    /// The institution's own number for the student, or nothing.
    pub number: String,
    /// Moodle says that the grade cannot be changed.
    pub is_locked: bool,
}

impl Student {
    pub fn describe(&self) -> String {
        format!("{} (id {})", self.name, self.id).trim().to_owned()
    }
}

/// Which column gets the grades: the one that the user `named`, or else the assignment's `title`.
pub struct Wanted<'a> {
    pub named: Option<&'a str>,
    pub title: &'a str,
}

/// Nothing if the sheet is from neither platform.
pub fn find(sheet: &Sheet, wanted: &Wanted) -> Option<Result<Layout>> {
    let mut rows = sheet.rows.iter().enumerate().take(HEADER_WITHIN);
    rows.find_map(|(at, header)| {
        let width = header.cells().filter(|cell| !cell.is_empty()).count();
        let next = sheet.rows.get(at + 1).map(|row| row.get(identifier(header)));
        if width < 3 {
            None
        } else if let Some(id) = position(header, &["id"]).filter(|id| *id > first_filled(header)) {
            Some(canvas(sheet, at, id, wanted))
        } else {
            next.and_then(participant).map(|_| moodle(sheet, at, wanted))
        }
    })
}

fn first_filled(row: &Row) -> usize {
    row.cells().position(|cell| !cell.is_empty()).unwrap_or(0)
}

/// Where Moodle has its participants.
fn identifier(header: &Row) -> usize {
    position(header, &["identifier"]).unwrap_or_else(|| first_filled(header))
}

fn position(header: &Row, titles: &[&str]) -> Option<usize> {
    header.cells().position(|cell| titles.contains(&&*canonical(cell)))
}

fn number_of(header: &Row, student: &Row, title: &str) -> String {
    position(header, &[title]).map_or("", |at| student.get(at)).to_owned()
}

/// The title and id in `Mancala (8812)`.
fn assignment(title: &str) -> Option<(&str, &str)> {
    let (title, id) = title.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some((title.trim(), id))
}

fn canvas(sheet: &Sheet, at: usize, id: usize, wanted: &Wanted) -> Result<Layout> {
    let header = &sheet.rows[at];
    let column = canvas_column(header, wanted)?;
    let keys =
        header.cells().positions(|title| CANVAS_KEYS.contains(&&*canonical(title))).collect_vec();
    let names = position(header, &["student"]).map_or(0..id, |name| name..name + 1);
    let (mut students, mut maximum) = (Vec::new(), None);
    for (row, cells) in sheet.rows.iter().enumerate().skip(at + 1) {
        let name = names.clone().map(|at| cells.get(at)).filter(|cell| !cell.is_empty()).join(", ");
        let keys: Vec<_> = keys.iter().map(|key| cells.get(*key).to_owned()).collect();
        if keys.iter().any(|key| !key.is_empty()) {
            students.push(Student {
                row,
                id: cells.get(id).to_owned(),
                name,
                keys,
                number: number_of(header, cells, "sis-user-id"),
                is_locked: false,
            });
        } else if students.is_empty() && !name.is_empty() {
            // `Points Possible`. The row of posting policies above it has no name.
            maximum = Some(cells.get(column).to_owned());
        }
    }
    let title = header.get(column).to_owned();
    let totals = ["Current", "Final", "Override"]
        .map(|kind| ["Score", "Grade", "Points"].map(|unit| format!("{kind} {unit}")));
    if let Some(total) =
        totals.iter().flatten().find(|total| *total != "Override Points" && title.contains(*total))
    {
        return Err(Error::new(format!(
            "Canvas would skip \"{title}\", since it takes \"{total}\" for a total"
        ))
        .help("rename the assignment in Canvas, then export the gradebook again"));
    }
    Ok(Layout { platform: Platform::Canvas, title, column, maximum, students })
}

fn canvas_column(header: &Row, wanted: &Wanted) -> Result<usize> {
    let all: Vec<_> =
        header.cells().enumerate().filter(|(_, title)| assignment(title).is_some()).collect();
    let name = canonical(wanted.named.unwrap_or(wanted.title));
    let is_wanted = |(_, whole): &&(usize, &str)| {
        let (title, id) = assignment(whole).unwrap_or_default();
        [whole, title, id].iter().any(|spelling| canonical(spelling) == name)
    };
    let titles: Vec<_> = all.iter().map(|(_, title)| *title).collect();
    match (&all.iter().filter(is_wanted).collect::<Vec<_>>()[..], &all[..], wanted.named) {
        (&[(column, _)], ..) | (_, [(column, _)], None) => Ok(*column),
        (_, [], _) => Err(Error::new("this Canvas gradebook has no assignment column")
            .help("publish the assignment in Canvas, then export the gradebook again")),
        ([], _, Some(named)) => Err(Error::unknown("assignment", named, &titles)),
        _ => Err(Error::new("this Canvas gradebook has several assignments")
            .help(format!("choose one with --column: {}", titles.join(", ")))),
    }
}

/// The number in `Participant 3051`, whose word is translated.
fn participant(identifier: &str) -> Option<&str> {
    let word = identifier.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_word = word.contains(char::is_alphabetic)
        && !word.contains(|letter: char| letter.is_ascii_digit());
    Some(&identifier[word.len()..]).filter(|id| is_word && !id.is_empty())
}

fn moodle(sheet: &Sheet, at: usize, wanted: &Wanted) -> Result<Layout> {
    let header = &sheet.rows[at];
    let first = identifier(header);
    let rows = sheet.rows.iter().enumerate().skip(at + 1);
    let rows: Vec<_> = rows
        .filter_map(|(row, cells)| Some((row, cells, participant(cells.get(first))?)))
        .collect();
    // Titles are translated, but the maximum is the same in every row and follows the grade.
    let is_maximum = |column: usize| {
        let maximum = number(rows[0].1.get(column));
        let is_grade = |cell: &str| ["", "-"].contains(&cell) || number(cell).is_some();
        maximum.is_some_and(|maximum| maximum > 0.0)
            && rows.iter().all(|(_, cells, _)| {
                number(cells.get(column)) == maximum && is_grade(cells.get(column - 1))
            })
    };
    let titles: Vec<_> = header.cells().collect();
    let column = match wanted.named {
        Some(named) => position(header, &[&canonical(named)])
            .ok_or_else(|| Error::unknown("column", named, &titles))?,
        None => position(header, &["grade"])
            .or_else(|| (first + 1..titles.len()).rfind(|column| is_maximum(column + 1)))
            .ok_or_else(|| {
                Error::new("cannot tell which column of this Moodle worksheet holds the grade")
                    .help(format!("choose it with --column: {}", titles.join(", ")))
            })?,
    };
    let maximum =
        position(header, &["maximum-grade"]).or(Some(column + 1).filter(|next| is_maximum(*next)));
    if maximum.is_none() && position(header, &["scale"]).is_some() {
        return Err(Error::new("this Moodle assignment is graded on a scale, not in points")
            .help("set its grade type to Point, then download the worksheet again"));
    }
    // Under blind marking the status follows the identifier, and only it has a ` - ` in it.
    let is_named = canonical(header.get(first + 1)) != "status"
        && first + 2 < column
        && !rows.iter().any(|(_, cells, _)| cells.get(first + 1).contains(" - "));
    let name = position(header, &["full-name"]).or(is_named.then_some(first + 1));
    let changeable = position(header, &["grade-can-be-changed"]).or(maximum.map(|at| at + 1));
    let is_other = |at: &usize| ![Some(first), name, Some(column), maximum].contains(&Some(*at));
    let student = |(row, cells, id): &(usize, &Row, &str)| {
        let others = (0..titles.len()).filter(is_other);
        let name = name.map_or("", |name| cells.get(name));
        Student {
            row: *row,
            id: (*id).to_owned(),
            name: name.to_owned(),
            keys: others.map(|at| cells.get(at).to_owned()).collect(),
            number: number_of(header, cells, "id-number"),
            is_locked: changeable.is_some_and(|at| NO.contains(&&*cells.get(at).to_lowercase())),
        }
    };
    Ok(Layout {
        platform: Platform::Moodle,
        title: header.get(column).to_owned(),
        column,
        maximum: maximum.map(|column| rows[0].1.get(column).to_owned()),
        students: rows.iter().map(student).collect(),
    })
}
