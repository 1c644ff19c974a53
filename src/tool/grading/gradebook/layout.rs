//! Finds the students, the grade column and its maximum in each platform's gradebook.

use itertools::Itertools;

use crate::base::error::{Error, Result};
use crate::base::text::canonical;
use crate::tool::grading::tables::sheet::{HEADER_WITHIN, Row, Sheet, number};
use crate::tool::submission::Platform;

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

/// Nothing if the sheet is from no platform.
pub fn find(sheet: &Sheet, wanted: &Wanted) -> Option<Result<Layout>> {
    let mut rows = sheet.rows.iter().enumerate().take(HEADER_WITHIN);
    rows.find_map(|(at, header)| {
        let width = header.cells().filter(|cell| !cell.is_empty()).count();
        let next = sheet.rows.get(at + 1).map(|row| row.get(identifier(header)));
        let has = |read: ReadTitle| header.cells().any(|title| read(title).is_some());
        let login = position(header, &["username"]);
        let number = position(header, &["orgdefinedid", "org-defined-id"]);
        let has_end = position(header, &["end-of-line-indicator"]).is_some();
        if width > 1 && has(blackboard_title) && (login.is_some() || width > 6) {
            // Its titles are translated, and their order is not.
            Some(blackboard(sheet, at, login.unwrap_or(first_filled(header) + 2), wanted))
        } else if let Some(id) = login.or(number).filter(|_| has_end || has(brightspace_title)) {
            Some(brightspace(sheet, at, id, number, wanted))
        } else if width < 3 {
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

/// The title and id of an assignment's column.
type ReadTitle = fn(&str) -> Option<(&str, &str)>;

/// `Mancala (8812)`.
fn canvas_title(title: &str) -> Option<(&str, &str)> {
    let (title, id) = title.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some((title.trim(), id))
}

fn canvas(sheet: &Sheet, at: usize, id: usize, wanted: &Wanted) -> Result<Layout> {
    let header = &sheet.rows[at];
    let column = grade_column(header, wanted, "Canvas", canvas_title)?;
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

/// `Mancala [Total Pts: 100 Score] |4471`. A total says `up to`.
fn blackboard_title(whole: &str) -> Option<(&str, &str)> {
    let (title, id) = whole.rsplit_once('|').filter(|(_, id)| id.trim().parse::<u64>().is_ok())?;
    let (title, points) = title.rsplit_once('[').unwrap_or((title, ""));
    (!points.to_lowercase().contains("up to")).then_some((title.trim(), id.trim()))
}

fn blackboard(sheet: &Sheet, at: usize, login: usize, wanted: &Wanted) -> Result<Layout> {
    let header = &sheet.rows[at];
    let column = grade_column(header, wanted, "Blackboard", blackboard_title)?;
    let title = header.get(column).to_owned();
    let points = title.rsplit_once('[').and_then(|(_, rest)| rest.split([':', ']']).nth(1));
    let mut points = points.unwrap_or_default().split_whitespace();
    let (maximum, shown) = (points.next().map(str::to_owned), points.next().unwrap_or_default());
    if ["letter", "percentage", "text", "complete/incomplete"].contains(&&*shown.to_lowercase()) {
        return Err(Error::new(format!("\"{title}\" is not in points"))
            .help("set the column's primary display to Score, then download it again"));
    }
    let students = listed(sheet, at, login, position(header, &["student-id"]));
    Ok(Layout { platform: Platform::Blackboard, title, column, maximum, students })
}

/// `Mancala Points Grade <Numeric MaxPoints:13 Weight:10>`, which has no id.
fn brightspace_title(whole: &str) -> Option<(&str, &str)> {
    let title = &whole[..whole.to_ascii_lowercase().rfind(" points grade")?];
    Some((title, title))
}

fn brightspace(
    sheet: &Sheet,
    at: usize,
    id: usize,
    number: Option<usize>,
    wanted: &Wanted,
) -> Result<Layout> {
    let column = grade_column(&sheet.rows[at], wanted, "Brightspace", brightspace_title)?;
    let title = sheet.rows[at].get(column).to_owned();
    let details = title.rsplit_once('<').map_or("", |(_, details)| details).to_lowercase();
    let maximum = details.split_once("points:").and_then(|(_, rest)| rest.split([' ', '>']).next());
    let (maximum, students) = (maximum.map(str::to_owned), listed(sheet, at, id, number));
    Ok(Layout { platform: Platform::Brightspace, title, column, maximum, students })
}

/// The students below the header `at`, with their `id` and `number` in those columns.
fn listed(sheet: &Sheet, at: usize, id: usize, number: Option<usize>) -> Vec<Student> {
    let [first, last, email] =
        ["first-name", "last-name", "email"].map(|title| position(&sheet.rows[at], &[title]));
    let student = |(row, cells): (usize, &Row)| {
        let get = |at: Option<usize>| {
            at.map_or("", |at| cells.get(at).trim_start_matches('#')).to_owned()
        };
        let keys = [Some(id), number, email].map(get).to_vec();
        let name = [first, last].map(get).join(" ").trim().to_owned();
        let student =
            Student { row, id: get(Some(id)), name, keys, number: get(number), is_locked: false };
        student.keys.iter().any(|key| !key.is_empty()).then_some(student)
    };
    sheet.rows.iter().enumerate().skip(at + 1).filter_map(student).collect()
}

fn grade_column(
    header: &Row,
    wanted: &Wanted,
    platform: &str,
    assignment: ReadTitle,
) -> Result<usize> {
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
        (_, [], _) => Err(Error::new(format!(
            "this {platform} gradebook has no assignment column"
        ))
        .help(format!("publish the assignment in {platform}, then export the gradebook again"))),
        ([], _, Some(named)) => Err(Error::unknown("assignment", named, &titles)),
        _ => Err(Error::new(format!("this {platform} gradebook has several assignments"))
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
