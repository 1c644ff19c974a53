//! `gamespec grade`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use super::class::{class, contains, summarise};
use super::{Exit, note, print};
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::base::text::{count, indent, one_line, printable};
use crate::tool::grading::{Batch, Folder, Grader, Progress, Results};
use crate::tool::process::Launch;
use crate::tool::project::Assignment;
use crate::tool::submission::{Intake, Status, Submission};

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
    let class = class(&args.submissions, &assignment, Some(&out.0))?;
    let inside = out.create()?;
    // With `--out .`, the folder also holds what submissions are meant to use.
    let is_shared = contains(&out.0, &assignment.file);
    let private = [&args.submissions, &inside[0], &inside[1]].into_iter();
    let private: Vec<_> =
        private.chain((!is_shared).then_some(&out.0)).map(PathBuf::as_path).collect();
    let grader = grader(args, assignment, &private)?;
    for folder in grader.builder.unused_adapters(&class.submissions) {
        note(format_args!("warning: {} is named after no submission", folder.display()));
    }
    let (part, parts) = args.shard.unwrap_or((1, 1));
    let ours: Vec<_> = class.submissions.iter().skip(part - 1).step_by(parts).collect();
    summarise(&grade_with_progress(args, &grader, &out, &class, &ours)?, &out)
}

fn grader(args: &Args, assignment: Assignment, private: &[&Path]) -> Result<Grader> {
    let reference = args.reference.as_deref().map(Launch::split).transpose()?;
    let grader = Grader::new(assignment, reference, !args.uncontained, private)?;
    grader.rubric.warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
    Ok(grader)
}

fn grade_with_progress(
    args: &Args,
    grader: &Grader,
    out: &Folder,
    class: &Intake,
    submissions: &[&Submission],
) -> Result<Results> {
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
    let download = args.submissions.canonicalize().unwrap_or_else(|_| args.submissions.clone());
    let batch = Batch { grader, out, jobs, again: args.again, progress: &progress };
    let results = batch.grade(class, submissions, &download);
    bar.finish_and_clear();
    if let kept @ 1.. = unchanged.into_inner() {
        note(format_args!("note: kept {} that nothing has changed", count(kept, "earlier result")));
    }
    results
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
    text.extend(grade.review.iter().map(|reason| format!("review: {reason}\n")));
    let is_full = score == grade.max_score && grade.missed.is_empty();
    let verdict = if is_full { "Full marks" } else { "The solution falls short" };
    print(|out| {
        writeln!(out, "{}\n{verdict}: {score} of {} points.", printable(&text), grade.max_score)
    })?;
    Ok(Exit::passed_if(is_full))
}
