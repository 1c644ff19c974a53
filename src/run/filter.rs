//! Narrows a suite to the names, rules and tags that a command asks for.

use std::collections::BTreeSet;

use super::Suite;
use crate::base::error::{Error, Result, choose, nearest};
use crate::base::text::{canonical, count};

/// A scenario is chosen when it matches one entry of each list that is not empty.
#[derive(Default)]
pub struct Filter {
    /// Parts of names, in any letter case, unless `exact`.
    pub names: Vec<String>,
    pub exact: bool,
    pub rules: Vec<String>,
    pub tags: Vec<String>,
}

impl Suite {
    /// A rule or tag that no scenario has is an error, like a filter that matches nothing.
    pub fn filter(mut self, filter: &Filter) -> Result<Self> {
        let mut readings = std::mem::take(&mut self.readings);
        readings
            .retain_mut(|it| it.suite.clone().filter(filter).map(|left| it.suite = left).is_ok());
        if let Some(first) = readings.first().map(|first| first.suite.clone()) {
            return Ok(Self { readings, ..first });
        }
        let all = std::mem::take(&mut self.scenarios);
        let mut rules =
            self.config.game.schema().rule_names().into_iter().collect::<BTreeSet<&str>>();
        rules.extend(all.iter().map(|scenario| scenario.source.rule.as_str()));
        let tags = all.iter().flat_map(|scenario| &scenario.tags).map(String::as_str).collect();
        let (rules, tags) =
            (known("rule", &filter.rules, rules)?, known("tag", &filter.tags, tags)?);
        let is_named = |name: &str, part: &String| {
            if filter.exact {
                name == part
            } else {
                name.to_lowercase().contains(&part.to_lowercase())
            }
        };
        let chosen = all.iter().filter(|scenario| {
            (rules.is_empty() || rules.contains(&canonical(&scenario.source.rule)))
                && (tags.is_empty()
                    || scenario.tags.iter().any(|tag| tags.contains(&canonical(tag))))
                && (filter.names.is_empty()
                    || filter.names.iter().any(|part| is_named(&scenario.name, part)))
        });
        self.scenarios = chosen.cloned().collect();
        if self.scenarios.is_empty() {
            let names: Vec<_> =
                all.iter().map(|scenario| scenario.name.as_str()).take(5000).collect();
            let help = match filter.names.first().and_then(|name| nearest(name, &names)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "`gamespec run --list` shows what there is to choose from".to_owned(),
            };
            return Err(Error::new(format!(
                "no scenario matches the filter, out of {}",
                count(all.len(), "scenario")
            ))
            .help(help));
        }
        if self.scenarios.len() < all.len() {
            let are_whole_rules = filter.names.is_empty() && tags.is_empty();
            self.losses.retain(|one| are_whole_rules && rules.contains(&canonical(&one.rule)));
            self.waived = self.losses.iter().map(|rule| rule.lost).sum();
            self.for_other_rules = 0;
        }
        Ok(self)
    }
}

/// The `wanted` words in canonical form, if each is among the `known`.
fn known(what: &str, wanted: &[String], known: BTreeSet<&str>) -> Result<Vec<String>> {
    let known: Vec<_> = known.into_iter().collect();
    Error::collect(wanted.iter().map(|word| choose(what, word, &known).map(canonical)))
}
