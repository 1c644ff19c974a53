//! `gamespec feedback`

use std::path::PathBuf;

use super::exit::Exit;
use crate::base::error::Result;
use crate::tool::grading::{Folder, hand_back};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gamespec feedback results --out feedback.zip")]
pub struct Args {
    /// The folder that `gamespec grade` or `gamespec merge` wrote
    results: PathBuf,
    /// Where to write the zip
    #[arg(long, value_name = "ZIP")]
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<Exit> {
    let folder = Folder(args.results.clone());
    hand_back(&folder.results()?, &folder, &args.out).map(Exit::passed_if)
}
