//! Words an inferred fault, from the phrases in the game's schema.

use std::collections::BTreeMap;

use super::probe::Probe;
use crate::base::text::uncapitalised;
use crate::base::traceback::place_of;
use crate::engine::{Cause, EngineError, Reply, is_over};
use crate::model::{
    CRASHES, Clause, Condition, Effect, Fact, Fault, GameSchema, KnownFault, Override, REFUSES,
};
use crate::run::RunConfig;

/// The facts that gamespec notes in every game.
const CIRCUMSTANCES: [(&str, &str); 7] = [
    ("malformed", "the move is malformed"),
    ("starts", "a game is started"),
    ("lists", "the legal moves are asked for"),
    ("not lists", "the move is played, and not just listed"),
    ("over", "the game is over"),
    ("allowed", "the move is legal"),
    ("not allowed", "the move is not legal"),
];
const MEND_FIRST: &str = "Nothing else in such an answer can be checked, so mend this first.";
/// After these a number names a place, and counts nothing.
const LABELS: [&str; 6] = ["pit", "rank", "row", "column", "cell", "is number"];

/// A game that words its circumstances is never diagnosed in any others.
pub fn can_word(schema: &GameSchema, clause: &Clause) -> bool {
    clause.fact == "mover" || schema.circumstances.is_empty() || phrase(schema, clause).is_some()
}

/// With whether the clause says the opposite of it.
fn phrase(
    schema: &GameSchema,
    clause @ Clause { fact, value, .. }: &Clause,
) -> Option<(String, bool)> {
    let find = |key: &str| {
        let common = || CIRCUMSTANCES.iter().find(|(known, _)| *known == key).map(|(_, it)| *it);
        schema.circumstances.get(key).map(String::as_str).or_else(common)
    };
    let is = |value: &Fact| find(&Clause::new(fact, "=", value.clone()).to_string());
    if let Fact::Flag(flag) = value {
        let opposite = || is(&Fact::Flag(!flag)).map(|words| (words.to_owned(), true));
        return is(value).map(|words| (words.to_owned(), false)).or_else(opposite);
    }
    let strict = match (clause.sign(), value) {
        (">=", Fact::Number(least)) => format!("{fact} > {}", least - 1),
        ("<=", Fact::Number(most)) => format!("{fact} < {}", most + 1),
        _ => String::new(),
    };
    let words = find(&clause.to_string())
        .or_else(|| find(&strict))
        .or_else(|| is(value))
        .or_else(|| find(fact))?;
    let is_a_label = LABELS.iter().any(|label| words.contains(&format!("{label} {{}}")));
    let shown = match (clause.sign(), value) {
        (">=", _) if is_a_label => format!("{value} or higher"),
        ("<=", _) if is_a_label => format!("{value} or lower"),
        (">=", _) => format!("at least {value}"),
        ("<=", _) => format!("at most {value}"),
        (_, Fact::Word(word)) => match word.split_once('-') {
            Some((whose @ ("own" | "enemy"), what)) => format!("an {whose} {what}"),
            _ => word.to_string(),
        },
        _ => value.to_string(),
    };
    let words = match words.split_once("{} ") {
        Some((before, after)) if *value == 1.into() && !is_a_label => {
            let (noun, after) = after.split_at(after.find(' ').unwrap_or(after.len()));
            format!("{before}{shown} {}{after}", noun.trim_end_matches('s'))
        }
        _ => words.replace("{}", &shown),
    };
    Some((words, clause.sign() == "!="))
}

/// " if A and B, unless C", or nothing.
fn circumstances(schema: &GameSchema, condition: &Condition) -> String {
    let alternative = |clauses: &Vec<Clause>| {
        let word = |it: &Clause| phrase(schema, it).unwrap_or_else(|| (format!("`{it}`"), false));
        let is_of_the_deed = |it: &(String, bool)| !it.1 && it.0.starts_with("in place of ");
        let (of_the_deed, phrases): (Vec<_>, Vec<_>) =
            clauses.iter().map(word).partition(is_of_the_deed);
        let deed: String = of_the_deed.iter().map(|(words, _)| format!(" {words}")).collect();
        let list = |opening: &str, joint: &str, wanted: bool| {
            let chosen = phrases.iter().filter(|(_, is_opposite)| *is_opposite == wanted);
            let chosen: Vec<_> = chosen.map(|(words, _)| words.as_str()).collect();
            if chosen.is_empty() { String::new() } else { opening.to_owned() + &chosen.join(joint) }
        };
        deed + &list(" if ", " and ", false) + &list(", unless ", " or ", true)
    };
    let all: Vec<_> = condition.alternatives().iter().map(alternative).collect();
    all.join(", and also")
}

