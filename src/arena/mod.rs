//! Bots, and tournaments among them: `tournament` pairs the entrants, `referee` plays one game,
//! and `standings` adds the games up for `report`.

mod bots;
mod folder;
mod referee;
pub mod report;
mod standings;
mod tournament;

pub use bots::BuiltIn;
pub use folder::Folder;
pub use standings::{Absent, Results};
pub use tournament::{Entrant, Program, Tournament};
