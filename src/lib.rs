//! Checks a game engine against its rules.

mod engine;
mod error;
mod files;
mod text;
mod yaml;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod grading;
#[cfg(feature = "cli")]
mod process;

pub use engine::{Engine, Game};

#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "cli")]
    pub use crate::cli::main;
}
