//! Scenarios: YAML files in, checked data out. `docs/scenarios.md` describes the format.

mod hidden;
mod load;
mod read;
pub mod snapshot;
mod steps;
pub mod write;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::error::Error;
use crate::base::files;
use crate::base::packed::Packed;
use crate::base::text::canonical;
use crate::engine::{Exchange, Reply, Request, State};
use crate::model::{AnyGame, Variant};

pub use hidden::{Hidden, Specs};
pub use load::{BUILT_IN, embedded, files_at, is_built_in, load, real_path};
pub use read::parse;
pub use steps::{read_given, read_step};

/// What the scenarios of one YAML document share.
#[derive(Clone)]
pub struct Source {
    pub file: String,
    pub embedded: bool,
    pub game: AnyGame,
    pub rule: String,
}

pub struct Scenario {
    pub source: Arc<Source>,
    pub name: String,
    pub line: usize,
    pub description: Option<Box<str>>,
    pub tags: Box<[String]>,
    /// The file's conditions and the scenario's own: each option must have one of its values.
    pub only: Box<[(String, Vec<String>)]>,
    pub both_seats: bool,
    /// Without any `then`, it is checked against a recorded snapshot.
    pub is_snapshot: bool,
    steps: Packed<Vec<Step>>,
}

/// The `given` or one move of the `when`. The scenario's own `then` belongs to its last step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// In a move, a null `by` stands for the side whose turn it should be.
    pub request: Request,
    pub legal: bool,
    /// State fields, and perhaps `moves` and `choice: legal`. Empty when nothing is checked here.
    pub then: State,
}

impl Step {
    pub fn new(request: Request) -> Self {
        Self { request, legal: true, then: State::new() }
    }

    /// Steps that lead through `game`, and demand all of its last reply.
    pub fn all_in(game: Vec<Exchange>) -> Vec<Self> {
        let (mut steps, mut turn) = (Vec::<Self>::new(), None);
        for Exchange { mut request, reply } in game {
            if let (Reply::Moves(moves), Some(last)) = (&reply, steps.last_mut()) {
                last.then = [("moves".to_owned(), moves.clone().into())].into_iter().collect();
                continue;
            }
            if let Request::Move { by, .. } = &mut request
                && turn.as_ref() == Some(by)
            {
                *by = Value::Null;
            }
            let legal = matches!(reply, Reply::Done(_));
            let then = reply.into_state().unwrap_or_default();
            turn = then.get("turn").cloned();
            steps.iter_mut().rev().take(1).for_each(|earlier| earlier.then.clear());
            steps.push(Self { request, legal, then });
        }
        steps
    }

    /// Whether the engine, as a bot, must now choose a legal move.
    pub fn asks_for_choice(&self) -> bool {
        asks_for_choice(&self.then)
    }
}

/// A `then`, taken apart.
pub struct Demands {
    pub state: State,
    /// The legal moves, in any order.
    pub moves: Option<Vec<Value>>,
    /// Whether the engine, as a bot, must choose a legal move.
    pub choice: bool,
}

impl Demands {
    pub fn new(mut then: State) -> Self {
        let choice = asks_for_choice(&then) && then.remove("choice").is_some();
        let moves = match then.remove("moves") {
            Some(Value::Array(moves)) => Some(moves),
            _ => None,
        };
        Self { state: then, moves, choice }
    }
}

/// In a game of the user's own, `choice` may also be a field.
fn asks_for_choice(then: &State) -> bool {
    then.get("choice").is_some_and(|check| check == "legal")
}

impl Source {
    fn text(&self) -> Option<String> {
        let path = Path::new(&self.file);
        if !self.embedded {
            return files::read_text(path).ok();
        }
        let file = self.game.suite?.get_file(path.strip_prefix("specs").ok()?)?;
        Some(files::decode(file.contents()))
    }
}

impl Scenario {
    /// One that stands in no file, and applies wherever it is used.
    pub fn made(source: Arc<Source>, name: String, tags: &[&str], steps: Vec<Step>) -> Self {
        Self {
            both_seats: source.game.schema().sides.len() == 2,
            source,
            name,
            line: 1,
            description: None,
            tags: tags.iter().map(|tag| (*tag).to_owned()).collect(),
            only: Box::default(),
            is_snapshot: false,
            steps: Packed::new(&steps),
        }
    }

    /// The `given`, then each move.
    pub fn steps(&self) -> Vec<Step> {
        self.steps.get()
    }

    /// Of what it demands, whatever it is called and wherever it stands. The same in every run.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.steps.bytes(), self.both_seats, &self.source.rule).hash(&mut hasher);
        hasher.finish()
    }

    pub fn applies_to(&self, variant: &Variant) -> bool {
        self.only
            .iter()
            .all(|(option, values)| values.iter().any(|value| value == variant.get(option)))
    }

    /// Whether `word` is its name or one of its tags, in any letter case.
    pub fn is_called(&self, word: &str) -> bool {
        self.tags.iter().chain([&self.name]).any(|own| canonical(own) == canonical(word))
    }

    /// `file:line`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.source.file, self.line)
    }

    /// Points `error` at this scenario in its file.
    pub fn blame(&self, error: Error) -> Error {
        let text = self.source.text().unwrap_or_default();
        let offset: usize = text.split_inclusive('\n').take(self.line - 1).map(str::len).sum();
        let margin = text[offset..].len() - text[offset..].trim_start_matches([' ', '-']).len();
        error.at(offset + margin).in_text(&self.source.file, &text)
    }
}
