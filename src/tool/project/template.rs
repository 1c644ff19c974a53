//! The commented assignment that an instructor starts from.

use crate::base::error::Result;
use crate::base::text::one_line;
use crate::base::yaml::scalar;
use crate::model::Registry;
use crate::run::{RunConfig, Suite};
use crate::scenario::BUILT_IN;

/// Keys with their comments, in place of the examples.
pub struct Stated {
    pub rules: String,
    pub engine: String,
    pub waive: Option<String>,
}

/// `file` is its name, for the commands that it suggests.
pub fn template(config: RunConfig, file: &str, stated: Option<&Stated>) -> Result<String> {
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
    let text = text
        .replace("RULE_POINTS", &points)
        .replace("GAME_NAME", &scalar(config.game.name()))
        .replace("FILE_NAME", &one_line(file));
    let Some(Stated { rules, engine, waive }) = stated else { return Ok(text) };
    let own = [
        ("\n# rules:", Some(rules)),
        ("\n# engine:", Some(engine)),
        ("\n# waive:", waive.as_ref()),
    ];
    let paragraphs = text.split("\n\n").map(|example| {
        let own = own.iter().find(|(key, _)| example.contains(key)).and_then(|(_, own)| *own);
        own.map_or(example, |own| own.trim_end())
    });
    Ok(paragraphs.collect::<Vec<_>>().join("\n\n"))
}
