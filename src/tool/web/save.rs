//! Writes a scenario file, and says how to run it.

use askama::Template;

use super::Visit;
use super::draft::Draft;
use super::replay::Replay;
use crate::base::error::Result;
use crate::base::files;
use crate::base::text::{free_name, shell_word};
use crate::engine::Request;
use crate::tool::play::{Query, Turn};

#[derive(Template)]
#[template(path = "tool/web/saved.html")]
struct Saved<'a> {
    visit: &'a Visit<'a>,
    path: &'a str,
    draft: &'a Draft,
    /// The view that it came from.
    view: &'a str,
    link: &'a Query,
}

/// Saves the game on the board, up to the move that is shown.
pub fn save(visit: &Visit) -> Result<String> {
    let visit = &visit.fitted()?;
    let Replay { mut turns, at, link, .. } = Replay::of(visit)?;
    turns.truncate(at + 1);
    // The last move alone makes the better scenario, if the engine goes wrong there in the same way.
    if let [_, .., before, last @ Turn { dispute: Some(dispute), .. }] = &turns[..]
        && !visit.config.waives("set")
    {
        let alone =
            visit.engine().replay(&[Request::Set(before.state.clone()), last.request.clone()]);
        if let Ok([_, Turn { dispute: Some(again), .. }]) = alone.as_deref()
            && again.kind == dispute.kind
        {
            turns = alone?;
        }
    }
    write(visit, &Draft::new(&visit.config, &turns, visit.query)?, "/", &link)
}

pub fn write(visit: &Visit, draft: &Draft, view: &str, link: &Query) -> Result<String> {
    let stem = &draft.file_stem;
    let path = |stem: &String| visit.site.out.join(format!("{stem}.yaml"));
    let is_free = |stem: &String| path(stem).symlink_metadata().is_err();
    let path = path(&free_name(stem, |number| format!("{stem}-{number}"), is_free));
    files::create(&path, &draft.yaml)?;
    let saved = Saved { visit, path: &path.to_string_lossy(), draft, view, link };
    Ok(visit.page(view, link, &saved.to_string()))
}

impl Saved<'_> {
    /// Runs the file on the engine of the page.
    fn command(&self) -> String {
        let Visit { site, config, .. } = self.visit;
        let student = site.engines.class.as_ref().zip(self.visit.submission());
        let student = student.map(|(class, name)| class.flags_for(name));
        // Under other rules than the default, the file applies to those alone.
        let is_replaced = |flag: &&String| {
            ["--rules ", "--game "].iter().any(|name| flag.starts_with(name))
                || student.is_some() && flag.starts_with("--engine ")
        };
        let flags = site.flags.iter().filter(|flag| !is_replaced(flag)).chain(&student);
        let flags: String = flags.map(|flag| format!(" {flag}")).collect();
        let reading = config.variant.reading().map(|it| format!(",{it}")).unwrap_or_default();
        let [path, rules] = [self.path, &(config.variant.name.clone() + &reading)].map(shell_word);
        format!("gamespec run {path} --rules {rules}{flags}")
    }
}
