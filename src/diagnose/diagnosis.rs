//! Names the causes of a failing run: infers faults from the engine's answers, tries to refute
//! each with new questions, and keeps those that stand.

use std::borrow::Borrow;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, OnceLock};

use super::confirm::{Cause, confirm};
use super::inference::{MOST_WORK, infer, with_catalogued};
use super::inquiry::Inquiry;
use super::probe::Probe;
use super::questions::{Question, Questions, situation};
use super::rest::Rest;
use super::suspect::Bench;
use crate::base::parallel::lock;
use crate::engine::{Driver, Exchange};
use crate::model::Fault;
use crate::run::{Outcome, RunConfig, Status, first_difference};

/// Of failing and of passing scenarios, however large the suite. All of them decide what is exact.
const MOST_OUTCOMES: usize = 800;
const MOST_ROUNDS: usize = 5;
const MOST_OTHER_OPTIONS: usize = 4;
const GAMES_AT_HAND: usize = 20;

#[derive(Default)]
pub struct Diagnosis {
    /// The reference with the faults of `causes` reproduces every reply seen. A crash or a
    /// time-out is no reply.
    pub exact: bool,
    pub causes: Vec<Cause>,
    /// The wrong answers that no cause explains.
    pub rest: Vec<Rest>,
    /// The `--rules` under which the engine's every reply is right.
    pub variant: Option<String>,
    /// The engine answers as the reference does, so it is the scenarios that differ from the rules.
    pub agrees_with_reference: bool,
    /// The rules that need a move, of which the engine got none as its causes foretell.
    pub unproven: Vec<&'static str>,
}

/// Keeps what is the same for every engine of a class.
pub struct Diagnoser {
    config: RunConfig,
    questions: OnceLock<Questions>,
    survey: OnceLock<Vec<usize>>,
    /// The same two, for engines without `set`.
    in_games: OnceLock<(Questions, Vec<usize>)>,
    relatives: OnceLock<Vec<RunConfig>>,
    /// By the names of the faults.
    challenges: Mutex<HashMap<Vec<String>, Vec<usize>>>,
}

impl Diagnosis {
    pub fn of_the_reference() -> Self {
        Self { agrees_with_reference: true, ..Self::default() }
    }

    pub fn faults(&self) -> Vec<Fault> {
        self.causes.iter().map(|cause| cause.fault.clone()).collect()
    }

    /// Which of the causes a failed `outcome` needs. None unless together they explain it.
    pub fn causes_of(&self, config: &RunConfig, outcome: &Outcome) -> Vec<usize> {
        let (bench, faults) = (Bench::new(config), self.faults());
        if faults.is_empty() || !matches!(outcome.status, Status::Failed | Status::Crashed) {
            return Vec::new();
        }
        let probes = Probe::all_in(config, outcome);
        let whole = bench.suspect(&faults);
        if !probes.iter().all(|probe| whole.reproduces(probe)) {
            return Vec::new();
        }
        let is_needed = |which: &usize| {
            let others = bench.without(&faults, *which);
            !probes.iter().all(|probe| others.reproduces(probe))
        };
        (0..faults.len()).filter(is_needed).collect()
    }
}

impl Diagnoser {
    pub fn new(config: &RunConfig) -> Self {
        let (questions, survey, in_games, relatives, challenges) = Default::default();
        Self { config: config.clone(), questions, survey, in_games, relatives, challenges }
    }

    /// `None` when all passed, and then the engine is asked nothing.
    pub fn diagnose(&self, outcomes: &[Outcome], engine: &mut dyn Driver) -> Option<Diagnosis> {
        let config = &self.config;
        let games = || outcomes.iter().flat_map(|outcome| outcome.record().games);
        let has = |status| outcomes.iter().any(|outcome| outcome.status == status);
        if outcomes.iter().all(Outcome::passed) {
            None
        } else if config.reference().is_err() || !has(Status::Failed) && !has(Status::Crashed) {
            Some(Diagnosis::default())
        } else if has(Status::Failed) && !has(Status::Crashed) && reproduces(config, &[], games()) {
            Some(Diagnosis::of_the_reference())
        } else {
            Some(self.examine(outcomes, engine, false))
        }
    }

    /// Looks for faults even where the scenarios show none. What a search has `found` is evidence too.
    pub fn examine_thoroughly(
        &self,
        outcomes: &[Outcome],
        found: &[Outcome],
        engine: &mut dyn Driver,
    ) -> Diagnosis {
        let mut diagnosis = self.examine(&[outcomes, found].concat(), engine, true);
        diagnosis.causes.iter_mut().for_each(|it| it.explains.retain(|at| *at < outcomes.len()));
        diagnosis
    }

