//! How a student, who has only their own project, runs one failing scenario again.

use itertools::Itertools;

use crate::base::text::shell_word;
use crate::run::RunConfig;
use crate::scenario::{BUILT_IN, Scenario, write};

pub const FILE: &str = "failure.yaml";

pub struct Repeat {
    pub command: String,
    /// What to save as [`FILE`] first. Empty if gamespec or the course's folder has the scenario.
    pub file: String,
}

impl Repeat {
    pub fn new(config: &RunConfig, scenario: &Scenario) -> Self {
        let RunConfig { game, variant, waived, .. } = config;
        let (mut words, mut file) = (Vec::new(), String::new());
        if scenario.source.embedded {
            words.extend([BUILT_IN, "--game", game.name()]);
        } else if !scenario.is_snapshot {
            words.push(FILE);
            file = write::header(game, &scenario.source.rule, variant)
                + &write::scenario(game, &scenario.name, &scenario.steps())
                + if scenario.both_seats { "    both_seats: true\n" } else { "" };
        }
        let usual = RunConfig::new(game.clone(), "").map(|usual| usual.variant);
        if !usual.is_ok_and(|it| it.options == variant.options && it.name == variant.name) {
            words.extend(["--rules", &variant.name]);
        }
        let waived = waived.iter().join(",");
        if !waived.is_empty() {
            words.extend(["--waive", &waived]);
        }
        if file.is_empty() {
            words.extend(["--exact", "--name", &scenario.name]);
        }
        let words = words.into_iter().map(quoted).join(" ");
        Self { command: format!("gamespec run {words}"), file }
    }
}

/// In double quotes where they are safe, since Windows takes no others and names have apostrophes.
fn quoted(word: &str) -> String {
    let safe = shell_word(word);
    if safe == word || word.contains(['"', '$', '`', '\\', '!']) {
        safe
    } else {
        format!("\"{word}\"")
    }
}
