//! A game as the rest of the crate holds it, whatever its types.

use std::any::TypeId;
use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use fastrand::Rng;
use include_dir::Dir;
use serde_json::Value;

use super::describe::list_fields;
use super::fault::Fault;
use super::field::{Shape, check_result};
use super::handwritten::Handwritten;
use super::layout::Board;
use super::reference::Model;
use super::rules::Rules;
use super::schema::GameSchema;
use super::strategy::{Strategy, best_move};
use super::trace::{Frame, Seated, Trace};
use super::variant::Variant;
use crate::base::error::Result;
use crate::base::panic::catch_panic;
use crate::base::parallel::lock;
use crate::engine::protocol::Hello;
use crate::engine::{Driver, Exchange, Reply, Request, State};

pub type AnyGame = Arc<Rulebook>;

pub type MakeReference = dyn Fn(Hello) -> Box<dyn Driver> + Send + Sync;
type Describe = dyn Fn(&str) -> Result<Option<AnyGame>> + Send + Sync;
type Bot = dyn Fn(&Variant, &State, &mut Rng) -> Option<Value> + Send + Sync;

/// What the user supplies for a game of their own.
#[derive(Clone, Default)]
pub struct OwnGame {
    /// The game that the flags, the assignment or the crate name.
    pub chosen: Option<String>,
    pub reference: Option<Arc<MakeReference>>,
    pub draw: Option<fn(&State) -> Option<String>>,
    /// It is theirs even if a later release has built in a game of that name.
    pub is_certain: bool,
    /// Finds the game of this name, if they have written its schema.
    pub rulebook: Option<Arc<Describe>>,
}

impl OwnGame {
    pub fn described_by(self, game: Rulebook) -> Self {
        let game = Arc::new(game);
        let find = move |name: &str| Ok((game.name() == name).then(|| Arc::clone(&game)));
        Self { rulebook: Some(Arc::new(find)), ..self }
    }

    /// For a student, who has the game's schema but not its reference.
    pub fn with_schema(self, name: &str, yaml: &str) -> Result<Self> {
        let schema = GameSchema::standalone(yaml)?;
        Ok(self.described_by(Rulebook::own(name, Self::default()).with_schema(schema)))
    }
}

/// States here may be partial: an engine need not report every field, nor a `then` name it.
pub struct Rulebook {
    name: String,
    schema: &'static GameSchema,
    rules_type: Option<TypeId>,
    pub(super) model: Option<Arc<dyn Model>>,
    pub by_hand: &'static dyn Handwritten,
    /// `None` when there is no move to make. The generator decides between moves that look alike.
    pub bot: Option<Box<Bot>>,
    /// The embedded scenario files.
    pub suite: Option<&'static Dir<'static>>,
    own: OwnGame,
    /// The built-in game that may have been meant.
    pub(super) lookalike: Option<String>,
    sizes: Sizes,
}

/// For a game whose board is a rule option.
enum Sizes {
    One,
    /// This is the usual board. The others are made when they are needed.
    Usual {
        make: fn(i32) -> Rulebook,
        made: Mutex<HashMap<i32, AnyGame>>,
    },
    Other {
        usual: AnyGame,
    },
}

impl Rulebook {
    pub fn new<R: Rules>(rules: R) -> Self {
        let own = Self::own(R::NAME, OwnGame::default());
        own.with_schema(rules.schema()).with_model(rules).known_as::<R>()
    }

    /// It is kept for good, so that faults and situations can be passed around freely.
    pub fn with_schema(self, schema: GameSchema) -> Self {
        Self { schema: Box::leak(Box::new(schema)), ..self }
    }

    pub(super) fn with_model(self, rules: impl Rules) -> Self {
        Self { model: Some(Arc::new(rules)), ..self }
    }

    /// A game whose states and moves are whatever its files say.
    pub fn own(name: &str, own: OwnGame) -> Self {
        static FREE: LazyLock<GameSchema> = LazyLock::new(GameSchema::default);
        Self {
            name: name.to_owned(),
            schema: &FREE,
            rules_type: None,
            model: None,
            by_hand: &(),
            bot: None,
            suite: None,
            own,
            lookalike: None,
            sizes: Sizes::One,
        }
    }

    pub fn resizable(self, make: fn(i32) -> Self) -> Self {
        Self { sizes: Sizes::Usual { make, made: Mutex::default() }, ..self }
    }

    /// The game on the board for which its suite was written.
    pub fn usual(self: &Arc<Self>) -> &AnyGame {
        if let Sizes::Other { usual } = &self.sizes { usual } else { self }
    }

    /// The game on the board that `variant` asks for.
    pub fn under(self: &Arc<Self>, variant: &Variant) -> AnyGame {
        let usual = self.usual();
        let (Sizes::Usual { make, made }, Some(option)) = (&usual.sizes, self.schema.size_option())
        else {
            return Arc::clone(usual);
        };
        let is_usual = |size: &&str| self.schema.usual_value(option) == *size;
        let size = Some(variant.get(option)).filter(|size| !is_usual(size));
        let Some(size) = size.and_then(|size| size.parse().ok()) else { return Arc::clone(usual) };
        let other = || {
            let sizes = Sizes::Other { usual: Arc::clone(usual) };
            Arc::new(Self { sizes, suite: usual.suite, ..make(size) })
        };
        Arc::clone(lock(made).entry(size).or_insert_with(other))
    }

