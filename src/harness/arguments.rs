//! The arguments that `cargo test` and `cargo nextest` give a test program.

use anstream::ColorChoice;

use crate::base::error::{Error, Result, choose};

pub const HELP: &str = "\
Runs one test for each scenario: [OPTIONS] [FILTER]...

  FILTER          Run only the tests with this in their name
  --skip FILTER   Leave out the tests with this in their name
  --exact         Make filters match whole names only
  --list          List the tests, and run none
  -q, --quiet     Print one character for each test
  --format NAME   pretty, terse or json
  --color WHEN    auto, always or never";

const FORMATS: [(&str, Format); 3] =
    [("pretty", Format::Pretty), ("terse", Format::Terse), ("json", Format::Json)];
const COLOURS: [(&str, ColorChoice); 3] =
    [("auto", ColorChoice::Auto), ("always", ColorChoice::Always), ("never", ColorChoice::Never)];

#[derive(Default, Clone, Copy, PartialEq)]
pub enum Format {
    #[default]
    Pretty,
    Terse,
    /// What editors ask for.
    Json,
}

#[derive(Default)]
pub struct Arguments {
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    /// Only ignored tests or only benchmarks are wanted, and a scenario is neither.
    wants_none: bool,
    pub help: bool,
    pub list: bool,
    pub format: Format,
    pub colour: ColorChoice,
}

impl Arguments {
    pub fn parse(mut words: impl Iterator<Item = String>) -> Result<Self> {
        let mut arguments = Self::default();
        while let Some(word) = words.next() {
            let (flag, attached) = word.split_once('=').unzip();
            let flag = flag.unwrap_or(&word);
            let mut value = || {
                let value = attached.map(str::to_owned).or_else(|| words.next());
                value.ok_or_else(|| Error::new(format!("`{flag}` needs a value")))
            };
            match flag {
                "--skip" => arguments.skips.push(value()?),
                "--exact" => arguments.exact = true,
                "--ignored" | "--bench" => arguments.wants_none = true,
                "-h" | "--help" => arguments.help = true,
                "--list" => arguments.list = true,
                "-q" | "--quiet" => arguments.format = Format::Terse,
                "--format" => arguments.format = pick("format", &value()?, FORMATS)?,
                "--color" => arguments.colour = pick("colour", &value()?, COLOURS)?,
                // Cargo gives every test program the same flags, and these mean nothing here:
                // scenarios run one at a time, and what an engine prints is always shown.
                "--test-threads" | "--logfile" | "--shuffle-seed" | "-Z" => drop(value()?),
                "--test" | "--include-ignored" | "--nocapture" | "--no-capture"
                | "--show-output" | "--report-time" | "--shuffle" | "-Zunstable-options" => {}
                _ if flag.starts_with('-') => {
                    return Err(Error::new(format!("unknown flag `{flag}`"))
                        .help("`cargo test -- --help` lists the flags"));
                }
                _ => arguments.filters.push(word.clone()),
            }
        }
        Ok(arguments)
    }

    pub fn chooses(&self, name: &str) -> bool {
        let matches =
            |filter: &String| if self.exact { name == filter } else { name.contains(filter) };
        !self.wants_none
            && (self.filters.is_empty() || self.filters.iter().any(matches))
            && !self.skips.iter().any(matches)
    }
}

fn pick<T, const N: usize>(what: &str, word: &str, choices: [(&str, T); N]) -> Result<T> {
    let name = choose(what, word, &choices.each_ref().map(|(name, _)| *name))?;
    let chosen = choices.into_iter().find(|(other, _)| *other == name);
    Ok(chosen.expect("the name was chosen among these").1)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Arguments;

    fn parse(line: &str) -> crate::base::error::Result<Arguments> {
        Arguments::parse(line.split_whitespace().map(str::to_owned))
    }

    #[rstest]
    #[case("", "sow sow=2 capture")]
    #[case("sow", "sow sow=2")]
    #[case("=2 cap", "sow=2 capture")]
    #[case("sow --exact --nocapture", "sow")]
    #[case("--skip cap --skip==2", "sow")]
    #[case(
        "--test-threads 1 --color=never -Z unstable-options --include-ignored",
        "sow sow=2 capture"
    )]
    #[case("--list --format terse --ignored", "")]
    fn tests_are_chosen_as_rusts_own_harness_chooses_them(
        #[case] line: &str,
        #[case] chosen: &str,
    ) {
        let arguments = parse(line).unwrap();
        let names = ["sow", "sow=2", "capture"].into_iter().filter(|name| arguments.chooses(name));
        assert_eq!(names.collect::<Vec<_>>().join(" "), chosen);
    }

    #[rstest]
    #[case("--exakt", "unknown flag `--exakt`")]
    #[case("--format junit", "unknown format")]
    #[case("--skip", "`--skip` needs a value")]
    #[case("--color nevr", "did you mean `never`?")]
    fn a_wrong_flag_is_named(#[case] line: &str, #[case] message: &str) {
        assert!(parse(line).err().unwrap().brief().contains(message));
    }
}
