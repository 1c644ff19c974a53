//! The kinds of value that an assignment's keys have.

use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use glob::Pattern;

use crate::base::error::Result;
use crate::base::yaml::{Keys, Node};
use crate::engine::timeout_from_seconds;
use crate::scenario::BUILT_IN;

const MOST_POINTS: f64 = 1e6;

pub fn line(node: &Node) -> Result<String> {
    node.text().map(String::from)
}

pub fn paths(keys: &Keys, key: &str, folder: &Path) -> Result<Vec<PathBuf>> {
    let path = |path: String| if path == BUILT_IN { path.into() } else { folder.join(path) };
    keys.items(key).iter().map(|node| line(node).map(path)).collect()
}

/// A path from the top of a submission.
pub fn inside(node: &Node) -> Result<PathBuf> {
    let path = PathBuf::from(filled(node, "a file name")?);
    let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if path.components().all(stays_inside) && path.file_name().is_some() {
        Ok(path)
    } else {
        Err(node.expected("a file inside the submission"))
    }
}

pub fn seconds(node: &Node) -> Result<Duration> {
    node.blame(timeout_from_seconds(node.number()?))
}

pub fn whole_number(node: &Node, least: u32) -> Result<u64> {
    let number = node.text().ok().and_then(|text| text.trim().parse().ok());
    let number = number.filter(|number| *number >= u64::from(least));
    number.ok_or_else(|| node.expected(&format!("a whole number from {least} up")))
}

pub fn points(node: &Node) -> Result<f64> {
    let points = node.number()?;
    let is_in_hundredths = (points * 100.0 - (points * 100.0).round()).abs() < 1e-6;
    if (0.0..=MOST_POINTS).contains(&points) && is_in_hundredths {
        Ok(points.abs())
    } else {
        Err(node.expected("points from 0 to a million, with at most two decimals"))
    }
}

pub fn pattern(node: &Node) -> Result<Pattern> {
    Pattern::new(node.text()?.trim_start_matches("./").trim_end_matches('/'))
        .map_err(|cause| node.error(format!("this is not a file pattern: {}", cause.msg)))
}

/// Text that is not blank.
pub fn filled(node: &Node, what: &str) -> Result<String> {
    let text = node.text().ok().map(|text| text.trim().to_owned());
    text.filter(|text| !text.is_empty() && !node.is_null()).ok_or_else(|| node.expected(what))
}