/// Gives an inferred fault its rule, symptom and hint. `shown_by` are the probes that it explains.
pub fn word(config: &RunConfig, fault: Fault, shown_by: &[&Probe]) -> Fault {
    let Some(change) = fault.inference() else { return fault };
    let schema = config.game.schema();
    let plain = String::from(Override { condition: Condition::default(), ..change.clone() });
    let listed = schema.slips.iter().find_map(|(rule, slips)| Some((rule, slips.get(&plain)?)));
    let reading = fault.known.variant().and_then(|(option, value)| {
        let variant = config.variant.clone().with(schema, option, &value).ok()?;
        let other = config.under(variant);
        let mut rules = schema.rule_names().into_iter();
        let rule = rules.find(|rule| other.sentence(rule) != config.sentence(rule))?;
        let (own, followed) = (config.sentence(rule)?, other.sentence(rule)?);
        let new: String = followed.split_inclusive('.').filter(|it| !own.contains(it)).collect();
        Some((rule, if new.is_empty() { followed } else { new.trim().to_owned() }))
    });
    let errors = shown_by.iter().map(|probe| probe.answer.as_ref().err());
    let error = errors.collect::<Option<Vec<_>>>().and_then(|all| all.first().copied());
    // What is garbled in a new game stays so.
    let start = shown_by.iter().find(|it| it.before.is_empty()).filter(|_| error.is_some());
    let error = start.and_then(|it| it.answer.as_ref().err()).or(error);
    let rule = listed.map(|(rule, _)| rule.as_str()).filter(|rule| *rule != "any");
    let rule = rule
        .or(reading.as_ref().map(|(rule, _)| *rule))
        .or_else(|| commonest_rule(config, start.map_or(shown_by, std::slice::from_ref)));
    let garbled = error.and_then(EngineError::unreadable_field);
    let deed = match (listed, &*change.decision, &change.effect) {
        (Some((_, deed)), ..) => format!("You {deed}"),
        (_, CRASHES, _) => match error.map(|error| error.cause) {
            None => plain_deed(shown_by).unwrap_or("Your answer is wrong"),
            Some(Cause::BadReply) => "Your code gives an answer that cannot be read",
            Some(Cause::Aftermath) => "You count a refused move as a turn",
            Some(_) => "Your code crashes",
        }
        .to_owned(),
        (_, REFUSES, _) => "You report a move as made, where it must be refused".to_owned(),
        (_, decision, Effect::Set(value)) => format!("You take `{decision}` to be {value}"),
        (_, decision, Effect::Add(step)) => format!("You get `{decision}` wrong by {step:+}"),
    };
    let symptom = match (reading, garbled) {
        (Some((_, sentence)), _) => {
            format!("You follow another rule than the one you were set: \"{sentence}\"")
        }
        // When such an answer first shows is mostly chance.
        (_, Some((field, why))) => format!("Your `{field}` cannot be read: {}.", place_of(why)),
        _ if error.is_some_and(|it| it.cause == Cause::BadReply) => format!("{deed}."),
        _ => format!("{deed}{}.", circumstances(schema, &change.condition)),
    };
    let hint = (garbled.map(|_| MEND_FIRST.to_owned()))
        .or(error.map(|error| place_of(&error.message)))
        .or_else(|| reminder(config, rule?));
    let (rule, hint) = (rule.unwrap_or_default().to_owned(), hint.unwrap_or_default());
    let known = KnownFault { rule, symptom, hint, ..fault.known.into_owned() };
    Fault { known: std::borrow::Cow::Owned(known), seat: fault.seat }
}

fn reminder(config: &RunConfig, rule: &str) -> Option<String> {
    Some(format!("The rule is: {}", config.sentence(rule)?))
}

/// What all of these wrong answers show, whatever their cause.
pub fn plain_deed(probes: &[&Probe]) -> Option<&'static str> {
    let deed = |probe: &&Probe| match (&probe.expected, probe.answer.as_ref().ok()?) {
        (Reply::Refused { .. }, Reply::Done(_)) => Some("You accept a move that must be refused"),
        (Reply::Done(_), Reply::Refused { .. }) => Some("You refuse a legal move"),
        (Reply::Done(due), Reply::Done(state)) => {
            let is_result = |name: &String| ["turn", "winner"].contains(&&**name);
            state
                .iter()
                .all(|(name, it)| is_result(name) || due.get(name) == Some(it))
                .then_some(())?;
            match (is_over(due), is_over(state)) {
                (false, true) => Some("You end the game too early"),
                (true, false) => Some("You play on when the game is over"),
                (true, true) if due.get("winner") != state.get("winner") => {
                    Some("You name the wrong result")
                }
                _ => None,
            }
        }
        _ => None,
    };
    let first = probes.first().and_then(deed);
    first.filter(|_| probes.iter().all(|it| deed(it) == first))
}

/// The same for a fault that the engine has only sometimes, and so no id can serve.
pub fn word_habit(config: &RunConfig, habit: Fault, shown_by: &[&Probe]) -> Fault {
    let mut habit = word(config, habit, shown_by);
    let known = habit.known.to_mut();
    known.symptom = format!("Sometimes {}", uncapitalised(&known.symptom));
    known.id = "unexplained".to_owned();
    // Only a guess says that it is another rule's than that of its answers.
    let mut rules = shown_by.iter().filter_map(|probe| Some(&probe.at_stake(config)?.rule));
    let is_misfiled = rules.all(|rule| *rule != known.rule);
    if let Some(rule) = commonest_rule(config, shown_by).filter(|_| is_misfiled) {
        (known.rule, known.hint) = (rule.to_owned(), reminder(config, rule).unwrap_or_default());
    }
    habit
}

/// The rule that most of these wrong answers are about.
pub fn commonest_rule(config: &RunConfig, probes: &[&Probe]) -> Option<&'static str> {
    let mut counts = BTreeMap::<_, usize>::new();
    for situation in probes.iter().take(200).filter_map(|probe| probe.at_stake(config)) {
        *counts.entry(&*situation.rule).or_default() += 1;
    }
    counts.into_iter().max_by_key(|(_, times)| *times).map(|(rule, _)| rule)
}
