//! The view in which pending snapshots are accepted or rejected.

use askama::Template;
use itertools::Itertools;

use super::decisions::{Pending, gone};
use super::{Visit, strays};
use crate::base::error::{Error, Result};
use crate::report::html;
use crate::scenario::{BUILT_IN, snapshot};
use crate::tool::play::Query;

#[derive(Template)]
#[template(path = "tool/web/snapshots.html")]
struct Review<'a> {
    visit: &'a Visit<'a>,
    link: &'a Query,
    /// Each with whether it was accepted, once it is decided.
    cards: Vec<(Pending, Option<bool>)>,
    waiting: usize,
    strays: Vec<(String, String)>,
}

/// Those that the link names as `decided` keep their place, so that no other takes it unseen.
pub fn view(visit: &Visit) -> Result<String> {
    let pending = pending(visit)?;
    let offered = pending.iter().flat_map(|one| snapshot::pending(&one.path).canonicalize());
    let (waiting, strays) = (pending.len(), strays::find(visit, &offered.collect_vec()));
    let ids = ["decided", "snapshot"].into_iter().filter_map(|name| visit.query.get(name));
    let decided = ids.flat_map(|ids| ids.split(',')).filter_map(|id| visit.site.decisions.find(id));
    let decided = decided.map(|(one, is_accepted)| (one, Some(is_accepted)));
    let cards = pending.into_iter().map(|one| (one, None)).chain(decided);
    let mut cards = cards.unique_by(|(one, _)| one.path.clone()).collect_vec();
    cards.sort_by_key(|(one, _)| {
        (one.scenario.source.file.clone(), one.scenario.line, one.path.clone())
    });
    let decided = cards.iter().filter(|(_, verdict)| verdict.is_some()).map(|(one, _)| one.id());
    let link = &visit.base().with("decided", decided.format(",").to_string());
    Ok(visit.page("/snapshots", link, &Review { visit, link, cards, waiting, strays }.to_string()))
}

pub fn review(visit: &Visit) -> Result<String> {
    let (decisions, id) = (&visit.site.decisions, visit.query.get("snapshot").unwrap_or_default());
    match visit.query.get("verdict").unwrap_or_default() {
        "undo" => decisions.undo(id)?,
        verdict @ ("accept" | "reject") => {
            let chosen = pending(visit)?.into_iter().find(|pending| pending.id() == id);
            decisions.decide(chosen.ok_or_else(gone)?, verdict == "accept")?;
        }
        other => return Err(Error::unknown("verdict", other, &["accept", "reject", "undo"])),
    }
    view(visit)
}

fn pending(visit: &Visit) -> Result<Vec<Pending>> {
    let mut found = Vec::new();
    // Another run may have waived less.
    let suite = Visit { config: visit.config.unwaived(), ..visit.clone() }.suite()?;
    for scenario in suite.scenarios.into_iter().filter(|scenario| scenario.is_snapshot) {
        let path = snapshot::path(&scenario, &visit.config.variant);
        if let Some(new) = snapshot::read(&snapshot::pending(&path))? {
            found.push(Pending { recorded: snapshot::read(&path)?, scenario, path, new });
        }
    }
    Ok(found)
}

impl Review<'_> {
    fn searched(&self) -> String {
        let site = self.visit.site;
        let built_in = site.specs.paths.is_empty().then(|| BUILT_IN.into());
        let paths = site.specs.paths.iter().chain(&built_in).chain([&site.out]);
        paths.unique().map(|path| path.display()).join(", ")
    }

    fn side_by_side(&self, Pending { recorded, new, .. }: &Pending) -> String {
        let old = match recorded {
            Some(recorded) => html::text(recorded, Some(new)),
            None => r#"<p class="faint">Nothing yet.</p>"#.to_owned(),
        };
        html::figure("Recorded", &old) + &html::figure("New", &html::text(new, recorded.as_deref()))
    }
}
