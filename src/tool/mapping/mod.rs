//! A project as an engine, with no adapter. A [`Mapping`] says where its board is and how it moves,
//! and knows no rule. `docs/connecting.md` describes its keys.

mod cells;
mod class;
mod console;
pub mod dialogue;
pub mod drawing;
mod file;
mod foreign;
pub mod host;
pub mod listing;
mod picture;
mod pits;
mod places;
mod program;
pub mod refusal;
mod signs;
pub mod words;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::engine::{Reply, Request};

pub use cells::Cells;
pub use class::ClassGame;
pub use console::ConsoleGame;
pub use drawing::Drawing;
pub use picture::{Picture, Slot, numbers};
pub use pits::{Pits, Spelling};
pub use places::Places;
pub use program::Program;
pub use signs::is_same;

/// Ours, in a project: the hosts and what the build makes.
pub const FOLDER: &str = ".gamespec";

#[derive(Clone, PartialEq)]
pub enum Mapping {
    Console(Box<Console>),
    Class(Box<Class>),
}

/// A program that two people play at the keyboard.
#[derive(Clone, PartialEq, Serialize)]
pub struct Console {
    /// To the questions before the first move.
    pub answers: Vec<String>,
    /// Where chance deals the marks, what is said when they fall as in this mapping.
    pub begins: Option<String>,
    pub board: Shown,
    /// It is drawn from the side of whoever is to move, and `board` is how the first side sees it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rotates: bool,
    /// Typed before each pit.
    pub verb: Option<String>,
    #[serde(flatten)]
    pub names: Names,
    /// Typed after a refusal, to a program that then waits without asking for a move.
    pub resume: Option<String>,
    /// Said when the side that it has named has no move.
    pub stuck: Option<String>,
    /// Typed for a side that has no move: by `stuck`, or else by the rules. Without it, the turn has
    /// passed by itself.
    pub pass: Option<String>,
    /// Words that say that it is the first side's turn, and the second's.
    pub turn: Option<[String; 2]>,
    /// In place of `turn`: the sides always take turns, even when one has no move.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub alternates: bool,
    /// What it calls the two sides when it names the winner. The same for both means the mover.
    pub winner: [String; 2],
    /// In place of `winner`: what it says when each side has won, and after a draw. The same for all
    /// means that it names no result.
    pub results: Option<[String; 3]>,
    /// On a grid it is the board, if that is drawn.
    pub ending: Option<Finale>,
    /// Numbers that are commands, and so are never tried as bad pits.
    pub reserved: Vec<i64>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Shown {
    Numbers(Picture),
    Marks(Drawing),
}

/// What a project calls its moves.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Names {
    Pits(Pits),
    Cells(Cells),
}

/// What a console shows of the position in which a game has ended.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Finale {
    Board,
    Scores,
    Winner,
}

/// A class or module, which a host calls for us. Its values are named by paths, such as `game.pits.3`.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Class {
    /// Its result is `game`.
    pub new: Call,
    pub setup: Vec<Call>,
    /// Where chance decides who begins, a game is made again until this holds.
    pub begins: Option<Sign<Value>>,
    /// Its result is `result`, and its output `printed`.
    #[serde(rename = "move")]
    pub play: Call,
    /// Made after a move that was taken, where its caller has the discs turned or the turn ended.
    pub then: Option<Call>,
    /// Gives `$landing`, where a move must be told the row in which its disc comes to rest.
    pub landing: Option<Call>,
    /// Asked first, where the move itself checks nothing.
    pub legal: Option<Validator>,
    /// The kinds of bad move that a board leaves to its caller, and so is never sent.
    pub unchecked: Vec<&'static str>,
    /// It refuses a move by doing nothing, as a window may have it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub silent: bool,
    /// Makes it the other side's turn, where that is left to the caller.
    pub pass: Option<Call>,
    pub handover: Option<Handover>,
    /// What `$player` is for each side.
    pub players: Option<[Value; 2]>,
    #[serde(flatten)]
    pub names: Names,
    /// Made for each row and column from 0, where only that shows a cell. It gives `read.ROW.COLUMN`.
    pub read: Option<Call>,
    /// In the order of [`Places`].
    pub board: Vec<String>,
    /// What a cell of a grid holds for each side. With anything else, or nothing, it is empty.
    pub marks: Option<[Value; 2]>,
    /// Made after every move. The result of `game.winner` is `winner()`.
    pub asks: Vec<Call>,
    pub turn: Option<Sign<[Value; 2]>>,
    /// For a game that keeps no turn, and says when the mover goes again.
    pub again: Option<Sign<Value>>,
    /// With `not ` before its path, it names the value while the game goes on.
    pub over: Option<Sign<Value>>,
    /// For a game whose `over` is only about wins.
    pub drawn: Option<Sign<Value>>,
    /// It is for its caller to notice a draw, so a full board without a winner is not judged.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub leaves_draws: bool,
    /// Made once, when the game is over.
    pub finish: Vec<Call>,
    /// With `*` in its path, that stands for each side, and the higher number or `true` wins. The same
    /// value for both means that the mover has won.
    pub winner: Option<Sign<[Value; 2]>>,
    /// The legal moves, with `*` for the place in their list.
    pub moves: Option<String>,
    /// The kinds of result that a legal move has. Any other refuses.
    pub accepts: Vec<String>,
}

