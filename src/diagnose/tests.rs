mod bugs;
mod every_game;
mod gunner;
mod gunner_bugs;
mod inference;
mod kalah;
mod kalah_bugs;

use std::collections::BTreeSet;

use super::{Diagnoser, Diagnosis};
use crate::base::parallel;
use crate::engine::Driver;
use crate::games;
use crate::model::Fault;
use crate::run::{self, Outcome, RunConfig, Suite};

fn mancala(rules: &str) -> Suite {
    Suite::load(
        RunConfig::new(games::registry(None).find("mancala").unwrap(), rules).unwrap(),
        &[],
        &games::registry(None),
    )
    .unwrap()
}

fn outcomes(suite: &Suite, faults: &[Fault]) -> Vec<Outcome> {
    run::run(suite, &mut *suite.config.game.reference(&suite.config.variant, faults).unwrap())
}

fn names(faults: impl IntoIterator<Item = Fault>) -> BTreeSet<String> {
    faults.into_iter().map(|fault| fault.to_string()).collect()
}

fn diagnosis(suite: &Suite, diagnoser: &Diagnoser, engine: &mut dyn Driver) -> Option<Diagnosis> {
    diagnoser.diagnose(&run::run(suite, engine), engine)
}

/// The faults that are named, when they are named as exact.
fn diagnosed(suite: &Suite, diagnoser: &Diagnoser, faults: &[Fault]) -> Option<BTreeSet<String>> {
    let mut engine = suite.config.game.reference(&suite.config.variant, faults).unwrap();
    let diagnosis = diagnosis(suite, diagnoser, &mut *engine)?;
    diagnosis.exact.then(|| names(diagnosis.faults()))
}

fn every_fault(suite: &Suite) -> Vec<Fault> {
    let seats = [None, Some("south"), Some("north")];
    let known = suite.config.game.schema().faults.iter();
    known.flat_map(|known| seats.map(|seat| Fault::catalogued(known, seat))).collect()
}

#[test]
fn each_mancala_fault_alone_is_diagnosed_exactly_on_both_seats_and_on_either() {
    let suite = mancala("classroom");
    let faults = every_fault(&suite);
    assert_eq!(faults.len(), 75);
    let diagnoser = Diagnoser::new(&suite.config);
    parallel::map(&faults, parallel::cores(), |fault| {
        assert_eq!(
            diagnosed(&suite, &diagnoser, std::slice::from_ref(fault)),
            Some(names([fault.clone()]))
        )
    });
}

#[test]
fn nine_in_ten_pairs_of_mancala_faults_are_diagnosed_exactly() {
    let suite = mancala("classroom");
    let faults: Vec<_> =
        every_fault(&suite).into_iter().filter(|fault| fault.seat.is_none()).collect();
    let pairs: Vec<_> = (0..faults.len())
        .flat_map(|one| (0..one).map(move |other| (one, other)))
        .map(|(one, other)| [faults[one].clone(), faults[other].clone()])
        .collect();
    let diagnoser = Diagnoser::new(&suite.config);
    let results = parallel::map(&pairs, parallel::cores(), |pair| {
        (names(pair.clone()), diagnosed(&suite, &diagnoser, pair))
    });
    let missed: Vec<_> =
        results.iter().filter(|(put_in, named)| Some(put_in) != named.as_ref()).collect();
    assert!(missed.len() * 10 <= pairs.len(), "{} of {}: {missed:#?}", missed.len(), pairs.len());
    // The others are pairs in which one fault hides the other; no innocent fault is ever named.
    for (put_in, named) in missed {
        assert!(
            named.as_ref().is_some_and(|named| named.is_subset(put_in)),
            "{put_in:?} gave {named:?}"
        );
    }
}

#[test]
fn a_mistake_in_one_mancala_rule_costs_only_that_rule() {
    for rules in ["classroom", "no-capture", "forfeit"] {
        let suite = mancala(rules);
        // Every rule needs seeds to be sown rightly, and every game to go on while it should.
        for fault in every_fault(&suite)
            .into_iter()
            .filter(|fault| ["capture", "extra-turn", "invalid-move"].contains(&&*fault.known.rule))
        {
            for Outcome { scenario, .. } in outcomes(&suite, std::slice::from_ref(&fault))
                .iter()
                .filter(|outcome| !outcome.passed())
            {
                let rule = &scenario.source.rule;
                let also_ends_game = rule == "end-game"
                    && match &*fault.known.rule {
                        "capture" => scenario.name.starts_with("a capture that empties"),
                        _ => false,
                    };
                assert!(
                    *rule == fault.known.rule || also_ends_game,
                    "{fault} fails {} under {rules}",
                    scenario.place()
                );
            }
        }
    }
}
