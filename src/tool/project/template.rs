//! The commented assignment that an instructor starts from.

use crate::base::error::Result;
use crate::base::text::one_line;
use crate::base::yaml::scalar;
use crate::model::{AnyGame, Registry};
use crate::run::{RunConfig, Suite};
use crate::scenario::BUILT_IN;

/// `file` is its name, for the commands that it suggests.
pub fn template(game: AnyGame, file: &str) -> Result<String> {
    let config = RunConfig::new(game, "")?;
    let mut text = include_str!("template.yaml").to_owned();
    let mut rules = vec!["your-rule".to_owned()];
    if config.game.schema().is_free() {
        text = text.replace("# specs: [SPECS]", "specs: [specs]").replace("RULES_NAME", "standard");
    } else {
        let suite = Suite::load(config.clone(), &[], &Registry::only(&config.game))?;
        rules = suite.scenarios.iter().map(|scenario| scenario.source.rule.clone()).collect();
        rules.dedup();
        text = text
            .replace("SPECS", &format!("{BUILT_IN}, specs"))
            .replace("RULES_NAME", &config.variant.name);
    }
    let points: String = rules.iter().map(|rule| format!("#   {rule}: 10\n")).collect();
    Ok(text
        .replace("RULE_POINTS", &points)
        .replace("GAME_NAME", &scalar(config.game.name()))
        .replace("FILE_NAME", &one_line(file)))
}
