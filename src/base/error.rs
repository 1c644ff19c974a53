//! What is wrong with the user's input or set-up. An engine's mistakes are outcomes, not errors.

use std::fmt::{self, Display};
use std::path::Path;

use crate::base::text::{canonical, printable, shorten};

pub type Result<T, E = Error> = std::result::Result<T, E>;

const MOST_SHOWN: usize = 50;
const EXCERPT_WIDTH: usize = 100;

/// One or more problems, so that a single run can report every faulty file.
#[derive(Debug, Clone)]
pub struct Error(Vec<Problem>);

#[derive(Debug, Clone, Default)]
struct Problem {
    message: String,
    help: Option<String>,
    /// Bytes into the text that was being read, until [`Error::in_text`] turns it into a place.
    offset: Option<usize>,
    file: Option<String>,
    place: Option<Place>,
}

#[derive(Debug, Clone)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self(vec![Problem { message: message.to_string(), ..Problem::default() }])
    }

    /// A failed file operation: `Error::io("read", path, cause)`.
    pub fn io(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::new(format!("cannot {verb} {}: {cause}", path.display()))
    }

    /// A temporary file or folder could not be made or written.
    pub fn temporary(cause: impl Display) -> Self {
        Self::io("write in", &std::env::temp_dir(), cause)
    }

    /// A word that is not among the known ones, with the nearest as a suggestion.
    pub fn unknown(what: &str, word: &str, known: &[&str]) -> Self {
        let choices = known.join(", ");
        let help = match nearest(word, known) {
            Some(near) => format!("did you mean `{near}`? The choices are: {choices}"),
            None if known.is_empty() => "there are none to choose from".to_owned(),
            None => format!("the choices are: {choices}"),
        };
        Self::new(format!("unknown {what} `{}`", shorten(word, 60))).help(help)
    }

    /// Every value, or every problem.
    pub fn collect<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let (mut values, mut problems) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => problems.extend(error.0),
            }
        }
        if problems.is_empty() { Ok(values) } else { Err(Self(problems)) }
    }

    /// All of `errors` as one, if there are any.
    pub fn any(errors: impl IntoIterator<Item = Self>) -> Result<()> {
        Self::collect(errors.into_iter().map(Err::<(), _>)).map(drop)
    }

    /// Says what to do about it.
    pub fn help(self, help: impl Display) -> Self {
        self.each(|problem| problem.help = Some(help.to_string()))
    }

    /// Puts `context: ` before the message.
    pub fn context(self, context: impl Display) -> Self {
        self.each(|problem| problem.message = format!("{context}: {}", problem.message))
    }

    /// Points at a byte. Offsets add up: one inside a value, then that of the value in its file.
    pub fn at(self, offset: usize) -> Self {
        self.each(|problem| problem.offset = Some(problem.offset.unwrap_or(0) + offset))
    }

    /// Names the file, and turns offsets into lines and excerpts of its `text`.
    pub fn in_text(self, file: &str, text: &str) -> Self {
        let mut shown = 0;
        self.each(|problem| {
            if problem.file.is_none() {
                problem.file = Some(file.to_owned());
                shown += 1;
                let offset = problem.offset.take().filter(|_| shown <= MOST_SHOWN);
                problem.place = offset.map(|offset| Place::find(text, offset));
                if let Some(cause) = problem.place.as_ref().and_then(Place::typography) {
                    problem.help = Some(cause.to_owned());
                }
            }
        })
    }

    /// The messages and their help on one line, for places with no room for an excerpt.
    pub fn brief(&self) -> String {
        let line = |problem: &Problem| match &problem.help {
            Some(help) => format!("{} ({help})", problem.message),
            None => problem.message.clone(),
        };
        self.0.iter().map(line).collect::<Vec<_>>().join("; ")
    }

    fn each(mut self, change: impl FnMut(&mut Problem)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }
}

/// The known word that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = canonical(&shorten(word, 200));
    let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&word, &canonical(other));
    let scored = known.iter().rev().map(|other| (likeness(other), *other));
    let (score, near) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= 0.5).then_some(near)
}

/// The known word that `word` spells, whatever its letter case and separators.
pub fn choose<'a>(what: &str, word: &str, known: &[&'a str]) -> Result<&'a str> {
    let exact = known.iter().find(|other| **other == word);
    let alike = || known.iter().find(|other| canonical(other) == canonical(word));
    exact.or_else(alike).copied().ok_or_else(|| Error::unknown(what, word, known))
}

impl Place {
    fn find(text: &str, offset: usize) -> Self {
        let offset = (0..=offset.min(text.len())).rfind(|at| text.is_char_boundary(*at));
        let before = &text[..offset.unwrap_or(0)];
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: before.matches('\n').count() + 1,
            column: before[start..].chars().count() + 1,
            excerpt: text[start..].lines().next().unwrap_or_default().to_owned(),
        }
    }

    /// Characters that look right in an editor and are the real cause of whatever was reported.
    fn typography(&self) -> Option<&'static str> {
        let indent = &self.excerpt[..self.excerpt.len() - self.excerpt.trim_start().len()];
        let here = self.excerpt.chars().nth(self.column - 1);
        if indent.contains('\t') {
            Some("this line is indented with a tab; use spaces")
        } else if self.excerpt.trim_start().starts_with("```") {
            Some("this line is a Markdown fence, which came along with pasted text; remove it")
        } else if here.is_some_and(|letter| "“”‘’„".contains(letter)) {
            Some("these are curly quotes, as a word processor makes; use straight ones (\")")
        } else {
            None
        }
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "error: {}", printable(&self.message))?;
        match (&self.file, &self.place) {
            (Some(file), Some(Place { line, column, excerpt })) => {
                let skipped = column.saturating_sub(EXCERPT_WIDTH * 3 / 4);
                let excerpt: String = excerpt.chars().skip(skipped).take(EXCERPT_WIDTH).collect();
                let excerpt = printable(&excerpt.replace('\t', " "));
                let gutter = " ".repeat(line.to_string().len());
                write!(out, "\n{gutter}--> {}:{line}:{column}", printable(file))?;
                write!(out, "\n{line} | {excerpt}")?;
                write!(out, "\n{gutter} | {:>1$}", "^", column - skipped)?;
            }
            (Some(file), None) => write!(out, "\n --> {}", printable(file))?,
            (None, _) => {}
        }
        self.help.iter().try_for_each(|help| write!(out, "\nhelp: {}", printable(help)))
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut files_shown = std::collections::BTreeSet::new();
        let (mut shown, mut hidden) = (0, 0);
        for problem in &self.0 {
            // Past the limit, each further file still gets its first problem.
            if files_shown.insert(&problem.file) || shown < MOST_SHOWN {
                write!(out, "{}{problem}", if shown > 0 { "\n\n" } else { "" })?;
                shown += 1;
            } else {
                hidden += 1;
            }
        }
        if hidden > 0 {
            write!(out, "\n\nand {hidden} more in the same files")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
