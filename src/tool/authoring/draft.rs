//! Makes a new scenario from a position and moves, with the reference supplying the rest.

use fastrand::Rng;
use serde_json::Value;

use super::rehearsal::{Rehearsal, left_to_chance};
use crate::base::error::{Error, Result};
use crate::base::text::{count, printable};
use crate::engine::{Exchange, Reply, Request, State};
use crate::model::{Situation, list_fields};
use crate::run::{RunConfig, describe_request};
use crate::scenario::{Step, write};

/// How many random games are tried for one that tests the rule that was asked for.
const MOST_TRIES: usize = 500;

pub struct Draft<'a> {
    config: &'a RunConfig,
    /// With `legal` and the last `then` as the reference has them.
    steps: Vec<Step>,
    game: Vec<Exchange>,
}

impl<'a> Draft<'a> {
    pub fn new(config: &'a RunConfig, mut steps: Vec<Step>) -> Result<Self> {
        let rehearsal = Rehearsal::of(config, &steps)?;
        for (step, exchange) in steps.iter_mut().zip(rehearsal.game()) {
            step.legal &= matches!(exchange.reply, Reply::Done(_));
        }
        if !steps[0].legal {
            steps.truncate(1);
        } else if !rehearsal.is_forced() {
            return Err(left_to_chance());
        } else if let Some(last) = steps.last_mut() {
            let stated = std::mem::replace(&mut last.then, rehearsal.state());
            last.then.extend(stated);
        }
        Ok(Self { config, game: rehearsal.game()[..steps.len()].to_vec(), steps })
    }

    /// `opening`, then up to `most` random legal moves, the last of which tests `rule`.
    pub fn random(
        config: &'a RunConfig,
        opening: &[Step],
        most: usize,
        rule: Option<&str>,
        random: &mut Rng,
    ) -> Result<Self> {
        let rule = rule.filter(|_| !config.game.schema().situations.is_empty());
        for tries in 0..MOST_TRIES {
            // At first, only a move that is chiefly about the rule will do.
            let considered = if tries < MOST_TRIES / 2 { 1 } else { usize::MAX };
            let (mut rehearsal, mut steps) = (Rehearsal::of(config, opening)?, opening.to_vec());
            for _ in 0..most {
                let Some(choice) = random.choice(rehearsal.moves()?) else { break };
                let request = Request::Move { by: Value::Null, choice };
                rehearsal.play(request.clone())?;
                if !rehearsal.is_forced() {
                    break;
                }
                steps.push(Step::new(request));
                let mut situations =
                    config.situations_at_end(rehearsal.game()).into_iter().take(considered);
                if situations.any(|situation| Some(&*situation.rule) == rule) {
                    return Self::new(config, steps);
                }
            }
            if rule.is_none() {
                return Self::new(config, steps);
            }
        }
        let (rule, moves) = (rule.unwrap_or_default(), count(most, "move"));
        Err(Error::new(format!("random play of {moves} never came to the rule `{rule}`"))
            .help("allow more moves, or give them yourself with `--when`"))
    }

    /// The situation that the last step tests: one of `rule`, if a rule is given.
    pub fn situation(&self, rule: Option<&str>) -> Option<&'static Situation> {
        let mut situations = self.config.situations_at_end(&self.game).into_iter();
        situations.find(|situation| rule.is_none_or(|rule| situation.rule == rule))
    }

    /// The last step as a clause: "south plays 3".
    pub fn last_step(&self) -> String {
        self.game.last().map(|last| describe_request(&last.request)).unwrap_or_default()
    }

    /// A sentence for each step that the reference refuses, in case that was a slip.
    pub fn refusals(&self) -> impl Iterator<Item = String> {
        self.game.iter().filter_map(|Exchange { request, reply }| {
            let Reply::Refused { message, .. } = reply else { return None };
            let why = if message.is_empty() { String::new() } else { format!(" ({message})") };
            let moment = describe_request(request);
            Some(format!("The reference refuses when {moment}{why}, so the scenario demands that."))
        })
    }

    /// As an item of `scenarios`, with the boards drawn in a comment.
    pub fn item(&self, name: &str) -> String {
        write::limited_scenario(&self.config.game, name, &self.only(), &self.steps) + &self.boards()
    }

    fn boards(&self) -> String {
        let last_two = self.game.iter().rev().zip(["After", "Before"]);
        let board = |(exchange, label): (&Exchange, &str)| {
            let state = exchange.reply.state()?;
            let drawn =
                Some(self.config.game.draw(state)).filter(|drawn| *drawn != list_fields(state))?;
            Some(format!("{label} {}:\n{drawn}", self.last_step()))
        };
        let boards: String = last_two.rev().filter_map(board).collect();
        // YAML also ends a comment at these two.
        let boards = printable(&boards).replace(['\u{2028}', '\u{2029}'], " ");
        boards.lines().map(|line| format!("    # {line}").trim_end().to_owned() + "\n").collect()
    }

    /// The conditions that keep the scenario out of rule sets under which it would be wrong.
    fn only(&self) -> State {
        let (schema, own) = (self.config.game.schema(), &self.config.variant);
        let requests = || self.steps.iter().map(|step| Step::new(step.request.clone())).collect();
        let holds = |config: &RunConfig| {
            Draft::new(config, requests()).is_ok_and(|other| other.game == self.game)
        };
        let relatives = self.config.relatives();
        let mut allowed: Vec<_> = own
            .options
            .iter()
            .map(|(option, value)| (option.as_str(), vec![value.as_str()]))
            .collect();
        // From these very rules, admit one value after another while no wrong rule set gets in.
        for option in &schema.options {
            let Some(at) = allowed.iter().position(|(name, _)| *name == option.name) else {
                continue;
            };
            if option.resizes {
                allowed.retain(|it| it.0 != option.name || it.1 != [schema.usual_value(it.0)]);
                continue;
            }
            for value in option.values.iter().filter(|value| **value != own.get(&option.name)) {
                allowed[at].1.push(value);
                let gets_in = |RunConfig { variant, .. }: &&RunConfig| {
                    variant.get(&option.name) == value
                        && allowed.iter().all(|(name, values)| values.contains(&variant.get(name)))
                };
                if !relatives.iter().filter(gets_in).all(holds) {
                    allowed[at].1.pop();
                }
            }
            if allowed[at].1.len() == option.values.len() {
                allowed.remove(at);
            }
        }
        allowed.into_iter().map(|(option, values)| (option.to_owned(), values.into())).collect()
    }
}
