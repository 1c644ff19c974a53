//! Why a submission lost points, in a few lines for its row of the class page.

use crate::base::text::{capitalised, count, one_line, shorten};
use crate::report::on_seat;
use crate::run::Status;
use crate::tool::grading::class::Class;
use crate::tool::grading::grade::{Grade, Part};
use crate::tool::grading::points::EXPLORE;
use crate::tool::grading::review;

const MOST_MISTAKES: usize = 3;
const MOST_TEXT: usize = 200;

/// Each as a label, which may be empty, and a text.
pub fn troubles(class: &Class, grade: &Grade) -> Vec<(String, String)> {
    let mut lines = match review::failed(grade) {
        Some(why) => {
            let label = grade.status.words();
            vec![(label.clone(), why.trim_start_matches(&format!("{label}: ")).to_owned())]
        }
        None => [scenarios(class, grade), others(class, grade)].concat(),
    };
    lines.iter_mut().for_each(|(_, text)| *text = shorten(&one_line(text), MOST_TEXT));
    lines
}

fn scenarios(class: &Class, grade: &Grade) -> Vec<(String, String)> {
    let with = |status| grade.failures.iter().filter(move |failure| failure.status == status);
    let errors = [
        (Status::Crashed, "crashed"),
        (Status::TimedOut, "timed out"),
        (Status::Skipped, "skipped"),
    ];
    let error = |(status, label): (Status, &str)| {
        // Those that were not even tried say so at length.
        let messages = with(status).map(|it| &it.message).filter(|it| !it.is_empty());
        let message = messages.min_by_key(|it| it.len())?;
        let times = count(with(status).count(), "scenario");
        Some((label.to_owned(), format!("in {times}: {}", review::telling_line(message)?)))
    };
    let mut lines: Vec<_> = errors.into_iter().filter_map(error).collect();
    let mut say = |text| lines.push((String::new(), text));
    for mistake in grade.mistakes.iter().take(MOST_MISTAKES) {
        say(on_seat(mistake.seat.as_deref(), &mistake.symptom));
    }
    if let Some(more @ 1..) = grade.mistakes.len().checked_sub(MOST_MISTAKES) {
        say(format!("The report names {}.", count(more, "more mistake")));
    }
    if let Some(first) = with(Status::Failed).next().filter(|_| grade.mistakes.is_empty()) {
        say(format!("No cause was found. It fails “{}”: {}", first.name, first.message));
    }
    let missed = grade.missed.iter().filter_map(|at| class.scenarios.get(*at));
    let hidden: Vec<_> = missed.filter(|it| it.hidden).map(|it| &*it.name).collect();
    if lines.is_empty() && !hidden.is_empty() {
        let label = count(hidden.len(), "hidden scenario");
        lines.push((label, capitalised(&hidden.join("; "))));
    }
    lines
}

/// The search and the code checks.
fn others(class: &Class, grade: &Grade) -> Vec<(String, String)> {
    // The search is not made then.
    let has_failed = !grade.failures.is_empty();
    let is_rule = |name: &str| class.scenarios.iter().any(|it| it.rule == name);
    let short = grade.parts.iter().filter(|part| part.score < part.max_score);
    let untold = short.filter(|part| match is_rule(&part.name) {
        true => grade.missed.is_empty() && grade.mistakes.is_empty(),
        false => !(has_failed && part.name == EXPLORE),
    });
    let line = |part: &Part| {
        let example = part.details.first().map(|first| format!(": {first}")).unwrap_or_default();
        (part.name.clone(), format!("{}{example}", part.summary))
    };
    untold.map(line).collect()
}