    fn examine(
        &self,
        outcomes: &[Outcome],
        engine: &mut dyn Driver,
        is_thorough: bool,
    ) -> Diagnosis {
        let (config, bench) = (&self.config, &Bench::new(&self.config));
        let mut ordered: Vec<_> = outcomes.iter().collect();
        ordered.sort_by_key(|outcome| outcome.passed());
        let failing = ordered.partition_point(|outcome| !outcome.passed());
        let games = || ordered.iter().flat_map(|outcome| outcome.record().games);
        let is_wrong = outcomes.iter().any(|outcome| outcome.status == Status::Failed);
        let variant = is_wrong.then(|| self.variant_followed(games)).flatten();
        let Some(mut inquiry) = Inquiry::new(config, engine) else {
            return Diagnosis { variant, ..Diagnosis::default() };
        };
        let recalled =
            [&ordered[..failing], &ordered[failing..]].map(|all| all.iter().take(MOST_OUTCOMES));
        recalled.into_iter().flatten().for_each(|outcome| inquiry.recall(outcome));

        let faults = self.investigate(bench, &mut inquiry, is_thorough);
        let (mut causes, mut rest) = confirm(bench, &inquiry.probes, faults);
        // A guess that did not stand may have kept a plain fault from being taken.
        if !rest.is_empty() {
            let standing = causes.iter().map(|cause| cause.fault.clone()).collect();
            let more = with_catalogued(bench, &inquiry.probes, standing);
            if more.len() > causes.len() {
                (causes, rest) = confirm(bench, &inquiry.probes, more);
            }
        }
        rest.iter_mut().for_each(|rest| rest.is_stale = inquiry.is_right_afresh(&rest.example));
        let probes = &inquiry.probes;
        let mut diagnosis = Diagnosis { causes, rest, variant, ..Diagnosis::default() };
        let faults = diagnosis.faults();
        diagnosis.unproven =
            if is_thorough { super::proof::unproven(bench, probes, &faults) } else { Vec::new() };
        let broke =
            |outcome: &Outcome| matches!(outcome.status, Status::Crashed | Status::TimedOut);
        diagnosis.exact = !faults.is_empty()
            && diagnosis.rest.is_empty()
            && !outcomes.iter().any(broke)
            && probes.iter().all(|probe| probe.answer.is_ok())
            && reproduces(config, &faults, games());
        attribute(config, &mut diagnosis, outcomes);
        diagnosis
    }

    /// The nearest other rule set under which every answer is right.
    fn variant_followed<Games: Iterator<Item = Vec<Exchange>>>(
        &self,
        games: impl Fn() -> Games,
    ) -> Option<String> {
        let config = &self.config;
        // The failures come first, so few rule sets are tried on more than the first games.
        let first = Vec::from_iter(games().take(GAMES_AT_HAND));
        let fits = |other: &&RunConfig| {
            reproduces(other, &[], &first) && reproduces(other, &[], games().skip(first.len()))
        };
        let mut relatives = self.relatives.get_or_init(|| nearest_first(config)).iter();
        let followed = &relatives.find(fits)?.variant;
        let is_other = followed.options != config.variant.options;
        is_other.then(|| followed.shortest_name(config.game.schema()))
    }

    /// Infers and challenges in turn, until a challenge brings no surprise.
    fn investigate(&self, bench: &Bench, inquiry: &mut Inquiry, is_thorough: bool) -> Vec<Fault> {
        let config = &self.config;
        let generator = || config.generator().expect("an inquiry has one");
        let questions = || self.questions.get_or_init(|| Questions::new(config, &mut generator()));
        let survey = |inquiry: &mut Inquiry| {
            inquiry.ask(questions, || {
                self.survey.get_or_init(|| questions().survey(&Bench::new(config))).clone()
            });
            inquiry.play_games();
        };
        // Most engines have catalogued faults only, which the scenarios are made to show.
        let mut faults = if is_thorough {
            Vec::new()
        } else {
            with_catalogued(bench, &inquiry.probes, Vec::new())
        };
        let suspect = bench.suspect(&faults);
        // No challenge reaches beyond the end of a game.
        let is_open = |probe: &Probe| !suspect.reproduces(probe) || probe.is_played_after_the_end();
        if is_thorough || inquiry.probes.iter().any(is_open) {
            survey(inquiry);
            faults = infer(bench, &inquiry.probes);
        }
        for round in 1.. {
            let seen = inquiry.probes.len();
            if !faults.is_empty() {
                inquiry.ask(questions, || self.challenge(questions(), &faults));
                inquiry.play_games();
            }
            let suspect = bench.suspect(&faults);
            self.aim(inquiry, &faults);
            let is_settled = inquiry.probes[seen..].iter().all(|probe| suspect.reproduces(probe));
            if is_settled || round == MOST_ROUNDS || bench.work.get() > 2 * MOST_WORK {
                break;
            }
            faults = infer(bench, &inquiry.probes);
        }
        faults
    }

