//! Fills in the instructor's own gradebook from any platform, changing only the grades.

mod claims;
mod layout;
mod matching;
mod roster;
mod summary;

use super::tables::sheet::{Sheet, number};
use super::{Grade, Row};
use crate::base::error::{Error, Result};
use crate::tool::submission::Platform;
use claims::Claims;
use layout::Layout;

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
    let Claims { by_student: claims, unmatched, by_id_alone } =
        Claims::new(&layout, grades, roster)?;
    let mut filled =
        Filled { column: layout.title.clone(), unmatched, by_id_alone, ..Filled::default() };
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
