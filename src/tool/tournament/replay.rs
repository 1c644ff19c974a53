//! One game as a page that steps through it, with no server and no other file.

use std::io::Write;

use askama::Template;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::standings::Game;
use crate::base::error::{Error, Result};
use crate::engine::{Exchange, Request};
use crate::model::word;
use crate::report::html;
use crate::run::{RunConfig, describe_request};

pub const FOLDER: &str = "replays";

#[derive(Template)]
#[template(path = "tool/tournament/replay.html")]
struct Page<'a> {
    game: &'a Game,
    /// The side that the first bot plays.
    first_side: String,
    /// The start, and then each move.
    steps: Vec<String>,
    /// The markup of the board after each step: JSON, gzipped, in hexadecimal. Written out, the
    /// boards of a class's games would take gigabytes.
    boards: String,
    next: usize,
}

/// Within the folder of results.
pub fn file(number: usize) -> String {
    format!("{FOLDER}/{number:04}.html")
}

/// `next` is the number of another game of the same pair.
pub fn page(config: &RunConfig, game: &Game, played: &[Exchange], next: usize) -> Result<String> {
    let states: Vec<_> = played.iter().filter_map(|exchange| exchange.reply.state()).collect();
    let board =
        |at: usize| html::board(&config.game, states[at], Some(states[at.saturating_sub(1)]));
    let boards =
        serde_json::to_vec(&Vec::from_iter((0..states.len()).map(board))).map_err(Error::new)?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packed.write_all(&boards).and_then(|()| packed.finish()).map_err(Error::new)?;
    let step = |exchange: &Exchange| match &exchange.request {
        Request::Start(_) => "the start".to_owned(),
        made => describe_request(made),
    };
    let page = Page {
        game,
        first_side: states
            .first()
            .and_then(|start| start.get("turn"))
            .map(word)
            .unwrap_or_default(),
        steps: played.iter().map(step).collect(),
        boards: packed.iter().map(|byte| format!("{byte:02x}")).collect(),
        next,
    };
    Ok(html::page(&game.title(), &page.to_string()))
}
