//! What a course does not ask for, and the requests that are therefore never sent.

use serde_json::Value;

use super::RunConfig;
use crate::base::error::{Result, choose};
use crate::engine::protocol::OPS;
use crate::engine::{Request, State, is_over};
use crate::model::{BadMove, Field};

const OUT_OF_TURN: BadMove = BadMove { name: "out-of-turn", words: "a move out of turn" };
pub const AFTER_END: BadMove = BadMove { name: "after-end", words: "a move after the end" };

impl RunConfig {
    /// Adds a comma-separated list to what is waived.
    pub fn waive(&mut self, list: &str) -> Result<()> {
        let schema = self.game.schema();
        let kinds = self.bad_moves().iter().map(|kind| kind.name).collect();
        let (fields, options) = (Field::names(&schema.fields), Field::names(&schema.start_options));
        let known = [fields, OPS.into(), options, kinds].concat();
        for word in list.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            let word =
                if schema.is_free() { word } else { choose("thing to waive:", word, &known)? };
            self.waived.insert(word.to_owned());
        }
        Ok(())
    }

    pub fn waives(&self, what: &str) -> bool {
        self.waived.contains(what)
    }

    /// With nothing waived or left out.
    pub fn unwaived(&self) -> Self {
        Self { waived: Default::default(), left_out: Vec::new(), ..self.clone() }
    }

    /// The kinds that can be waived.
    pub fn bad_moves(&self) -> Vec<BadMove> {
        [&[OUT_OF_TURN, AFTER_END], self.game.board().bad_moves(), self.game.by_hand.bad_moves()]
            .concat()
    }

    pub fn never_sends(&self, kind: BadMove) -> bool {
        self.waives(kind.name) || kind == OUT_OF_TURN && self.waives("turn")
    }

    /// The kinds of bad move that `request` is, in the position `before`.
    pub fn kinds_of(&self, before: &State, request: &Request) -> Vec<BadMove> {
        let (by, choice) = match request {
            Request::Move { by, choice } => (by, choice),
            Request::Start(options) => return Vec::from_iter(self.game.by_hand.bad_start(options)),
            _ => return Vec::new(),
        };
        let is_other = |turn: &Value| !turn.is_null() && !by.is_null() && turn != by;
        let kinds = [
            before.get("turn").is_some_and(is_other).then_some(OUT_OF_TURN),
            is_over(before).then_some(AFTER_END),
            self.game.board().bad_move(before, choice),
            self.game.by_hand.bad_move(before, by, choice),
        ];
        kinds.into_iter().flatten().collect()
    }

    pub fn is_waived_move(&self, before: &State, request: &Request) -> bool {
        !self.waived.is_empty()
            && self.kinds_of(before, request).into_iter().any(|kind| self.never_sends(kind))
    }

    /// Whether `request` needs a waived operation, another value than a waived option's default,
    /// or is a game that the rules or the waivers leave open.
    pub fn rules_out(&self, request: &Request) -> bool {
        let is_unusual = |(option, value): (&String, &Value)| {
            self.waives(option) && self.game.schema().usual_options().get(option) != Some(value)
        };
        let is_waived_start = |options: &State| {
            options.iter().any(is_unusual) || self.is_waived_move(&State::new(), request)
        };
        self.waives(request.op())
            || matches!(request, Request::Start(options) if is_waived_start(options))
            || !self.game.by_hand.is_asked(&self.variant, request)
    }

    /// A waiver in plain words, as something that is not asked for.
    pub fn waiver_in_words(&self, what: &str) -> String {
        let is_option = Field::names(&self.game.schema().start_options).contains(&what);
        match (self.bad_moves().iter().find(|kind| kind.name == what), what) {
            (Some(kind), _) => format!("noticing {}", kind.words),
            (_, "start") => "starting a game".to_owned(),
            (_, "set") => "setting up any position".to_owned(),
            (_, "move") => "making a move".to_owned(),
            (_, "moves") => "listing the legal moves".to_owned(),
            (_, "choose") => "choosing a move".to_owned(),
            (_, "turn") => "keeping track of whose turn it is".to_owned(),
            (_, "first") if is_option => "letting either side begin".to_owned(),
            _ if is_option => format!("starting with other `{what}` than the usual"),
            _ => format!("reporting the `{what}`"),
        }
    }
}
