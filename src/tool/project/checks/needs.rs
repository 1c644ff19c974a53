//! What a check's command cannot do without: files of the student's, and files of the machine's.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::source::files_in;
use crate::base::error::Result;
use crate::base::text::{one_line, shorten};
use crate::tool::process::{Ending, Launch};

/// No command makes one of these outside the submission.
const LIBRARIES: [&str; 5] = ["jar", "so", "a", "py", "sh"];
const INSTALLED: [&str; 4] = ["/usr", "/opt", "/etc", "/home"];
/// After `python -m`, any other name may be a module that the student was to write.
const PYTHON_TOOLS: [&str; 8] =
    ["black", "coverage", "flake8", "mypy", "pycodestyle", "pylint", "pytest", "ruff"];

/// A sentence about the first of the `needed` files that the submission lacks.
pub fn not_handed_in(folder: &Path, needed: &[PathBuf]) -> Result<Option<String>> {
    let Some(path) = needed.iter().find(|path| !folder.join(path).exists()) else {
        return Ok(None);
    };
    let name = path.file_name().unwrap_or_default();
    let is_namesake =
        |other: &PathBuf| other.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    let elsewhere = files_in(folder)?.into_iter().find(is_namesake).map(|other| {
        format!(", but the submission has {}", shorten(&one_line(&other.to_string_lossy()), 200))
    });
    let (name, path, elsewhere) = (name.display(), path.display(), elsewhere.unwrap_or_default());
    Ok(Some(format!("{name} is missing: it was expected at {path}{elsewhere}")))
}

/// A library or tool that the shell `line` names by absolute path, and that this machine lacks.
pub fn not_installed(line: &str) -> Option<PathBuf> {
    let mut line = line.to_owned();
    for word in shell_words::split(&line).unwrap_or_default() {
        if let Some((name, folder)) = word.split_once('=').filter(|(_, to)| to.starts_with('/')) {
            let folder = folder.trim_end_matches([';', '&']);
            for variable in [format!("${name}/"), format!("${{{name}}}/")] {
                line = line.replace(&variable, &format!("{folder}/"));
            }
        }
    }
    let words = shell_words::split(&line).unwrap_or_default();
    let pieces = words.iter().flat_map(|word| word.split([':', '=', ',', ';', '&', '|']));
    let paths = pieces.filter(|piece| !piece.contains(['$', '`', '?', '[', '{', '(', ')', ' ']));
    let mut paths = paths.map(|piece| {
        // For a pattern, the folder that it looks in.
        let parts = Path::new(piece).iter();
        parts.take_while(|part| !part.to_string_lossy().contains('*')).collect::<PathBuf>()
    });
    paths.find(|path| {
        let is_installed = INSTALLED.iter().any(|folder| path.starts_with(folder));
        path.is_absolute()
            && (is_installed || crate::base::files::has_ending(path, &LIBRARIES))
            && !path.exists()
    })
}

/// A tool that the shell `line` starts with `python -m`, and that this Python cannot import.
pub fn python_tool_not_installed(
    line: &str,
    launch: &dyn Fn(&str) -> Launch,
    timeout: Duration,
) -> Result<Option<String>> {
    let words: Vec<_> = line.split_whitespace().collect();
    let python = words.iter().find(|word| ["python", "python3"].contains(word));
    let tools = words.windows(2).filter(|pair| pair[0] == "-m" && PYTHON_TOOLS.contains(&pair[1]));
    for (python, tool) in tools.filter_map(|pair| Some((python?, pair[1]))) {
        // Away from the submission, whose files could take the tool's place.
        let tried = launch(&format!("cd / && {python} -c 'import {tool}'")).finish(timeout)?;
        if tried.ending == Ending::Exited(1) {
            return Ok(Some(format!("the Python package `{tool}`")));
        }
    }
    Ok(None)
}

#[cfg(all(test, unix))]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("java -cp .:/nowhere/junit.jar Main", Some("/nowhere/junit.jar"))]
    #[case("lib=/usr/share && javac -cp \"$lib/no.jar:lib/*\" A.java", Some("/usr/share/no.jar"))]
    #[case("lib=/usr; java -javaagent:${lib}/no.jar=a=b A", Some("/usr/no.jar"))]
    #[case("java -cp '/opt/no-such-tool/*' A", Some("/opt/no-such-tool"))]
    #[case("java -cp \"$PWD/lib/own.jar:${HOME}/a.jar\" A >/tmp/no-such-log", None)]
    #[case("awk '/seeds/' a.txt | /bin/sh -c 'grep /no/thing' 2>/dev/null", None)]
    fn a_missing_library_is_told_from_other_words(#[case] line: &str, #[case] path: Option<&str>) {
        assert_eq!(not_installed(line), path.map(PathBuf::from));
    }
}
