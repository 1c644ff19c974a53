//! Bugs that are in no catalogue, in engines that share no rule with the reference.

use rstest::rstest;

use super::bugs::{Bug, Subject, Table};
use super::gunner::Gunner;
use super::kalah::Kalah;
use super::{diagnosis, gunner_bugs, kalah_bugs, outcomes};
use crate::diagnose::{Diagnoser, Diagnosis};
use crate::engine::{Driver, EngineError, Reply, Request, State};
use crate::games;
use crate::model::Fault;
use crate::report::symptom;
use crate::run::{self, RunConfig, Suite};

fn suite(game: &str, waived: &str) -> Suite {
    let config = RunConfig::named(game, &games::registry(None), "", &[waived.to_owned()]);
    Suite::load(config.unwrap(), &[], &games::registry(None)).unwrap()
}

/// Each of `wanted` is a bug's name with its number filled in.
fn diagnosed<S: Subject>(
    suite: &Suite,
    tables: &[Table<S::Decision, S::Circumstances>],
    wanted: &[&str],
    seat: Option<usize>,
) -> Diagnosis {
    let bugs: Vec<_> = wanted.iter().map(|name| Bug::<S>::named(tables, name, seat)).collect();
    let mut engine = Bug::engine_with(&bugs, &suite.config);
    diagnosis(suite, &Diagnoser::new(&suite.config), &mut *engine).unwrap()
}

fn kalah(suite: &Suite, wanted: &[&str], seat: Option<usize>) -> Diagnosis {
    diagnosed::<Kalah>(suite, &kalah_bugs::under_the_usual_rules(), wanted, seat)
}

fn told(diagnosis: &Diagnosis) -> Vec<String> {
    let line = |fault: &Fault| format!("{}: {}", fault.known.rule, symptom(fault));
    diagnosis.faults().iter().map(line).collect()
}

#[rstest]
#[case(
    "pit 6 captures nothing",
    Some(1),
    "capture: When north moves, you do not capture if the last seed lands in pit 6."
)]
#[case(
    "pit 2 gives no extra turn",
    None,
    "extra-turn: You do not give the extra turn if the chosen pit is 2."
)]
#[case(
    "a last seed in a store of 1 counts twice",
    None,
    "sow: You add an extra seed to a place if it is the mover's store and it holds 1 seed and the seed is the last in the hand."
)]
#[case(
    "a lone seed cannot be played",
    Some(0),
    "invalid-move: When south moves, you refuse a legal move if the chosen pit holds 1 seed."
)]
#[case(
    "the game stops at a store of 25",
    None,
    "end-game: You end the game too early if the mover's store holds more than half of the seeds."
)]
fn a_mancala_bug_gets_one_sentence(
    #[case] bug: &str,
    #[case] seat: Option<usize>,
    #[case] sentence: &str,
) {
    let diagnosis = kalah(&suite("mancala", ""), &[bug], seat);
    assert_eq!((told(&diagnosis), diagnosis.exact), (vec![sentence.to_owned()], true));
}

#[rstest]
#[case("no shot of length 5", "moves", "shot")]
#[case("no retreat in way 6", "moves", "retreat")]
#[case("no slide in way 3", "start,move", "slide")]
fn a_cannon_bug_is_found_in_moves_or_in_their_lists(
    #[case] bug: &str,
    #[case] waived: &str,
    #[case] rule: &str,
) {
    let tables = gunner_bugs::LISTED;
    let diagnosis = diagnosed::<Gunner>(&suite("cannon", waived), &tables, &[bug], None);
    let rules: Vec<_> = diagnosis.causes.iter().map(|cause| &*cause.fault.known.rule).collect();
    assert_eq!((rules, diagnosis.exact), (vec![rule], true), "{:?}", told(&diagnosis));
}

#[test]
fn a_crash_gets_its_condition_but_is_never_exact() {
    let diagnosis = kalah(&suite("mancala", ""), &["a capture crashes"], None);
    assert_eq!(told(&diagnosis), ["capture: Your code crashes if the move captures."]);
    assert!(!diagnosis.exact);
}

#[test]
fn an_engine_without_set_is_probed_through_games() {
    let (suite, bugs) = (suite("mancala", "set"), kalah_bugs::under_the_usual_rules());
    let bug = Bug::<Kalah>::named(&bugs, "pit 3 captures nothing", None);
    let engine = &mut *Bug::engine_with(&[bug], &suite.config);
    let outcomes = run::run(&suite, engine);
    let diagnosis = Diagnoser::new(&suite.config).examine_thoroughly(&outcomes, &[], engine);
    let sentence = "capture: You do not capture if the last seed lands in pit 3.";
    assert_eq!(told(&diagnosis), [sentence]);
}

/// The first two give the same answers as a wrong step in counting a line. The last is one.
#[rstest]
#[case(
    &["line-wins=false.if.line=column.and.column=7"],
    &["You miss four in a line if the four begin in column 7."]
)]
#[case(
    &["no-diagonal-win", "four-counts=false.if.last-column=7"],
    &["You miss four on a diagonal.", "You miss four in a line if the four end in column 7."]
)]
#[case(
    &["four-counts=false.if.lowest-row.at-least.5"],
    &["You miss four in a line if the lowest of the four is in row 5 or higher."]
)]
#[case(&["turns-up=false"], &["You keep the same step in rows when you count back along a line."])]
fn by_play_an_engine_is_told_what_it_does_before_how(#[case] ids: &[&str], #[case] said: &[&str]) {
    let suite = suite("connect-four", "set");
    let (config, schema) = (&suite.config, suite.config.game.schema());
    let faults = Vec::from_iter(ids.iter().map(|id| schema.fault(id).unwrap()));
    let engine = &mut *config.game.reference(&config.variant, &faults).unwrap();
    let found = diagnosis(&suite, &Diagnoser::new(config), engine).unwrap();
    assert_eq!(told(&found), Vec::from_iter(said.iter().map(|it| format!("end-game: {it}"))));
}

