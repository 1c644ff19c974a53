//! The game that a link holds, played on its engine with the move that the link adds.

use std::collections::HashSet;
use std::iter::repeat_n;

use super::Visit;
use crate::base::error::{Error, Result};
use crate::engine::Request;
use crate::tool::play::link::{MOST_MOVES, read_bot, read_moves, read_script, too_many_moves};
use crate::tool::play::{Query, Turn, WatchedGame};

/// How many links' worth of moves one click on "Play to the end" makes.
const MOST_STRETCHES: usize = 5;

pub struct Replay {
    pub script: Vec<Request>,
    /// Shorter than `script` when a dispute halts the game.
    pub turns: Vec<Turn>,
    /// Which turn is shown.
    pub at: usize,
    /// How many moves came before the script's position, and no longer fit the link.
    pub earlier: usize,
    /// Gives this again.
    pub link: Query,
}

impl Replay {
    pub fn of(visit: &Visit) -> Result<Self> {
        let (config, query) = (&visit.config, visit.query);
        let mut script = read_script(config, query)?;
        let mut at = moves_in(query, "at")?.unwrap_or(usize::MAX).min(script.len() - 1);
        let mut earlier = moves_in(query, "earlier")?.unwrap_or(0).min(usize::MAX / 2);
        let bot = query.get("bot").map(|side| read_bot(config, side)).transpose()?;
        let added = query.get("move").map(|text| read_moves(&config.game, text)).transpose()?;
        if added.is_some() {
            // A move made while looking back takes the place of what followed.
            script.truncate(at + 1);
            at = usize::MAX;
        }
        let turns = match added.as_deref().unwrap_or_default() {
            [only] if query.get("repeat").is_some() => {
                play_out(visit, &mut script, only, &mut earlier)?
            }
            added if script.len() + added.len() > MOST_MOVES + 1 => return Err(too_many_moves()),
            added => {
                script.extend_from_slice(added);
                visit.engine().replay(&script)?
            }
        };
        let link = visit
            .base()
            .with_game(&config.game, &script)
            .adopting(query, &["level", "illegal"])
            // With another move, the game is no longer the scenario's.
            .adopting(query, if added.is_some() { &[] } else { &["title", "scenario"] })
            .with("bot", bot.unwrap_or_default());
        let link = if earlier > 0 { link.with("earlier", earlier) } else { link };
        // The link keeps the move that was asked for, which a mended engine will reach.
        let link = if at < script.len() - 1 { link.with("at", at) } else { link };
        Ok(Self { at: at.min(turns.len() - 1), script, turns, earlier, link })
    }
}

fn moves_in(query: &Query, name: &str) -> Result<Option<usize>> {
    let wrong = |text| Error::new(format!("`{name}`: expected a number of moves, found `{text}`"));
    query.get(name).map(|text| text.parse().map_err(|_| wrong(text))).transpose()
}

/// Makes the `only` move until the game ends or a position comes again. A game that outgrows its
/// link goes on from the position that it has reached.
fn play_out(
    visit: &Visit,
    script: &mut Vec<Request>,
    only: &Request,
    earlier: &mut usize,
) -> Result<Vec<Turn>> {
    let (engine, mut stretches) = (visit.engine(), 1);
    loop {
        script.extend(repeat_n(only.clone(), MOST_MOVES + 1 - script.len()));
        let mut seen = HashSet::new();
        let is_enough = |turn: &Turn| turn.is_over() || !seen.insert(turn.state.clone());
        let turns = engine.lend(script, |engine| {
            WatchedGame::replay_until(&visit.config, engine, script, is_enough)
        })?;
        script.truncate(turns.len());
        let last = &turns[turns.len() - 1];
        let has_ended = seen.len() <= MOST_MOVES;
        if has_ended || stretches == MOST_STRETCHES || !engine.can_be_given(&last.state) {
            return Ok(turns);
        }
        *script = vec![Request::Set(last.state.clone())];
        (*earlier, stretches) = (*earlier + MOST_MOVES, stretches + 1);
    }
}
