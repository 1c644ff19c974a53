//! The assignment's `late`: what it costs to hand in after the deadline.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::time::Time;
use super::values::filled;
use crate::base::error::Result;
use crate::base::yaml::Node;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Late {
    /// Of the score.
    pub percent: f64,
    /// For each day begun, and else once.
    pub is_daily: bool,
    /// Without it, only the platform's mark makes work late.
    pub due: Option<Time>,
}

/// With the file of `times`, if it names one.
pub fn read(node: &Node, folder: &Path) -> Result<(Late, Option<PathBuf>)> {
    let is_cut = node.entries("").is_ok_and(|all| all.iter().any(|entry| entry.value.is_null()));
    let keys = node.keys("`late`", &["penalty", "per_day", "due", "times"]).map_err(|error| {
        if is_cut { error.help("put quotes around a value that has a comma") } else { error }
    })?;
    let due = keys.read("due", |node| node.blame(Time::deadline(&node.text()?)))?;
    let (amount, is_daily) = match (keys.get("penalty"), keys.get("per_day")) {
        (Some(once), None) => (once, false),
        (None, Some(daily)) => (daily, true),
        _ => {
            return Err(node.error("`late` needs either `penalty` or `per_day`").help(
                "write `late: {penalty: 10}`, or `late: {due: 2026-03-02 23:59, per_day: 10}`",
            ));
        }
    };
    let needing_due = ["per_day", "times"].into_iter().find(|key| keys.get(key).is_some());
    if let Some(key) = needing_due.filter(|_| due.is_none()) {
        return Err(node.error(format!("`{key}` needs `due`")).help("add `due: 2026-03-02 23:59`"));
    }
    let times = keys.read("times", |node| filled(node, "a file name"))?;
    Ok((Late { percent: percent(amount)?, is_daily, due }, times.map(|file| folder.join(file))))
}

fn percent(node: &Node) -> Result<f64> {
    let text = node.text()?;
    let number = text.trim_end_matches(['%', ' ']).replace(',', ".").parse().ok();
    match number.filter(|number| (0.0..=100.0).contains(number)) {
        Some(share) if share > 0.0 && share < 1.0 && !text.contains('%') => Err(node
            .error(format!("{share} may be a share or a percentage"))
            .help(format!("write `{:.0}%` or `{share}%`", share * 100.0))),
        Some(percent) => Ok(percent),
        None => Err(node.expected("a percentage from 0 to 100")),
    }
}
