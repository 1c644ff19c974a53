//! Engines that misbehave, and submissions that try to leave their sandbox.

#![cfg(unix)]

#[cfg(target_os = "linux")]
mod class;
mod commands;
#[cfg(target_os = "linux")]
mod containment;
mod misbehaviour;
