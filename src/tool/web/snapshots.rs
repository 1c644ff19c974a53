//! The view in which pending snapshots are accepted or rejected.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use askama::Template;

use super::{Visit, scenarios};
use crate::base::error::{Error, Result};
use crate::report::html;
use crate::scenario::{Scenario, snapshot};

#[derive(Template)]
#[template(path = "tool/web/snapshots.html")]
struct Review<'a> {
    visit: &'a Visit<'a>,
    pending: Vec<Pending>,
}

struct Pending {
    scenario: Arc<Scenario>,
    path: PathBuf,
    recorded: Option<String>,
    new: String,
}

pub fn view(visit: &Visit) -> Result<String> {
    let review = Review { visit, pending: pending(visit)? };
    Ok(visit.page("/snapshots", &visit.base(), &review.to_string()))
}

pub fn review(visit: &Visit) -> Result<String> {
    let chosen = pending(visit)?
        .into_iter()
        .find(|pending| Some(&*pending.id()) == visit.query.get("snapshot"));
    let Some(Pending { scenario, path, new, .. }) = chosen else {
        return Err(Error::new("that snapshot has changed, or is no longer pending")
            .help("open Snapshots again"));
    };
    match visit.query.get("verdict").unwrap_or_default() {
        "accept" => snapshot::accept(&path, &scenario, &new)?,
        "reject" => {
            let path = snapshot::pending(&path);
            fs::remove_file(&path).map_err(|cause| Error::io("remove", &path, cause))?;
        }
        other => return Err(Error::unknown("verdict", other, &["accept", "reject"])),
    }
    view(visit)
}

fn pending(visit: &Visit) -> Result<Vec<Pending>> {
    let mut found = Vec::new();
    for scenario in
        scenarios::suite(visit)?.scenarios.into_iter().filter(|scenario| scenario.is_snapshot)
    {
        let path = snapshot::path(&scenario, &visit.config.variant);
        if let Some(new) = snapshot::read(&snapshot::pending(&path))? {
            found.push(Pending { recorded: snapshot::read(&path)?, scenario, path, new });
        }
    }
    Ok(found)
}

impl Pending {
    /// Stands for the path, so that the page names no file, and for the text that was reviewed.
    fn id(&self) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.path, &self.new).hash(&mut hasher);
        format!("{:x}", hasher.finish())
    }

    fn side_by_side(&self) -> String {
        let recorded = match &self.recorded {
            Some(recorded) => html::text(recorded, Some(&self.new)),
            None => r#"<p class="faint">Nothing yet.</p>"#.to_owned(),
        };
        html::figure("Recorded", &recorded)
            + &html::figure("New", &html::text(&self.new, self.recorded.as_deref()))
    }
}
