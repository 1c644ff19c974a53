//! Scenarios as JUnit tests.

pub trait Junit {}
