//! The commented assignment that an instructor starts from.

use crate::error::Result;
use crate::game::AnyGame;
use crate::runner::{Setup, Suite};
use crate::scenario::BUILT_IN;
use crate::text::one_line;
use crate::yaml::scalar;

/// `file` is its name, for the commands that it suggests.
pub fn template(game: AnyGame, file: &str) -> Result<String> {
    let setup = Setup::new(game, "")?;
    let mut text = include_str!("template.yaml").to_owned();
    let mut rules = vec!["your-rule".to_owned()];
    if setup.game.outline().is_free() {
        text = text.replace("# specs: [SPECS]", "specs: [specs]").replace("RULES_NAME", "standard");
    } else {
        let suite = Suite::load(setup.clone(), &[], None)?;
        rules = suite.scenarios.iter().map(|scenario| scenario.source.rule.clone()).collect();
        rules.dedup();
        text = text
            .replace("SPECS", &format!("{BUILT_IN}, specs"))
            .replace("RULES_NAME", &setup.variant.name);
    }
    let points: String = rules.iter().map(|rule| format!("#   {rule}: 10\n")).collect();
    Ok(text
        .replace("RULE_POINTS", &points)
        .replace("GAME_NAME", &scalar(setup.game.name()))
        .replace("FILE_NAME", &one_line(file)))
}
