//! Which rules an engine has given no proof of, since it never makes a move that bears on them.

use super::probe::Probe;
use super::suspect::Bench;
use crate::engine::{Reply, Request};
use crate::model::Fault;

/// A rule about legal moves is proven by a move that changes the board just as the rules with the
/// engine's `faults` foretell. Rules that settle the same thing, such as who is next, prove one
/// another: a fault can put one of them out of reach.
pub fn unproven(bench: &Bench, probes: &[Probe], faults: &[Fault]) -> Vec<&'static str> {
    let (config, suspect) = (bench.config, bench.suspect(faults));
    let (mut asked, mut proven) = (Vec::new(), Vec::new());
    for probe @ Probe { before, request, .. } in probes {
        let (Request::Move { .. }, Reply::Done(_)) = (request, &probe.expected) else { continue };
        let is_moved =
            |(field, value): (&String, _)| field != "turn" && before.get(field) != Some(value);
        let has_moved =
            matches!(&probe.answer, Ok(Reply::Done(state)) if state.iter().any(is_moved));
        let mut is_proof = None;
        for situation in config.situations_in(before, request) {
            let about = config.game.settled_by(situation).ok_or(&situation.rule);
            if !asked.contains(&(&*situation.rule, about)) {
                asked.push((&*situation.rule, about));
            }
            let is_proof =
                || *is_proof.get_or_insert_with(|| has_moved && suspect.reproduces(probe));
            if !proven.contains(&about) && { is_proof }() {
                proven.push(about);
            }
        }
    }
    asked.into_iter().filter(|(_, about)| !proven.contains(about)).map(|(rule, _)| rule).collect()
}
