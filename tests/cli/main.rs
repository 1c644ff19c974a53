//! Tests of the real binary that need nothing but Rust and a shell.

#[path = "../support/mod.rs"]
mod support;

mod arena;
mod authoring;
mod cannon;
mod grading;
mod kits;
mod own_game;
mod platforms;
mod process;
mod war;
mod web;