/// A path, and then the arguments. One that begins with `$` is a path too, or `$player` or
/// `$opponent`, or the move: `$pit`, `$cell`, or its parts `$row` and `$column`. One may be
/// the result of another call, as `{call: [Square, $row, $column]}`.
pub type Call = Vec<Value>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Validator {
    pub call: Call,
    /// Its result for a legal move: `$cell` for a list with the move in it, and `$some` for a count
    /// or a length above 0.
    pub approves: Value,
}

/// For a game that keeps a turn, and leaves it to its caller to change that, always or for a pass.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handover {
    /// Made while `turn` does not name the side that is to move, whose value there is `$player`.
    pub call: Call,
    pub turn: Sign<[Value; 2]>,
}

/// A path, and what its value is when something holds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign<T> {
    pub at: String,
    pub is: T,
}

impl Default for Names {
    fn default() -> Self {
        Self::Pits(Pits::default())
    }
}

impl Names {
    pub fn pits(&self) -> Option<&Pits> {
        if let Self::Pits(pits) = self { Some(pits) } else { None }
    }

    /// See [`Pits::theirs`] and [`Cells::theirs`].
    pub fn theirs(
        &self,
        places: &Places,
        (seat, choice): (usize, &Value),
        knows_the_mover: bool,
        reserved: &[i64],
    ) -> Value {
        match (self, choice.as_i64()) {
            (Self::Pits(pits), Some(pit)) => pits.theirs(seat, pit, knows_the_mover, reserved),
            (Self::Pits(_), None) => choice.clone(),
            (Self::Cells(cells), _) => cells.theirs(places, choice, reserved),
        }
    }

    /// For a move that exists.
    pub fn of(&self, places: &Places, seat: usize, at: usize) -> Value {
        self.theirs(places, (seat, &places.choice(at)), true, &[])
    }
}

impl Mapping {
    pub fn names(&self) -> &Names {
        match self {
            Self::Console(console) => &console.names,
            Self::Class(class) => &class.names,
        }
    }

    /// What the project's interface cannot be asked.
    pub fn waivers(&self) -> Vec<&'static str> {
        let more = match self {
            Self::Console(console) => vec![
                ("moves", true),
                ("out-of-turn", true),
                ("after-end", true),
                ("turn", !console.tells_the_turn()),
            ],
            Self::Class(class) => {
                let can_name_a_side =
                    class.players.is_some() || class.names.pits().is_some_and(Pits::are_distinct);
                vec![
                    ("moves", class.moves.is_none()),
                    ("out-of-turn", !class.remembers_the_turn() || !can_name_a_side),
                    ("after-end", class.marks.is_some() && !class.stops_itself()),
                    ("turn", !class.tells_the_turn()),
                    ("winner", !class.tells_the_end()),
                ]
            }
        };
        let more = more.into_iter().filter_map(|(what, is_lacking)| is_lacking.then_some(what));
        let options = self.names().pits().into_iter().flat_map(|_| ["seeds", "first"]);
        let unchecked = if let Self::Class(class) = self { &class.unchecked[..] } else { &[] };
        ["set"].into_iter().chain(options).chain(more).chain(unchecked.iter().copied()).collect()
    }
}

/// The call that gives this argument.
fn inner(argument: &Value) -> Option<&Call> {
    argument.get("call")?.as_array()
}

/// With what `fill` gives in place of each argument, those of inner calls too.
pub fn filled(call: &[Value], fill: &dyn Fn(&Value) -> Option<Value>) -> Call {
    let argument = |it: &Value| match inner(it) {
        Some(call) => json!({ "call": filled(call, fill) }),
        None => fill(it).unwrap_or_else(|| it.clone()),
    };
    call.iter().map(argument).collect()
}

pub fn mentions(call: &Call, role: &str) -> bool {
    call.iter().any(|it| it == role || inner(it).is_some_and(|call| mentions(call, role)))
}

/// As a programmer would write it: `game.play(player, pit)`.
pub fn spelled(call: &Call) -> String {
    let argument = |it: &Value| {
        let path = it.as_str().and_then(|it| it.strip_prefix('$')).map(str::to_owned);
        path.or(inner(it).map(spelled)).unwrap_or_else(|| it.to_string())
    };
    let arguments: Vec<_> = call.iter().skip(1).map(argument).collect();
    format!(
        "{}({})",
        call.first().and_then(Value::as_str).unwrap_or_default(),
        arguments.join(", ")
    )
}

/// The answer to a request that no mapping can pass on.
fn unsupported(places: &Places, request: &Request) -> Option<Reply> {
    let what = match request {
        Request::Start(options) => {
            let usual = &places.usual_options;
            options.keys().find(|option| options.get(*option) != usual.get(*option))?
        }
        Request::Set(_) | Request::Choose => request.op(),
        Request::Move { .. } | Request::Moves => return None,
    };
    Some(Reply::Unsupported(what.to_owned()))
}
