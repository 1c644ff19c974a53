//! What an engine's wrong replies have in common, for when no known fault explains them.

use std::collections::BTreeMap;

use crate::engine::{Exchange, Request, State};
use crate::model::word;
use crate::run::{Outcome, RunConfig, follow};

/// Enough to see a pattern in, however large the suite.
const MOST_OUTCOMES: usize = 2000;

/// For each trait of a request or reply, how many wrong and how many right replies had it.
#[derive(Default)]
struct Counts {
    wrong: usize,
    right: usize,
    traits: BTreeMap<String, (usize, usize)>,
}

/// Sentences, the most telling first.
pub fn patterns(config: &RunConfig, outcomes: &[Outcome]) -> Vec<String> {
    let mut counts = Counts::default();
    let mut outcomes: Vec<_> = outcomes.iter().collect();
    outcomes.sort_by_key(|outcome| outcome.passed());
    for game in outcomes.iter().take(MOST_OUTCOMES).flat_map(|outcome| outcome.record().games) {
        counts.add(config, &game);
    }
    // A few wrong replies share things by chance, and a trait that most right replies
    // have too says nothing.
    let shared = counts.traits.iter().filter(|(_, (wrong, right))| {
        *wrong == counts.wrong && *wrong > 3 && right * 3 < counts.right * 2
    });
    let mut shared: Vec<_> = shared.collect();
    shared.sort_by_key(|(_, (_, right))| *right);
    shared.into_iter().take(3).map(|(sentence, _)| sentence.clone()).collect()
}

impl Counts {
    fn add(&mut self, config: &RunConfig, game: &[Exchange]) {
        let Ok(mut reference) = config.reference() else { return };
        let mut before = State::new();
        for (at, Exchange { request, reply }) in game.iter().enumerate() {
            let followed = follow(&config.game, &mut *reference, &game[..=at]);
            let situations = config.situations_in(&before, request);
            let mut traits: Vec<_> = situations
                .iter()
                .map(|situation| format!("the situation is: {}", situation.name))
                .collect();
            if let Request::Move { by, choice } = request {
                traits.extend((!by.is_null()).then(|| format!("it is {}'s move", word(by))));
                traits.push(format!("the move is {}", word(choice)));
            }
            match followed {
                Ok(expected) => {
                    self.right += usize::from(!traits.is_empty());
                    traits
                        .into_iter()
                        .for_each(|sentence| self.traits.entry(sentence).or_default().1 += 1);
                    before = expected.into_state().unwrap_or(before);
                }
                Err(difference) => {
                    let states = difference
                        .expected
                        .as_ref()
                        .and_then(|expected| expected.state())
                        .zip(reply.state());
                    let symptom = states.and_then(|(expected, actual)| {
                        config.game.board().symptom(expected, actual)
                    });
                    traits.extend(symptom.map(str::to_owned));
                    self.wrong += 1;
                    return traits
                        .into_iter()
                        .for_each(|sentence| self.traits.entry(sentence).or_default().0 += 1);
                }
            }
        }
    }
}
