//! Checks a game engine against its rules, written as YAML given/when/then scenarios.
//!
//! Implement [`Engine`] for your type, and hand it to [`suite!`]. This engine can only start a
//! game, so the example runs that one rule:
//!
//! ```
//! use gamespec::Engine;
//! use gamespec::mancala::{Mancala, Side, Start, State};
//!
//! #[derive(Default)]
//! struct Board(State);
//!
//! impl Engine<Mancala> for Board {
//!     fn start(&mut self, options: Start) -> Result<(), String> {
//!         let row = [options.seeds; 6];
//!         self.0 = State { south: row, north: row, turn: Some(options.first), ..State::default() };
//!         Ok(())
//!     }
//!     fn set(&mut self, state: State) {
//!         self.0 = state;
//!     }
//!     fn play(&mut self, _by: Side, _pit: i32) -> Result<(), String> {
//!         todo!("sowing")
//!     }
//!     fn state(&self) -> State {
//!         self.0
//!     }
//! }
//!
//! gamespec::suite!(Board::default).rule("start").waive("moves").assert();
//! ```
//!
//! [`Harness::main`] gives one test for each scenario instead. Depend on this crate with
//! `default-features = false`: the default feature only adds the command line.
//!
//! The engine runs on a thread of the test process. A panic or an endless loop fails its
//! scenario, but a stack overflow aborts the process, unless `cargo nextest` runs the tests.

#![warn(missing_docs, clippy::print_stdout, clippy::print_stderr)]
// Without the command line, parts of the core have no caller.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod base;
mod diagnose;
mod engine;
mod games;
mod harness;
mod model;
mod report;
mod run;
mod scenario;
#[cfg(feature = "cli")]
mod tool;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use tool::fuzz;

pub use engine::{Engine, Game};
pub use games::public::*;
pub use harness::{Harness, serve, serve_rules};
pub use model::{GameSchema, Refusal, Rules, Trace};

#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "cli")]
    pub use crate::tool::cli::main;
    pub use insta;
}
