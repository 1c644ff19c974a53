//! The situations that War's rules cover, and positions built to reach the rare ones.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::{Value, json};

use super::rules::{self, Illegal, WAR_CARDS};
use super::state::{Player, Role, Seat, Start, State};
use super::{Card, War, position};
use crate::engine::{self, Request, to_state};
use crate::model::{Probes, Situation, Variant};

const NAMES: [&str; 5] = ["Ann", "Bob", "Cy", "Dee", "Eve"];

/// What happened in a showdown.
struct Played {
    before: State,
    after: State,
}

impl Played {
    fn was_war(&self) -> bool {
        self.before.is_at_war()
    }

    fn ties(&self) -> bool {
        self.after.is_at_war()
    }

    /// The ranks that were turned up, the highest first.
    fn ranks(&self) -> Vec<u8> {
        let up = |player: &Player| match (self.was_war(), player.role) {
            (false, _) => player.pile.first().copied(),
            (true, Role::Player) => player.pile.get(WAR_CARDS - 1).copied(),
            (true, _) => None,
        };
        let mut ranks: Vec<_> = self.before.players.iter().filter_map(up).map(Card::rank).collect();
        ranks.sort_unstable_by(|one, other| other.cmp(one));
        ranks
    }

    fn is_won_with(&self, rank: u8) -> bool {
        !self.was_war() && !self.ties() && self.ranks().first() == Some(&rank)
    }

    fn has_lower_tie(&self) -> bool {
        !self.ties() && self.ranks().windows(2).any(|pair| pair[0] == pair[1])
    }

    /// How many cards each of those at war held.
    fn stocks(&self) -> Vec<usize> {
        let warriors = self.before.warriors().into_iter().filter(|_| self.was_war());
        warriors.map(|seat| self.before.held(seat)).collect()
    }

    fn all_run_out(&self) -> bool {
        self.was_war() && self.ranks().is_empty()
    }

    fn changes(&self, from: Role, to: Role) -> bool {
        let mut pairs = self.before.players.iter().zip(&self.after.players);
        pairs.any(|(before, after)| before.role == from && after.role == to)
    }

    fn ends(&self) -> bool {
        self.after.winner.is_some()
    }
}

static REFUSALS: [(Illegal, Situation); 5] = [
    (Illegal::TooFewPlayers, Situation::new("register", "a lone player")),
    (Illegal::TooManyPlayers, Situation::new("register", "a fifth player")),
    (Illegal::EmptyName, Situation::new("register", "an empty name")),
    (Illegal::RepeatedName, Situation::new("register", "a repeated name")),
    (Illegal::GameOver, Situation::new("end-game", "a move after the end")),
];

/// A case, and whether a start or a showdown is one.
type CaseOf<T> = (Situation, fn(&T) -> bool);

static DEALS: [CaseOf<Start>; 5] = [
    (Situation::new("deal", "a deal to three"), |start| start.players.len() == 3),
    (Situation::new("deal", "a deal to four"), |start| start.players.len() == 4),
    (Situation::new("deal", "a deal to two"), |start| start.players.len() == 2),
    (Situation::new("deal", "a given deck"), |start| start.deck.is_some()),
    (Situation::new("deal", "a shuffled deck"), |start| start.deck.is_none()),
];

