//! `gamespec gradescope`

use std::path::PathBuf;
use std::time::Duration;

use super::exit::Exit;
use crate::base::error::Result;
use crate::tool::console::{note, print};
use crate::tool::grading::gradescope::{self, Extras};
use crate::tool::project::Assignment;

/// The longest that Gradescope lets an autograder run.
const MOST_MINUTES: f64 = 40.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec gradescope gamespec.yaml
  gamespec gradescope gamespec.yaml --out project2.zip --setup install-junit.sh --minutes 20")]
pub struct Args {
    /// The assignment file
    assignment: PathBuf,
    /// Where to write the autograder
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,
    /// The time-out that the assignment has on Gradescope
    #[arg(long, value_name = "N", default_value = "10", value_parser = minutes)]
    minutes: f64,
    /// A Bash script that installs more on the image
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
    /// Another file or folder that your own reference engine needs
    #[arg(long, value_name = "PATH")]
    include: Vec<PathBuf>,
    /// A gamespec built for x86-64 Linux, to pack in place of this one
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    /// What `run_autograder` calls: grade the submission in this folder
    #[arg(long, hide = true)]
    inside: Option<PathBuf>,
}

fn minutes(text: &str) -> Result<f64, String> {
    let minutes = text.parse().ok().filter(|minutes| *minutes > 0.0 && *minutes <= MOST_MINUTES);
    minutes.ok_or_else(|| format!("expected a number above 0 and up to {MOST_MINUTES}"))
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(root) = &args.inside {
        let limit = Duration::from_secs_f64(args.minutes * 60.0);
        // Only the staff see this output.
        for reason in gradescope::grade(&args.assignment, root, limit)? {
            note(format_args!("review: {reason}"));
        }
        return Ok(Exit::Passed);
    }
    let assignment = Assignment::read(&args.assignment)?;
    let extras = Extras {
        binary: args.binary.as_deref(),
        setup: args.setup.as_deref(),
        include: &args.include,
        minutes: args.minutes,
    };
    for path in gradescope::pack(&assignment, &extras, &args.out)? {
        note(format!("warning: the assignment uses {path}, so a --setup script must install it"));
    }
    let zip = args.out.display();
    print(|out| writeln!(out, "Wrote {zip}. Upload it under Configure Autograder on Gradescope."))?;
    Ok(Exit::Passed)
}
