//! Turns a played game into a scenario file, with the reference's result as its `then`.

use askama::Template;

use super::Visit;
use crate::base::error::Result;
use crate::base::files;
use crate::base::text::{free_name, one_line, shell_word, shorten, slug};
use crate::engine::Request;
use crate::run::{RunConfig, describe_request};
use crate::scenario::{Step, write};
use crate::tool::authoring::confirm::confirm;
use crate::tool::play::link::read_script;
use crate::tool::play::{Query, Turn, WatchedGame};

/// In characters of up to four bytes, of which a file name can have 255.
const MOST_FILE_NAME: usize = 55;

#[derive(Template)]
#[template(path = "tool/web/saved.html")]
struct Saved<'a> {
    path: &'a str,
    command: &'a str,
    yaml: &'a str,
    link: &'a Query,
    visit: &'a Visit<'a>,
}

pub struct Draft {
    file_stem: String,
    pub yaml: String,
}

pub fn save(visit: &Visit) -> Result<String> {
    let (config, query) = (&visit.config, visit.query);
    let script = read_script(config, query)?;
    let link = visit
        .base()
        .with_game(&config.game, &script)
        .adopting(query, &["at", "bot", "level", "illegal"]);
    let shown = query.get("at").and_then(|at| at.parse().ok()).unwrap_or(usize::MAX);
    let replay = |script: &[Request]| {
        visit.engine().lend(script, |engine| WatchedGame::replay(config, engine, script))
    };
    let mut turns = replay(&script[..=shown.min(script.len() - 1)])?;
    // The last move alone makes the better scenario, if the engine goes wrong there in the same way.
    if let [_, .., before, last @ Turn { dispute: Some(dispute), .. }] = &turns[..]
        && !config.waives("set")
    {
        let alone = replay(&[Request::Set(before.state.clone()), last.request.clone()]);
        if let Ok([_, Turn { dispute: Some(again), .. }]) = alone.as_deref()
            && again.kind == dispute.kind
        {
            turns = alone?;
        }
    }
    let Draft { file_stem, yaml } = Draft::new(config, &turns, query.get("name"))?;
    let path = |stem: &String| visit.site.out.join(format!("{stem}.yaml"));
    let is_free = |stem: &String| path(stem).symlink_metadata().is_err();
    let path = path(&free_name(&file_stem, |number| format!("{file_stem}-{number}"), is_free));
    files::create(&path, &yaml)?;

    let path = path.display().to_string();
    // Under other rules than the default, the file applies to those alone.
    let flags = visit
        .site
        .flags
        .iter()
        .filter(|flag| !flag.starts_with("--rules ") && !flag.starts_with("--game "));
    let flags: String = flags.map(|flag| format!(" {flag}")).collect();
    let command = format!(
        "gamespec run {} --rules {}{flags}",
        shell_word(&path),
        shell_word(&config.variant.name)
    );
    let saved = Saved { path: &path, command: &command, yaml: &yaml, link: &link, visit };
    Ok(visit.page("/", &link, &saved.to_string()))
}

impl Draft {
    /// `turns` is not empty.
    pub fn new(config: &RunConfig, turns: &[Turn], name: Option<&str>) -> Result<Self> {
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

        let first_rule = config.game.schema().rules.first().map_or("play", |rule| &*rule.name);
        let rule = disputed[at].rule(config, disputed[..at].last()).unwrap_or(first_rule);
        let name = name.map_or_else(|| shorten(&describe_request(&last.request), 100), one_line);
        let yaml = write::header(&config.game, rule, &config.variant)
            + &write::scenario(&config.game, &name, &steps);
        Ok(Self {
            file_stem: slug(&shorten(&format!("{rule} {name}"), MOST_FILE_NAME)),
            yaml: confirm(config, yaml)?,
        })
    }
}
