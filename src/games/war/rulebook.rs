//! Connects War to the rest of gamespec.

use serde_json::Value;

use super::faulty::Faulty;
use super::outline::OUTLINE;
use super::{Move, Start, State, War, choices, draw, position, rules};
use crate::base::error::{Result, choose};
use crate::engine::{self, Driver, Engine, Exchange, Game, Local};
use crate::model::{Fault, GameSchema, Probes, Rulebook, Variant, word};

struct Reference {
    faulty: Option<Faulty>,
    state: State,
}

impl Engine<War> for Reference {
    fn start(&mut self, options: Start) -> Result<(), String> {
        let started = match self.faulty {
            None => rules::start(options),
            Some(faulty) => faulty.start(options),
        };
        self.state = started.map_err(|why| why.reason().to_owned())?;
        Ok(())
    }

    fn set(&mut self, state: State) {
        self.state = state;
    }

    fn play(&mut self, (): (), Move::Play: Move) -> Result<(), String> {
        let played = match self.faulty {
            None => rules::play(&mut self.state),
            Some(faulty) => faulty.play(&mut self.state),
        };
        played.map_err(|why| why.reason().to_owned())
    }

    fn state(&self) -> State {
        self.state.clone()
    }

    fn moves(&self) -> Option<Vec<Move>> {
        Some(if self.state.winner.is_some() { Vec::new() } else { vec![Move::Play] })
    }

    fn choose(&mut self) -> Option<Move> {
        Some(Move::Play)
    }
}

impl Rulebook for War {
    fn name(&self) -> &str {
        Self::NAME
    }

    fn schema(&self) -> &GameSchema {
        &OUTLINE
    }

    fn reference(&self, _variant: &Variant, faults: &[Fault]) -> Option<Box<dyn Driver>> {
        let faulty = (!faults.is_empty()).then(|| Faulty::new(faults));
        Some(Box::new(Local::new(move || Reference { faulty, state: State::default() })))
    }

    fn read_move(&self, choice: &Value) -> Result<Value> {
        choose("move", &word(choice), &["play"]).map(Value::from)
    }

    fn complete_position(&self, position: &mut engine::State) {
        position::complete(position);
    }

    fn check_position(&self, position: &engine::State) -> Result<()> {
        position::check(position)
    }

    fn draw(&self, state: &engine::State) -> String {
        draw::board(state)
    }

    fn describe(&self, field: &str, expected: &Value, actual: &Value) -> Vec<String> {
        draw::describe(field, expected, actual)
    }

    fn leaves_choices(&self) -> bool {
        true
    }

    fn allow_choices(&self, game: &[Exchange], expected: &mut engine::State) {
        choices::allow(game, expected);
    }

    fn is_forced(&self, game: &[Exchange]) -> bool {
        !game.first().is_some_and(|first| choices::is_shuffled(&first.request))
    }

    fn objections(&self, game: &[Exchange]) -> Vec<String> {
        choices::objections(game)
    }

    #[cfg(feature = "cli")]
    fn artist(&self) -> Option<&dyn crate::model::artist::Artist> {
        Some(self)
    }

    fn probes(&self) -> Option<&dyn Probes> {
        Some(self)
    }
}
