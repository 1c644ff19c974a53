//! Gets a student's engine connected: starter projects, adapter kits, and a test of the adapter.

mod blanks;
pub mod doctor;
mod mapping;
mod new_file;
pub mod starter;
pub mod templates;
mod vendor;
