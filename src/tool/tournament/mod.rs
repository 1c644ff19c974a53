//! Bots, and tournaments among them: `schedule` pairs the entrants, `referee` plays one game,
//! and `standings` adds the games up for `report`.

mod bots;
mod folder;
mod referee;
pub mod report;
mod schedule;
mod standings;

pub use bots::BuiltIn;
pub use folder::Folder;
pub use schedule::{Bot, Entrant, Tournament};
pub use standings::{Absent, Results};
