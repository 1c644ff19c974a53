//! The `gamespec` program. A student's crate neither builds this nor gets a copy of it.

mod adapter;
mod authoring;
pub mod cli;
mod connect;
mod console;
#[cfg(fuzzing)]
pub mod fuzz;
mod grading;
mod mapping;
mod play;
mod process;
mod project;
mod submission;
mod tournament;
mod web;