#[rustfmt::skip]
static SHOWDOWNS: [CaseOf<Played>; 24] = [
    (Situation::new("run-out", "all at war run out, with equally many cards"), |m| m.all_run_out() && m.stocks().windows(2).all(|pair| pair[0] == pair[1])),
    (Situation::new("run-out", "all at war run out, and one had more"), |m| m.all_run_out() && m.stocks().windows(2).any(|pair| pair[0] != pair[1])),
    (Situation::new("run-out", "a player at war has one card"), |m| m.stocks().contains(&1)),
    (Situation::new("run-out", "a player at war has no card"), |m| m.stocks().contains(&0)),
    (Situation::new("end-game", "a war ends the game"), |m| m.ends() && m.was_war()),
    (Situation::new("end-game", "a battle ends the game"), |m| m.ends() && !m.was_war()),
    (Situation::new("end-game", "only one has a pile, but a war goes on"), |m| m.ties() && m.after.holders().len() == 1),
    (Situation::new("bystander", "a player is beaten while the others tie again"), |m| m.was_war() && m.changes(Role::Player, Role::Bystander)),
    (Situation::new("bystander", "a war goes on beside a bystander"), |m| m.changes(Role::Bystander, Role::Bystander)),
    (Situation::new("bystander", "a war ends, and a bystander rejoins"), |m| m.changes(Role::Bystander, Role::Player)),
    (Situation::new("bystander", "a war starts without a player"), |m| !m.was_war() && m.changes(Role::Player, Role::Bystander)),
    (Situation::new("war", "a war ties again"), |m| m.was_war() && m.ties()),
    (Situation::new("war", "a war is won"), |m| m.was_war() && !m.ties() && m.ranks().len() > 1),
    (Situation::new("war", "a battle ties"), |m| !m.was_war() && m.ties()),
    (Situation::new("war", "a tie below the highest card"), Played::has_lower_tie),
    (Situation::new("run-out", "a player at war has exactly two cards"), |m| m.stocks().contains(&WAR_CARDS)),
    (Situation::new("count", "a player becomes a viewer"), |m| !m.ends() && m.changes(Role::Player, Role::Viewer)),
    (Situation::new("battle", "an ace wins"), |m| m.is_won_with(14)),
    (Situation::new("battle", "a 10 wins"), |m| m.is_won_with(10)),
    (Situation::new("battle", "three or four turn up a card"), |m| !m.was_war() && m.ranks().len() > 2),
    (Situation::new("battle", "a battle is won"), |m| !m.was_war() && !m.ties()),
    (Situation::new("count", "play goes on beside a viewer"), |m| m.changes(Role::Viewer, Role::Viewer)),
    (Situation::new("end-game", "the game goes on"), |m| !m.ends()),
    (Situation::new("count", "cards change hands"), |m| !m.ties()),
];

fn matching<T>(cases: &'static [CaseOf<T>], event: &T) -> Vec<&'static Situation> {
    cases.iter().filter(|(_, is_one)| is_one(event)).map(|(case, _)| case).collect()
}

fn refusal(why: Illegal) -> Vec<&'static Situation> {
    REFUSALS.iter().filter(|(reason, _)| *reason == why).map(|(_, case)| case).collect()
}

/// Short piles of few ranks, which make for ties and for running out. Half of these games open
/// with a tie among any two or more.
fn short_game(random: &mut Rng) -> State {
    let deck = Card::deck();
    let mut by_rank: Vec<_> = deck.chunks(4).collect();
    let twos = by_rank.remove(0);
    random.shuffle(&mut by_rank);
    let tie = by_rank.remove(0);
    let mut stock = by_rank[..random.usize(2..=6)].concat();
    random.shuffle(&mut stock);
    let seats = random.usize(2..=4);
    let tied = if random.bool() { random.usize(2..=seats) } else { 0 };
    let mut tops = [&tie[..tied], &twos[..seats - tied]].concat();
    random.shuffle(&mut tops);
    let most = stock.len() / seats;
    let player = |(name, top): (&str, Card)| {
        let mut pile =
            stock.split_off(stock.len() - random.usize(..=most).max(random.usize(..=most)));
        if tied > 0 || pile.is_empty() {
            pile.insert(0, top);
        }
        Player { name: name.to_owned(), count: pile.len(), pile, role: Role::Player }
    };
    State { players: NAMES.into_iter().zip(tops).map(player).collect(), ..State::default() }
}