    /// For an engine without `set`, where each question costs a game: challenges the faults that
    /// are only inferred, and surveys the situations in which wrong answers remain.
    fn aim(&self, inquiry: &mut Inquiry, faults: &[Fault]) {
        let (config, bench) = (&self.config, &Bench::new(&self.config));
        if !inquiry.may_aim() {
            return;
        }
        let (suspect, probes) = (bench.suspect(faults), inquiry.probes.iter());
        let wrong = probes.filter(|probe| !suspect.reproduces(probe));
        let sore = BTreeSet::from_iter(wrong.map(|it| situation(config, &it.before, &it.request)));
        let inferred =
            Vec::from_iter((0..faults.len()).filter(|at| faults[*at].inference().is_some()));
        if sore.is_empty() && inferred.is_empty() {
            return;
        }
        let (questions, survey) = self.in_games.get_or_init(|| {
            let questions =
                Questions::in_games(config, &mut config.generator().expect("it has one"));
            let survey = questions.survey(bench);
            (questions, survey)
        });
        let is_sore = |at: &usize| {
            let Question { before, request, .. } = &questions.0[*at];
            sore.contains(&situation(config, before, request))
        };
        let challenge = inferred.into_iter().flat_map(|it| questions.challenge(bench, faults, it));
        let survey = survey.iter().copied().filter(is_sore).enumerate().map(Into::into);
        let ranked = BTreeSet::from_iter(challenge.chain(survey));
        inquiry.play_up_to(questions, ranked.into_iter().map(|[_, at]| at));
    }

    fn challenge(&self, questions: &Questions, faults: &[Fault]) -> Vec<usize> {
        let names: Vec<_> = faults.iter().map(Fault::to_string).collect();
        let known = lock(&self.challenges).get(&names).cloned();
        known.unwrap_or_else(|| {
            // A bench of its own, so that who came first in a class changes nobody's budget.
            let bench = Bench::new(&self.config);
            let each =
                (0..faults.len()).flat_map(|which| questions.challenge(&bench, faults, which));
            let chosen: Vec<_> = each.map(|[_, at]| at).collect();
            lock(&self.challenges).insert(names, chosen.clone());
            chosen
        })
    }
}

/// The rule sets that an engine may follow by mistake: the presets, and then by how many options
/// differ.
fn nearest_first(config: &RunConfig) -> Vec<RunConfig> {
    let distance = |RunConfig { variant, .. }: &RunConfig| {
        let options = variant.options.iter();
        let changed = options.filter(|(option, value)| config.variant.get(option) != *value);
        (variant.shortest_name(config.game.schema()).contains(','), changed.count())
    };
    let mut all = Vec::from_iter(config.relatives().into_iter().map(|it| (distance(&it), it)));
    all.retain(|((is_nameless, changed), _)| !is_nameless || *changed <= MOST_OTHER_OPTIONS);
    all.sort_by_key(|(distance, _)| *distance);
    all.into_iter().map(|(_, other)| other).collect()
}

/// Whether the reference with `faults` gives every reply of these games.
pub fn reproduces(
    config: &RunConfig,
    faults: &[Fault],
    games: impl IntoIterator<Item = impl Borrow<Vec<Exchange>>>,
) -> bool {
    config.game.reference(&config.variant, faults).is_some_and(|mut model| {
        games.into_iter().all(|game| first_difference(config, &mut *model, game.borrow()).is_none())
    })
}

/// A fault has a part in a failure if the failure would go differently without it.
fn attribute(config: &RunConfig, diagnosis: &mut Diagnosis, outcomes: &[Outcome]) {
    let mut parts = Vec::new();
    for (at, outcome) in outcomes.iter().enumerate() {
        let needed = diagnosis.causes_of(config, outcome);
        for which in &needed {
            let is_other_rule =
                outcome.scenario.source.rule != diagnosis.causes[*which].fault.known.rule;
            parts.push((needed.len(), is_other_rule, outcome.size(), at, *which));
        }
    }
    parts.sort_unstable();
    parts.into_iter().for_each(|(.., at, which)| diagnosis.causes[which].explains.push(at));
}
