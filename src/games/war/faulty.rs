//! The reference with known faults put in: each replaces one phase of the game, from outside.

use super::Card;
use super::faults::FAULTS;
use super::rules::{self, Illegal, WAR_CARDS};
use super::state::{Role, Seat, Start, State};
use crate::model::Fault;

/// One bit for each entry of [`FAULTS`].
#[derive(Clone, Copy)]
pub struct Faulty(u64);

fn bit(id: &str) -> u64 {
    1 << FAULTS.iter().position(|known| known.id == id).expect("the id is in the catalogue")
}

impl Faulty {
    pub fn new(faults: &[Fault]) -> Self {
        Self(faults.iter().fold(0, |bits, fault| bits | bit(fault.known.id)))
    }

    fn has(self, id: &str) -> bool {
        self.0 & bit(id) != 0
    }

    pub fn start(self, Start { players, deck }: Start) -> Result<State, Illegal> {
        let is_noticed = |why: &Illegal| match why {
            Illegal::TooFewPlayers => !self.has("lone-player-starts"),
            Illegal::TooManyPlayers => !self.has("fifth-player-joins"),
            Illegal::EmptyName => !self.has("empty-name-accepted"),
            _ => !self.has("repeated-name-accepted"),
        };
        if let Some(why) = rules::registration_problems(&players).find(is_noticed) {
            return Err(why);
        }
        self.deal(players, deck.unwrap_or_else(rules::shuffled_deck))
    }

    fn deal(self, names: Vec<String>, mut deck: Vec<Card>) -> Result<State, Illegal> {
        let spare = deck.len() % names.len().max(1);
        if self.has("first-card-set-aside") {
            deck.rotate_left(spare);
        }
        let mut state = rules::deal(names, &deck)?;
        let (dealt, aside) = deck.split_at(deck.len() - spare);
        for (seat, player) in state.players.iter_mut().enumerate() {
            if self.has("deals-in-blocks") {
                player.pile = dealt[seat * player.count..][..player.count].to_vec();
            }
            if self.has("no-card-set-aside") {
                player.pile.extend(aside.get(seat));
            }
            if self.has("piles-upside-down") {
                player.pile.reverse();
            }
        }
        rules::count_cards(&mut state);
        Ok(state)
    }

    pub fn play(self, state: &mut State) -> Result<(), Illegal> {
        if state.winner.is_some() {
            return if self.has("plays-after-end") { Ok(()) } else { Err(Illegal::GameOver) };
        }
        let before = state.clone();
        let leaders = if state.is_at_war() { self.war(state) } else { self.battle(state) };
        let before_taking = state.clone();
        if let [taker] = leaders[..] {
            self.take_table(&before, state, taker);
        }
        self.assign_roles(&before, state, &leaders);
        rules::count_cards(state);
        if self.has("count-misses-won-cards") {
            for (seat, player) in state.players.iter_mut().enumerate() {
                let laid = before.held(seat) - before_taking.held(seat);
                player.count = before.players[seat].count.saturating_sub(laid);
            }
        }
        self.declare_winner(state);
        Ok(())
    }

    fn highest(self, laid: &[(Seat, Card)]) -> Vec<Seat> {
        rules::highest(laid, |card| {
            let text = self.has("ranks-compared-as-text").then(|| card.rank_name());
            let rank = if self.has("ace-low") && card.rank() == 14 { 1 } else { card.rank() };
            (text, rank, self.has("suits-break-ties").then(|| card.suit()))
        })
    }

    fn battle(self, state: &mut State) -> Vec<Seat> {
        let up = rules::lay(state, &state.holders());
        let mut leaders = self.highest(&up);
        if self.has("lower-tie-starts-war") && leaders.len() == 1 {
            let is_tied = |(seat, card): &(Seat, Card)| {
                up.iter().any(|(other, its)| other != seat && its.rank() == card.rank())
            };
            let tied: Vec<_> = up.iter().copied().filter(is_tied).collect();
            if !tied.is_empty() {
                leaders = self.highest(&tied);
            }
        }
        if self.has("tie-goes-to-first") {
            leaders.truncate(1);
        }
        leaders
    }

