//! The rules of a game whose reference is another program, which sends its schema and its trace.
//!
//! That program knows nothing of faults. Its events are replayed here, and it is asked again with
//! the decisions that a fault overrides, until the two agree.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::field::{Field, Origin};
use super::rulebook::{MakeReference, OwnGame, Rulebook};
use super::rules::Rules;
use super::schema::GameSchema;
use super::script::{to_fact, to_value};
use super::strategy::{Strategy, WIN};
use super::trace::{Refusal, Trace};
use super::variant::Variant;
use crate::base::error::{Error, Result};
use crate::base::parallel::lock;
use crate::base::text::indent;
use crate::engine::{Cause, Event, Forced, Game, Reply, Request, State, Traced};

/// Each try settles at least one more decision, so more are needed only by an endless loop.
const MOST_TRIES: usize = 40;
/// Most guesses of a diagnosis change nothing in most moves, so their answers are asked for often.
const MOST_KEPT: usize = 30_000;

#[derive(Clone)]
pub struct Remote {
    name: String,
    schema: &'static GameSchema,
    reference: Arc<MakeReference>,
    kept: Arc<Mutex<HashMap<String, Arc<Traced>>>>,
}

/// The game called `name`, as its reference describes it. `None` if that sends no schema.
pub fn described(name: &str, reference: &Arc<MakeReference>) -> Result<Option<Rulebook>> {
    let hello = Variant::parse(&GameSchema::default(), "")?.hello(name);
    let Some(sent) = reference(hello).schema() else { return Ok(None) };
    let text = sent.as_str().map_or_else(|| sent.to_string(), str::to_owned);
    let schema =
        GameSchema::standalone(&text).map_err(|it| it.context("the reference's schema"))?;
    let own = OwnGame { reference: Some(Arc::clone(reference)), ..OwnGame::default() };
    let game = Rulebook::own(name, own).with_schema(schema);
    try_out(&game)?;
    let (name, schema, reference) = (name.to_owned(), game.schema(), Arc::clone(reference));
    let rules = Remote { name, schema, reference, kept: Arc::default() };
    let game = game.with_model(rules.clone());
    Ok(Some(if schema.sides.len() == 2 { game.with_bot(rules) } else { game }))
}

/// All that follows from a schema needs these requests, and states that fit it.
fn try_out(game: &Rulebook) -> Result<()> {
    let schema = game.schema();
    let mut reference = game.reference(&Variant::parse(schema, "")?, &[]).expect("it has one");
    let mut ask = |request: Request| {
        let cause = match reference.trace(&request, &[]).0 {
            Ok(Reply::Unsupported(_) | Reply::Refused { .. }) => "it refuses, or lacks it".into(),
            Ok(reply) => return Ok(reply.into_state().unwrap_or_default()),
            Err(error) => error.message,
        };
        let (op, log) = (request.op(), indent(&reference.take_log(), "  "));
        let message = format!("the reference cannot answer `{op}`: {cause}\n{log}");
        Err(Error::new(message.trim_end())
            .help("with a schema it needs `start`, `set` and `moves`"))
    };
    let mut start = ask(schema.usual_start())?;
    for field in &schema.fields {
        let missing = || Error::new(format!("it has no `{}`", field.name));
        let value = start.get_mut(&field.name).ok_or_else(missing);
        let read = value.and_then(|value| field.read(value, Origin::Engine));
        read.map_err(|error| error.context("the reference's new game does not fit its schema"))?;
    }
    let names = Field::names(&schema.fields);
    if let Some(stray) = start.keys().find(|it| !schema.is_free() && !names.contains(&&***it)) {
        return Err(Error::new(format!(
            "the reference's state has `{stray}`, but its schema has not"
        ))
        .help("add it to `fields`, or leave it out of the state"));
    }
    ask(Request::Set(start)).and_then(|_| ask(Request::Moves)).map(drop)
}

impl Remote {
    /// Like rules in this program, it panics where they crash.
    fn answer(&self, before: Option<&State>, request: &Request, trace: &mut Trace) -> Reply {
        let mut forced = Vec::new();
        for _ in 0..MOST_TRIES {
            let (reply, events) = &*self.ask(trace.variant(), before, request, &forced);
            let needed = replay(events, None, &mut trace.rehearsal());
            if needed == forced {
                replay(events, reply.as_ref().ok().and_then(Reply::state), trace);
                return reply.clone().unwrap_or_else(|error| panic!("{}", error.message));
            }
            forced = needed;
        }
        panic!("the overridden decisions do not come to an end")
    }

