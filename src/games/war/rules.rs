//! The rules, written to be read. Every grade rests on this file.

use std::cmp::Reverse;

use super::state::{Move, Player, Role, Seat, Start, State};
use crate::base::text::count;
use crate::engine::Game;
use crate::model::layout::Card;
use crate::model::{GameSchema, Refusal, Rules, Trace};

/// The game, for `impl Engine<War>`. Everyone plays at once, so a move is by no side: `()`.
#[derive(Debug, Clone, Copy)]
pub struct War;

impl Game for War {
    const NAME: &'static str = "war";
    type State = State;
    type Start = Start;
    type Side = ();
    type Move = Move;
}

impl Rules for War {
    fn schema(&self) -> GameSchema {
        include_str!("schema.yaml").parse().expect("the schema is valid")
    }

    fn start(&self, Start { players, deck }: Start, trace: &mut Trace) -> Result<State, Refusal> {
        register(&players, trace)?;
        let is_given = deck.is_some();
        let state = deal(players, &deck.unwrap_or_else(shuffled_deck), trace)?;
        trace.fact("given-deck", is_given);
        Ok(state)
    }

    fn moves(&self, state: &State, _: &mut Trace) -> Vec<Move> {
        if state.winner.is_some() { Vec::new() } else { vec![Move::Play] }
    }

    /// One showdown or, under `move=round`, as many as it takes until somebody takes the table.
    fn play(&self, state: &mut State, (): (), _: Move, trace: &mut Trace) -> Result<(), Refusal> {
        if state.winner.is_some() {
            return trace.require("in-play", false, "the game is over");
        }
        for showdowns in 1_usize.. {
            let staked = state.table.len();
            trace.fact("showdowns", showdowns);
            showdown(state, trace);
            if !trace.follows("move", "round")
                || state.table.len() <= staked
                || state.winner.is_some()
            {
                break;
            }
        }
        Ok(())
    }
}

fn showdown(state: &mut State, trace: &mut Trace) {
    let before = state.clone();
    trace.fact("at-war", state.is_at_war());
    let leaders = if state.is_at_war() { war(state, trace) } else { battle(state, trace) };
    let at_stake = state.table.len();
    if let [taker] = leaders[..] {
        take_table(&before, state, taker, trace);
    }
    trace.fact("war-goes-on", state.is_at_war());
    assign_roles(state, &leaders, trace);
    note_changed_roles(&before, state, trace);
    for player in &mut state.players {
        trace.fact("kept", player.count);
        player.count = trace.number("count", player.pile.len());
    }
    declare_winner(state, trace);
    trace.tell(state, || outcome(state, &leaders, at_stake));
}

/// Two to four players join, each under a name of their own.
pub fn register(names: &[String], trace: &mut Trace) -> Result<(), Refusal> {
    trace.require("enough-players", names.len() >= 2, "a game needs at least two players")?;
    trace.require("few-enough", names.len() <= 4, "a game has at most four players")?;
    check_names(names, trace)
}

pub fn check_names(names: &[String], trace: &mut Trace) -> Result<(), Refusal> {
    let are_named = names.iter().all(|name| !name.trim().is_empty());
    trace.require("named", are_named, "a name cannot be empty")?;
    let are_distinct = (0..names.len()).all(|at| !names[..at].contains(&names[at]));
    trace.require("distinct", are_distinct, "two players cannot have the same name")
}

/// The same shuffle every time, so that runs repeat. Pass a `deck` for another game.
fn shuffled_deck() -> Vec<Card> {
    let mut deck = Card::deck();
    // The powers of 20, modulo 53, visit each number from 1 to 52 once.
    let mut place = 1;
    for card in Card::deck() {
        place = place * 20 % 53;
        deck[place - 1] = card;
    }
    deck
}

/// One card or one block at a time, round the table. The first card that a player gets is the top of their
/// pile, and what cannot be shared evenly is set aside.
fn deal(names: Vec<String>, deck: &[Card], trace: &mut Trace) -> Result<State, Refusal> {
    let seats = names.len();
    let each = deck.len().checked_div(seats).filter(|each| *each > 0);
    let each = each.ok_or("the deck needs a card for each player")?;
    trace.fact("players", seats);
    trace.fact("each", each);
    trace.fact("deck-size", deck.len());
    trace.fact("spare", deck.len() % seats);
    let seated = |name| Player { name, pile: Vec::new(), count: 0, role: Role::Player };
    let mut players: Vec<_> = names.into_iter().map(seated).collect();
    let cards = deck.iter().cycle().skip(trace.number("first-dealt", 0));
    let block = if trace.follows("deal", "blocks") { each } else { 1 };
    let at_a_time = trace.number("cards-at-a-time", block);
    for (at, card) in cards.take(trace.number("dealt", each * seats)).enumerate() {
        let player = &mut players[at / at_a_time % seats];
        player.pile.insert(trace.number("dealt-under", player.count), *card);
        player.count += 1;
    }
    Ok(State { players, ..State::default() })
}

