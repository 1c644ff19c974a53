//! `gamespec gradescope`

use std::path::PathBuf;
use std::time::Duration;

use super::exit::Exit;
use crate::base::error::Result;
use crate::tool::console::{note, print};
use crate::tool::grading::gradescope::{self, Extras};
use crate::tool::project::Assignment;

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
    #[command(flatten)]
    extras: Extras,
    /// What `run_autograder` calls: grade the submission in this folder
    #[arg(long, hide = true)]
    inside: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(root) = &args.inside {
        let limit = Duration::from_secs_f64(args.extras.minutes * 60.0);
        // Only the staff see this output.
        for reason in gradescope::grade(&args.assignment, root, limit)? {
            note(format_args!("review: {reason}"));
        }
        return Ok(Exit::Passed);
    }
    let assignment = Assignment::read(&args.assignment)?;
    for path in gradescope::pack(&assignment, &args.extras, &args.out)? {
        note(format!("warning: the assignment uses {path}, so a --setup script must install it"));
    }
    let zip = args.out.display();
    print(|out| writeln!(out, "Wrote {zip}. Upload it under Configure Autograder on Gradescope."))?;
    Ok(Exit::Passed)
}
