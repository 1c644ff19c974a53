//! What the rules leave to the engine: the shuffle, the card set aside, the order of the table and
//! of won cards, and the roles once the game is over.

use serde::Deserialize;
use serde_json::Value;

use super::rules::War;
use super::state::{self, Move};
use crate::base::text::count;
use crate::engine::{Exchange, Reply, Request, State, to_state};
use crate::model::layout::Card;
use crate::model::layout::piles::{all_cards, items, listed, pile, players, without};
use crate::model::word;
use crate::model::{Rules, Trace, Variant};

/// Rewrites `expected` to follow the choices in the last reply of `game`, and fills in the parts
/// of a player that it does not name: from the engine if that fits, and else, so that a failure
/// shows a board that makes sense, from the rules.
pub fn allow(variant: &Variant, game: &[Exchange], expected: &mut State) {
    follow(variant, game, expected);
    let actual = game.iter().rev().find_map(|exchange| exchange.reply.state());
    let (Some(actual), Some(named)) = (actual, expected.get_mut("players")) else { return };
    let whole = |state: &State| {
        let mut whole = named.clone();
        for (player, other) in whole.as_array_mut().into_iter().flatten().zip(players(state)) {
            for (key, value) in other.as_object().into_iter().flatten() {
                if player.get(key).is_none() {
                    player[key] = value.clone();
                }
            }
        }
        whole
    };
    let fits = |state: &State| state.get("players") == Some(&whole(state));
    let lawful = (!fits(actual)).then(|| by_the_rules(variant, game)).flatten().filter(fits);
    *named = whole(lawful.as_ref().unwrap_or(actual));
}

/// What the last move should have made of the engine's own position.
fn by_the_rules(variant: &Variant, game: &[Exchange]) -> Option<State> {
    let before = game.iter().rev().filter_map(|exchange| exchange.reply.state()).nth(1)?;
    let mut state = state::State::deserialize(before).ok()?;
    War.play(&mut state, (), Move::Play, &mut Trace::new(variant, &[])).ok()?;
    let mut state = to_state(&state);
    follow(variant, game, &mut state);
    Some(state)
}

fn follow(variant: &Variant, game: &[Exchange], expected: &mut State) {
    let mut states = game.iter().rev().filter_map(|one| Some((one, one.reply.state()?)));
    let Some((last, actual)) = states.next() else { return };
    if let (Some(table), Some(its)) = (expected.get_mut("table"), actual.get("table"))
        && same_cards(items(Some(table)), items(Some(its)))
    {
        table.clone_from(its);
    }
    let showdown = match (&last.reply, states.next()) {
        (Reply::Done(_), Some((_, before))) => Some(Showdown::new(variant, game, before)),
        _ => None,
    };
    let is_fresh_shuffle = is_shuffled(&last.request) && repeats(actual).is_empty();
    let is_over = players(actual).iter().filter(|player| !pile(player).is_empty()).count() == 1
        && actual.get("winner").map_or(items(actual.get("table")).is_empty(), Value::is_string);

    let wanted = expected.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten();
    for (seat, (wanted, its)) in wanted.zip(players(actual)).enumerate() {
        let pile_is_allowed = match &showdown {
            Some(showdown) => showdown.allows(seat, pile(wanted), pile(its), players(actual)),
            None => is_fresh_shuffle && pile(wanted).len() == pile(its).len(),
        };
        for (key, is_free) in [("pile", pile_is_allowed), ("role", is_over && pile(its).is_empty())]
        {
            if let Some(value) = wanted.get_mut(key).filter(|_| is_free) {
                value.clone_from(&its[key]);
            }
        }
    }
}

/// The position from which the engine made a move.
struct Showdown<'a> {
    players: &'a [Value],
    table: &'a [Value],
    is_war: bool,
    /// By each who takes part. `None` where that depends on the cards.
    laid: Option<usize>,
}

impl<'a> Showdown<'a> {
    fn new(variant: &Variant, game: &[Exchange], before: &'a State) -> Self {
        let table = items(before.get("table"));
        // An engine that does not report its table is at war while its piles lack cards.
        let is_war = if before.contains_key("table") {
            !table.is_empty()
        } else {
            let first = match &game[0].request {
                Request::Set(position) => Some(position),
                _ => game[0].reply.state(),
            };
            first.is_some_and(|first| all_cards(first).len() > all_cards(before).len())
        };
        let laid = match variant.get("move") {
            "round" => None,
            _ if is_war => variant.get("down").parse().ok().map(|down: usize| down + 1),
            _ => Some(1),
        };
        Self { players: players(before), table, is_war, laid }
    }

