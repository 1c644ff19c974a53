//! Connects Mancala to the rest of gamespec.

use serde_json::Value;

use super::faulty::Faulty;
use super::outline::{MOST_SEEDS, OUTLINE};
use super::rules::{self, Rules};
use super::{Mancala, Side, Start, State, draw};
use crate::base::error::{Error, Result};
use crate::engine::{self, Driver, Engine, Game, Local};
use crate::model::{Fault, GameSchema, Origin, Probes, Rulebook, Variant, check_result};

#[derive(Clone, Copy)]
struct Reference {
    rules: Rules,
    faulty: Option<Faulty>,
    state: State,
}

impl Engine<Mancala> for Reference {
    fn start(&mut self, options: Start) -> Result<(), String> {
        self.state = rules::start(options);
        Ok(())
    }

    fn set(&mut self, state: State) {
        self.state = state;
    }

    fn play(&mut self, by: Side, pit: i32) -> Result<(), String> {
        let played = match self.faulty {
            None => self.rules.play(&mut self.state, by, pit),
            Some(faulty) => faulty.play(self.rules, &mut self.state, by, pit),
        };
        played.map_err(|why| why.reason().to_owned())
    }

    fn state(&self) -> State {
        self.state
    }

    fn moves(&self) -> Option<Vec<i32>> {
        Some(rules::legal_moves(&self.state))
    }

    fn choose(&mut self) -> Option<i32> {
        rules::legal_moves(&self.state).first().copied()
    }
}

impl Rulebook for Mancala {
    fn name(&self) -> &str {
        Self::NAME
    }

    fn schema(&self) -> &GameSchema {
        &OUTLINE
    }

    fn sentence(&self, variant: &Variant, rule: &str) -> Option<&'static str> {
        Rules::of(variant).sentence(rule).or_else(|| OUTLINE.sentence(rule))
    }

    fn reference(&self, variant: &Variant, faults: &[Fault]) -> Option<Box<dyn Driver>> {
        let faulty = (!faults.is_empty()).then(|| Faulty::new(faults));
        let reference = Reference { rules: Rules::of(variant), faulty, state: State::default() };
        Some(Box::new(Local::new(move || reference)))
    }

    fn read_move(&self, pit: &Value) -> Result<Value> {
        let fits = |number| {
            i32::try_from(number)
                .map_err(|_| Error::new(format!("{pit} is far too large a number")))
        };
        let number = Origin::File.whole_number(pit).and_then(fits);
        number.map(Value::from).map_err(|error| error.help("a move is a pit number, from 1 to 6"))
    }

    fn check_position(&self, position: &engine::State) -> Result<()> {
        let total = draw::total_seeds(position).unwrap_or(0);
        if total > MOST_SEEDS {
            return Err(Error::new(format!(
                "{total} seeds in all is over the limit of {MOST_SEEDS}"
            )));
        }
        check_result(position)
    }

    fn swap_state(&self, state: &engine::State) -> engine::State {
        let swap = |(field, value): (&String, &Value)| match field.split_at_checked(5) {
            Some(("south", rest)) => (format!("north{rest}"), value.clone()),
            Some(("north", rest)) => (format!("south{rest}"), value.clone()),
            _ => (field.clone(), OUTLINE.other_side(value)),
        };
        state.iter().map(swap).collect()
    }

    fn swap_start(&self, options: &engine::State) -> Option<engine::State> {
        Some(self.swap_state(options))
    }

    fn draw(&self, state: &engine::State) -> String {
        draw::board(state)
    }

    fn describe(&self, field: &str, expected: &Value, actual: &Value) -> Vec<String> {
        draw::describe(field, expected, actual)
    }

    #[cfg(feature = "cli")]
    fn mapping_mistakes(&self, engine: &mut dyn Driver) -> Vec<(String, String)> {
        super::mapping::mistakes(engine)
    }

    #[cfg(feature = "cli")]
    fn artist(&self) -> Option<&dyn crate::model::artist::Artist> {
        Some(self)
    }

    #[cfg(feature = "cli")]
    fn strategy(&self) -> Option<&dyn crate::model::strategy::Strategy> {
        Some(self)
    }

    fn probes(&self) -> Option<&dyn Probes> {
        Some(self)
    }
}
