//! The gate before any scenario is written: the reference must pass it.

use std::sync::Arc;

use super::{Patience, Setup, play};
use crate::error::{Error, Result};
use crate::games::OwnGame;
use crate::scenario::{self, Scenario};

/// Reads `text` back as a scenario file, and plays it on the reference. Returns it if all passes.
pub fn confirm(setup: &Setup, text: String) -> Result<String> {
    let own = OwnGame { chosen: Some(setup.game.name().to_owned()), ..OwnGame::default() };
    for scenario in scenario::parse("the new scenario", text.clone(), false, Some(&own))? {
        let scenario = Arc::new(scenario);
        if let Some(why) = reference_fails(setup, &scenario)? {
            let name = &scenario.name;
            return Err(Error::new(format!(
                "the reference fails `{name}`, so it is not written: {why}"
            )));
        }
    }
    Ok(text)
}

/// What goes wrong when the reference plays `scenario`, if anything.
pub fn reference_fails(setup: &Setup, scenario: &Arc<Scenario>) -> Result<Option<String>> {
    let outcome = play(setup, scenario, &mut *setup.reference()?, &Patience::default());
    Ok((!outcome.passed()).then(|| outcome.record().message()))
}
