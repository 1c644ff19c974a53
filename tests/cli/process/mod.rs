//! Engines that misbehave, and submissions that try to leave their cage.

#![cfg(unix)]

mod commands;
mod misbehaviour;
