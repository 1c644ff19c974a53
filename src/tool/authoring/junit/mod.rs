//! The Cannon course's JUnit style: `startGame`, `assertMove` and `assertGameState`.

mod java;
mod read;
mod write;

pub use read::{Test, tests};
pub use write::{class, obstacle};

/// The one game that has such a style.
pub const GAME: &str = "cannon";
