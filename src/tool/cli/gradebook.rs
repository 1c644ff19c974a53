//! `gamespec gradebook`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Exit, note, print};
use crate::base::error::Result;
use crate::base::files;
use crate::base::text::{count, one_line};
use crate::tool::grading::gradebook::{self, Filled, Wanted};
use crate::tool::grading::{Folder, REVIEW, Results, Row};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec gradebook results canvas-grades.csv --out upload.csv
  gamespec gradebook results canvas-grades.csv --out upload.csv --column 'Project 2'")]
pub struct Args {
    /// The folder that `gamespec grade` or `gamespec merge` wrote
    results: PathBuf,
    /// The gradebook or grading worksheet that you downloaded
    download: PathBuf,
    /// Where to write the file to upload
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The column for the grades, by its title or Canvas's assignment id
    #[arg(long, value_name = "TITLE")]
    column: Option<String>,
    /// Enter the scores as they are, even if the gradebook has another maximum
    #[arg(long)]
    unscaled: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut results = Results::read(&args.results)?;
    let wanted = Wanted { named: args.column.as_deref(), title: &results.class.title };
    let download = files::read(&args.download)?;
    let filled = gradebook::fill(&download, &results.grades, &wanted, !args.unscaled)
        .map_err(|error| error.in_text(&args.download.to_string_lossy(), ""))?;
    files::write(&args.out, &filled.file)?;
    print(|out| report(out, &filled, &args.out, args.unscaled))?;
    let is_whole =
        [&filled.unmatched, &filled.skipped, &filled.not_graded].iter().all(|rows| rows.is_empty());
    let withheld = filled.unmatched.iter().chain(&filled.skipped);
    let withheld = withheld.map(|row| {
        Row::new(&row.submission, &format!("not entered in the gradebook: {}", row.reason))
    });
    results.review.extend(withheld.chain(filled.by_id_alone.clone()));
    // The upload is written, and results may well be read-only.
    if let Err(error) = Folder(args.results.clone()).update_review(&results) {
        note(format_args!("warning: {}", error.brief()));
    }
    let review = args.results.join(REVIEW);
    if !review.exists() {
        note(format_args!(
            "warning: an earlier gamespec made these results, and nothing in them is marked for review: grade again before the upload"
        ));
    } else if !results.review.is_empty() {
        let things = count(results.review.len(), "thing");
        print(|out| {
            writeln!(out, "\n{things} to look at before the upload: {}", review.display())
        })?;
    }
    Ok(Exit::passed_if(is_whole))
}

fn report(out: &mut dyn Write, filled: &Filled, file: &Path, unscaled: bool) -> io::Result<()> {
    let (grades, column) = (count(filled.entered, "grade"), one_line(&filled.column));
    writeln!(out, "Entered {grades} under \"{column}\" in {}", file.display())?;
    match filled.maxima {
        Some((ours, theirs)) if unscaled => {
            writeln!(out, "The scores are out of {ours}, and the gradebook's maximum is {theirs}.")?
        }
        Some((ours, theirs)) => writeln!(
            out,
            "Scaled from {ours} points to the gradebook's {theirs}; --unscaled turns that off."
        )?,
        None => {}
    }
    let lines = |rows: &[Row]| -> Vec<_> {
        rows.iter().map(|row| format!("{}: {}", row.submission, row.reason)).collect()
    };
    let lists = [
        ("Earlier grades that were replaced", &filled.replaced),
        ("Exempt students, left as they were", &filled.exempt),
        ("Students without a submission, left as they were", &filled.without_submission),
        ("Submissions under another name than their student's", &lines(&filled.by_id_alone)),
        ("Submissions that were not graded, so not entered", &lines(&filled.not_graded)),
        ("Grades that the platform would skip, so not entered", &lines(&filled.skipped)),
        ("Submissions that match no single student, so not entered", &lines(&filled.unmatched)),
    ];
    for (heading, lines) in lists.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        writeln!(out, "\n{heading}:")?;
        lines.iter().try_for_each(|line| writeln!(out, "  {}", one_line(line)))?;
    }
    Ok(())
}
