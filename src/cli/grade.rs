//! `gamespec grade`

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Exit, note, print};
use crate::assignment::Assignment;
use crate::error::{Error, Result};
use crate::grading::intake::{self, Submission};
use crate::grading::{
    Batch, CLASS_PAGE, Class, Folder, GRADES, Grade, Grader, Progress, REPORTS, Results, Status,
    real,
};
use crate::parallel;
use crate::process::Launch;
use crate::text::{count, indent, one_line, printable, shorten};

/// A larger class is summed up, and its rows are left to `grades.csv`.
const MOST_ROWS: usize = 40;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec grade assignment.yaml solution --dry-run
  gamespec grade assignment.yaml submissions.zip --out results
  gamespec grade assignment.yaml submissions --out shard2 --shard 2/3")]
pub struct Args {
    /// The assignment file; `gamespec assignment` writes one to start from
    assignment: PathBuf,
    /// A folder of folders or zips, or the export of Canvas, Moodle or Gradescope
    submissions: PathBuf,
    /// Where the results go. What is already graded there and has not changed is kept
    #[arg(long, value_name = "DIR", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    /// Take SUBMISSIONS as your own solution, and confirm that it gets full marks
    #[arg(long, conflicts_with_all = ["out", "shard", "again"])]
    dry_run: bool,
    /// How many submissions run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Grade only part I, from 1, of N; `gamespec merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// Grade every submission again, even if nothing has changed
    #[arg(long)]
    again: bool,
    /// For a game that is not built in, the command that starts your own correct engine
    #[arg(long, value_name = "CMD")]
    reference: Option<String>,
    /// Run the submissions with all of your own rights, where they cannot be contained
    #[arg(long)]
    uncontained: bool,
}

fn shard(text: &str) -> Result<(usize, usize), String> {
    let number = |text: &str| text.trim().parse::<usize>().ok();
    let shard = text.split_once('/').and_then(|(part, parts)| number(part).zip(number(parts)));
    let shard = shard.filter(|(part, parts)| (1..=*parts).contains(part));
    shard.ok_or_else(|| {
        "expected a part and the number of parts, from 1/3 to 3/3 for example".into()
    })
}

pub fn run(args: &Args) -> Result<Exit> {
    let assignment = Assignment::read(&args.assignment)?;
    let Some(out) = args.out.clone().map(Folder) else { return dry_run(args, assignment) };
    let submissions = submissions(&args.submissions, &assignment, Some(&out.0))?;
    let inside = out.create()?;
    // With `--out .`, the folder also holds what submissions are meant to use.
    let is_shared = contains(&out.0, &assignment.file);
    let private = [&args.submissions, &inside[0], &inside[1]].into_iter();
    let private: Vec<_> =
        private.chain((!is_shared).then_some(&out.0)).map(PathBuf::as_path).collect();
    let grader = grader(args, assignment, &private)?;
    for folder in grader.workshop.unused_adapters(&submissions) {
        note(format_args!("warning: {} is named after no submission", folder.display()));
    }
    let (part, parts) = args.shard.unwrap_or((1, 1));
    let ours: Vec<_> = submissions.iter().skip(part - 1).step_by(parts).collect();
    let grades = grade_with_progress(args, &grader, &out, &ours)?;
    let submissions = submissions.into_iter().map(|submission| submission.identity).collect();
    let results = Results::new(Class { submissions, ..grader.class().clone() }, grades);
    out.finish(&results)?;
    summarise(&results, &out)
}

fn grader(args: &Args, assignment: Assignment, private: &[&Path]) -> Result<Grader> {
    let reference = args.reference.as_deref().map(Launch::split).transpose()?;
    let grader = Grader::new(assignment, reference, !args.uncontained, private)?;
    grader.rubric.warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
    Ok(grader)
}

/// Whether `inner`, which need not exist yet, is `outer` or lies in it.
fn contains(outer: &Path, inner: &Path) -> bool {
    let (outer, inner) = (real([outer]), real(inner.ancestors()));
    outer.first().zip(inner.first()).is_some_and(|(outer, inner)| inner.starts_with(outer))
}

/// Those in `class`, without the instructor's own folders, which may lie among them.
pub(super) fn submissions(
    class: &Path,
    assignment: &Assignment,
    out: Option<&Path>,
) -> Result<Vec<Submission>> {
    let intake::Class { mut submissions, mut ignored } = intake::open(class)?;
    let real_out = real(out);
    let is_out = |path: &Path| real([path]).iter().any(|path| real_out.contains(path));
    submissions.retain(|submission| {
        let Some(path) = submission.path() else { return true };
        let is_course = assignment.paths().any(|needed| contains(path, needed));
        ignored.extend(is_course.then(|| submission.identity.name.clone()));
        !is_course && !is_out(path)
    });
    let mut paths = submissions.iter().filter_map(Submission::path);
    if let Some(out) = out.filter(|out| is_out(class) || paths.any(|path| contains(path, out))) {
        let message =
            format!("the results in {} would be mixed up with the submissions", out.display());
        return Err(Error::new(message).help("give `--out` a folder of its own"));
    }
    for name in ignored {
        note(format_args!("note: {} is not a submission", one_line(&name)));
    }
    if submissions.is_empty() {
        return Err(Error::new(format!("there are no submissions in {}", class.display())));
    }
    Ok(submissions)
}