    fn war(self, state: &mut State) -> Vec<Seat> {
        let lays = match (self.has("no-card-down"), self.has("three-cards-down")) {
            (true, _) => 1,
            (_, true) => 4,
            _ => WAR_CARDS,
        };
        let needs = match (self.has("last-card-fights"), self.has("two-cards-run-out")) {
            (true, _) => 1,
            (_, true) => lays + 1,
            _ => lays,
        };
        let joins = self.has("bystanders-join-war");
        let warriors =
            if joins { state.seats(|p| p.role != Role::Viewer) } else { state.warriors() };
        let (able, mut run_out): (Vec<_>, Vec<_>) =
            warriors.into_iter().partition(|seat| state.held(*seat) >= needs);
        if able.is_empty() {
            return self.all_run_out(state, &mut run_out).into_iter().collect();
        }
        if !self.has("run-out-keeps-card") {
            rules::surrender(state, &run_out);
        }
        let deciding = if self.has("down-card-decides") { 0 } else { lays - 1 };
        let card = |seat: Seat| state.players[seat].pile[deciding.min(state.held(seat) - 1)];
        let up: Vec<_> = able.iter().map(|seat| (*seat, card(*seat))).collect();
        for _ in 0..lays {
            let left: Vec<_> = able.iter().copied().filter(|seat| state.held(*seat) > 0).collect();
            rules::lay(state, &left);
        }
        let mut leaders = self.highest(&up);
        if self.has("second-tie-goes-to-first") {
            leaders.truncate(1);
        }
        leaders
    }

    fn all_run_out(self, state: &mut State, seats: &mut [Seat]) -> Option<Seat> {
        let first = seats.first().copied().filter(|_| self.has("all-out-first-takes"));
        if self.has("all-out-last-takes") {
            seats.reverse();
        }
        let taker = first.or(rules::richest(state, seats));
        seats.sort_unstable();
        rules::surrender(state, seats);
        taker
    }

    fn take_table(self, before: &State, state: &mut State, taker: Seat) {
        if self.has("winning-card-lost") && !before.is_at_war() {
            state.table.retain(|card| Some(card) != before.players[taker].pile.first());
        }
        if self.has("tied-cards-lost") {
            state.table.drain(..before.table.len());
        }
        let won = state.table.len();
        rules::take_table(state, taker);
        if self.has("won-cards-on-top") {
            state.players[taker].pile.rotate_right(won);
        }
    }

    fn assign_roles(self, before: &State, state: &mut State, leaders: &[Seat]) {
        rules::assign_roles(state, leaders);
        let was_war = before.is_at_war();
        for (player, was) in state.players.iter_mut().zip(&before.players) {
            player.role = match (was.role, player.role) {
                (_, Role::Bystander) if self.has("never-bystander") => Role::Player,
                (Role::Player, Role::Bystander) if was_war && self.has("beaten-stay-at-war") => {
                    Role::Player
                }
                (Role::Bystander, Role::Player) if self.has("bystander-stays-out") => was.role,
                (Role::Player, Role::Viewer) if self.has("never-viewer") => was.role,
                (_, role) => role,
            };
        }
    }

    fn declare_winner(self, state: &mut State) {
        rules::declare_winner(state);
        let holders = state.holders();
        let is_early = if state.is_at_war() {
            self.has("ends-during-war") && holders.len() == 1
        } else {
            self.has("ends-at-first-out") && holders.len() < state.players.len()
        };
        if is_early {
            let leader = rules::richest(state, &holders);
            state.winner = leader.map(|seat| state.players[seat].name.clone());
        }
        if self.has("needs-all-52") && holders.iter().all(|seat| state.held(*seat) < 52) {
            state.winner = None;
        }
    }
}
