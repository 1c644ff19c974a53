//! What knowing the rules lets us say beyond pass and fail.

mod compare;
mod diagnose;
mod patterns;
mod search;

pub use compare::first_difference;
pub use diagnose::{Cause, Diagnosis, diagnose};
