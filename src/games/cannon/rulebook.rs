//! Connects Cannon to the rest of gamespec.

use serde_json::Value;

use super::faulty::Faulty;
use super::notation::{read_move, turn_move};
use super::outline::OUTLINE;
use super::rules::{self, Rules};
use super::{Cannon, Side, Start, State, draw};
use crate::base::error::{Error, Result};
use crate::engine::{self, Driver, Engine, Exchange, Game, Local};
use crate::model::{Fault, GameSchema, Probes, Rulebook, Variant, check_result, word};

#[derive(Clone, Copy)]
struct Reference {
    rules: Rules,
    faulty: Option<Faulty>,
    state: State,
}

impl Engine<Cannon> for Reference {
    fn start(&mut self, _: Start) -> Result<(), String> {
        self.state = rules::start();
        Ok(())
    }

    fn set(&mut self, state: State) {
        self.state = state;
    }

    fn play(&mut self, by: Side, choice: String) -> Result<(), String> {
        let played = match &self.faulty {
            None => self.rules.play(&mut self.state, by, &choice),
            Some(faulty) => faulty.play(&mut self.state, by, &choice),
        };
        played.map_err(|why| why.reason().to_owned())
    }

    fn state(&self) -> State {
        self.state
    }

    fn moves(&self) -> Option<Vec<String>> {
        let board = &self.state.board;
        Some(match (self.state.turn, &self.faulty) {
            (None, _) => Vec::new(),
            (Some(mover), None) => {
                self.rules.moves(board, mover).map(|(choice, _)| choice.to_string()).collect()
            }
            (Some(mover), Some(faulty)) => {
                faulty.moves(board, mover).map(|choice| choice.to_string()).collect()
            }
        })
    }

    fn choose(&mut self) -> Option<String> {
        self.moves()?.pop()
    }
}

impl Rulebook for Cannon {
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
        let rules = Rules::of(variant);
        let faulty = (!faults.is_empty()).then(|| Faulty::new(rules, faults));
        let reference = Reference { rules, faulty, state: State::default() };
        Some(Box::new(Local::new(move || reference)))
    }

    fn read_move(&self, choice: &Value) -> Result<Value> {
        let text = choice.as_str().ok_or_else(|| {
            Error::new(format!("expected a move, found {}", word(choice)))
                .help("a move is FROM-TO, as in `a1-a4`")
        })?;
        read_move(text).map(|_| choice.clone())
    }

    fn check_position(&self, position: &engine::State) -> Result<()> {
        if position.get("winner").is_some_and(|winner| winner == "draw") {
            return Err(Error::new("Cannon has no draws").help("the winner is `white` or `black`"));
        }
        check_result(position)
    }

    fn swap_state(&self, state: &engine::State) -> engine::State {
        let swap = |(field, value): (&String, &Value)| (field.clone(), OUTLINE.other_side(value));
        let mut swapped: engine::State = state.iter().map(swap).collect();
        if let Some(board) = draw::board_of(state) {
            swapped.insert("board".to_owned(), board.swapped().to_string().into());
        }
        swapped
    }

    fn swap_move(&self, choice: &Value) -> Value {
        choice.as_str().map_or_else(|| choice.clone(), |text| turn_move(text).into())
    }

    fn draw(&self, state: &engine::State) -> String {
        draw::board(state)
    }

    fn describe(&self, field: &str, expected: &Value, actual: &Value) -> Vec<String> {
        draw::describe(field, expected, actual)
    }

    fn objections(&self, game: &[Exchange]) -> Vec<String> {
        let board = game.last().and_then(|last| last.reply.state()?.get("board"));
        board.and_then(draw::malformed).into_iter().collect()
    }

    #[cfg(feature = "cli")]
    fn artist(&self) -> Option<&dyn crate::model::artist::Artist> {
        Some(self)
    }

    #[cfg(feature = "cli")]
    fn strategy(&self) -> Option<&dyn crate::model::strategy::Strategy> {
        Some(self)
    }

    #[cfg(feature = "cli")]
    fn junit(&self) -> Option<&dyn crate::model::junit::Junit> {
        Some(self)
    }

    fn probes(&self) -> Option<&dyn Probes> {
        Some(self)
    }
}
