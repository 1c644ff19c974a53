//! Fills in the instructor's own gradebook from any platform, changing only the grades.

mod layout;
mod matching;
mod roster;
mod summary;

use std::collections::BTreeMap;

use itertools::Itertools;

use super::tables::sheet::{Sheet, number};
use super::{Grade, Row};
use crate::base::error::{Error, Result};
use crate::tool::submission::Platform;
use crate::tool::submission::names::common_prefix;
use layout::Layout;
use matching::{Matcher, Miss};

pub use layout::Wanted;
pub use roster::Roster;

/// Canvas adds this one to every course in which the student view was used.
const TEST_STUDENT: &str = "Student, Test";

#[derive(Default)]
pub struct Filled {
    pub file: Vec<u8>,
    pub column: String,
    pub entered: usize,
    /// Our maximum and the gradebook's, where they differ.
    pub maxima: Option<(f64, f64)>,
    /// Submissions whose grade a student has not got, each with the reason.
    pub not_graded: Vec<Row>,
    pub unmatched: Vec<Row>,
    pub skipped: Vec<Row>,
    /// Entered, but worth a look.
    pub by_id_alone: Vec<Row>,
    /// The rest are lines for the instructor, which name students.
    pub without_submission: Vec<String>,
    pub exempt: Vec<String>,
    pub replaced: Vec<String>,
}

/// With `scale`, a score becomes the same share of the gradebook's maximum.
pub fn fill(
    file: &[u8],
    grades: &[Grade],
    roster: &Roster,
    wanted: &Wanted,
    scale: bool,
) -> Result<Filled> {
    let (mut sheet, layout) = recognise(file, wanted)?;
    let mut filled = Filled { column: layout.title.clone(), ..Filled::default() };
    let claims = claims(&layout, grades, roster, &mut filled)?;
    let maximum = maximum(&layout, scale)?;
    let ours = grades.first().map(|grade| grade.max_score).filter(|ours| *ours > 0.0);
    filled.maxima = ours.zip(maximum).filter(|(ours, theirs)| ours != theirs);
    let has_comma = uses_decimal_comma(&sheet, &layout);
    for (place, student) in layout.students.iter().enumerate() {
        let (who, old) =
            (student.describe(), sheet.rows[student.row].get(layout.column).to_owned());
        let says = |marks: &[&str]| marks.iter().any(|mark| old.eq_ignore_ascii_case(mark));
        let is_excused = says(&["EX", "Exempt"]);
        let is_unassigned = layout.platform == Platform::Canvas && says(&["N/A"]);
        match claims.get(&place).map_or(&[][..], Vec::as_slice) {
            [] if is_excused || is_unassigned || student.name == TEST_STUDENT => {}
            [] => filled.without_submission.push(who),
            _ if is_excused => filled.exempt.push(format!("{who}: {old}")),
            [Grade { score: None, submission, message, .. }] => {
                filled.not_graded.push(Row::new(submission, message))
            }
            [Grade { score: Some(score), submission, .. }] => {
                let points =
                    filled.maxima.filter(|_| scale).map_or(*score, |maxima| scaled(*score, maxima));
                let is_over = layout.platform == Platform::Moodle
                    && maximum.is_some_and(|most| points > most);
                let obstacles = [
                    (is_unassigned, format!("Canvas has N/A for {who}, and would skip the grade")),
                    (student.is_locked, format!("Moodle has locked the grade of {who}")),
                    (
                        is_over,
                        format!("Moodle would skip {points} for {who}, which is above the maximum"),
                    ),
                ];
                if let Some((_, why)) = obstacles.iter().find(|(applies, _)| *applies) {
                    filled.skipped.push(Row::new(submission, why));
                    continue;
                }
                let new = format!("{points:.2}").replace('.', if has_comma { "," } else { "." });
                if !says(&["", "-", "Needs Grading"]) && number(&old) != number(&new) {
                    filled.replaced.push(format!("{who}: {old} becomes {new}"));
                }
                sheet.set(student.row, layout.column, &new);
                filled.entered += 1;
            }
            several => filled.unmatched.extend(several.iter().map(|grade| {
                Row::new(
                    &grade.submission,
                    &format!("one of {} submissions of {who}", several.len()),
                )
            })),
        }
    }
    filled.not_graded.dedup();
    Ok(Filled { file: sheet.to_bytes(), ..filled })
}

