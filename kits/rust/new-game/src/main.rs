//! The rules of GAME_NAME. TODO: replace the sample with your own game.
//!
//! Each decision passes through the trace, which is how gamespec tells what a move is about, and how
//! it makes these rules go wrong in the way that a student's do. Go on with what a decision returns.

use gamespec::{Game, GameSchema, Refusal, Rules, Trace};
use serde::{Deserialize, Serialize};

struct Reference;

#[derive(Clone, Default, Serialize, Deserialize)]
struct State {
    stones: i32,
    turn: Option<String>,
    winner: Option<String>,
}

#[derive(Deserialize)]
struct Start {}

impl Game for Reference {
    const NAME: &'static str = "GAME_NAME";
    type State = State;
    type Start = Start;
    type Side = String;
    type Move = i32;
}

impl Rules for Reference {
    fn schema(&self) -> GameSchema {
        include_str!("../schema.yaml").parse().expect("schema.yaml should be valid")
    }

    fn start(&self, _: Start, _: &mut Trace) -> Result<State, Refusal> {
        Ok(State { stones: 10, turn: Some("one".to_owned()), winner: None })
    }

    fn moves(&self, state: &State, _: &mut Trace) -> Vec<i32> {
        (1..=state.stones.min(3)).collect()
    }

    fn play(
        &self,
        state: &mut State,
        by: String,
        count: i32,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        let other = Some(if by == "one" { "two" } else { "one" }.to_owned());
        trace.require("in-play", state.turn.is_some(), "the game is over")?;
        trace.require("own-turn", state.turn != other, "it is the other side's turn")?;
        trace.fact("asked", count);
        trace.require("in-range", (1..=3).contains(&count), "take one, two or three")?;
        trace.require("enough", count <= state.stones, "there are not so many")?;

        state.stones -= trace.number("taken", count);
        trace.tell(state, || format!("{by} takes {count}."));
        trace.fact("left", state.stones);
        if trace.decide("wins", state.stones == 0) {
            (state.turn, state.winner) = (None, Some(by));
        } else if trace.decide("turn-passes", true) {
            state.turn = other;
        }
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    gamespec::serve_rules(Reference)
}
