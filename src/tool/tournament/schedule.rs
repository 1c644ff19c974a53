//! A round robin: everyone meets everyone from both seats, once in each round.

use std::time::Duration;

use fastrand::Rng;
use indicatif::ProgressBar;
use itertools::Itertools;
use serde_json::Value;

use super::duel::Duel;
use super::standings::Game;
use super::{BuiltIn, Folder, replay};
use crate::base::error::{Error, Result, nearest};
use crate::base::parallel;
use crate::base::text::one_line;
use crate::engine::Driver;
use crate::run::RunConfig;
use crate::scenario::write;
use crate::tool::process::Launch;

/// A small game may have fewer openings than there are rounds.
const TRIES_FOR_A_NEW_OPENING: usize = 20;

pub struct Entrant {
    pub name: String,
    pub bot: Bot,
}

pub enum Bot {
    BuiltIn(BuiltIn),
    Command(Box<Launch>),
}

impl Entrant {
    /// `NAME=CMD`, where a built-in bot's name serves as the command, or as both.
    pub fn parse(text: &str) -> Result<Self> {
        let Some((name, command)) = text.split_once('=') else {
            let bot = BuiltIn::named(text).map_err(|error| {
                error.help("write NAME=CMD, or the name of a built-in bot: random, alpha-beta")
            })?;
            return Ok(Self { name: text.trim().to_owned(), bot: Bot::BuiltIn(bot) });
        };
        if name.trim().is_empty() {
            return Err(Error::new(format!("the bot `{text}` has no name")).help("write NAME=CMD"));
        }
        let bot = BuiltIn::named(command).map(Bot::BuiltIn).or_else(|_| {
            Launch::split(command).map(Box::new).map(Bot::Command).map_err(|error| {
                match nearest(command, &BuiltIn::NAMES) {
                    Some(near) => error.help(format!("did you mean the built-in bot `{near}`?")),
                    None => error,
                }
                .context(format_args!("bot `{name}`"))
            })
        })?;
        Ok(Self { name: one_line(name), bot })
    }
}

pub struct Tournament {
    pub config: RunConfig,
    pub seed: u64,
    pub rounds: usize,
    /// How many random moves each game begins with.
    pub opening: usize,
    pub most_moves: usize,
    pub timeout: Duration,
    pub jobs: usize,
}

struct Pairing {
    number: usize,
    round: usize,
    /// Positions among the entrants; the first moves first.
    entrants: [usize; 2],
    seeds: [u64; 2],
}

impl Tournament {
    /// Finds what would stop every game, before any submission is built.
    pub fn check(&self, entrants: &[Entrant]) -> Result<()> {
        Duel::new(&self.config)?.opening(0, &mut Rng::with_seed(self.seed))?;
        entrants.iter().try_for_each(|entrant| match entrant.bot {
            Bot::BuiltIn(bot) => bot.check(&self.config.game),
            Bot::Command(_) => Ok(()),
        })
    }

    fn pairings(&self, entrants: usize) -> Vec<Pairing> {
        let mut random = Rng::with_seed(self.seed).fork();
        let pairs = (0..entrants).array_combinations();
        let seated = pairs.flat_map(|[one, other]| [[one, other], [other, one]]);
        let games = (0..self.rounds).cartesian_product(seated);
        let pairing = |(number, (round, entrants))| Pairing {
            number,
            round,
            entrants,
            seeds: [random.u64(..), random.u64(..)],
        };
        (1..).zip(games).map(pairing).collect()
    }

    /// The number of the same pair's next game, or after their last that of their first.
    fn next_meeting(&self, number: usize, entrants: usize) -> usize {
        let round = entrants * (entrants - 1);
        if number % 2 == 1 { number + 1 } else { (number - 2 + round) % (round * self.rounds) + 1 }
    }

    /// Every game. Each is saved in `out` as it ends.
    pub fn play(&self, entrants: &[Entrant], out: Option<&Folder>) -> Result<Vec<Game>> {
        let (pairings, openings) = (self.pairings(entrants.len()), self.openings()?);
        let bar = ProgressBar::new(pairings.len() as u64);
        parallel::try_map(&pairings, self.jobs, |pairing| {
            self.play_one(entrants, pairing, &openings[pairing.round], out).inspect(|_| bar.inc(1))
        })
    }

    /// One for each round. Every pair gets it from both seats, so that it favours nobody.
    fn openings(&self) -> Result<Vec<Vec<Value>>> {
        let mut random = Rng::with_seed(self.seed);
        let mut openings = Vec::new();
        let mut tries = 0;
        while openings.len() < self.rounds {
            let opening = Duel::new(&self.config)?.opening(self.opening, &mut random)?;
            tries += 1;
            if !openings.contains(&opening) || tries >= TRIES_FOR_A_NEW_OPENING {
                openings.push(opening);
                tries = 0;
            }
        }
        Ok(openings)
    }

    fn play_one(
        &self,
        entrants: &[Entrant],
        pairing: &Pairing,
        opening: &[Value],
        out: Option<&Folder>,
    ) -> Result<Game> {
        let seated = pairing.entrants.map(|at| &entrants[at]);
        let [first, second] = [0, 1].map(|seat| self.start(seated[seat], pairing.seeds[seat]));
        let mut duel = Duel::new(&self.config)?;
        let result = duel.play([first?, second?], opening, self.most_moves)?;
        let mut game = Game {
            number: pairing.number,
            names: seated.map(|entrant| entrant.name.clone()),
            result,
            moves: duel.moves(),
            file: None,
        };
        if let Some(out) = out {
            let RunConfig { game: rulebook, variant, .. } = &self.config;
            let rule = rulebook.schema().rules.last().map_or("end-game", |rule| &*rule.name);
            let header = write::header(rulebook, rule, variant);
            let scenario = write::scenario(rulebook, &game.title(), &duel.steps());
            let next = self.next_meeting(game.number, entrants.len());
            let page = replay::page(&self.config, &game, duel.game(), next)?;
            game.file = Some(out.save_game(&game, &(header + &scenario), &page)?);
        }
        Ok(game)
    }

    /// A new process for every game, so that whatever goes wrong costs that game only.
    fn start(&self, entrant: &Entrant, seed: u64) -> Result<Box<dyn Driver>> {
        match &entrant.bot {
            Bot::BuiltIn(bot) => bot.on(self.config.reference()?, &self.config, seed),
            Bot::Command(launch) => Ok(launch.engine(self.config.hello(), self.timeout)),
        }
    }
}
