//! The first page of `--help`: the commands by who uses them, each with an example.

use std::fmt::Write;

use crate::report::style::{FAINT, STRONG, paint};

/// Each example starts with its command's name.
const GROUPS: [(&str, &[&str]); 4] = [
    (
        "Testing an engine",
        &[
            "connect my-project",
            "init python my-engine",
            "run --engine \"python3 adapter.py\"",
            "doctor",
            "explore --out found.yaml",
            "serve",
            "play --rules forfeit",
        ],
    ),
    (
        "Grading a class",
        &[
            "assignment homework.yaml",
            "grade homework.yaml submissions.zip --out results",
            "fingerprint handout",
            "merge shard1 shard2 --out results",
            "gradebook results download.csv --out upload.csv",
            "feedback results --out feedback.zip",
            "gradescope homework.yaml --out autograder.zip",
            "tournament --bot mine=./bot --bot rival=alpha-beta",
        ],
    ),
    (
        "Writing scenarios",
        &[
            "new --when 3,6 --out specs/opening.yaml",
            "suite --out specs/generated.yaml",
            "bless specs",
            "check specs",
            "audit specs",
            "book specs --out rules.html",
            "convert TryMoveTest.java",
            "schema > scenario.schema.json",
        ],
    ),
    ("Building on gamespec", &["engine mancala --fault no-sweep", "completions bash"]),
];

pub fn template(add_commands: fn(clap::Command) -> clap::Command) -> String {
    let commands = add_commands(clap::Command::new("gamespec"));
    let mut text = "{about}\n\n{usage-heading} {usage}\n".to_owned();
    for (heading, examples) in GROUPS {
        let _ = writeln!(text, "\n{}", paint(STRONG.underline(), format!("{heading}:")));
        for example in examples {
            let name = example.split(' ').next().unwrap_or_default();
            let about = commands.find_subcommand(name).and_then(clap::Command::get_about);
            let about = about.map(ToString::to_string).unwrap_or_default();
            let _ = writeln!(text, "  {} {about}", paint(STRONG, format!("{name:12}")));
            let _ = writeln!(text, "{:15}{}", "", paint(FAINT, format!("gamespec {example}")));
        }
    }
    text + "\n{options}\n\n`gamespec COMMAND --help` says more.\n"
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::GROUPS;
    use crate::tool::cli::Cli;

    #[test]
    fn every_command_is_listed_with_an_example_that_parses() {
        let examples: Vec<_> = GROUPS.iter().flat_map(|(_, examples)| *examples).collect();
        assert_eq!(
            examples.len(),
            Cli::command().get_subcommands().filter(|command| !command.is_hide_set()).count()
        );
        for example in examples {
            let words =
                shell_words::split(&format!("gamespec {}", example.split(" > ").next().unwrap()))
                    .unwrap();
            Cli::try_parse_from(words)
                .map(drop)
                .unwrap_or_else(|error| panic!("{example}: {error}"));
        }
    }
}
