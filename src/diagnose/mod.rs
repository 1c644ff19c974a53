//! What knowing the rules lets us say beyond pass and fail.

mod confirm;
mod diagnosis;
mod inference;
mod inquiry;
mod learner;
mod probe;
mod proof;
mod questions;
mod rest;
mod sentence;
mod slips;
mod suspect;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
mod audit;
#[cfg(feature = "cli")]
mod explore;
#[cfg(feature = "cli")]
mod finding;
#[cfg(feature = "cli")]
mod mutants;
#[cfg(feature = "cli")]
mod reach;
#[cfg(feature = "cli")]
mod shrink;
#[cfg(feature = "cli")]
mod study;
#[cfg(feature = "cli")]
mod trial;

pub use confirm::Cause;
pub use diagnosis::{Diagnoser, Diagnosis};
pub use probe::Probe;
pub use rest::Rest;
#[cfg(feature = "cli")]
pub use {
    audit::{Audit, audit},
    explore::{Exploration, MOST_MOVES_IN_A_GAME, explore},
    finding::{Finding, findings_file},
    reach::Reach,
    study::study,
};
