//! What a game gets by being registered.

use rstest::rstest;

use super::{diagnosed, names, outcomes};
use crate::base::parallel;
use crate::diagnose::Diagnoser;
use crate::games;
use crate::model::{AnyGame, Fault, Variant};
use crate::run::{self, Outcome, RunConfig, Suite};

const MISSPELT: &str = "check that the schema spells its decisions and facts as the rules do";

fn suite(game: &AnyGame, rules: &str) -> Suite {
    Suite::load(RunConfig::new(game.clone(), rules).unwrap(), &[], &games::registry(None)).unwrap()
}

fn faults(game: &AnyGame) -> Vec<Fault> {
    game.schema().faults.iter().map(|known| Fault::catalogued(known, None)).collect()
}

#[test]
fn the_reference_passes_its_suite_under_every_combination_that_it_was_written_for() {
    for game in games::built_in() {
        let schema = game.schema();
        let is_written = |variant: &Variant| {
            let is_derived =
                |name: &str, values: &[String]| values.iter().any(|it| it == variant.get(name));
            !schema.options.iter().any(|option| is_derived(&option.name, &option.derived))
        };
        let all = Variant::parse(schema, "").unwrap().relatives(schema);
        for rules in all.into_iter().filter(is_written).map(|it| it.shortest_name(schema)) {
            let outcomes = outcomes(&suite(game, &rules), &[]);
            let failed = outcomes.iter().filter(|outcome| !outcome.passed());
            let failed: Vec<_> = failed.map(|outcome| outcome.scenario.place()).collect();
            assert!(failed.is_empty(), "under {rules}: {failed:?}");
        }
    }
}

#[rstest]
#[case("mancala", "ayo")]
#[case("mancala", "pits=3,sweep=counted,relay=own")]
#[case("mancala", "pits=8,sweep=to-emptier,end=mover-stuck,illegal=forfeit")]
#[case("war", "down=rank,deal=blocks")]
#[case("war", "move=round,down=0")]
fn a_derived_suite_fails_each_neighbouring_rule_set(#[case] game: &str, #[case] rules: &str) {
    let suite = suite(&games::registry(None).find(game).unwrap(), rules);
    let RunConfig { game, variant, .. } = &suite.config;
    let options = game.schema().options.iter().filter(|it| !it.resizes && it.name != "seats");
    for option in options {
        for value in &option.values {
            let mut engine = game.reference(&variant.setting(&option.name, value), &[]).unwrap();
            let passes = run::run(&suite, &mut *engine).iter().all(Outcome::passed);
            assert_eq!(passes, value == variant.get(&option.name), "{}={value}", option.name);
        }
    }
}

#[test]
fn every_game_describes_its_state() {
    for game in games::built_in() {
        assert!(!game.schema().is_free(), "{}: its schema needs `layout` or `fields`", game.name());
    }
}

#[test]
fn each_fault_is_named_exactly() {
    for game in games::built_in() {
        let suite = suite(game, "");
        let diagnoser = Diagnoser::new(&suite.config);
        parallel::map(&faults(game), parallel::cores(), |fault| {
            let named = diagnosed(&suite, &diagnoser, std::slice::from_ref(fault));
            assert_eq!(named, Some(names([fault.clone()])), "{}: {MISSPELT}", game.name());
        });
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_suite_reaches_every_situation_and_catches_most_mutants() {
    for game in games::built_in() {
        let audit = crate::diagnose::audit(&suite(game, ""), Vec::new()).unwrap();
        let unreached = audit.situations.iter().filter(|(_, scenarios)| *scenarios == 0);
        let unreached: Vec<_> = unreached.map(|(situation, _)| &situation.name).collect();
        assert!(
            unreached.is_empty(),
            "{}: add scenarios for {unreached:?}, or {MISSPELT}",
            game.name()
        );
        let (missed, total) = (audit.mutants.missed.len(), audit.mutants.total);
        assert!(
            missed * 3 < total,
            "{}: {missed} of {total} mutants are missed, and it must be under a third: see `gamespec audit`",
            game.name()
        );
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_search_finds_each_fault() {
    use crate::diagnose::Exploration;
    use crate::diagnose::explore::explore_for;

    for game in games::built_in() {
        let config = RunConfig::new(game.clone(), "").unwrap();
        parallel::map(&faults(game), parallel::cores(), |fault| {
            let mut engine = game.reference(&config.variant, std::slice::from_ref(fault)).unwrap();
            let search = Exploration { seed: 1, requests: Exploration::DEFAULT_REQUESTS };
            let found = explore_for(&config, &mut *engine, &search, 1).unwrap();
            assert_eq!(found.len(), 1, "{}: {fault} changes nothing: {MISSPELT}", game.name());
        });
    }
}