fn grade_with_progress(
    args: &Args,
    grader: &Grader,
    out: &Folder,
    submissions: &[&Submission],
) -> Result<Vec<Grade>> {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").map_err(Error::new)?;
    let bar = ProgressBar::new(submissions.len() as u64).with_style(style);
    bar.tick();
    let unchanged = AtomicUsize::new(0);
    let progress = |progress: Progress| match progress {
        Progress::Graded => bar.inc(1),
        Progress::Unchanged => {
            unchanged.fetch_add(1, Ordering::Relaxed);
            bar.inc(1);
        }
        Progress::Confirming(name) => {
            bar.set_message(format!("trying {} again, alone", one_line(name)))
        }
    };
    let jobs = args.jobs.map_or_else(parallel::cores, usize::from);
    let grades =
        Batch { grader, out, jobs, again: args.again, progress: &progress }.grade(submissions);
    bar.finish_and_clear();
    if let kept @ 1.. = unchanged.into_inner() {
        note(format_args!("note: kept {} that nothing has changed", count(kept, "earlier result")));
    }
    grades
}

/// Says how the class did. Anybody who is not graded makes it an error.
pub(super) fn summarise(results: &Results, out: &Folder) -> Result<Exit> {
    let grades = &results.grades;
    let name = |grade: &Grade| shorten(&one_line(&grade.submission), 40);
    let width = grades.iter().map(|grade| name(grade).chars().count()).max().unwrap_or(0);
    print(|text| {
        for grade in grades.iter().filter(|_| grades.len() <= MOST_ROWS) {
            let score = grade.score.map(|score| format!("{score:.2}")).unwrap_or_default();
            let status =
                if grade.status == Status::Graded { String::new() } else { grade.status.words() };
            writeln!(
                text,
                "{}",
                format!("{:width$}  {score:>7}  {status}", name(grade)).trim_end()
            )?;
        }
        let averages = results.averages().map(|(mean, median)| {
            format!(": mean {mean:.1}, median {median:.1}, of {} points", results.class.max_score())
        });
        writeln!(text, "\n{}{}", count(grades.len(), "submission"), averages.unwrap_or_default())?;
        [("Grades", GRADES), ("Class page", CLASS_PAGE), ("For students", REPORTS)]
            .iter()
            .try_for_each(|(what, file)| {
                writeln!(text, "{what:<13} {}", out.0.join(file).display())
            })
    })?;
    let has = |status| grades.iter().any(|grade| grade.status == status);
    if grades.len() > 1
        && !has(Status::Graded)
        && (has(Status::BuildFailed) || has(Status::DidNotStart))
    {
        note(
            "warning: no engine ran at all. Try the assignment on your own solution, with --dry-run",
        );
    }
    let mut causes = BTreeMap::<_, Vec<_>>::new();
    for grade in grades.iter().filter(|grade| grade.status == Status::NotGraded) {
        causes.entry(&grade.message).or_default().push(name(grade));
    }
    let not_graded = causes.iter().map(|(cause, names)| {
        let names = shorten(&names.join(", "), 200);
        Err::<(), _>(
            Error::new(format!("not graded ({names}): {cause}"))
                .help("these have no score; put it right and run the same command again"),
        )
    });
    Error::collect(not_graded).map(|_| Exit::Passed)
}

fn dry_run(args: &Args, assignment: Assignment) -> Result<Exit> {
    args.submissions.metadata().map_err(|cause| Error::io("read", &args.submissions, cause))?;
    let grader = grader(args, assignment, &[])?;
    let grade = grader.grade_alone(&Submission::single(&args.submissions)).grade;
    let score = grade.score.ok_or_else(|| Error::new(format!("not graded: {}", grade.message)))?;
    let mut text = String::new();
    if grade.status != Status::Graded {
        text += &format!(
            "{}: {}\n{}\n",
            grade.status.words(),
            grade.message,
            indent(&grade.output, "  ")
        );
    }
    text.extend(
        grade
            .failures
            .iter()
            .take(3)
            .filter(|one| !one.text.is_empty())
            .map(|one| format!("{}\n", one.text)),
    );
    let width = grade.parts.iter().map(|part| part.name.chars().count()).max().unwrap_or(0);
    for part in &grade.parts {
        let points = format!("{} / {}", part.score, part.max_score);
        text += &format!("{:width$}  {points:>13}  {}\n", part.name, part.summary);
        let missed = grade.missed.iter().map(|at| &grader.class().scenarios[*at]);
        let hidden = missed.filter(|one| one.hidden && one.rule == part.name);
        text.extend(hidden.map(|one| format!("    hidden: {}\n", one.name)));
        if part.score < part.max_score {
            text += &(indent(&part.details.join("\n"), "    ") + &indent(&part.output, "    "));
        }
    }
    let is_full = score == grade.max_score && grade.missed.is_empty();
    let verdict = if is_full { "Full marks" } else { "The solution falls short" };
    print(|out| {
        writeln!(out, "{}\n{verdict}: {score} of {} points.", printable(&text), grade.max_score)
    })?;
    Ok(Exit::passed_if(is_full))
}
