//! One request of a refereed game: what the rules make of it, and any dispute about it.

use fastrand::Rng;
use serde_json::Value;

use crate::base::text::count;
use crate::engine::{Request, State, has_winner};
use crate::model::{Frame, Rulebook, Situation, Trace, Variant, word};
use crate::report::html;
use crate::run::{RunConfig, describe_request};
use crate::tool::tournament::BuiltIn;

pub struct Turn {
    /// With `by` filled in.
    pub request: Request,
    /// Why the rules do not allow it.
    pub refusal: Option<String>,
    pub state: State,
    /// The legal moves from here on, if the reference lists them.
    pub legal: Vec<Value>,
    /// The game is not over, and yet no move is legal.
    pub is_stuck: bool,
    pub dispute: Option<Dispute>,
}

pub struct Dispute {
    pub kind: DisputeKind,
    /// Whether it came up when the legal moves were asked for.
    pub is_about_moves: bool,
    /// The one at stake, where the engine's answer tells.
    pub rule: Option<&'static str>,
    /// They may hold the engine's own text.
    pub sentences: Vec<String>,
    pub log: String,
}

#[derive(PartialEq)]
pub enum DisputeKind {
    /// The engine's answer is wrong, and left it in this state.
    Answer(State),
    /// Only its list of legal moves is, so the game can go on.
    LegalMoves,
    /// It crashed, hung, or lacks the operation.
    NoAnswer,
}

impl Dispute {
    pub fn new(kind: DisputeKind, sentences: Vec<String>) -> Self {
        Self { kind, is_about_moves: false, rule: None, sentences, log: String::new() }
    }
}

impl Turn {
    pub fn mover(&self) -> Option<&Value> {
        self.state.get("turn").filter(|side| !side.is_null())
    }

    pub fn scores(&self, game: &Rulebook) -> Vec<(String, String)> {
        html::view(game).map(|view| view.scores(&self.state)).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        has_winner(&self.state)
    }

    /// Whether no move can follow: the start was refused, or the engine's game is not this one.
    pub fn halts(&self) -> bool {
        self.state.is_empty()
            || self.dispute.as_ref().is_some_and(|dispute| dispute.kind != DisputeKind::LegalMoves)
    }

    /// A move from this position as a file or a link gives it: with `by` only if it is out of turn.
    pub fn plainly(&self, request: &Request) -> Request {
        match request {
            Request::Move { by, choice } if self.mover() == Some(by) => {
                Request::Move { by: Value::Null, choice: choice.clone() }
            }
            other => other.clone(),
        }
    }

    /// The rule that says most about this turn, if the game can tell.
    pub fn rule(&self, config: &RunConfig, before: Option<&Self>) -> Option<&'static str> {
        let nothing = State::new();
        let before = before.map_or(&nothing, |turn| &turn.state);
        let reply = |variant: &Variant| {
            config.game.retrace(before, &self.request, &mut Trace::noting(variant))
        };
        // Where a rule can be switched off, it has acted just if that changes the result.
        let acts = |situation: &&Situation| match config.variant.clone().with(
            config.game.schema(),
            &situation.rule,
            "none",
        ) {
            Ok(without) => reply(&without) != reply(&config.variant),
            Err(_) => !situation.is_idle,
        };
        let disputed = self.dispute.as_ref().and_then(|dispute| dispute.rule);
        disputed.or_else(|| {
            Some(&config.situations_in(before, &self.request).into_iter().find(acts)?.rule)
        })
    }

    /// The name and the sentence of the rule that a dispute about this move is about.
    pub fn rule_at_stake(
        &self,
        config: &RunConfig,
        before: Option<&Self>,
    ) -> Option<(&'static str, String)> {
        let dispute = self.dispute.as_ref().filter(|it| !it.is_about_moves || it.rule.is_some())?;
        // An engine that never came up has broken no rule.
        if before.is_none() && dispute.kind == DisputeKind::NoAnswer {
            return None;
        }
        let rule = self.rule(config, before)?;
        Some((rule, config.sentence(rule)?))
    }

    /// The only move of a game in which nobody has a choice.
    pub fn forced_move(&self) -> Option<&Value> {
        self.legal
            .first()
            .filter(|_| self.legal.len() == 1 && self.mover().is_none() && !self.is_over())
    }

    /// The turn among the `earlier` ones that had this position, if nobody has a choice from there.
    pub fn repeats(&self, earlier: &[Self]) -> Option<usize> {
        let mut cycle = earlier.iter().rev().take_while(|turn| turn.forced_move().is_some());
        let back = cycle.position(|turn| turn.state == self.state)?;
        Some(earlier.len() - 1 - back)
    }

    /// Why nothing can be played, where [`Self::is_stuck`].
    pub fn why_stuck(&self) -> Option<String> {
        let who = self.mover().map_or("nobody has a".to_owned(), |side| word(side) + " has no");
        self.is_stuck.then(|| {
            format!(
                "{who} legal move, so play cannot go on from this position. In a real game, the move \
                 before would have ended the game or passed the turn."
            )
        })
    }

    /// Whether the next move falls to a bot that plays this side, or `all`.
    pub fn is_played_by(&self, bot: Option<&str>) -> bool {
        let plays = |bot| bot == "all" || self.mover().is_some_and(|side| word(side) == bot);
        !self.is_over() && !self.halts() && bot.is_some_and(plays)
    }

    pub fn bot_move(
        &self,
        config: &RunConfig,
        level: Option<BuiltIn>,
        random: &mut Rng,
    ) -> Option<Request> {
        let choice = match config.game.bot.as_ref().filter(|_| level != Some(BuiltIn::Random)) {
            Some(bot) => bot(&config.variant, &self.state, random),
            None => random.choice(&self.legal).cloned(),
        };
        Some(Request::Move { by: Value::Null, choice: choice? })
    }

    /// What this move did, step by step.
    pub fn story(&self, config: &RunConfig, before: &Self) -> Vec<Frame> {
        let clause = describe_request(&self.request);
        let frames =
            config.game.story(&config.variant, [&before.state, &self.state], &self.request);
        let caption = match &self.refusal {
            None if frames.is_empty() => format!("{clause}."),
            None => return html::story(&config.game, &before.state, frames),
            Some(why) if self.is_over() && !before.is_over() => {
                format!("{clause}, and forfeits: {why}.")
            }
            Some(why) => format!("{clause}, which is refused: {why}."),
        };
        vec![Frame { state: self.state.clone(), active: Vec::new(), caption: Some(caption) }]
    }
}

/// For a position that came after move `first`, and `again`.
pub fn cycle_in_words(first: usize, again: usize) -> String {
    let first_time =
        if first == 0 { "at the start".to_owned() } else { format!("after move {first}") };
    format!(
        "The position after move {again} is the one {first_time}. Played the same way, this cycle of \
         {} repeats for ever, and nobody wins.",
        count(again - first, "move")
    )
}
