//! Learns a console's words for each result from when it says them, where they cannot be read.

use itertools::Itertools;
use serde_json::Value;

use super::passes::PASSES;
use super::phrases::news;
use super::questions::OVER;
use super::site::Site;
use super::trial::{Game, Step};
use crate::tool::mapping::words::{Verdict, has_any, plain, plain_with_pictures};

/// For the first side's win, the second's and a draw. All are the same if it names no result.
/// `labels` are what it may call the sides.
pub fn phrases(site: &Site, games: &[Game], labels: &[[String; 2]]) -> Option<[String; 3]> {
    let news = news(games);
    let endings = games.iter().filter_map(Game::ending).filter(|it| !news(it).is_empty());
    let endings = Vec::from_iter(endings);
    let middle = games.iter().flat_map(Game::middle);
    let middle = Vec::from_iter(middle.map(|step| plain_with_pictures(step.after.printed())));
    let says =
        |step: &Step, phrase: &str| plain_with_pictures(step.after.printed()).contains(phrase);
    let names = |text: &str, label: &String| plain(text).contains(&plain(label));
    let only_for = |is_wanted: &dyn Fn(&Value) -> bool| {
        let lines = news(endings.iter().find(|step| is_wanted(&step.due["winner"]))?);
        let whole = lines.iter().rev().flat_map(|line| runs(&plain_with_pictures(line)));
        // The rest of a line may tell how it was won.
        let parts = whole.clone().flat_map(|run| beginnings(&run));
        let parts = parts.filter(|it| labels.iter().flatten().any(|label| names(it, label)));
        whole.chain(parts).find(|phrase| {
            endings.iter().all(|step| says(step, phrase) == is_wanted(&step.due["winner"]))
                && !middle.iter().any(|text| text.contains(phrase))
        })
    };
    let results = [Verdict::Won(0), Verdict::Won(1), Verdict::Drawn];
    let results = results.map(|result| only_for(&|winner| *winner == site.places.winner(result)));
    // A game that stops too early may never be seen to be won by one side.
    let exchanged = |phrase: &Option<String>, seat: usize| {
        let both = labels.iter().find(|both| phrase.iter().any(|it| names(it, &both[seat])))?;
        let is_unseen = endings.iter().all(|it| it.due["winner"] != site.places.side(1 - seat));
        let phrase = phrase.as_ref().filter(|_| is_unseen)?;
        Some(phrase.replace(&plain(&both[seat]), &plain(&both[1 - seat])))
    };
    let [south, north, draw] = results;
    let both = [south.clone().or(exchanged(&north, 1)), north.or(exchanged(&south, 0))];
    if let [Some(south), Some(north)] = both {
        let first_named = |text: &str, both: &[String; 2]| {
            (0..2).filter_map(|seat| Some((text.find(&plain(&both[seat]))?, seat))).min()
        };
        let is_crossed = labels.iter().any(|both| {
            matches!([&south, &north].map(|it| first_named(it, both)), [Some((_, 1)), Some((_, 0))])
        });
        return (!is_crossed).then(|| [south, north, draw.unwrap_or_default()]);
    }
    let counts = |step: &&Step| {
        let board = site.places.numbers(&step.due).unwrap_or_default();
        let pieces = |side| board.iter().filter(|it| **it == side).count();
        [1, 2].into_iter().all(|side| says(step, &format!(" {} ", pieces(side))))
    };
    // A score names each side once.
    let names_a_side = endings.iter().any(|step| {
        let lines = news(step).into_iter().filter(|line| !has_any(&plain(line), PASSES));
        let said = plain(&Vec::from_iter(lines).join(" "));
        let times = |label: &String| said.matches(plain(label).trim_end()).count();
        labels.iter().any(|[one, other]| times(one) != times(other))
    });
    let over = only_for(&|_| true).filter(|_| site.places.begins_with_pieces() && !names_a_side)?;
    (has_any(&over, OVER) || endings.iter().any(counts)).then(|| [(); 3].map(|()| over.clone()))
}

/// The parts of a `plain` line between its scores. 0, 1 and 2 may be players.
fn runs(line: &str) -> Vec<String> {
    let words = line.split_whitespace().collect_vec();
    let parts = words.split(|word| word.parse::<u8>().is_ok_and(|it| it > 2));
    let parts = parts.map(|part| format!(" {} ", part.join(" ")));
    parts.filter(|part| part.contains(char::is_alphabetic)).collect()
}

/// Those of a `plain` phrase that have three words or more, the longest first.
fn beginnings(phrase: &str) -> Vec<String> {
    let words = phrase.split_whitespace().collect_vec();
    (3..words.len()).rev().map(|count| format!(" {} ", words[..count].join(" "))).collect()
}
