//! Bots, and games between them.

mod bots;

pub use bots::BuiltIn;
