//! `gamespec merge`

use std::path::PathBuf;

use super::exit::Exit;
use crate::base::error::Result;
use crate::tool::grading::{Folder, summarise};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gamespec merge shard1 shard2 shard3 --out results")]
pub struct Args {
    /// The `--out` folders of `gamespec grade --shard`
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    /// Where the results of the whole class go
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<Exit> {
    let shards: Vec<_> = args.shards.iter().cloned().map(Folder).collect();
    let out = Folder(args.out.clone());
    summarise(&out.merge(&shards)?, &out).map(|()| Exit::Passed)
}
