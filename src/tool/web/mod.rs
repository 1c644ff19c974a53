//! The local page: play against an engine with the reference watching, and work on scenarios.
//!
//! Every view is drawn here from its link alone, so a game survives a reload and a restart.
//! The script only swaps one view for the next and plays animations.

mod controls;
mod decisions;
mod draft;
mod editor;
mod engines;
mod frame;
mod replay;
mod save;
mod scenarios;
mod server;
mod snapshots;
mod strays;
mod table;

use std::path::PathBuf;

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::model::Registry;
use crate::run::{RunConfig, Suite};
use crate::scenario::{BUILT_IN, Hidden, Specs, is_built_in};
use crate::tool::play::Query;
use engines::Chosen;

pub use decisions::Decisions;
pub use engines::Engines;
pub use server::Server;

/// All that the command line decides. A link can only choose among it.
pub struct Site {
    /// The game and rules of a link that names none.
    pub config: RunConfig,
    pub games: Registry,
    pub engines: Engines,
    pub specs: Specs,
    /// The folder for saved scenarios.
    pub out: PathBuf,
    /// As they were given, for commands that the page suggests.
    pub flags: Vec<String>,
    pub decisions: Decisions,
}

impl Site {
    /// The games on offer: an engine plays only its own.
    fn games(&self) -> Vec<String> {
        if self.engines.is_reference_only() && self.games.own.is_none() {
            self.games.built_in.iter().map(|game| game.name().to_owned()).collect()
        } else {
            vec![self.config.game.name().to_owned()]
        }
    }

    fn config(&self, query: &Query) -> Result<RunConfig> {
        let served = self.config.game.name();
        let game = self.games.find(query.get("game").unwrap_or(served))?;
        let rules = query.get("rules");
        if game.name() == served {
            let rules = rules.unwrap_or(&self.config.variant.name);
            Ok(self.config.under(RunConfig::new(game, rules)?.variant))
        } else if self.games().iter().any(|name| name == game.name()) {
            RunConfig::new(game, rules.unwrap_or_default())
        } else {
            let message =
                format!("this link is for `{}`, but the engine plays `{served}`", game.name());
            Err(Error::new(message).help("start `gamespec serve` with another `--game`"))
        }
    }
}

/// One request, with the choices that every view shares.
#[derive(Clone)]
struct Visit<'a> {
    site: &'a Site,
    config: RunConfig,
    query: &'a Query,
    /// What has just happened, or gone wrong. It stands above the view.
    news: Option<Result<String>>,
}

impl Visit<'_> {
    fn submission(&self) -> Option<&str> {
        self.query.get("submission")
    }

    fn engine(&self) -> Chosen<'_> {
        Chosen { engines: &self.site.engines, config: &self.config, submission: self.submission() }
    }

    /// As grading would judge the chosen engine: with what it cannot be asked waived, and under the
    /// reading that it follows. This builds a submission.
    fn fitted(&self) -> Result<Self> {
        let mut visit = self.clone();
        visit.config.waive(&self.engine().waivers().join(","))?;
        if !self.config.variant.readings.is_empty()
            && let Ok(at) = visit.engine().reading(|| visit.suites())
        {
            visit.config = visit.config.under(self.config.variant.each_reading().swap_remove(at));
        }
        Ok(visit)
    }

    /// That of the reading in force.
    fn suite(&self) -> Result<Suite> {
        let mut all = self.suites()?;
        let mut readings =
            std::mem::take(&mut all.readings).into_iter().map(|reading| reading.suite);
        Ok(readings.find(|suite| suite.config.variant == self.config.variant).unwrap_or(all))
    }

    /// Read afresh each time, with whatever has been saved from the page.
    fn suites(&self) -> Result<Suite> {
        let site = self.site;
        let mut specs = site.specs.shown()?.files;
        if !self.config.game.is_built_in() {
            specs.retain(|path| !is_built_in(path));
        }
        let is_other_game = self.config.game.name() != site.config.game.name();
        specs.extend(is_other_game.then(|| BUILT_IN.into()));
        let saved = files::find(&site.out, files::YAML).unwrap_or_default();
        let hidden = Hidden::new(&site.specs.hidden);
        specs.extend(saved.into_iter().filter(|file| !hidden.covers(file)));
        Suite::load(self.config.clone(), &specs, &site.games)
    }

    /// What every link carries along.
    fn base(&self) -> Query {
        Query::default()
            .with("game", self.config.game.name())
            .with("rules", &self.config.variant.name)
            .with("submission", self.submission().unwrap_or_default())
    }
}
