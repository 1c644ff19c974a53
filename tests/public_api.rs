//! Uses every public item of version 0.1.0, so that removing or changing one stops this file from
//! compiling. Add lines for what a later release makes public, and change none.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use gamespec::{Engine, Game, Harness};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if each type has all of the traits.
macro_rules! implement {
    ($($type:ty),+: $($traits:tt)+) => {
        const _: () = {
            const fn has<T: $($traits)+>() {}
            $(has::<$type>();)+
        };
    };
}

trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

trait Data: Plain + Eq + Hash + Serialize + DeserializeOwned {}
impl<T: Plain + Eq + Hash + Serialize + DeserializeOwned> Data for T {}

// Struct literals and matches without a wildcard also notice a field or variant that is added.
mod mancala {
    use gamespec::mancala::{AnyPits, Mancala, Position, Side, Start, State, Winner};

    use super::*;

    implement!(Mancala: Plain + Copy + Game<State = State, Start = Start, Side = Side, Move = i32>);
    implement!(AnyPits: Plain + Copy + Game<State = Position, Start = Start, Side = Side, Move = i32>);
    implement!(Position: Data + Default);
    implement!(Side, Winner, State: Data + Copy);
    implement!(State: Default);
    implement!(Start: Plain + Copy + Eq + DeserializeOwned);
    implement!(Winner: From<Side>);

    const _: Mancala = Mancala;
    const _: fn(Side) -> Side = Side::other;
    const _: fn(Start) -> (u32, Side) = |start| (start.seeds, start.first);
    const _: fn(Side) = |(Side::South | Side::North)| {};
    const _: fn(Winner) = |(Winner::South | Winner::North | Winner::Draw)| {};
    const _: State = State {
        south: [0_u32; 6],
        north: [0_u32; 6],
        south_store: 0_u32,
        north_store: 0_u32,
        turn: None::<Side>,
        winner: None::<Winner>,
    };
}

mod cannon {
    use gamespec::cannon::{Board, Cannon, Piece, Side, Start, State};

    use super::*;

    implement!(Cannon: Plain + Copy + Game<State = State, Start = Start, Side = Side, Move = String>);
    implement!(Side, Board, State: Data + Copy);
    implement!(Board, State: Default);
    implement!(Board: Display + FromStr<Err = String> + TryFrom<String, Error = String>);
    implement!(String: From<Board>);
    implement!(Piece: Plain + Copy + Eq + Hash);
    implement!(Start: Plain + Copy + Eq + DeserializeOwned);

    const _: Cannon = Cannon;
    const _: fn(Side) -> Side = Side::other;
    const _: fn(Piece) -> Side = Piece::side;
    const _: fn(Side) = |(Side::White | Side::Black)| {};
    const _: fn(Piece) -> Side = |(Piece::Soldier(side) | Piece::City(side))| side;
    const _: fn(Start) = |Start { .. }| {};
    const _: State =
        State { board: Board([[None::<Piece>; 10]; 10]), turn: None::<Side>, winner: None::<Side> };
}

mod war {
    use gamespec::war::{Card, Move, Player, Role, Start, State, War};

    use super::*;

    implement!(War: Plain + Copy + Game<State = State, Start = Start, Side = (), Move = Move>);
    implement!(Card, Move, Role: Data + Copy);
    implement!(Player, State: Data);
    implement!(State: Default);
    implement!(Card: Display + FromStr<Err = String> + TryFrom<String, Error = String>);
    implement!(String: From<Card>);
    implement!(Start: Plain + Eq + DeserializeOwned);

    const _: War = War;
    const _: fn() -> Vec<Card> = Card::deck;
    const _: fn(Card) -> u8 = Card::rank;
    const _: fn(Card) -> char = Card::suit;
    const _: fn(Start) -> Vec<String> = |start| start.players;
    const _: fn(Start) -> Option<Vec<Card>> = |start| start.deck;
    const _: fn(Move) = |Move::Play| {};
    const _: fn(Role) = |(Role::Player | Role::Bystander | Role::Viewer)| {};
    const _: fn(String, Vec<Card>, usize, Role) -> Player =
        |name, pile, count, role| Player { name, pile, count, role };
    const _: fn(Vec<Player>, Vec<Card>, Option<String>) -> State =
        |players, table, winner| State { players, table, winner };
}

