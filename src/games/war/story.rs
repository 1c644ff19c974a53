//! A showdown step by step: the cards are laid, and then go where the reference has put them.

use serde::Deserialize;

use super::rules::WAR_CARDS;
use super::state::{self, Role, Seat};
use crate::base::text::count;
use crate::engine::{State, to_state};
use crate::model::layout::Card;
use crate::model::layout::piles::{LAID, TABLE, seat_name};
use crate::model::{Frame, word};

pub fn of(before: &State, after: &State) -> Option<Vec<Frame>> {
    let [before, after] = [before, after].map(|state| state::State::deserialize(state).ok());
    let (before, after) = (before?, after?);
    let (seats, each) =
        if before.is_at_war() { (before.warriors(), WAR_CARDS) } else { (before.holders(), 1) };
    let (able, run_out): (Vec<Seat>, Vec<Seat>) =
        seats.iter().partition(|seat| before.held(**seat) >= each);
    let name = |seat: Seat| word(&before.players[seat].name.as_str().into());
    let frame = |state: &state::State, active: Vec<String>, caption: String| {
        let mut state = to_state(state);
        for &seat in &able {
            let laid = before.players[seat].pile[..each].iter().map(Card::to_string);
            state["players"][seat][LAID] = laid.collect();
        }
        Frame { state, active, caption: Some(caption) }
    };

    let mut laying = before.clone();
    for &seat in &able {
        let player: &mut state::Player = &mut laying.players[seat];
        player.pile.drain(..each);
        player.count -= each;
    }
    let shown = able.iter().map(|&seat| {
        format!("{} turns up {}", name(seat), before.players[seat].pile[each - 1].face())
    });
    let deeds: Vec<_> =
        shown.chain(run_out.iter().map(|&seat| format!("{} runs out", name(seat)))).collect();
    let laid = frame(&laying, Vec::new(), format!("{}.", deeds.join(", ")));

    let outcome = if after.is_at_war() {
        let tied: Vec<_> = after.warriors().into_iter().map(name).collect();
        let waiting = after.players.iter().any(|player| player.role == Role::Bystander);
        let rest = if waiting { ", and the others stand by" } else { "" };
        frame(
            &after,
            vec![TABLE.to_owned()],
            format!("A tie: {} go to war{rest}.", tied.join(" and ")),
        )
    } else {
        let taker = seats.into_iter().find(|&seat| after.held(seat) > laying.held(seat))?;
        let taken = count(after.held(taker) - laying.held(taker), "card");
        frame(&after, vec![seat_name(taker)], format!("{} takes {taken}.", name(taker)))
    };
    Some(vec![laid, outcome])
}
