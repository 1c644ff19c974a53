//! Cannon's suite, faults, notation and JUnit style.

mod convert;
mod notation;
mod suite;
