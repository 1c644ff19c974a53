//! Cannon's suite, faults, notation and JUnit style.

mod convert;
#[cfg(unix)]
mod malformed;
mod notation;
mod suite;