fn recognise(file: &[u8], wanted: &Wanted) -> Result<(Sheet, Layout)> {
    let (sheet, layout) =
        Sheet::recognise(file, |sheet| layout::find(sheet, wanted))?.ok_or_else(|| {
            Error::new("this is no gradebook of Canvas, Moodle, Blackboard or Brightspace")
                .help("give the file that the platform exports; in Moodle, the grading worksheet")
        })?;
    Ok((sheet, layout?))
}

/// The submissions of each student, by the student's place in the layout.
fn claims<'a>(
    layout: &Layout,
    grades: &'a [Grade],
    roster: &Roster,
    filled: &mut Filled,
) -> Result<BTreeMap<usize, Vec<&'a Grade>>> {
    let names: Vec<_> = grades.iter().map(|grade| &*grade.submission).collect();
    let matcher = Matcher::new(layout);
    // `li-wei` and `li-na` share a surname, and not the name of a repository.
    let is_whole = |grade: &Grade| {
        grade.identity.people.is_empty() && matcher.owners(&grade.identity, "")[0].is_ok()
    };
    let prefix = if grades.iter().any(is_whole) { "" } else { common_prefix(&names, &['-', '_']) };
    let (mut claims, mut is_of_this_class) = (BTreeMap::<_, Vec<_>>::new(), false);
    let listed = roster.students(&grades.iter().map(|grade| &grade.identity).collect_vec());
    let in_roster =
        roster.0.iter().flat_map(|entry| matcher.listed(&entry.student)).flatten().collect_vec();
    for grade in grades {
        let students = listed.get(&*grade.submission);
        let owners = match students {
            Some(students) => students.iter().map(|student| matcher.listed(student)).collect(),
            None => matcher.owners(&grade.identity, prefix),
        };
        for mut owners in owners {
            // One student's handle may be another's login.
            let is_taken = |places: &Vec<_>| places.iter().any(|place| in_roster.contains(place));
            if students.is_none()
                && grade.identity.people.is_empty()
                && owners.as_ref().is_ok_and(is_taken)
            {
                let why = "it is not in the roster, which gives its namesake another submission";
                owners = Err(Miss::Doubt(why.to_owned()));
            }
            is_of_this_class |= !matches!(owners, Err(Miss::Nobody));
            let places = owners
                .map_err(|miss| filled.unmatched.push(Row::new(&grade.submission, miss.reason())));
            for place in places.unwrap_or_default() {
                let claims = claims.entry(place).or_default();
                if claims.last().is_none_or(|last: &&Grade| last.submission != grade.submission) {
                    claims.push(grade);
                }
                if students.is_none() && matcher.rests_on_id(&grade.identity, place) {
                    let who = layout.students[place].describe();
                    let why = format!(
                        "only its id connects it to {who}; if it is a group's, give the groups with --roster"
                    );
                    filled.by_id_alone.push(Row::new(&grade.submission, &why));
                }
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

/// Scaling needs it, and a guess could be out by a factor of five.
fn maximum(layout: &Layout, scale: bool) -> Result<Option<f64>> {
    let (written, title) = (layout.maximum.as_deref(), &layout.title);
    let maximum = written.and_then(number).filter(|maximum| *maximum > 0.0);
    if scale && maximum.is_none() {
        let found = written.filter(|cell| !cell.is_empty()).unwrap_or("missing");
        return Err(Error::new(format!("the maximum of \"{title}\" is {found}"))
            .help("download the file again, or enter the scores as they are with --unscaled"));
    }
    Ok(maximum)
}

/// To the nearest hundredth, with a half rounded up.
fn scaled(score: f64, (ours, theirs): (f64, f64)) -> f64 {
    (score * theirs / ours * 100.0 + 1e-6).round() / 100.0
}

/// The file's own numbers tell. A point is understood everywhere, so that is the fallback.
fn uses_decimal_comma(sheet: &Sheet, layout: &Layout) -> bool {
    let grades = layout.students.iter().map(|student| sheet.rows[student.row].get(layout.column));
    let cells = layout.maximum.as_deref().into_iter().chain(grades);
    let numbers = cells.filter(|cell| number(cell).is_some());
    numbers.flat_map(|cell| cell.rmatches(['.', ','])).next() == Some(",")
}