/// Gives only what is required, in types that have no more traits than are required.
struct OwnGame;

#[derive(Serialize, serde::Deserialize)]
struct ReadAndWritten;

#[derive(serde::Deserialize)]
struct Read;

impl Game for OwnGame {
    const NAME: &'static str = "own";
    type State = ReadAndWritten;
    type Start = Read;
    type Side = Read;
    type Move = ReadAndWritten;
}

/// The pointer keeps it from being `Send` or `Sync`.
#[derive(Default)]
struct OwnEngine(std::marker::PhantomData<*const ()>);

impl Engine<OwnGame> for OwnEngine {
    fn start(&mut self, _options: Read) -> Result<(), String> {
        Ok(())
    }
    fn set(&mut self, _state: ReadAndWritten) {}
    fn play(&mut self, _by: Read, _choice: ReadAndWritten) -> Result<(), String> {
        Ok(())
    }
    fn state(&self) -> ReadAndWritten {
        ReadAndWritten
    }
}

implement!(Harness: Send + Sync + Unpin);

const _: Option<&dyn Engine<OwnGame>> = None;
const _: fn(&ReadAndWritten) -> Option<String> = OwnGame::draw;
const _: fn(&OwnEngine) -> Option<Vec<ReadAndWritten>> = OwnEngine::moves;
const _: fn(&mut OwnEngine) -> Option<ReadAndWritten> = OwnEngine::choose;
const _: fn() -> ExitCode = || gamespec::serve::<OwnGame, OwnEngine>(OwnEngine::default);
const _: fn() -> Harness = || gamespec::suite!(OwnEngine::default);
const _: fn(Harness) -> Harness = Harness::built_in;
const _: fn(Harness, PathBuf) -> Harness = Harness::specs;
const _: fn(Harness, &str) -> Harness = |harness, path| harness.specs(path);
const _: [fn(Harness, &str) -> Harness; 3] = [Harness::rules, Harness::waive, Harness::rule];
const _: fn(Harness, Duration) -> Harness = Harness::timeout;
const _: fn(Harness) -> ExitCode = Harness::main;
const _: fn(Harness) = Harness::assert;

#[test]
fn the_built_in_games_keep_their_names() {
    use gamespec::{cannon::Cannon, mancala::Mancala, war::War};
    assert_eq!([Mancala::NAME, Cannon::NAME, War::NAME], ["mancala", "cannon", "war"]);
}

/// The three grid games have types of one shape.
macro_rules! grid_game {
    ($module:ident::$game:ident, $first:ident, $second:ident, $width:literal by $height:literal, $move:ty) => {
        const _: () = {
            use gamespec::$module::{Board, Side, Start, State, Winner, $game};
            implement!(Board, State: Data + Copy + Default);
            implement!(Side, Winner: Data + Copy);
            implement!(Start: Plain + Copy + Eq + DeserializeOwned);
            implement!(Board: TryFrom<[String; $height]> + Into<[String; $height]>);
            implement!($game: gamespec::Rules + Game<State = State, Start = Start, Side = Side, Move = $move>);
            let board = Board([[Some(Side::$second); $width]; $height]);
            let _ = State { board, turn: Some(Side::$first), winner: Some(Winner::Draw) };
            let _ = [Winner::$first, Winner::$second];
            let _: (fn(Side) -> Side, fn(Side) -> Winner) = (Side::other, Winner::from);
        };
    };
}
grid_game!(tic_tac_toe::TicTacToe, X, O, 3 by 3, i32);
grid_game!(connect_four::ConnectFour, Red, Yellow, 7 by 6, i32);
grid_game!(othello::Othello, Black, White, 8 by 8, String);

const _: fn(gamespec::othello::Othello) -> ExitCode = gamespec::serve_rules;
const _: fn(Harness, gamespec::othello::Othello) -> Harness = Harness::reference;
const _: fn(Harness, &str) -> Harness = Harness::schema;
