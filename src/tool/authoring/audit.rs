//! What `audit` takes from an author, and gives back.

use std::path::Path;

use super::confirm::confirm;
use super::generated::write_scenarios;
use crate::base::error::{Error, Result};
use crate::diagnose::{Audit, findings_file};
use crate::engine::Driver;
use crate::run::{RunConfig, Suite};
use crate::tool::process::Launch;
use crate::tool::project::Settings;

/// Reads `NAME=CMD`.
pub fn faulty_engine(
    settings: &Settings,
    suite: &Suite,
    text: &str,
) -> Result<(String, Box<dyn Driver>)> {
    let Some((name, command)) = text.split_once('=').filter(|(name, _)| !name.contains(' ')) else {
        return Err(Error::new(format!("`{text}` is not of the form NAME=CMD"))
            .help("write, for example, --faulty no-pass='python3 no_pass.py'"));
    };
    Ok((name.to_owned(), Launch::split(command)?.engine(suite.config.hello(), settings.timeout)))
}

/// The scenarios that would catch what `audit` missed.
pub fn examples(config: &RunConfig, audit: &Audit, save_to: Option<&Path>) -> Result<String> {
    let findings: Vec<_> = audit.missed.iter().flat_map(|(_, finding)| finding.clone()).collect();
    let examples = match findings_file(config, &findings) {
        none if none.is_empty() => return Ok(none),
        examples => confirm(config, examples)?,
    };
    save_to.map(|path| write_scenarios(path, &examples)).transpose()?;
    Ok(examples)
}
