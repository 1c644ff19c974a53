//! What a run is about: the game, its rule set, and what the course does not ask for.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::engine::protocol::Hello;
use crate::engine::{self, Driver, EngineError, Exchange, Reply, Request, State, standard_numbers};
use crate::model::{AnyGame, Generator, Origin, Registry, Situation, Variant};

/// Far deeper than any state, and shallow enough to be stored inside a result.
const MOST_DEPTH: usize = 64;

#[derive(Clone)]
pub struct RunConfig {
    pub game: AnyGame,
    pub variant: Variant,
    /// Fields, operations, start options and kinds of bad move.
    pub waived: BTreeSet<String>,
    /// Names and tags of scenarios.
    pub left_out: Vec<String>,
    /// The course chose them, so no report may advise choosing others.
    pub are_rules_fixed: bool,
}

impl RunConfig {
    /// `rules` as `--rules` takes them; empty for the default.
    pub fn new(game: AnyGame, rules: &str) -> Result<Self> {
        let variant = Variant::parse(game.schema(), rules)?;
        let (waived, left_out) = Default::default();
        Ok(Self { game: game.under(&variant), variant, waived, left_out, are_rules_fixed: false })
    }

    /// The same but for the rules.
    pub fn under(&self, variant: Variant) -> Self {
        Self { game: self.game.under(&variant), variant, ..self.clone() }
    }

    /// Under every combination of options on the same board.
    pub fn relatives(&self) -> Vec<Self> {
        let all = self.variant.relatives(self.game.schema()).into_iter();
        all.map(|variant| self.under(variant)).collect()
    }

    /// The rule in words, as it reads under these options and waivers.
    pub fn sentence(&self, rule: &str) -> Option<String> {
        let mut unsent = self.bad_moves();
        unsent.retain(|kind| self.never_sends(*kind));
        let is_waived = |what: &str| {
            self.waives(what) || unsent.iter().any(|kind| [kind.name, "bad-moves"].contains(&what))
        };
        let fact = |name: &str| match name.strip_prefix("waives-") {
            Some(what) => Some(Cow::Owned(is_waived(what).into())),
            None => self.variant.fact(name),
        };
        Some(self.game.schema().rule(rule)?.worded(|condition| condition.holds(fact)))
    }

    /// For the game called `name`, with each of the `waive` lists.
    pub fn named(name: &str, games: &Registry, rules: &str, waive: &[String]) -> Result<Self> {
        let mut config = Self::new(games.find(name)?, rules)?;
        if config.game.is_built_in()
            && games.own.as_ref().is_some_and(|own| own.reference.is_some())
        {
            let message = format!("`{name}` is built in, and has its own reference engine");
            return Err(Error::new(message).help("leave out `reference`, or name your own game"));
        }
        config.waive(&waive.join(",")).map(|()| config)
    }

    /// An engine is greeted with the first of any readings, whichever it turns out to follow.
    pub fn hello(&self) -> Hello {
        self.variant.each_reading()[0].hello(self.game.name())
    }

    /// Where the rules leave a choice free, rewrites `expected` to follow the last reply of `game`.
    pub fn allow_choices(&self, game: &[Exchange], expected: &mut State) {
        self.game.by_hand.allow_choices(&self.variant, game, expected);
    }

    pub fn reference(&self) -> Result<Box<dyn Driver>> {
        self.game.reference(&self.variant, &[]).ok_or_else(|| {
            Error::new(format!(
                "`{}` is not a built-in game, so gamespec does not know its rules",
                self.game.name()
            ))
            .help(self.game.or_misspelt("name an engine that does, with `--reference CMD`"))
        })
    }

    /// Asks `engine`, and returns its reply checked for types, in standard form, and without the
    /// fields that are waived or that the game does not have.
    pub fn ask(&self, engine: &mut dyn Driver, request: &Request) -> Result<Reply, EngineError> {
        self.read(request, engine.ask(request)?, &self.waived)
    }

    /// [`Self::ask`], as if no field were waived.
    pub fn ask_in_full(
        &self,
        engine: &mut dyn Driver,
        request: &Request,
    ) -> Result<Reply, EngineError> {
        self.read(request, engine.ask(request)?, &BTreeSet::new())
    }

    fn read(
        &self,
        request: &Request,
        mut reply: Reply,
        waived: &BTreeSet<String>,
    ) -> Result<Reply, EngineError> {
        let read = match &mut reply {
            Reply::Done(state) | Reply::Refused { state, .. } => self.read_state(state, waived),
            Reply::Moves(moves) => moves.iter_mut().try_for_each(read_free),
            Reply::Chosen(choice) => read_free(choice),
            Reply::Unsupported(_) => Ok(()),
        };
        read.map(|()| reply).map_err(|error| EngineError::unreadable(request.op(), &error.brief()))
    }

    fn read_state(&self, state: &mut State, waived: &BTreeSet<String>) -> Result<()> {
        let schema = self.game.schema();
        let mut read = Ok(());
        state.retain(|name, value| {
            let field = schema.fields.iter().find(|field| field.name == *name);
            let is_kept = (schema.is_free() || field.is_some()) && !waived.contains(name);
            if is_kept && read.is_ok() {
                read = match field {
                    Some(field) => field.read(value, Origin::Engine),
                    None => read_free(value),
                };
            }
            is_kept
        });
        read
    }

    /// The reference's replies to `requests`, as far as it gives them, with no field waived.
    pub fn rehearse<'a>(&self, requests: impl IntoIterator<Item = &'a Request>) -> Vec<Exchange> {
        let Ok(mut reference) = self.reference() else { return Vec::new() };
        engine::record(requests, |request| reference.ask(request))
    }

    /// `None` for a game without a schema, or without a reference.
    pub fn generator(&self) -> Option<Generator<'_>> {
        Generator::new(&self.game, &self.variant)
    }

    /// Every situation that can arise under these rules, the plainest first.
    pub fn situations(&self) -> Vec<&'static Situation> {
        self.game.situations(&self.variant)
    }

    /// The situations in `request`, the most telling first.
    pub fn situations_in(&self, before: &State, request: &Request) -> Vec<&'static Situation> {
        self.game.situations_in(&self.variant, before, request)
    }

    /// The situations in the last step of `game`.
    pub fn situations_at_end(&self, game: &[Exchange]) -> Vec<&'static Situation> {
        let Some((last, earlier)) = game.split_last() else { return Vec::new() };
        let before = earlier.last().and_then(|exchange| exchange.reply.state());
        self.situations_in(before.unwrap_or(&State::new()), &last.request)
    }

    /// The legal moves once the reference has played `requests`. None if it cannot say.
    pub fn moves_after<'a>(&self, requests: impl IntoIterator<Item = &'a Request>) -> Vec<Value> {
        let game = self.rehearse(requests.into_iter().chain([&Request::Moves]));
        game.last().map(|listed| listed.reply.moves().to_vec()).unwrap_or_default()
    }
}

fn read_free(value: &mut Value) -> Result<()> {
    fn depth(value: &Value) -> usize {
        let deepest = match value {
            Value::Array(items) => items.iter().map(depth).max(),
            Value::Object(fields) => fields.values().map(depth).max(),
            _ => None,
        };
        deepest.map_or(0, |deepest| deepest + 1)
    }
    standard_numbers(value);
    if depth(value) > MOST_DEPTH {
        Err(Error::new(format!("it is nested over {MOST_DEPTH} deep")))
    } else {
        Ok(())
    }
}
