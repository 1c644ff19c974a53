//! Reads the instructor's table of `submission,score,late,comment`.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result, nearest};
use crate::base::text::shorten;
use crate::tool::grading::grade::total;
use crate::tool::grading::tables::names::joined;
use crate::tool::grading::tables::sheet::{SEPARATORS, number};
use crate::tool::grading::tables::{Record, Table};

const TITLES: [&str; 4] = ["submission", "score", "late", "comment"];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Override {
    pub score: Option<f64>,
    pub is_excused: bool,
    pub comment: String,
}

/// The submission that a cell names, or `None` for a row that is passed over.
pub type Find<'a> = &'a dyn Fn(&str) -> Result<Option<String>>;

pub fn read(file: &Path, find: Find, max_score: f64) -> Result<BTreeMap<String, Override>> {
    let forms = [
        &TITLES[..],
        &["submission", "score"],
        &["submission", "late"],
        &["submission", "comment"],
    ];
    let table = Table::read(file, &forms)?;
    let Some(header) = table.header() else { return Ok(BTreeMap::new()) };
    check_titles(header)?;
    let width = header.row.cells().positions(|title| !title.is_empty()).max().unwrap_or(0) + 1;
    let mut earlier = BTreeMap::new();
    let rows = Error::collect(table.records().map(|record| {
        let blame = |title| move |error| record.blame(title, error);
        let name = find(record.get("submission")).map_err(blame("submission"))?;
        if let Some(first) = name.clone().and_then(|name| earlier.insert(name, record)) {
            let twice = Error::new(format!("line {} is about this submission too", first.line()));
            return Err(blame("submission")(twice.help("make the two rows one")));
        }
        let own = Override {
            score: score(record.get("score"), max_score).map_err(blame("score"))?,
            is_excused: is_excused(record.get("late")).map_err(blame("late"))?,
            comment: comment(record, width, find).map_err(blame("comment"))?,
        };
        Ok(name.map(|name| (name, own)))
    }))?;
    Ok(rows.into_iter().flatten().collect())
}

/// A further column may hold private notes, but a misspelt one would be passed over unseen.
fn check_titles(header: Record) -> Result<()> {
    let missing = TITLES.into_iter().filter(|title| header.column(title).is_none()).collect_vec();
    let is_known =
        |title: &str| TITLES.iter().any(|known| header.column(known) == header.column(title));
    let others = header.row.cells().filter(|title| !title.is_empty() && !is_known(title));
    let suspects =
        others.filter(|title| missing.contains(&"score") || nearest(title, &missing).is_some());
    Error::any(suspects.map(|title| header.blame(title, Error::unknown("column", title, &TITLES))))
}

fn score(cell: &str, max_score: f64) -> Result<Option<f64>> {
    if cell.is_empty() {
        return Ok(None);
    }
    // `+5` would be meant as five more.
    let is_plain = cell.chars().all(|letter| letter.is_ascii_digit() || ".,".contains(letter));
    let Some(score) = number(cell).filter(|_| is_plain) else {
        return Err(Error::new(format!("`{}` is not a score", shorten(cell, 40)))
            .help(format!("write the final points, from 0 to {max_score}, or nothing")));
    };
    let has_three_decimals = cell.rsplit_once(['.', ',']).is_some_and(|(_, end)| end.len() == 3);
    if has_three_decimals && score >= 1.0 && score * 1000.0 <= max_score {
        return Err(Error::new(format!("`{cell}` may have decimals or thousands"))
            .help("write it with at most two decimals, and no mark between thousands"));
    }
    match total([score]) {
        score if score <= max_score => Ok(Some(score)),
        score => Err(Error::new(format!("the score {score} exceeds the maximum of {max_score}"))),
    }
}

fn is_excused(cell: &str) -> Result<bool> {
    match &*joined(cell) {
        _ if cell.is_empty() => Ok(false),
        "excused" => Ok(true),
        _ => Err(Error::new(format!("`late` is `excused` or empty, not `{}`", shorten(cell, 40)))),
    }
}

fn comment(record: Record, width: usize, find: Find) -> Result<String> {
    let beyond = record.row.cells().skip(width).filter(|cell| !cell.is_empty()).collect_vec();
    if !beyond.is_empty() && record.column("comment") != Some(width - 1) {
        return Err(Error::new("this row has more cells than there are titles")
            .help("put quotes around a value that has a comma"));
    }
    // It was typed with commas, and without quotes.
    let comment = [record.get("comment")].into_iter().chain(beyond).join(", ");
    // The student would read the rows of others.
    let is_row = |line: &str| {
        let first = line.split_once(SEPARATORS.map(char::from));
        first.is_some_and(|(name, _)| matches!(find(name), Ok(Some(_))))
    };
    match comment.lines().skip(1).any(is_row) {
        true => Err(Error::new("this comment runs on into the next row").help("close its quote")),
        false => Ok(comment),
    }
}