    /// Whether two piles differ only in the order of the cards that were just won.
    fn allows(&self, seat: usize, wanted: &[Value], actual: &[Value], after: &[Value]) -> bool {
        let Some(held) = self.players.get(seat).map(pile) else { return false };
        let Some(laid) = self.laid else {
            return same_cards(wanted, actual) && self.allows_unknown(held, wanted, actual, after);
        };
        let kept = held.get(laid..).unwrap_or_default();
        if !same_cards(wanted, actual) {
            false
        } else if wanted.starts_with(kept) {
            // One whose rivals have all run out has won already, and need not lay anything.
            actual.starts_with(kept) || (self.is_walkover(laid) && actual.starts_with(held))
        } else {
            !actual.starts_with(kept) && self.allows_despite_fault(held, kept, wanted, actual)
        }
    }

    /// Where only `wanted` tells how many cards were laid.
    fn allows_unknown(
        &self,
        held: &[Value],
        wanted: &[Value],
        actual: &[Value],
        after: &[Value],
    ) -> bool {
        let laid = (1..held.len()).find(|laid| wanted.starts_with(&held[*laid..]));
        let laid = laid.unwrap_or(held.len());
        let ran_out = |(was, is): (&Value, &Value)| was["role"] == "player" && pile(is).is_empty();
        let fewest = if self.players.iter().zip(after).any(ran_out) { 0 } else { laid };
        wanted.len() > held.len() && (fewest..=laid).any(|laid| actual.starts_with(&held[laid..]))
    }

    /// Neither pile follows the rules, and `wanted` comes from a known fault. An engine with that
    /// fault is still to be recognised, whatever its order of won cards.
    fn allows_despite_fault(
        &self,
        held: &[Value],
        kept: &[Value],
        wanted: &[Value],
        actual: &[Value],
    ) -> bool {
        let won_on_top = wanted.ends_with(kept) && actual.ends_with(kept);
        let laid_otherwise = match (1..held.len()).find(|laid| wanted.starts_with(&held[*laid..])) {
            Some(laid) => actual.starts_with(&held[laid..]),
            // Three down and one up can take a whole pile.
            None => held.len() <= 4 && wanted.first().is_some_and(|top| self.table.contains(top)),
        };
        won_on_top || (self.is_war && laid_otherwise)
    }

    fn is_walkover(&self, laid: usize) -> bool {
        let can_fight = |one: &&Value| one["role"] == "player" && pile(one).len() >= laid;
        self.is_war && self.players.iter().filter(can_fight).count() == 1
    }
}

/// The rules keep the tied rank in the order of the table, which an engine may list as it likes.
pub fn resume(own: &State, position: &mut State) {
    if let (Some(table), Some(own)) = (position.get_mut("table"), own.get("table"))
        && same_cards(items(Some(table)), items(Some(own)))
    {
        table.clone_from(own);
    }
}

fn same_cards(one: &[Value], other: &[Value]) -> bool {
    one == other || (one.len() == other.len() && without(one, other).is_empty())
}

pub fn is_shuffled(request: &Request) -> bool {
    matches!(request, Request::Start(options) if !options.contains_key("deck"))
}

/// The cards that are there more often than in one deck.
fn repeats(state: &State) -> Vec<Value> {
    let deck: Vec<_> = Card::deck().into_iter().map(|card| card.to_string().into()).collect();
    without(&all_cards(state), &deck)
}

/// The properties of a game whose cards no scenario can know, since the engine shuffled them.
pub fn objections(game: &[Exchange]) -> Vec<String> {
    let mut states = game.iter().rev().filter_map(|exchange| exchange.reply.state());
    match (game.first().map(|first| &first.request), states.next(), states.next()) {
        (Some(start), Some(state), before) if is_shuffled(start) => match before {
            None => against_deal(state),
            Some(before) => against_move(before, state),
        },
        _ => Vec::new(),
    }
}

fn against_deal(state: &State) -> Vec<String> {
    let each = 52 / players(state).len().max(1);
    let uneven = players(state).iter().filter(|player| pile(player).len() != each).map(|player| {
        let dealt = count(pile(player).len(), "card");
        format!("{} was dealt {dealt}, expected {each}", word(&player["name"]))
    });
    let repeats = Some(repeats(state)).filter(|cards| !cards.is_empty());
    uneven.chain(repeats.map(|cards| format!("the deal repeats {}", listed(&cards)))).collect()
}

fn against_move(before: &State, after: &State) -> Vec<String> {
    if !after.contains_key("table") {
        return Vec::new();
    }
    let (before, after) = (all_cards(before), all_cards(after));
    let changes = [(without(&before, &after), "lost"), (without(&after, &before), "gained")];
    let changes = changes.into_iter().filter(|(cards, _)| !cards.is_empty());
    changes.map(|(cards, verb)| format!("the game has {verb} {}", listed(&cards))).collect()
}
