//! Adds a new scenario to a file, without disturbing what is there.

use std::path::Path;

use super::confirm::confirm;
use super::edit::{Edit, Saved};
use super::layout;
use crate::base::error::{Error, Result};
use crate::base::yaml;
use crate::model::{Registry, Variant};
use crate::run::RunConfig;
use crate::scenario::{self, Scenario, Step, write};

/// A file that is to get one more scenario. It need not exist yet.
pub struct Destination<'a> {
    file: String,
    games: &'a Registry,
    saved: Saved,
    pub scenarios: Vec<Scenario>,
}

impl<'a> Destination<'a> {
    pub fn open(path: Option<&Path>, games: &'a Registry) -> Result<Self> {
        let file = path.unwrap_or(Path::new("the new scenario")).to_string_lossy().into_owned();
        let existing = path.filter(|path| path.is_file()).map(Saved::read).transpose()?;
        let saved = existing.unwrap_or_else(|| Saved::new(Vec::new()));
        let scenarios = match yaml::parse(&saved.text).is_ok_and(|documents| documents.is_empty()) {
            true => Vec::new(),
            false => scenario::parse(&file, saved.text.clone(), false, games)?,
        };
        Ok(Self { file, games, saved, scenarios })
    }

    pub fn has(&self, name: &str) -> bool {
        self.scenarios.iter().any(|scenario| scenario.name == name)
    }

    /// The file with `item` in its last list if it belongs there, or else in a new document.
    pub fn with(&self, config: &RunConfig, rule: &str, item: &str) -> Result<Saved> {
        let (text, game) = (&self.saved.text, &config.game);
        let documents = yaml::parse(text)?;
        let in_list = layout::scenarios(&documents)
            .last()
            .and_then(|last| layout::add_scenario(text, last, item));
        let divider = if documents.is_empty() { "" } else { "---\n" };
        let header = write::header(game, rule, &Variant::parse(game.schema(), "")?);
        let document = confirm(config, format!("{header}{item}"))?;
        let alone = scenario::parse(&self.file, document.clone(), false, self.games)?.remove(0);
        let in_document = Edit::insert_lines(text, text.len(), &format!("{divider}{document}"));
        let edited =
            in_list.into_iter().chain([in_document]).filter_map(|edit| self.saved.edited(&[edit]));
        edited.into_iter().find(|edited| self.gains_just(edited, &alone, config)).ok_or_else(|| {
            Error::new(format!("cannot add a scenario to {} without disturbing it", self.file))
                .help("write it to another file")
        })
    }

    fn gains_just(&self, edited: &Saved, new: &Scenario, config: &RunConfig) -> bool {
        fn gist(scenario: &Scenario) -> (&str, &str, &str, Vec<Step>) {
            (scenario.source.game.name(), &scenario.source.rule, &scenario.name, scenario.steps())
        }
        let read =
            scenario::parse(&self.file, edited.text.clone(), false, self.games).unwrap_or_default();
        read.iter().map(gist).eq(self.scenarios.iter().chain([new]).map(gist))
            && read.last().is_some_and(|last| last.applies_to(&config.variant))
    }
}
