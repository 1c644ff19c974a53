//! Works out how to drive a project that has no adapter, by experiment. The result is a recipe with
//! a mapping, or else the reason why no mapping can be trusted.

mod arguments;
mod candidates;
mod class;
mod command_line;
mod completion;
mod console;
mod endings;
mod fit;
mod folder;
mod handovers;
mod languages;
mod lattice;
mod literals;
mod makers;
mod movers;
mod nesting;
mod opening;
mod passes;
mod phrases;
mod placing;
mod questions;
mod refusals;
mod results;
mod screen;
mod search;
mod signs;
mod site;
mod summary;
mod trial;
mod validators;
mod variants;
mod winner;

pub use folder::{connect_folder, write_settings};
pub use search::connect;
pub use site::Site;
