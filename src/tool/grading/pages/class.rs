//! The instructor's page: who needs attention, how the class did, and where it went wrong.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use askama::Template;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::percent;
use super::trouble::troubles;
use crate::base::text::{count, printable};
use crate::report::html;
use crate::run;
use crate::tool::grading::class::{Class, Listed, Row};
use crate::tool::grading::grade::{Grade, Mistake};
use crate::tool::grading::results::{REPORTS, Results, file_stem};
use crate::tool::submission::Status;

const BANDS: usize = 10;
/// Of the lowest scores, of the names under a mistake, and of the scenarios that are not folded.
const MOST_LISTED: usize = 10;

/// Places in the table of students.
type Rows = BTreeSet<usize>;

#[derive(Template)]
#[template(path = "tool/grading/pages/class.html")]
struct Page<'a> {
    class: &'a Class,
    /// In the order of the table: no score, then the lowest.
    grades: Vec<&'a Grade>,
    /// One for each of them.
    links: Vec<String>,
    /// Each with its place in the table, unless it is about a stray file.
    review: Vec<(Option<usize>, &'a Row)>,
    in_review: Rows,
    unscored: usize,
    averages: Option<(f64, f64)>,
    statuses: BTreeMap<Status, Rows>,
    /// Of those that ran and lost points.
    lowest: Vec<(usize, f64)>,
    /// What the table can be narrowed to, besides the counts.
    filters: Vec<(&'static str, Rows)>,
    bands: Vec<Band>,
    /// How many engines ran, which the next two are counted out of.
    ran: usize,
    /// Each as an id and a symptom. The commonest is first.
    mistakes: Vec<((&'a str, &'a str), Rows)>,
    most_failed: Vec<(&'a Listed, Rows)>,
}

/// A bar of the histogram.
struct Band {
    range: String,
    rows: Rows,
    height: f64,
}

pub fn class(results: &Results) -> String {
    let class = &results.class;
    let mut grades = Vec::from_iter(&results.grades);
    grades.sort_by_cached_key(|grade| {
        (grade.score.map(|score| (score * 100.0).round() as i64), alphabetical(&grade.submission))
    });
    let places: HashMap<_, _> = grades.iter().map(|grade| &grade.submission).zip(0..).collect();
    let review = results.review.iter().map(|row| (places.get(&row.submission).copied(), row));
    let review = Vec::from_iter(review.sorted_by_key(|(place, _)| *place));
    let in_review: Rows = review.iter().filter_map(|(place, _)| *place).collect();
    let has_run = |grade: &Grade| grade.status == Status::Graded;
    let is_below =
        |grade: &Grade, share: f64| grade.score.is_some_and(|it| it < grade.max_score * share);
    let those = |holds: &dyn Fn(&Grade) -> bool| grades.iter().positions(|it| holds(it)).collect();
    let has = |grade: &Grade, status| grade.failures.iter().any(|it| it.status == status);
    let filters = [
        ("Need a look", in_review.clone()),
        ("Below half", those(&|grade| is_below(grade, 0.5))),
        ("Lost points", those(&|grade| is_below(grade, 1.0))),
        ("Crashed", those(&|grade| has_run(grade) && has(grade, run::Status::Crashed))),
        ("Timed out", those(&|grade| has_run(grade) && has(grade, run::Status::TimedOut))),
        ("Late", those(&Grade::is_late)),
        ("Adjusted", those(&|grade| !grade.adjustments.is_empty())),
        ("Overridden", those(&Grade::is_set_by_hand)),
        (
            "Changed",
            class
                .changes
                .iter()
                .flatten()
                .filter_map(|it| places.get(&it.submission).copied())
                .collect(),
        ),
    ];
    let mistakes = groups(&grades, |grade| {
        grade.mistakes.iter().map(|Mistake { id, symptom, .. }| (&**id, &**symptom))
    });
    let missed = groups(&grades, |grade| grade.missed.iter().filter(move |_| has_run(grade)));
    let lowest = grades.iter().positions(|grade| has_run(grade) && is_below(grade, 1.0));
    let page = Page {
        class,
        review,
        in_review,
        unscored: grades.iter().filter(|grade| grade.score.is_none()).count(),
        averages: results.averages(),
        statuses: groups(&grades, |grade| [grade.status]),
        lowest: lowest.filter_map(|at| Some((at, grades[at].score?))).take(MOST_LISTED).collect(),
        links: grades.iter().map(|grade| link(grade)).collect(),
        filters: filters.into_iter().filter(|(_, rows)| !rows.is_empty()).collect(),
        bands: bands(&grades),
        ran: grades.iter().filter(|grade| has_run(grade)).count(),
        mistakes: commonest(mistakes).collect(),
        most_failed: commonest(missed)
            .filter_map(|(at, rows)| Some((class.scenarios.get(*at)?, rows)))
            .collect(),
        grades,
    };
    html::page(&format!("{}: the class", class.title), &page.to_string())
}

/// Puts `Çelik` among the other names in C.
fn alphabetical(name: &str) -> String {
    name.to_lowercase().nfd().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Who has each of the `keys`.
fn groups<'a, Keys: IntoIterator<Item: Ord>>(
    grades: &[&'a Grade],
    keys: impl Fn(&'a Grade) -> Keys,
) -> BTreeMap<Keys::Item, Rows> {
    let mut groups = BTreeMap::<_, Rows>::new();
    for (at, grade) in grades.iter().enumerate() {
        keys(grade).into_iter().for_each(|key| _ = groups.entry(key).or_default().insert(at));
    }
    groups
}

fn commonest<Key>(groups: BTreeMap<Key, Rows>) -> impl Iterator<Item = (Key, Rows)> {
    groups.into_iter().sorted_by_key(|(_, rows)| Reverse(rows.len()))
}

fn bands(grades: &[&Grade]) -> Vec<Band> {
    let mut groups = groups(grades, |grade| {
        let band = |score| (score * BANDS as f64 / grade.max_score + 1e-9) as usize;
        grade.score.map(|score| band(score).min(BANDS - 1))
    });
    let highest = groups.values().map(Rows::len).max().unwrap_or(1);
    let bar = |at| {
        let rows = groups.remove(&at).unwrap_or_default();
        let height = percent(rows.len() as f64, highest as f64);
        Band { range: format!("{}–{}%", at * 100 / BANDS, (at + 1) * 100 / BANDS), rows, height }
    };
    (0..BANDS).map(bar).collect()
}

/// The attributes of a button that narrows the table to `rows`.
fn shows(label: &str, rows: &Rows) -> String {
    let (label, places) = (html::escape(label), rows.iter().join(" "));
    let state = if rows.is_empty() { " disabled" } else { "" };
    format!(r#"data-rows="{places}" value="{label}" title="Show who: {label}"{state}"#)
}

/// The name as markup, which leads to the report if there is one.
fn link(grade: &Grade) -> String {
    let name = html::escape(&grade.submission);
    if grade.fingerprint.is_empty() {
        return name;
    }
    let file: String =
        form_urlencoded::byte_serialize(file_stem(&grade.submission).as_bytes()).collect();
    format!(r#"<a href="{REPORTS}/{}.html">{name}</a>"#, file.replace('+', "%20"))
}

/// Those whose work it is, unless its name says so already.
fn people(grade: &Grade) -> String {
    let names = grade.identity.people.iter().map(|person| &person.name);
    let own = alphabetical(&grade.submission);
    printable(&names.filter(|name| !own.contains(&alphabetical(name))).join("; "))
}

/// Whether a word would not fit across its column.
fn has_wide_headings(class: &Class) -> bool {
    let mut words = class.columns.iter().flat_map(|column| column.name.split([' ', '-']));
    words.any(|word| word.chars().count() > 8)
}

/// Five shades, of which only full marks get the lightest.
fn shade(score: f64, max_score: f64) -> usize {
    if score >= max_score { 0 } else { 4 - (score / max_score * 4.0) as usize }
}
