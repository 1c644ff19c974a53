//! A disagreement as a scenario that the reference passes and the engine fails.

use super::trial::Disagreement;
use crate::engine::Request;
use crate::run::{RunConfig, describe_request};
use crate::scenario::{Step, write};

#[derive(Clone)]
pub struct Finding {
    pub rule: &'static str,
    pub name: String,
    pub steps: Vec<Step>,
}

impl Finding {
    pub(super) fn new(config: &RunConfig, found: &Disagreement) -> Self {
        let mut steps = Step::all_in(config.rehearse(&found.requests));
        let is_reported =
            |field: &String| found.reported.as_ref().is_none_or(|it| it.contains(field));
        if let Some(last) =
            steps.last_mut().filter(|_| found.requests.last() != Some(&Request::Moves))
        {
            last.then.retain(|field, _| !config.waives(field) && is_reported(field));
        }
        let moment = found.requests.last().map(describe_request).unwrap_or_default();
        let first_rule = config.game.schema().rules.first().map_or("explored", |rule| &*rule.name);
        Self {
            rule: found.situation.map_or(first_rule, |situation| &situation.rule),
            name: found.situation.map_or_else(
                || moment.clone(),
                |situation| format!("{}, when {moment}", situation.name),
            ),
            steps,
        }
    }
}

/// A scenario file, with one YAML document for each rule.
pub fn findings_file(config: &RunConfig, findings: &[Finding]) -> String {
    let mut documents: Vec<(&str, Vec<String>)> = Vec::new();
    for (at, finding) in findings.iter().enumerate() {
        let repeats = findings[..at].iter().filter(|earlier| earlier.name == finding.name).count();
        let name = if repeats == 0 {
            finding.name.clone()
        } else {
            format!("{} ({})", finding.name, repeats + 1)
        };
        let scenario = write::scenario(&config.game, &name, &finding.steps);
        match documents.iter_mut().find(|(rule, _)| *rule == finding.rule) {
            Some((_, scenarios)) => scenarios.push(scenario),
            None => documents.push((finding.rule, vec![scenario])),
        }
    }
    let document = |(rule, scenarios): &(&str, Vec<String>)| {
        write::header(&config.game, rule, &config.variant) + &scenarios.join("\n")
    };
    documents.iter().map(document).collect::<Vec<_>>().join("---\n")
}
