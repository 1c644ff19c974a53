//! A played game as a scenario, with the reference's result as its `then`.

use itertools::Itertools;

use crate::base::error::{Result, choose};
use crate::base::text::{one_line, shorten, slug};
use crate::engine::Request;
use crate::run::{RunConfig, Suite, describe_request};
use crate::scenario::{Step, write};
use crate::tool::authoring::confirm::confirm;
use crate::tool::play::{Query, Turn, WatchedGame};

/// In characters of up to four bytes, of which a file name can have 255.
const MOST_FILE_NAME: usize = 55;

pub struct Draft {
    pub file_stem: String,
    pub yaml: String,
    /// Why a run like this one would leave it out.
    pub warning: Option<String>,
}

impl Draft {
    /// `turns` is not empty. `query` may choose the `name` and the `rule`.
    pub fn new(config: &RunConfig, turns: &[Turn], query: &Query) -> Result<Self> {
        // The referee adopts what the engine chose freely, but a `then` is the reference's own game.
        let script: Vec<_> = turns.iter().map(|turn| turn.request.clone()).collect();
        let own_game = WatchedGame::replay(config, &mut *config.reference()?, &script)?;
        let (disputed, turns) = (&turns[..own_game.len()], &own_game[..]);
        let before = |at: usize| at.checked_sub(1).map(|before| &turns[before]);
        let step = |(at, turn): (usize, &Turn)| Step {
            legal: turn.refusal.is_none(),
            ..Step::new(
                before(at).map_or(turn.request.clone(), |before| before.plainly(&turn.request)),
            )
        };
        let mut steps: Vec<_> = turns.iter().enumerate().map(step).collect();
        let at = turns.len() - 1;
        let (last, then) = (&turns[at], &mut steps[at].then);
        then.clone_from(&last.state);
        // A position alone would check nothing but that it can be set.
        let is_position = matches!(last.request, Request::Set(_)) && !last.legal.is_empty();
        if is_position
            || disputed[at].dispute.as_ref().is_some_and(|dispute| dispute.is_about_moves)
        {
            then.insert("moves".to_owned(), last.legal.clone().into());
        }
        then.retain(|field, _| !config.waives(field));

        let rules = config.game.schema().rule_names();
        let rule = match query.get("rule") {
            Some(rule) if rules.is_empty() => rule,
            Some(rule) => choose("rule", rule, &rules)?,
            None => disputed[at]
                .rule(config, disputed[..at].last())
                .or(rules.first().copied())
                .unwrap_or("play"),
        };
        let name = query
            .get("name")
            .map_or_else(|| shorten(&describe_request(&last.request), 100), one_line);
        let yaml = write::header(&config.game, rule, &config.variant)
            + &write::scenario(&config.game, &name, &steps);
        let yaml = confirm(&config.unwaived(), yaml)?;
        Ok(Self {
            file_stem: slug(&shorten(&format!("{rule} {name}"), MOST_FILE_NAME)),
            warning: left_out(config, &yaml),
            yaml,
        })
    }
}

fn left_out(config: &RunConfig, yaml: &str) -> Option<String> {
    let runs = Suite::written(config, "", yaml).is_ok();
    let why = match config.waived.iter().join(",") {
        waived if waived.is_empty() => "these rules do not ask for its position".to_owned(),
        waived => format!("it needs, or checks only, what is waived ({waived})"),
    };
    let advice = if config.waives("set") {
        " Since no position can be set, begin at the start of a game."
    } else {
        ""
    };
    (!runs).then(|| format!("This scenario will not run here: {why}.{advice}"))
}
