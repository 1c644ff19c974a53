//! The games of a tournament, added up.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use super::duel::{Ending, GameResult};
use crate::run::RunConfig;

pub struct Game {
    pub number: usize,
    /// The first moves first.
    pub names: [String; 2],
    pub result: GameResult,
    /// The opening included.
    pub moves: usize,
    /// Within the folder of results.
    pub file: Option<String>,
}

/// A submission that had no bot to enter.
#[derive(Serialize)]
pub struct Absent {
    pub name: String,
    pub message: String,
    /// What its build printed.
    #[serde(skip)]
    pub output: String,
}

#[derive(Clone, Default)]
pub struct Score {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

pub struct Standing {
    /// From 1. Those with equal points share one.
    pub rank: usize,
    pub name: String,
    pub score: Score,
}

pub struct Results {
    pub game: String,
    pub rules: String,
    pub seed: u64,
    /// Best first.
    pub standings: Vec<Standing>,
    /// Each one's points against each, both in the order of the standings. `None` against itself.
    pub cross_table: Vec<Vec<Option<f64>>>,
    pub games: Vec<Game>,
    pub absent: Vec<Absent>,
}

impl Game {
    pub fn winner(&self) -> Option<&str> {
        self.result.winner.map(|seat| self.names[seat].as_str())
    }

    /// The loser, if it lost other than by the rules.
    pub fn forfeiter(&self) -> Option<&str> {
        let seat = self.result.winner.filter(|_| self.result.ending != Ending::Finished)?;
        Some(&self.names[1 - seat])
    }

    pub fn result(&self) -> String {
        let outcome = self.winner().map_or("a draw".to_owned(), |name| format!("{name} wins"));
        let lapse = match self.result.ending {
            Ending::Finished => return outcome,
            Ending::MoveLimit => return outcome + " at the move limit",
            Ending::IllegalMove => "chose an illegal move",
            Ending::Crash => "crashed",
            Ending::Unsupported => "is not a bot",
            Ending::Timeout => "ran out of time",
        };
        format!("{outcome}, because {} {lapse}", self.forfeiter().unwrap_or_default())
    }

    pub fn title(&self) -> String {
        let [first, second] = &self.names;
        format!("game {}, {first} against {second}, {}", self.number, self.result())
    }
}

impl Score {
    /// A win is one point, and a draw half of one.
    pub fn points(&self) -> f64 {
        self.half_points() as f64 / 2.0
    }

    fn half_points(&self) -> usize {
        2 * self.wins + self.draws
    }

    fn add(&mut self, seat: usize, winner: Option<usize>) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == seat => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}

impl Results {
    pub fn new(config: &RunConfig, seed: u64, games: Vec<Game>, absent: Vec<Absent>) -> Self {
        let mut totals = HashMap::<&str, Score>::new();
        let mut duels = HashMap::<(&str, &str), Score>::new();
        for (game, seat) in games.iter().flat_map(|game| [(game, 0), (game, 1)]) {
            let (name, rival) = (&*game.names[seat], &*game.names[1 - seat]);
            totals.entry(name).or_default().add(seat, game.result.winner);
            duels.entry((name, rival)).or_default().add(seat, game.result.winner);
        }
        let mut totals: Vec<_> = totals.into_iter().collect();
        totals.sort_by_key(|(name, score)| (Reverse((score.half_points(), score.wins)), *name));
        let standing = |(name, score): &(&str, Score)| Standing {
            rank: 1 + totals
                .partition_point(|(_, other)| other.half_points() > score.half_points()),
            name: (*name).to_owned(),
            score: score.clone(),
        };
        let row = |(name, _): &(&str, Score)| {
            totals.iter().map(|(rival, _)| duels.get(&(*name, *rival)).map(Score::points)).collect()
        };
        Self {
            game: config.game.name().to_owned(),
            rules: config.variant.name.clone(),
            seed,
            standings: totals.iter().map(standing).collect(),
            cross_table: totals.iter().map(row).collect(),
            games,
            absent,
        }
    }

    /// Each standing with its row of the cross table.
    pub fn rows(&self) -> impl Iterator<Item = (&Standing, &Vec<Option<f64>>)> {
        self.standings.iter().zip(&self.cross_table)
    }

    /// For each bot that forfeited games: the first of them, and how many there were.
    pub fn forfeits(&self) -> Vec<(&str, &Game, usize)> {
        let mut found = HashMap::new();
        for (name, game) in self.games.iter().filter_map(|game| Some((game.forfeiter()?, game))) {
            found.entry(name).or_insert((name, game, 0)).2 += 1;
        }
        self.standings.iter().filter_map(|standing| found.remove(&*standing.name)).collect()
    }
}
