//! Tells the submissions from the course's own folders and results.

use std::path::Path;

use super::build::real;
use super::class::open;
use super::{Intake, Submission};
use crate::base::error::{Error, Result};
use crate::base::text::one_line;
use crate::tool::console::note;
use crate::tool::project::Assignment;

/// Whether `inner`, which need not exist yet, is `outer` or lies in it.
pub fn contains(outer: &Path, inner: &Path) -> bool {
    let (outer, inner) = (real([outer]), real(inner.ancestors()));
    outer.first().zip(inner.first()).is_some_and(|(outer, inner)| inner.starts_with(outer))
}

/// What is in `class`, without the instructor's own folders, which may lie among the submissions.
pub fn of_course(class: &Path, assignment: &Assignment, out: Option<&Path>) -> Result<Intake> {
    let Intake { mut submissions, ignored } = open(class)?;
    let mut course = Vec::new();
    let real_out = real(out);
    let is_out = |path: &Path| real([path]).iter().any(|path| real_out.contains(path));
    submissions.retain(|submission| {
        let Some(path) = submission.path() else { return true };
        let is_course = assignment.paths().any(|needed| contains(path, needed));
        course.extend(is_course.then(|| submission.identity.name.clone()));
        !is_course && !is_out(path)
    });
    let mut paths = submissions.iter().filter_map(Submission::path);
    if let Some(out) = out.filter(|out| is_out(class) || paths.any(|path| contains(path, out))) {
        let message =
            format!("the results in {} would be mixed up with the submissions", out.display());
        return Err(Error::new(message).help("give `--out` a folder of its own"));
    }
    for name in ignored.iter().chain(&course) {
        note(format_args!("note: {} is not a submission", one_line(name)));
    }
    if submissions.is_empty() {
        return Err(Error::new(format!("there are no submissions in {}", class.display())));
    }
    Ok(Intake { submissions, ignored })
}
