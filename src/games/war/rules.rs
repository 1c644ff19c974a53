//! The rules, written to be read. Every grade rests on this file, so no fault has a branch here.

use std::cmp::Reverse;

use super::Card;
use super::state::{Player, Role, Seat, Start, State};

/// One down and one up.
pub const WAR_CARDS: usize = 2;

/// Why a start or a move is refused.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Illegal {
    TooFewPlayers,
    TooManyPlayers,
    EmptyName,
    RepeatedName,
    TooFewCards,
    GameOver,
}

pub fn start(Start { players, deck }: Start) -> Result<State, Illegal> {
    if let Some(why) = registration_problems(&players).next() {
        return Err(why);
    }
    deal(players, &deck.unwrap_or_else(shuffled_deck))
}

/// Two to four players join, each under a name of their own.
pub fn registration_problems(names: &[String]) -> impl Iterator<Item = Illegal> + use<> {
    let problems = [
        (Illegal::TooFewPlayers, names.len() < 2),
        (Illegal::TooManyPlayers, names.len() > 4),
        (Illegal::EmptyName, names.iter().any(|name| name.trim().is_empty())),
        (Illegal::RepeatedName, (0..names.len()).any(|at| names[..at].contains(&names[at]))),
    ];
    problems.into_iter().filter_map(|(why, found)| found.then_some(why))
}

/// The same shuffle every time, so that runs repeat. Pass a `deck` for another game.
pub fn shuffled_deck() -> Vec<Card> {
    let mut deck = Card::deck();
    // The powers of 20, modulo 53, visit each number from 1 to 52 once.
    let mut place = 1;
    for card in Card::deck() {
        place = place * 20 % 53;
        deck[place - 1] = card;
    }
    deck
}

/// One card at a time, round the table. The first card that a player gets is the top of their
/// pile, and what cannot be shared evenly is set aside.
pub fn deal(names: Vec<String>, deck: &[Card]) -> Result<State, Illegal> {
    let seats = names.len();
    let each =
        deck.len().checked_div(seats).filter(|each| *each > 0).ok_or(Illegal::TooFewCards)?;
    let player = |(seat, name)| Player {
        name,
        pile: deck.iter().copied().skip(seat).step_by(seats).take(each).collect(),
        count: each,
        role: Role::Player,
    };
    Ok(State { players: names.into_iter().enumerate().map(player).collect(), ..State::default() })
}

/// One showdown.
pub fn play(state: &mut State) -> Result<(), Illegal> {
    if state.winner.is_some() {
        return Err(Illegal::GameOver);
    }
    let leaders = if state.is_at_war() { war(state) } else { battle(state) };
    if let [taker] = leaders[..] {
        take_table(state, taker);
    }
    assign_roles(state, &leaders);
    count_cards(state);
    declare_winner(state);
    Ok(())
}

/// Everyone who holds cards turns one up. Returns those with the highest.
fn battle(state: &mut State) -> Vec<Seat> {
    let up = lay(state, &state.holders());
    highest(&up, Card::rank)
}

/// Those at war lay one card down and one up. Whoever cannot has run out.
fn war(state: &mut State) -> Vec<Seat> {
    let (able, run_out): (Vec<_>, Vec<_>) =
        state.warriors().into_iter().partition(|seat| state.held(*seat) >= WAR_CARDS);
    let richest = richest(state, &run_out);
    surrender(state, &run_out);
    if able.is_empty() {
        return richest.into_iter().collect();
    }
    let _down = lay(state, &able);
    let up = lay(state, &able);
    highest(&up, Card::rank)
}

/// Each of `seats`, who must all hold a card, moves their top card to the table.
pub fn lay(state: &mut State, seats: &[Seat]) -> Vec<(Seat, Card)> {
    let laid: Vec<_> =
        seats.iter().map(|seat| (*seat, state.players[*seat].pile.remove(0))).collect();
    state.table.extend(laid.iter().map(|(_, card)| card));
    laid
}

/// More than one seat means a tie. A tie below the highest card counts for nothing.
pub fn highest<V: Ord>(laid: &[(Seat, Card)], value: impl Fn(Card) -> V) -> Vec<Seat> {
    let best = laid.iter().map(|(_, card)| value(*card)).max();
    laid.iter().filter(|(_, card)| Some(value(*card)) == best).map(|(seat, _)| *seat).collect()
}

/// The one with most cards; among equals, the first registered.
pub fn richest(state: &State, seats: &[Seat]) -> Option<Seat> {
    seats.iter().copied().min_by_key(|seat| Reverse(state.held(*seat)))
}

/// The cards of those who have run out join the table.
pub fn surrender(state: &mut State, seats: &[Seat]) {
    for seat in seats {
        state.table.append(&mut state.players[*seat].pile);
    }
}

/// The won cards go under the pile, here in the order in which they were laid.
pub fn take_table(state: &mut State, taker: Seat) {
    state.players[taker].pile.append(&mut state.table);
}

/// Those who tied are at war, even if that took their last card, and the rest stand by.
pub fn assign_roles(state: &mut State, leaders: &[Seat]) {
    let at_war = state.is_at_war();
    for (seat, player) in state.players.iter_mut().enumerate() {
        player.role = if leaders.contains(&seat) {
            Role::Player
        } else if player.pile.is_empty() {
            Role::Viewer
        } else if at_war {
            Role::Bystander
        } else {
            Role::Player
        };
    }
}

pub fn count_cards(state: &mut State) {
    for player in &mut state.players {
        player.count = player.pile.len();
    }
}

/// The game ends when one player holds every card in play.
pub fn declare_winner(state: &mut State) {
    state.winner = match state.holders()[..] {
        [last] if !state.is_at_war() => Some(state.players[last].name.clone()),
        _ => None,
    };
}

impl Illegal {
    pub fn reason(self) -> &'static str {
        match self {
            Self::TooFewPlayers => "a game needs at least two players",
            Self::TooManyPlayers => "a game has at most four players",
            Self::EmptyName => "a name cannot be empty",
            Self::RepeatedName => "two players cannot have the same name",
            Self::TooFewCards => "the deck needs a card for each player",
            Self::GameOver => "the game is over",
        }
    }
}
