//! Bots, and tournaments among them: `schedule` pairs the entrants, `duel` plays one game,
//! and `standings` adds the games up for `report`.

mod bots;
mod duel;
mod field;
mod folder;
mod replay;
pub mod report;
mod schedule;
mod served;
mod standings;

pub use bots::BuiltIn;
pub use field::Field;
pub use folder::Folder;
pub use schedule::{Entrant, Tournament};
pub use served::serve;
pub use standings::Results;
