//! `gamespec convert`

use std::path::{Path, PathBuf};

use super::exit::Exit;
use super::options::{FilterOptions, GameOptions};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::count;
use crate::tool::authoring::convert::{Conversion, to_scenarios, to_tests};
use crate::tool::authoring::junit;
use crate::tool::authoring::known_failures::every_scenario;
use crate::tool::console::{note, print};
use crate::tool::project::{Flags, Settings};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamespec convert TryMoveTest.java --out specs/mine.yaml
  gamespec convert specs --waive moves --out RulesTest.java")]
pub struct Args {
    /// Java test files; or scenario files, folders or `built-in`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// A new file to write, in place of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Leave out, without a report, the scenarios that need these: moves,choose
    #[arg(long, value_name = "LIST")]
    waive: Vec<String>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

pub fn run(args: &Args) -> Result<Exit> {
    let usual = Some(junit::GAME.to_owned());
    let flags = args.game.flags();
    let settings =
        Settings::new(&Flags { game: flags.game.or(usual), waive: args.waive.clone(), ..flags })?;
    let config = settings.config()?;
    if config.game.name() != junit::GAME {
        return Err(no_style(config.game.name()));
    }
    let is_java = |file: &Path| files::has_ending(file, &["java"]);
    let from_java = args.files.iter().any(|file| is_java(file));
    if let Some(odd) = args.files.iter().find(|file| is_java(file) != from_java) {
        return Err(Error::new(format!("{} is not a Java file like the others", odd.display()))
            .help("convert in one direction at a time"));
    }
    let (Conversion { text, converted, left_out }, noun) = if from_java {
        (to_scenarios(&config, &args.files)?, "scenario")
    } else {
        let specs = settings.specs(&args.files);
        // Loading them for this game would advise a `--game` that cannot be converted.
        let paths = specs.shown()?.files;
        let all = every_scenario([&config.game].into_iter(), &paths, &settings.games)?;
        if all.iter().all(|scenario| scenario.source.game.name() != junit::GAME) {
            return Err(all[0].blame(no_style(all[0].source.game.name())));
        }
        let suite = settings.suite(&specs, &args.filter.filter())?;
        (to_tests(suite, class_name(args.out.as_deref())?)?, "test")
    };
    left_out.iter().for_each(|why| note(format_args!("{why}\n")));
    if converted == 0 {
        return Err(Error::new("nothing could be converted, so nothing was written"));
    }
    match &args.out {
        Some(path) => files::create(path, text)?,
        None => print(|out| out.write_all(text.as_bytes()))?,
    }
    let rest = match left_out.len() {
        0 => String::new(),
        number => format!(", and left out the {number} above"),
    };
    note(format_args!("Wrote {}{rest}.", count(converted, noun)));
    Ok(Exit::passed_if(left_out.is_empty()))
}

fn no_style(game: &str) -> Error {
    Error::new(format!("{game} has no JUnit style to convert: only {} has one", junit::GAME))
        .help("`gamespec run` tests a Java engine on the scenarios as they are")
}

/// Java wants a public class to have its file's name.
fn class_name(out: Option<&Path>) -> Result<&str> {
    let Some(path) = out else { return Ok("TryMoveTest") };
    let is_name = |name: &&str| {
        name.starts_with(|first: char| first.is_ascii_uppercase())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    };
    path.file_stem().and_then(|stem| stem.to_str()).filter(is_name).ok_or_else(|| {
        Error::new(format!("{} cannot hold a Java class", path.display()))
            .help("name it like one, as in RulesTest.java")
    })
}
