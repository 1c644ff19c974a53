//! `gamespec fingerprint`

use std::path::PathBuf;

use super::exit::Exit;
use crate::base::error::Result;
use crate::tool::console::print;
use crate::tool::project::checks::Handout;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec fingerprint handout > template.txt")]
pub struct Args {
    /// The folder or source file that the course handed out
    template: PathBuf,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut handout = Handout::default();
    handout.add(&args.template)?;
    let list = handout.list()?;
    print(|out| out.write_all(list.as_bytes()))?;
    Ok(Exit::Passed)
}
