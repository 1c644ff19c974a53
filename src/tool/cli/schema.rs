//! `gamespec schema`

use super::exit::Exit;
use crate::base::error::Result;
use crate::tool::authoring::schema;
use crate::tool::console::print;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec schema > scenario.schema.json
  gamespec schema assignment > assignment.schema.json

Then start a YAML file with:
  # yaml-language-server: $schema=scenario.schema.json")]
pub struct Args {
    /// The kind of file to describe
    #[arg(value_enum, default_value = "scenario")]
    kind: Document,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Document {
    Scenario,
    Assignment,
}

pub fn run(args: &Args) -> Result<Exit> {
    let schema = match args.kind {
        Document::Scenario => schema::scenario_file(),
        Document::Assignment => schema::assignment_file(),
    };
    print(|out| writeln!(out, "{schema:#}")).map(|()| Exit::Passed)
}
