//! The gate before any scenario is written: the reference must pass it.

use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::model::Registry;
use crate::report;
use crate::run::{HangTracker, Outcome, RunConfig, play};
use crate::scenario::{self, Scenario};

/// Reads `text` back as a scenario file, and plays it on the reference. Returns it if all passes.
pub fn confirm(config: &RunConfig, text: String) -> Result<String> {
    for scenario in
        scenario::parse("the new scenario", text.clone(), false, &Registry::only(&config.game))?
    {
        let scenario = Arc::new(scenario);
        if let Some(why) = reference_fails(config, &scenario)? {
            let name = &scenario.name;
            return Err(Error::new(format!(
                "the reference fails `{name}`, so it is not written: {why}"
            )));
        }
    }
    Ok(text)
}

/// What goes wrong when the reference plays `scenario`, if anything.
pub fn reference_fails(config: &RunConfig, scenario: &Arc<Scenario>) -> Result<Option<String>> {
    let outcome = on_reference(config, scenario)?;
    Ok((!outcome.passed()).then(|| report::message(&outcome)))
}

pub fn on_reference(config: &RunConfig, scenario: &Arc<Scenario>) -> Result<Outcome> {
    Ok(play(config, scenario, &mut *config.reference()?, &HangTracker::default()))
}
