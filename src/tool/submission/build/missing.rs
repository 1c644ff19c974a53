//! Says which file a submission lacks, and where it was expected.

use std::collections::BTreeSet;
use std::path::Path;

use glob::Pattern;
use itertools::Itertools;

use super::{SubmissionError, Workspace};
use crate::tool::project::Recipe;
use crate::tool::submission::{Status, command_words, is_borrowed, language};

const MOST_LISTED: usize = 6;

/// For a submission of these `files` that suits none of the `recipes`.
pub fn no_recipe<'a>(
    recipes: impl Iterator<Item = &'a Recipe>,
    files: &[String],
) -> SubmissionError {
    let wanted: Vec<_> = recipes.flat_map(|recipe| &recipe.when).map(Pattern::as_str).collect();
    let message = match wanted[..] {
        [only] => format!("the submission must hold {}", place(only)),
        _ => format!("the submission must hold one of: {}", wanted.join(", ")),
    };
    SubmissionError::new(Status::NoEngine, format!("{message}. {}", instead(&wanted, files)))
}

/// Puts a failure to build or start down to the language or a missing file, where that is plain.
pub fn explain(workspace: &Workspace, failed: SubmissionError) -> SubmissionError {
    let Workspace { recipe, student_files, instructor_files, folder, .. } = workspace;
    let named: Vec<_> = recipe.lines().flat_map(|line| command_words(line)).collect();
    let supplied = instructor_files.iter().filter_map(|path| path.to_str());
    let (wanted, used) =
        (languages(named.iter().copied().chain(supplied)), languages(own(student_files)));
    if !wanted.is_empty() && !used.is_empty() && wanted.is_disjoint(&used) {
        let [wanted, used] = [wanted, used].map(|all| Vec::from_iter(all).join(" and "));
        let message =
            format!("the submission is written in {used}, and the assignment asks for {wanted}");
        return SubmissionError::new(Status::NoEngine, message);
    }
    let is_lacking = |word: &&str| {
        let is_path =
            language(word).is_some() && !word.contains(['*', '$']) && !word.starts_with(['-', '/']);
        is_path && !folder.join(word).exists() && failed.output.contains(*word)
    };
    let Some(lacking) = named.into_iter().find(is_lacking) else { return failed };
    let others = instead(&[lacking], student_files);
    SubmissionError {
        message: format!("the submission must hold {}. {others}", place(lacking)),
        ..failed
    }
}

fn own(files: &[String]) -> impl Iterator<Item = &str> {
    files.iter().map(String::as_str).filter(|path| !is_borrowed(path) && !path.starts_with('.'))
}

fn languages<'a>(paths: impl Iterator<Item = &'a str>) -> BTreeSet<&'static str> {
    paths.filter_map(language).collect()
}

fn place(path: &str) -> String {
    if path.contains('/') { path.to_owned() } else { format!("{path}, in its top folder") }
}

/// What it has: files of the `wanted` names elsewhere, or else its sources, or else anything.
fn instead(wanted: &[&str], files: &[String]) -> String {
    let name = |path: &str| Path::new(path).file_name().map(ToOwned::to_owned);
    let rank =
        |path: &str| (!wanted.iter().any(|one| name(one) == name(path)), language(path).is_none());
    let mut files = own(files).min_set_by_key(|path| rank(path));
    let more = if files.len() > MOST_LISTED { " and more" } else { "" };
    files.truncate(MOST_LISTED);
    format!(
        "It has {}{more}",
        if files.is_empty() { "nothing else".to_owned() } else { files.join(", ") }
    )
}