#[rstest]
#[case("tic-tac-toe", &["refuses=false"], &["invalid-move"])]
#[case("tic-tac-toe", &["matches=true.if.kind=row.and.place=1"], &["end-game"])]
#[case("connect-four", &["line-row.plus.1"], &["end-game"])]
#[case("connect-four", &["disc-goes-under", "counts-outwards=true"], &["drop", "drop"])]
#[case(
    "connect-four",
    &["is-free=true.if.cell-row=2", "drawn=true.if.lowest-empty-row=5"],
    &["drop", "drop"]
)]
fn a_slip_on_a_grid_is_exact_and_its_consequences_have_its_rule(
    #[case] game: &str,
    #[case] ids: &[&str],
    #[case] rules: &[&str],
) {
    let suite = suite(game, "moves");
    let (config, schema) = (&suite.config, suite.config.game.schema());
    let faults = Vec::from_iter(ids.iter().map(|id| schema.fault(id).unwrap()));
    let engine = &mut *config.game.reference(&config.variant, &faults).unwrap();
    let found = diagnosis(&suite, &Diagnoser::new(config), engine).unwrap();
    assert!(found.exact, "{:?}", told(&found));
    assert_eq!(Vec::from_iter(found.faults().iter().map(|it| it.known.rule.clone())), rules);
}

#[test]
fn a_fault_can_take_a_malformed_move() {
    let Suite { config, .. } = suite("tic-tac-toe", "moves");
    let faults = [config.game.schema().fault("refuses=false").unwrap()];
    let engine = &mut *config.game.reference(&config.variant, &faults).unwrap();
    let start = engine.ask(&Request::Start(State::new())).unwrap();
    assert_eq!(engine.ask(&Request::Move { by: "x".into(), choice: "one".into() }), Ok(start));
}

/// After a move, gives a field that should have one word another.
struct Garbler(Box<dyn Driver>, &'static str, &'static str, &'static str);

impl Driver for Garbler {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        let Self(engine, field, right, wrong) = self;
        let mut reply = engine.ask(request)?;
        if let (Reply::Done(state), Request::Move { .. }) = (&mut reply, request)
            && state[*field] == **right
        {
            state[*field] = (*wrong).into();
        }
        Ok(reply)
    }
}

#[rstest]
#[case("turn", "o", "0", "end-turn")]
#[case("winner", "draw", "tie", "end-game")]
fn a_field_that_cannot_be_read_is_named_under_its_rule(
    #[case] field: &'static str,
    #[case] right: &'static str,
    #[case] wrong: &'static str,
    #[case] rule: &str,
) {
    let suite = suite("tic-tac-toe", "moves");
    let engine = suite.config.game.reference(&suite.config.variant, &[]).unwrap();
    let engine = &mut Garbler(engine, field, right, wrong);
    let told = told(&diagnosis(&suite, &Diagnoser::new(&suite.config), engine).unwrap());
    let parts = [format!("{rule}: "), format!("`{field}` cannot"), format!("found \"{wrong}\"")];
    assert!(told.len() == 1 && parts.iter().all(|it| told[0].contains(it)), "{told:?}");
}

#[test]
fn a_known_fault_is_named_beside_one_that_no_hypothesis_fits() {
    let bugs = [
        "nothing is ever captured",
        "a store that now holds 2 gives no extra turn",
        "the mover needs 26 to win",
        "a pit that faces none is not listed",
    ];
    let diagnosis = kalah(&suite("mancala", ""), &bugs, None);
    let ids: Vec<_> = diagnosis.faults().iter().map(Fault::to_string).collect();
    assert!(ids.contains(&"no-capture".to_owned()), "{ids:?}");
    assert!(!diagnosis.exact && !diagnosis.rest.is_empty(), "{:?}", told(&diagnosis));
}

#[test]
fn the_id_of_an_inferred_fault_gives_an_engine_that_fails_the_same_scenarios() {
    let suite = suite("mancala", "");
    let bug = Bug::<Kalah>::named(
        &kalah_bugs::under_the_usual_rules(),
        "place 10 is skipped when empty",
        Some(1),
    );
    let engine = || Bug::engine_with(std::slice::from_ref(&bug), &suite.config);
    let ids = || -> Vec<_> {
        let found = diagnosis(&suite, &Diagnoser::new(&suite.config), &mut *engine()).unwrap();
        found.faults().iter().map(Fault::to_string).collect()
    };
    let first = ids();
    assert_eq!(first, ids(), "the same engine gets the same diagnosis");
    let schema = suite.config.game.schema();
    let served: Vec<_> = first.iter().map(|id| schema.fault(id).unwrap()).collect();
    let passes = |all: Vec<run::Outcome>| Vec::from_iter(all.iter().map(run::Outcome::passed));
    assert_eq!(passes(outcomes(&suite, &served)), passes(run::run(&suite, &mut *engine())));
}