    fn ask(
        &self,
        variant: &Variant,
        before: Option<&State>,
        request: &Request,
        forced: &[Forced],
    ) -> Arc<Traced> {
        let key = json!([variant.options, before, request, forced]).to_string();
        if let Some(known) = lock(&self.kept).get(&key) {
            return Arc::clone(known);
        }
        let mut reference = (self.reference)(variant.hello(&self.name));
        let traced = Arc::new(match before.map(|it| reference.ask(&Request::Set(it.clone()))) {
            Some(Err(error)) => (Err(error), Vec::new()),
            _ => reference.trace(request, forced),
        });
        // A busy machine is no answer of the rules.
        if traced.0.as_ref().is_err_and(|it| matches!(it.cause, Cause::Timeout | Cause::Machine)) {
            return traced;
        }
        let mut kept = lock(&self.kept);
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        Arc::clone(kept.entry(key).or_insert(traced))
    }
}

impl Game for Remote {
    /// Its [`Rulebook`] has the name.
    const NAME: &'static str = "";
    type State = State;
    type Start = State;
    type Side = Value;
    type Move = Value;
}

impl Rules for Remote {
    fn schema(&self) -> GameSchema {
        self.schema.clone()
    }

    fn start(&self, options: State, trace: &mut Trace) -> Result<State, Refusal> {
        let mut state = State::new();
        settle(self.answer(None, &Request::Start(options), trace), &mut state).map(|()| state)
    }

    fn moves(&self, state: &State, trace: &mut Trace) -> Vec<Value> {
        self.answer(Some(state), &Request::Moves, trace).moves().to_vec()
    }

    fn play(
        &self,
        state: &mut State,
        by: Value,
        choice: Value,
        trace: &mut Trace,
    ) -> Result<(), Refusal> {
        settle(self.answer(Some(state), &Request::Move { by, choice }, trace), state)
    }
}

fn settle(reply: Reply, state: &mut State) -> Result<(), Refusal> {
    let verdict = match &reply {
        Reply::Refused { message, .. } | Reply::Unsupported(message) => Err(message.clone().into()),
        _ => Ok(()),
    };
    reply.into_state().into_iter().for_each(|after| *state = after);
    verdict
}

/// The bot plays for a win, and until it sees one for what the board counts.
impl Strategy for Remote {
    const BUDGET: usize = 600;

    fn first(&self) -> Value {
        self.schema.sides[0].as_str().into()
    }

    fn turn(state: &State) -> Option<Value> {
        state.get("turn").filter(|side| !side.is_null()).cloned()
    }

    fn lead(&self, state: &State) -> i32 {
        match state.get("winner").and_then(Value::as_str) {
            Some(side) if side == self.schema.sides[0] => WIN,
            Some(side) if side == self.schema.sides[1] => -WIN,
            Some(_) => 0,
            None => self.schema.layout.board().lead(state).unwrap_or(0),
        }
    }
}

/// Has `trace` go through the events, and returns the decisions that its faults override.
/// A caption without a position shows the one `after`.
fn replay(events: &[Event], after: Option<&State>, trace: &mut Trace) -> Vec<Forced> {
    let mut forced = Vec::new();
    for (place, event) in events.iter().enumerate() {
        match event {
            Event::Tell(caption, state) => {
                state.as_ref().or(after).inspect(|state| trace.tell(state, || caption.clone()));
            }
            _ if !trace.keeps_facts() => {}
            Event::Fact(name, value) => match to_fact(value) {
                Some(fact) => trace.fact(lasting(name), fact),
                None => trace.forget(name),
            },
            Event::Decide(name, value) => {
                let settled = to_fact(value).map(|it| to_value(&trace.settle(lasting(name), it)));
                let changed = settled.filter(|settled| settled != value);
                forced.extend(changed.map(|settled| (place, name.clone(), settled)));
            }
        }
    }
    forced
}

/// A game has few names, and a trace takes them for constants.
fn lasting(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = lock(&NAMES);
    let known = names.get(name).copied();
    known.unwrap_or_else(|| {
        let name = &*name.to_owned().leak();
        names.insert(name);
        name
    })
}
