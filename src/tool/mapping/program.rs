//! An engine that is another program, whether it speaks the protocol or has a mapping.

use std::time::Duration;

use super::class::ClassGame;
use super::console::ConsoleGame;
use super::{Mapping, Places};
use crate::engine::Driver;
use crate::run::RunConfig;
use crate::tool::process::Launch;

#[derive(Clone)]
pub struct Program {
    pub launch: Launch,
    pub mapping: Option<Mapping>,
}

impl Program {
    /// It starts at the first request, and ends when this is dropped.
    pub fn engine(&self, config: &RunConfig, timeout: Duration) -> Box<dyn Driver + Send> {
        let (launch, places) = (&self.launch, || Places::of(config).unwrap_or_default());
        match &self.mapping {
            None => launch.engine(config.hello(), timeout),
            Some(Mapping::Console(mapping)) => {
                Box::new(ConsoleGame::new(mapping, launch, places(), timeout))
            }
            Some(Mapping::Class(mapping)) => {
                Box::new(ClassGame::new(mapping, launch, places(), timeout))
            }
        }
    }
}
