//! Tests of the real binary that need nothing but Rust and a shell.

#[path = "../support/mod.rs"]
mod support;

mod analysis;
mod arena;
mod authoring;
mod bad_input;
mod by_play;
mod cannon;
mod cargo_test;
mod course_rules;
mod grading;
mod hidden;
mod imports;
mod kits;
mod own_game;
mod patience;
mod platforms;
mod process;
mod recorded;
mod reports;
mod running;
mod snapshot_files;
mod stored;
mod waivers;
mod war;
mod web;