impl Probes for War {
    fn cases(&self, _variant: &Variant) -> Vec<&'static Situation> {
        let refusals = REFUSALS.iter().map(|(_, case)| case);
        let deals = DEALS.iter().rev().map(|(case, _)| case);
        refusals.chain(deals).chain(SHOWDOWNS.iter().rev().map(|(case, _)| case)).collect()
    }

    fn cases_in(
        &self,
        _variant: &Variant,
        before: &engine::State,
        request: &Request,
    ) -> Vec<&'static Situation> {
        let found = match request {
            Request::Start(options) => Start::deserialize(options)
                .map(|start| rules::start(start.clone()).map(|_| matching(&DEALS, &start))),
            Request::Move { .. } => State::deserialize(before).map(|before| {
                let mut after = before.clone();
                rules::play(&mut after).map(|()| matching(&SHOWDOWNS, &Played { before, after }))
            }),
            _ => return Vec::new(),
        };
        found.map(|found| found.unwrap_or_else(refusal)).unwrap_or_default()
    }

    /// With every card in its place, a wrong state is about the winner or about the counts.
    fn case_at_stake(
        &self,
        cases: &[&'static Situation],
        expected: &engine::State,
        actual: &engine::State,
    ) -> Option<&'static Situation> {
        let (wanted, found) =
            (State::deserialize(expected).ok()?, State::deserialize(actual).ok()?);
        let differs = |part: fn(&Player, &Player) -> bool| {
            wanted.players.iter().zip(&found.players).any(|(one, other)| part(one, other))
        };
        let rule = if differs(|one, other| one.pile != other.pile) {
            return None;
        } else if wanted.winner != found.winner {
            "end-game"
        } else if differs(|one, other| one.count != other.count) {
            "count"
        } else {
            return None;
        };
        cases.iter().copied().find(|case| case.rule == rule)
    }

    fn random_start(&self, random: &mut Rng) -> engine::State {
        let mut deck = Card::deck();
        random.shuffle(&mut deck);
        to_state(&json!({"players": NAMES[..random.usize(2..=4)], "deck": deck}))
    }

    fn odd_starts(&self) -> Vec<engine::State> {
        let lists: [&[&str]; 4] = [&NAMES[..1], &NAMES, &["Ann", ""], &["Ann", "Bob", "Ann"]];
        lists.map(|names| to_state(&json!({"players": names}))).into()
    }

    fn edge_position(&self, _variant: &Variant, random: &mut Rng) -> engine::State {
        loop {
            let mut state = short_game(random);
            let played = (0..random.u8(..3)).try_for_each(|_| rules::play(&mut state));
            if played.is_ok() && (state.winner.is_none() || random.u8(..4) == 0) {
                return to_state(&state);
            }
        }
    }

    /// It is refused once the game is over.
    fn odd_moves(&self, _position: &engine::State, _random: &mut Rng) -> Vec<Value> {
        vec!["play".into()]
    }

    /// With one player fewer, or without cards from the bottom of one pile.
    fn simpler(&self, _variant: &Variant, position: &engine::State) -> Vec<engine::State> {
        let Ok(state) = State::deserialize(position) else { return Vec::new() };
        let without_player = |seat: Seat| {
            let mut next = state.clone();
            next.players.remove(seat);
            next
        };
        let with_pile_cut = |(seat, keep): (Seat, usize)| {
            let mut next = state.clone();
            next.players[seat].pile.truncate(keep);
            rules::count_cards(&mut next);
            next
        };
        let seats = 0..state.players.len();
        let cuts = seats.clone().flat_map(|seat| {
            let held = state.held(seat);
            (0..held)
                .filter(move |keep| *keep < 6 || keep + 1 == held)
                .map(move |keep| (seat, keep))
        });
        let simpler = seats.map(without_player).chain(cuts.map(with_pile_cut));
        simpler.map(|next| to_state(&next)).filter(|next| position::check(next).is_ok()).collect()
    }

    fn symptom(&self, expected: &engine::State, actual: &engine::State) -> Option<&'static str> {
        let total = |state: &engine::State| {
            let is_whole = state.contains_key("players") && state.contains_key("table");
            is_whole.then(|| position::all_cards(state).len())
        };
        match total(actual)?.cmp(&total(expected)?) {
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Less => Some("cards are lost"),
            std::cmp::Ordering::Greater => Some("cards appear from nowhere"),
        }
    }
}