    /// `G` is the public type of the game.
    pub fn known_as<G: 'static>(self) -> Self {
        Self { rules_type: Some(TypeId::of::<G>()), ..self }
    }

    pub fn with_hand(self, by_hand: &'static dyn Handwritten) -> Self {
        Self { by_hand, ..self }
    }

    pub fn with_bot(self, strategy: impl Strategy) -> Self {
        let bot = move |variant: &Variant, position: &State, random: &mut Rng| {
            catch_panic(|| best_move(&strategy, variant, position, random)).ok()?
        };
        Self { bot: Some(Box::new(bot)), ..self }
    }

    pub fn is<G: 'static>(&self) -> bool {
        self.rules_type == Some(TypeId::of::<G>())
    }

    pub fn is_built_in(&self) -> bool {
        self.suite.is_some()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn schema(&self) -> &'static GameSchema {
        self.schema
    }

    pub fn board(&self) -> &'static dyn Board {
        self.schema.layout.board()
    }

    /// `help` about a game that is not built in, after the name that may have been meant.
    pub fn or_misspelt(&self, help: &str) -> String {
        match &self.lookalike {
            Some(near) => format!("did you mean `{near}`? Otherwise, {help}"),
            None => help.to_owned(),
        }
    }

    /// The engine that defines the rules, with `faults` put in on purpose.
    pub fn reference(&self, variant: &Variant, faults: &[Fault]) -> Option<Box<dyn Driver>> {
        match &self.own.reference {
            Some(make) if faults.is_empty() => Some(make(variant.hello(&self.name))),
            _ => Some(self.model.clone()?.reference(variant.clone(), self.overrides(faults))),
        }
    }

    pub fn overrides(&self, faults: &[Fault]) -> Vec<Seated> {
        // The order in which faults are named must not decide which of two overrides counts.
        let mut faults = Vec::from_iter(faults);
        let listed = |id| self.schema.faults.iter().position(|known| known.id == id);
        faults.sort_by_key(|fault| (listed(&*fault.known.id), &fault.known.id));
        let seated = |fault: &Fault| -> Vec<Seated> {
            match &fault.known {
                Cow::Borrowed(known) => {
                    known.overrides.iter().map(|it| (Cow::Borrowed(it), fault.seat)).collect()
                }
                Cow::Owned(known) => {
                    known.overrides.iter().map(|it| (Cow::Owned(it.clone()), fault.seat)).collect()
                }
            }
        };
        faults.into_iter().flat_map(seated).collect()
    }

    /// Fills `trace` with what the rules say of `request`, sent to the position `before`.
    /// `None` also where they crash, as a mutant or a user's own rules may.
    pub fn retrace(&self, before: &State, request: &Request, trace: &mut Trace) -> Option<Reply> {
        catch_panic(|| self.model.as_ref()?.retrace(before, request, trace)).ok()?
    }

    /// A legal move, step by step. The last frame stays on show, so it has the board `after`.
    pub fn story(
        &self,
        variant: &Variant,
        [before, after]: [&State; 2],
        request: &Request,
    ) -> Vec<Frame> {
        let mut trace = Trace::telling(variant);
        self.retrace(before, request, &mut trace);
        let mut frames = trace.into_frames();
        frames.iter_mut().rev().take(1).for_each(|last| last.state.clone_from(after));
        frames
    }

    /// The sentences in which the rules tell a legal move.
    #[cfg(feature = "cli")]
    pub(crate) fn captions(
        &self,
        variant: &Variant,
        before: &State,
        request: &Request,
    ) -> Vec<String> {
        let frames = self.story(variant, [before, before], request).into_iter();
        frames.filter_map(|frame| frame.caption).collect()
    }

    /// A move as a file gives it, in the form that engines get. It need not be legal.
    pub fn read_move(&self, choice: &Value) -> Result<Value> {
        self.by_hand.read_move(choice).unwrap_or_else(|| self.board().read_move(choice))
    }

    /// Rejects a whole position whose fields, each valid alone, contradict one another.
    pub fn check_position(&self, position: &State) -> Result<()> {
        self.board().check(position)?;
        self.by_hand.check_position(position)?;
        let takes_turns = self.schema.fields.iter().any(|field| field.name == "turn");
        if takes_turns { check_result(position) } else { Ok(()) }
    }

    /// The same fields with the two sides swapped, for `both_seats`.
    pub fn swap_state(&self, state: &State) -> State {
        let swap = |(field, value): (&String, _)| (field.clone(), self.schema.other_side(value));
        self.board().swap(state.iter().map(swap).collect())
    }

    /// `None` unless the start can name the side that moves first.
    pub fn swap_start(&self, options: &State) -> Option<State> {
        let mut shapes = self.schema.start_options.iter().map(|option| &option.shape);
        shapes
            .any(|shape| matches!(shape, Shape::Word(words) if *words == self.schema.sides))
            .then(|| self.swap_state(options))
    }

    /// The board as lines of text. Users' snapshots hold this text, so it must never change.
    pub fn draw(&self, state: &State) -> String {
        let own = self.own.draw.and_then(|draw| draw(state));
        let drawn = own.map(|text| format!("{}\n", text.trim_end()));
        drawn.or_else(|| self.board().draw(state)).unwrap_or_else(|| list_fields(state))
    }

    /// Sentences about what is wrong with the last state of `game`, whatever a scenario says.
    pub fn objections(&self, game: &[Exchange]) -> Vec<String> {
        let state = game.last().and_then(|last| last.reply.state());
        let malformed = state.and_then(|state| self.board().malformed(state));
        malformed.into_iter().chain(self.by_hand.objections(game)).collect()
    }
}
