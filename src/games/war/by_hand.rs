//! What the search and the runner need to know of War, beyond its rules.

use fastrand::Rng;
use serde::Deserialize;
use serde_json::{Value, json};

use super::rules::{self, War};
use super::state::{Move, Player, Role, State};
use super::{choices, position};
use crate::base::error::{Result, choose};
use crate::engine::{self, Exchange, Reply, Request, to_state};
use crate::model::layout::Card;
use crate::model::{BadMove, GameSchema, Handwritten, Rulebook, Rules, Trace, Variant, word};

const NAMES: [&str; 5] = ["Ann", "Bob", "Cy", "Dee", "Eve"];
const BAD_NAME: BadMove = BadMove { name: "bad-name", words: "an empty or repeated name" };

pub fn rulebook() -> Rulebook {
    Rulebook::new(War).with_hand(&War)
}

impl Handwritten for War {
    fn read_move(&self, choice: &Value) -> Option<Result<Value>> {
        Some(choose("move", &word(choice), &["play"]).map(Value::from))
    }

    fn check_position(&self, position: &engine::State) -> Result<()> {
        position::check(position)
    }

    fn bad_moves(&self) -> &'static [BadMove] {
        &[BAD_NAME]
    }

    fn bad_start(&self, options: &engine::State) -> Option<BadMove> {
        let names = Vec::<String>::deserialize(options.get("players")?).ok()?;
        rules::check_names(&names, &mut Trace::new(&Variant::default(), &[]))
            .err()
            .map(|_| BAD_NAME)
    }

    fn leaves_choices(&self) -> bool {
        true
    }

    fn allow_choices(&self, variant: &Variant, game: &[Exchange], expected: &mut engine::State) {
        choices::allow(variant, game, expected);
    }

    fn resume(&self, own: &engine::State, position: &mut engine::State) {
        choices::resume(own, position);
    }

    /// A war cannot be set where no move stops in one, nor where its table hides the tied rank.
    fn is_asked(&self, variant: &Variant, request: &Request) -> bool {
        let (Request::Start(fields) | Request::Set(fields)) = request else { return true };
        let length = |field| fields.get(field).and_then(Value::as_array).map_or(0, Vec::len);
        let has_war = variant.get("move") != "round" && variant.get("down") != "rank";
        (variant.get("seats") != "2" || length("players") == 2) && (has_war || length("table") == 0)
    }

    fn is_forced(&self, game: &[Exchange]) -> bool {
        let is_dealt = |first: &&Exchange| matches!(first.reply, Reply::Done(_));
        !game.first().filter(is_dealt).is_some_and(|first| choices::is_shuffled(&first.request))
    }

    fn objections(&self, game: &[Exchange]) -> Vec<String> {
        choices::objections(game)
    }

    fn random_start(&self, random: &mut Rng) -> Option<engine::State> {
        let mut deck = Card::deck();
        random.shuffle(&mut deck);
        Some(to_state(&json!({"players": NAMES[..random.usize(2..=4)], "deck": deck})))
    }

    fn odd_starts(&self) -> Vec<engine::State> {
        let pairs = [["", "Bob"], ["", ""], ["Ann", "Ann"], ["Bob", "Bob"], ["Ann", ""]];
        let others = [&NAMES[..1], &NAMES, &["Ann", "Bob", "Ann"]];
        let lists = pairs.iter().map(|pair| &pair[..]).chain(others);
        lists.map(|names| to_state(&json!({"players": names}))).collect()
    }

    fn random_position(&self, random: &mut Rng) -> Option<engine::State> {
        let variant = Variant::default();
        loop {
            let mut state = short_game(random);
            let play = |_| War.play(&mut state, (), Move::Play, &mut Trace::new(&variant, &[]));
            let played = (0..random.u8(..3)).try_for_each(play);
            if played.is_ok() && (state.winner.is_none() || random.u8(..4) == 0) {
                return Some(to_state(&state));
            }
        }
    }

    /// It is refused once the game is over.
    fn odd_moves(&self, _: &GameSchema, _: &engine::State, _: &mut Rng) -> Option<Vec<Value>> {
        Some(vec!["play".into()])
    }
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