/// Everyone who holds cards turns one up. Returns those with the highest.
fn battle(state: &mut State, trace: &mut Trace) -> Vec<Seat> {
    let holders = state.holders();
    let up: Vec<_> = holders.iter().map(|seat| (*seat, state.players[*seat].pile[0])).collect();
    holders.into_iter().for_each(|seat| state.lay(seat, 1));
    trace.tell(state, || deeds(state, &up, &[]));
    let leaders = highest(&up, trace);
    mark_tie(state, &up, &leaders, trace);
    leaders
}

/// Under `down=rank` the next war needs the tied rank, so a tied card is laid on top.
fn mark_tie(state: &mut State, up: &[(Seat, Card)], leaders: &[Seat], trace: &Trace) {
    let tied = up.iter().find(|(seat, _)| leaders.len() > 1 && leaders.contains(seat));
    if let Some((_, tied)) = tied.filter(|_| trace.follows("down", "rank")) {
        state.table.sort_by_key(|card| card == tied);
    }
}

fn cards_down(state: &State, trace: &Trace) -> usize {
    match state.table.last() {
        Some(tied) if trace.follows("down", "rank") => usize::from(tied.rank()) - 1,
        _ => ["0", "1", "2", "3"].iter().position(|it| trace.follows("down", it)).unwrap_or(1),
    }
}

/// Those at war lay their cards down, and one up. Whoever cannot has run out, and their cards join
/// the table.
fn war(state: &mut State, trace: &mut Trace) -> Vec<Seat> {
    let warriors = state.seats(|player| {
        trace.fact("role", player.role.name());
        trace.decide("fights", player.role == Role::Player)
    });
    for (fact, cards) in [("no-card", 0), ("one-card", 1), ("two-cards", 2)] {
        trace.fact(fact, warriors.iter().any(|seat| state.held(*seat) == cards));
    }
    let down = cards_down(state, trace);
    for (fact, cards) in [("just-enough", down + 1), ("one-short", down)] {
        trace.fact(fact, warriors.iter().any(|seat| state.held(*seat) == cards));
    }
    let down = trace.number("cards-down", down);
    let needed = trace.number("cards-needed", down + 1);
    let (able, run_out): (Vec<_>, Vec<_>) =
        warriors.into_iter().partition(|seat| state.held(*seat) >= needed);
    trace.fact("runs-out", !run_out.is_empty());
    trace.fact("all-out", able.is_empty());
    let survivor = able.is_empty().then(|| richest_of_all_out(state, &run_out, trace));
    for seat in &run_out {
        if trace.decide("surrenders", true) {
            state.lay(*seat, usize::MAX);
        }
    }
    let deciding = trace.number("deciding-card", down);
    let card = |seat: Seat| state.players[seat].pile[deciding.min(state.held(seat) - 1)];
    let up: Vec<_> = able.iter().map(|seat| (*seat, card(*seat))).collect();
    for _ in 0..=down {
        able.iter().for_each(|seat| state.lay(*seat, 1));
    }
    trace.tell(state, || deeds(state, &up, &run_out));
    let leaders = survivor.map_or_else(|| highest(&up, trace), Vec::from_iter);
    mark_tie(state, &up, &leaders, trace);
    leaders
}

fn deeds(state: &State, up: &[(Seat, Card)], run_out: &[Seat]) -> String {
    let shown =
        up.iter().map(|(seat, card)| format!("{} turns up {}", state.name(*seat), card.face()));
    let stuck = run_out.iter().map(|seat| format!("{} runs out", state.name(*seat)));
    shown.chain(stuck).collect::<Vec<_>>().join(", ") + "."
}

fn outcome(state: &State, leaders: &[Seat], at_stake: usize) -> String {
    let names = leaders.iter().map(|seat| state.name(*seat)).collect::<Vec<_>>().join(" and ");
    match (state.is_at_war(), state.players.iter().any(|player| player.role == Role::Bystander)) {
        (true, true) => format!("A tie: {names} go to war, and the others stand by."),
        (true, false) => format!("A tie: {names} go to war."),
        (false, _) => format!("{names} takes {}.", count(at_stake, "card")),
    }
}

