//! A suite as a rule book: each rule in a sentence, with its scenarios as illustrated examples.

use std::path::Path;

use askama::Template;
use itertools::Itertools;

use super::example::Example;
use super::rehearsal::Rehearsal;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{capitalised, count};
use crate::report::{self, html};
use crate::run::{self, RunConfig, Suite};
use crate::tool::console::{note, print};

/// The tag of a scenario that teaches nothing new. A book folds it away, and does not print it.
const VARIATION: &str = "variation";

#[derive(Template)]
#[template(path = "tool/authoring/book.html")]
struct Book<'a> {
    title: &'a str,
    config: &'a RunConfig,
    chapters: Vec<Chapter<'a>>,
    not_asked: Vec<String>,
}

struct Chapter<'a> {
    rule: &'a str,
    /// One for each reading.
    sentences: Vec<String>,
    examples: Vec<Example<'a>>,
    variations: Vec<Example<'a>>,
}

/// Writes the book to `file`, or else prints it. Returns `false` if the reference fails a scenario.
pub fn publish(suite: &Suite, title: Option<&str>, file: Option<&Path>) -> Result<bool> {
    let suite = &common_to_all_readings(suite);
    suite.check_snapshots(true)?;
    let outcomes = run::run_on_reference(suite)?;
    if let Some(wrong) = outcomes.iter().find(|outcome| !outcome.passed()) {
        let message = format!("the reference fails this scenario: {}", report::message(wrong));
        let help = "a rule book must be right; `gamespec check` shows every disagreement";
        note(wrong.scenario.blame(Error::new(message).help(help)));
        return Ok(false);
    }
    let usual_title = || format!("The rules of {}", capitalised(suite.config.game.name()));
    let page = book(suite, &title.map_or_else(usual_title, str::to_owned))?;
    match file {
        Some(path) => {
            files::write(path, page)?;
            note(format_args!(
                "wrote {}, with {}",
                path.display(),
                count(outcomes.len(), "example")
            ));
        }
        None => print(|out| writeln!(out, "{page}"))?,
    }
    Ok(true)
}

/// An example must not rule out a reading that the rules allow.
fn common_to_all_readings(suite: &Suite) -> Suite {
    let mut common = suite.clone();
    for Suite { config, .. } in suite.each_reading().into_iter().skip(1) {
        common.scenarios.retain(|scenario| {
            let steps = scenario.steps();
            let game = |config| Rehearsal::of(config, &steps).ok().map(|it| it.game().to_vec());
            game(config) == game(&suite.config)
        });
    }
    common
}

/// A page that needs no other file. The boards are the reference's.
fn book(suite: &Suite, title: &str) -> Result<String> {
    // A waiver chooses the examples, but a board is always drawn whole.
    let (config, readings) = (&suite.config.unwaived(), suite.each_reading());
    let graded = readings.iter().flat_map(|reading| &reading.scenarios);
    let chapter = |rule| {
        let sentences =
            readings.iter().filter_map(|it| it.config.sentence(rule)).unique().collect();
        let own = suite.scenarios.iter().filter(|scenario| scenario.source.rule == rule);
        let all = own.map(|scenario| Example::new(config, scenario)).collect::<Result<Vec<_>>>()?;
        let is_variation = |it: &Example| it.scenario.tags.iter().any(|tag| tag == VARIATION);
        let can_fold = !all.iter().all(is_variation);
        let (variations, examples) = all.into_iter().partition(|it| can_fold && is_variation(it));
        Ok(Chapter { rule, sentences, examples, variations })
    };
    let rules = graded.map(|scenario| &*scenario.source.rule).unique();
    let mut chapters = rules.map(chapter).collect::<Result<Vec<_>>>()?;
    chapters.sort_by_key(|chapter| config.game.schema().rule_rank(chapter.rule));
    let not_asked = suite.config.waived.iter().map(|it| config.waiver_in_words(it)).collect();
    let body = Book { title, config, chapters, not_asked }.render().map_err(Error::new)?;
    Ok(html::page(title, &body))
}

fn wording(sentences: &[String]) -> String {
    match sentences {
        [only] => only.clone(),
        _ => format!("Follow any one of these, in every move. Either: {}", sentences.join(" Or: ")),
    }
}
