//! Tells from what a failing program printed that the machine, and not the student, may be at fault.
//!
//! A program can print anything, so this earns a person's look and never a point.

use crate::base::text::{one_line, shorten};
use crate::report;
use crate::run::Outcome;
use crate::tool::submission::build::Workspace;

const REFUSAL: &str = "containment seems to have refused something";
/// Java brings it up to date if it can, and does as well without.
const FONT_CACHE: &str = "/var/cache/fontconfig/";

#[rustfmt::skip]
const SYMPTOMS: [(&str, &[&str]); 3] = [
    ("this machine may lack a library or a tool, or `readable` may have to list it", &[
        "No module named", "ImportError", "Cannot find module", "Cannot find package", "NoClassDefFoundError",
        "ClassNotFoundException", "UnsatisfiedLinkError", "HeadlessException", "error: package ",
        ".h: No such file", ".hpp: No such file", "cannot find -l", "cannot open shared object",
        "Could not find module", "Could not load module", "no matching package", "cannot load such file",
        "command not found", ": not found", "No space left on device", "AttributeError: module '",
        "FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT", "os.environ[",
        "NoSuchMethodError", "UnsupportedClassVersionError",
    ]),
    (REFUSAL, &[
        "Permission denied", "permission denied", "PermissionError", "AccessDeniedException", "EACCES",
        "Operation not permitted", "Temporary failure in name resolution", "UnknownHostException", "EAI_AGAIN",
    ]),
    ("it reached one of the assignment's `limits`", &[
        "going over the limit of", "OutOfMemoryError", "it had used up its",
    ]),
];

/// The messages and logs of the scenarios that did not pass.
pub fn printed(outcomes: &[Outcome]) -> Vec<String> {
    let failed = outcomes.iter().filter(|outcome| !outcome.passed());
    failed.flat_map(|outcome| [report::message(outcome), outcome.log()]).collect()
}

/// Each likely cause, with the first thing that shows it.
pub fn symptoms(workspace: &Workspace, printed: &[String]) -> Vec<(&'static str, String)> {
    let mut writes = workspace.refused_writes();
    writes.retain(|path| !path.starts_with(FONT_CACHE));
    let writes = writes.join(", ");
    let shown = |(cause, signs): &(&'static str, &[&str])| {
        if *cause == REFUSAL && !writes.is_empty() {
            return Some((REFUSAL, format!("writing {writes}, outside the submission's folder")));
        }
        let mut lines = printed.iter().flat_map(|text| text.lines());
        let line = lines.find(|line| signs.iter().any(|sign| line.contains(sign)))?;
        Some((*cause, shorten(&one_line(line), 200)))
    };
    SYMPTOMS.iter().filter_map(shown).collect()
}
