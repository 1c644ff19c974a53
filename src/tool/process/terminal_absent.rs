//! Only Linux tells when a program waits for input.

use std::time::Duration;

use super::{Ending, Launch};
use crate::engine::{Cause, EngineError};

pub struct Terminal {
    pub ending: Option<Ending>,
}

impl Terminal {
    pub fn start(_: &Launch) -> Result<Self, EngineError> {
        Err(EngineError::new(Cause::Machine, "console programs can be driven on Linux only"))
    }

    pub fn type_line(&mut self, _: &str) {}

    pub fn listen(&mut self, _: Duration, _: &mut Vec<u8>) -> Result<(), EngineError> {
        Ok(())
    }
}
