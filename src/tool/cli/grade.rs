//! `gamespec grade`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::exit::Exit;
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::tool::console::note;
use crate::tool::grading::{Batch, Folder, Grader, dry_run, summarise};
use crate::tool::process::Launch;
use crate::tool::project::Assignment;
use crate::tool::submission::{contains, of_course};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec grade assignment.yaml solution --dry-run
  gamespec grade assignment.yaml submissions.zip --out results
  gamespec grade assignment.yaml submissions --out shard2 --shard 2/3")]
pub struct Args {
    /// The assignment file; `gamespec assignment` writes one to start from
    assignment: PathBuf,
    /// A folder of folders or zips, or the export of Canvas, Moodle, Gradescope, Blackboard or
    /// Brightspace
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
    let Some(out) = args.out.clone().map(Folder) else {
        args.submissions.metadata().map_err(|cause| Error::io("read", &args.submissions, cause))?;
        return dry_run(&grader(args, assignment, &[])?, &args.submissions).map(Exit::passed_if);
    };
    let class = of_course(&args.submissions, &assignment, Some(&out.0))?;
    let inside = out.create()?;
    // With `--out .`, the folder also holds what submissions are meant to use.
    let is_shared = contains(&out.0, &assignment.file);
    let private = [&args.submissions, &inside[0], &inside[1]].into_iter();
    let private: Vec<_> =
        private.chain((!is_shared).then_some(&out.0)).map(PathBuf::as_path).collect();
    let grader = grader(args, assignment, &private)?;
    let jobs = args.jobs.map_or_else(parallel::cores, usize::from);
    let batch = Batch { grader: &grader, out: &out, jobs, again: args.again };
    let results = batch.grade(&class, args.shard.unwrap_or((1, 1)), &args.submissions)?;
    summarise(&results, &out).map(|()| Exit::Passed)
}

fn grader(args: &Args, assignment: Assignment, private: &[&Path]) -> Result<Grader> {
    let reference = args.reference.as_deref().map(Launch::split).transpose()?;
    let grader = Grader::new(assignment, reference, !args.uncontained, private)?;
    grader.rubric.warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
    grader.rubric.note.iter().for_each(|text| note(format_args!("note: {text}")));
    Ok(grader)
}
