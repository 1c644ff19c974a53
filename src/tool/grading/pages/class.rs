//! The instructor's page: how the class did, and where it went wrong.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use askama::Template;

use super::percent;
use crate::base::text::{count, one_line, printable, shorten};
use crate::report::html;
use crate::tool::grading::class::{Class, Listed, Row};
use crate::tool::grading::grade::{Grade, Mistake};
use crate::tool::grading::results::{REPORTS, Results, file_stem};
use crate::tool::submission::Status;

const BANDS: usize = 10;
const MOST_LISTED: usize = 10;

#[derive(Template)]
#[template(path = "tool/grading/pages/class.html")]
struct Page<'a> {
    class: &'a Class,
    grades: &'a [Grade],
    review: &'a [Row],
    averages: Option<(f64, f64)>,
    statuses: BTreeMap<Status, usize>,
    bands: Vec<Band>,
    /// How many engines ran, which the next two are counted out of.
    ran: usize,
    /// Each as an id and a symptom, with those who made it. The commonest is first.
    mistakes: Vec<((&'a str, &'a str), BTreeSet<&'a str>)>,
    most_failed: Vec<(&'a Listed, usize)>,
}

/// A bar of the histogram.
struct Band {
    from: usize,
    to: usize,
    submissions: usize,
    height: f64,
}

pub fn class(results: &Results) -> String {
    let Results { class, grades, review } = results;
    let ran = || grades.iter().filter(|grade| grade.status == Status::Graded);
    let mut mistakes = BTreeMap::<_, BTreeSet<_>>::new();
    for grade in ran() {
        for Mistake { id, symptom, .. } in &grade.mistakes {
            mistakes.entry((&**id, &**symptom)).or_default().insert(&*grade.submission);
        }
    }
    let mut mistakes = Vec::from_iter(mistakes);
    mistakes.sort_by_key(|(_, students)| Reverse(students.len()));
    let most_failed = commonest(ran().flat_map(|grade| &grade.missed)).into_iter();
    let page = Page {
        class,
        grades,
        review,
        averages: results.averages(),
        statuses: tally(grades.iter().map(|grade| grade.status)),
        bands: bands(grades),
        ran: ran().count(),
        mistakes,
        most_failed: most_failed
            .filter_map(|(at, times)| Some((class.scenarios.get(*at)?, times)))
            .collect(),
    };
    html::page(&format!("{}: the class", class.title), &page.to_string())
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<_> = tally(items).into_iter().collect();
    counts.sort_by_key(|(_, times)| Reverse(*times));
    counts.truncate(MOST_LISTED);
    counts
}

fn bands(grades: &[Grade]) -> Vec<Band> {
    let band =
        |grade: &Grade| Some((grade.score? * BANDS as f64 / grade.max_score + 1e-9) as usize);
    let counts = tally(grades.iter().filter_map(band).map(|band| band.min(BANDS - 1)));
    let highest = counts.values().copied().max().unwrap_or(1);
    let bar = |at| {
        let submissions = counts.get(&at).copied().unwrap_or(0);
        let height = percent(submissions as f64, highest as f64);
        Band { from: at * 100 / BANDS, to: (at + 1) * 100 / BANDS, submissions, height }
    };
    (0..BANDS).map(bar).collect()
}

/// An address within the results, whatever the name holds.
fn report_link(submission: &str) -> String {
    let encoded: String =
        form_urlencoded::byte_serialize(file_stem(submission).as_bytes()).collect();
    format!("{REPORTS}/{}.html", encoded.replace('+', "%20"))
}

/// Five shades, of which only full marks get the lightest.
fn shade(score: f64, max_score: f64) -> usize {
    if score >= max_score { 0 } else { 4 - (score / max_score * 4.0) as usize }
}
