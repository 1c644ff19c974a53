//! The tables that an instructor downloads or keeps in a spreadsheet, and the names in them.

mod directory;
pub mod names;
pub mod sheet;
mod table;

pub use directory::Directory;
pub use table::{Record, Table};
