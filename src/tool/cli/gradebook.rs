//! `gamespec gradebook`

use std::path::PathBuf;

use super::exit::Exit;
use crate::base::error::Result;
use crate::base::files;
use crate::tool::console::print;
use crate::tool::grading::Folder;
use crate::tool::grading::gradebook::{self, Roster, Wanted};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec gradebook results canvas-grades.csv --out upload.csv
  gamespec gradebook results canvas-grades.csv --out upload.csv --column 'Project 2'
  gamespec gradebook results canvas-grades.csv --out upload.csv --roster roster.csv")]
pub struct Args {
    /// The folder that `gamespec grade` or `gamespec merge` wrote
    results: PathBuf,
    /// The gradebook or grading worksheet that you downloaded
    download: PathBuf,
    /// Where to write the file to upload
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The column for the grades, by its title or its id
    #[arg(long, value_name = "TITLE")]
    column: Option<String>,
    /// Whose each submission is: a CSV of `submission,student`, GitHub Classroom's roster or grades,
    /// or Canvas's groups. It may be given more than once
    #[arg(long, value_name = "FILE", visible_alias = "groups")]
    roster: Vec<PathBuf>,
    /// Enter the scores as they are, even if the gradebook has another maximum
    #[arg(long)]
    unscaled: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let folder = Folder(args.results.clone());
    let results = folder.results()?;
    let wanted = Wanted { named: args.column.as_deref(), title: &results.class.title };
    let download = files::read(&args.download)?;
    let roster = Roster::read(&args.roster)?;
    let filled = gradebook::fill(&download, &results.grades, &roster, &wanted, !args.unscaled)
        .map_err(|error| error.in_text(&args.download.to_string_lossy(), ""))?;
    files::write(&args.out, &filled.file)?;
    print(|out| filled.write_summary(out, &args.out, args.unscaled))?;
    filled.add_to_review(results, &folder)?;
    Ok(Exit::passed_if(filled.is_whole()))
}
