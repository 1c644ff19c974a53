//! Grades a class.

pub mod checks;
pub mod intake;