/// The one who had most cards; among equals, the first registered.
fn richest_of_all_out(state: &State, seats: &[Seat], trace: &mut Trace) -> Option<Seat> {
    trace
        .fact("equal-stocks", seats.windows(2).all(|two| state.held(two[0]) == state.held(two[1])));
    if !trace.decide("most-takes", true) {
        return seats.first().copied();
    }
    let most = seats.iter().map(|seat| state.held(*seat)).max();
    let mut richest = seats.iter().copied().filter(|seat| Some(state.held(*seat)) == most);
    if trace.decide("first-among-equals", true) { richest.next() } else { richest.next_back() }
}

/// More than one seat means a tie. A tie below the highest card counts for nothing.
fn highest(up: &[(Seat, Card)], trace: &mut Trace) -> Vec<Seat> {
    let is_paired = |card: Card| up.iter().filter(|(_, it)| it.rank() == card.rank()).count() > 1;
    trace.fact("turned-up", up.len());
    trace.fact("top-rank", up.iter().map(|(_, card)| card.rank()).max().unwrap_or(0));
    trace.fact("any-pair", up.iter().any(|(_, card)| is_paired(*card)));
    let mut values = Vec::new();
    for (seat, card) in up {
        trace.fact("rank", card.rank());
        trace.fact("suit", card.suit_rank());
        trace.fact("paired", is_paired(*card));
        if trace.decide("competes", true) {
            let value = (trace.number("value", card.rank()), trace.number("suit-value", 0_u8));
            values.push((*seat, value));
        }
    }
    let best = values.iter().map(|(_, value)| *value).max();
    values.retain(|(_, value)| Some(*value) == best);
    if !trace.decide("tie", values.len() > 1) {
        values.truncate(1);
    }
    values.into_iter().map(|(seat, _)| seat).collect()
}

/// The won cards go under the pile, here in the order in which they were laid.
fn take_table(before: &State, state: &mut State, taker: Seat, trace: &mut Trace) {
    let mut won = std::mem::take(&mut state.table);
    won.retain(|card| {
        trace.fact("staked", before.table.contains(card));
        trace.fact("own-card", before.players[taker].pile.contains(card));
        trace.decide("won", true)
    });
    let under = trace.number("won-under", state.held(taker));
    state.players[taker].pile.splice(under..under, won);
}

/// Those who tied are at war, even if that took their last card, and the rest stand by.
fn assign_roles(state: &mut State, leaders: &[Seat], trace: &mut Trace) {
    let at_war = state.is_at_war();
    for (seat, player) in state.players.iter_mut().enumerate() {
        trace.fact("role", player.role.name());
        trace.fact("empty", player.pile.is_empty());
        player.role = if trace.decide("plays-on", leaders.contains(&seat)) {
            Role::Player
        } else if trace.decide("is-out", player.pile.is_empty() && !leaders.contains(&seat)) {
            Role::Viewer
        } else if trace.decide("stands-by", at_war) {
            Role::Bystander
        } else {
            Role::Player
        };
    }
}

fn note_changed_roles(before: &State, after: &State, trace: &mut Trace) {
    for (fact, change) in [
        ("steps-aside", (Role::Player, Role::Bystander)),
        ("bystander-stays", (Role::Bystander, Role::Bystander)),
        ("rejoins", (Role::Bystander, Role::Player)),
        ("drops-out", (Role::Player, Role::Viewer)),
        ("viewer-stays", (Role::Viewer, Role::Viewer)),
    ] {
        let mut pairs = before.players.iter().zip(&after.players);
        trace.fact(fact, pairs.any(|(was, is)| (was.role, is.role) == change));
    }
}

/// The game ends when one player holds every card in play.
pub fn declare_winner(state: &mut State, trace: &mut Trace) {
    let holders = state.holders();
    let richest = holders.iter().copied().min_by_key(|seat| Reverse(state.held(*seat)));
    trace.fact("holders", holders.len());
    trace.fact("someone-out", holders.len() < state.players.len());
    trace.fact("largest-pile", richest.map_or(0, |seat| state.held(seat)));
    let ends = trace.decide("ends", holders.len() == 1 && !state.is_at_war());
    state.winner = richest.filter(|_| ends).map(|seat| state.players[seat].name.clone());
}
