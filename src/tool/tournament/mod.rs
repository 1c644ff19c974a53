//! Bots, and tournaments among them: `schedule` pairs the entrants, `duel` plays one game,
//! and `standings` adds the games up for `report`.

mod bots;
mod duel;
mod folder;
pub mod report;
mod schedule;
mod standings;

pub use bots::BuiltIn;
pub use folder::Folder;
pub use schedule::{Bot, Entrant, Tournament};
pub use standings::{Absent, Results};
