//! The arguments of Rust's own test programs, since Cargo gives every test program the same ones.

use std::path::PathBuf;
use std::time::Duration;

use anstream::ColorChoice;
use getopts::{Fail, Matches, Options};

use crate::base::error::{Error, Result, choose};

/// A short name, a long one, the name of its value if it takes one, and what it does.
const FLAGS: [(&str, &str, &str, &str); 23] = [
    ("", "skip", "FILTER", "Leave out the tests with this in their name"),
    ("", "exact", "", "Make filters match whole names only"),
    ("", "list", "", "List the tests, and run none"),
    ("", "fail-fast", "", "Stop after the first failure"),
    ("q", "quiet", "", "Print one character for each test"),
    ("", "format", "NAME", "pretty, terse, json or junit"),
    ("", "color", "WHEN", "auto, always or never"),
    ("", "logfile", "PATH", "Also write each test's result to this file"),
    ("", "report-time", "", "Show how long each test took"),
    ("", "ensure-time", "", "Fail a test that takes a second or more"),
    ("", "shuffle", "", "Run the tests in a random order"),
    ("", "shuffle-seed", "SEED", "Run the tests in the order that this number gives"),
    ("", "ignored", "", "Run only ignored tests, which no scenario is"),
    ("", "bench", "", "Run only benchmarks, which no scenario is"),
    ("", "test", "", "Run tests even with --bench"),
    ("h", "help", "", "Print this"),
    ("", "include-ignored", "", "No effect: no scenario is ignored"),
    ("", "exclude-should-panic", "", "No effect: no scenario should panic"),
    ("", "force-run-in-process", "", "No effect: scenarios run in this process"),
    ("", "test-threads", "N", "No effect: scenarios run one at a time"),
    ("", "no-capture", "", "No effect: what the engine prints is shown"),
    ("", "nocapture", "", "The same"),
    ("", "show-output", "", "The same"),
];
const FORMATS: [(&str, Format); 4] = [
    ("pretty", Format::Pretty),
    ("terse", Format::Terse),
    ("json", Format::Json),
    ("junit", Format::Junit),
];
const COLOURS: [(&str, ColorChoice); 3] =
    [("auto", ColorChoice::Auto), ("always", ColorChoice::Always), ("never", ColorChoice::Never)];

/// Sets the limit of `--ensure-time`, as `WARNING,LIMIT` in milliseconds.
const TIME_VARIABLE: &str = "RUST_TEST_TIME_INTEGRATION";

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Pretty,
    Terse,
    /// What editors ask for.
    Json,
    Junit,
}

#[derive(Clone)]
pub struct Arguments {
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    /// Only ignored tests or only benchmarks are wanted, and a scenario is neither.
    wants_none: bool,
    time_limit: Option<Duration>,
    pub help: bool,
    pub list: bool,
    pub fail_fast: bool,
    pub report_time: bool,
    pub shuffle_seed: Option<u64>,
    pub logfile: Option<PathBuf>,
    pub format: Format,
    pub colour: ColorChoice,
}

fn options() -> Options {
    let mut options = Options::new();
    for (short, long, value, help) in FLAGS {
        match value {
            "" => options.optflagmulti(short, long, help),
            _ => options.optmulti(short, long, help, value),
        };
    }
    options.optmulti("Z", "", "No effect: no flag here needs a nightly Rust", "FLAG");
    options
}

pub fn help() -> String {
    options().usage(
        "Runs one test for each scenario: [OPTIONS] [FILTER]...\n\n\
         With a FILTER, only the tests with it in their name run.",
    )
}

impl Arguments {
    pub fn parse(words: impl Iterator<Item = String>) -> Result<Self> {
        let given = options().parse(words).map_err(refusal)?;
        let has = |flag| given.opt_present(flag);
        let last = |flag| given.opt_strs(flag).pop();
        let usual_format = if has("quiet") { "terse" } else { "pretty" };
        Ok(Self {
            filters: given.free.clone(),
            skips: given.opt_strs("skip"),
            exact: has("exact"),
            wants_none: has("ignored") || (has("bench") && !has("test")),
            time_limit: has("ensure-time").then(time_limit).transpose()?,
            help: has("help"),
            list: has("list"),
            fail_fast: has("fail-fast"),
            report_time: has("report-time") || has("ensure-time"),
            shuffle_seed: shuffle_seed(&given)?,
            logfile: last("logfile").map(PathBuf::from),
            format: pick("format", last("format").as_deref().unwrap_or(usual_format), FORMATS)?,
            colour: pick("colour", last("color").as_deref().unwrap_or("auto"), COLOURS)?,
        })
    }

    pub fn chooses(&self, name: &str) -> bool {
        let matches =
            |filter: &String| if self.exact { name == filter } else { name.contains(filter) };
        !self.wants_none
            && (self.filters.is_empty() || self.filters.iter().any(matches))
            && !self.skips.iter().any(matches)
    }

    pub fn is_too_slow(&self, time: Duration) -> bool {
        self.time_limit.is_some_and(|limit| time >= limit)
    }
}

fn refusal(cause: Fail) -> Error {
    let dashed = |name: &str| format!("{}{name}", if name.len() == 1 { "-" } else { "--" });
    let error = match &cause {
        Fail::UnrecognizedOption(name) => Error::new(format!("unknown flag `{}`", dashed(name))),
        Fail::ArgumentMissing(name) => Error::new(format!("`{}` needs a value", dashed(name))),
        _ => Error::new(cause),
    };
    error.help("`cargo test -- --help` lists the flags")
}

fn shuffle_seed(given: &Matches) -> Result<Option<u64>> {
    let seed = given.opt_get("shuffle-seed");
    let seed = seed.map_err(|_| Error::new("`--shuffle-seed` needs a whole number"))?;
    Ok(seed.or_else(|| given.opt_present("shuffle").then(|| fastrand::u64(..))))
}

fn time_limit() -> Result<Duration> {
    let Ok(limits) = std::env::var(TIME_VARIABLE) else { return Ok(Duration::from_secs(1)) };
    let limit = limits.split_once(',').and_then(|(_, limit)| limit.parse().ok());
    limit.map(Duration::from_millis).ok_or_else(|| {
        Error::new(format!("{TIME_VARIABLE} is `{limits}`"))
            .help("give two times in milliseconds, such as 500,1000")
    })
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
    #[case("", "sow sow=2 --capture")]
    #[case("sow", "sow sow=2")]
    #[case("=2 cap", "sow=2 --capture")]
    #[case("sow --exact --nocapture --nocapture", "sow")]
    #[case("--skip cap --skip==2", "sow")]
    #[case("--exact -- --capture", "--capture")]
    #[case("sow --test-threads 1 --color=never -Z unstable-options --include-ignored", "sow sow=2")]
    #[case("sow -Zunstable-options --exclude-should-panic --force-run-in-process", "sow sow=2")]
    #[case("--list --format terse --ignored", "")]
    #[case("--bench", "")]
    #[case("--bench --test cap", "--capture")]
    fn tests_are_chosen_as_rusts_own_harness_chooses_them(
        #[case] line: &str,
        #[case] chosen: &str,
    ) {
        let arguments = parse(line).unwrap();
        let names =
            ["sow", "sow=2", "--capture"].into_iter().filter(|name| arguments.chooses(name));
        assert_eq!(names.collect::<Vec<_>>().join(" "), chosen);
    }

    /// This program is run by Rust's own harness, so its help is that of the installed Rust.
    #[test]
    fn every_flag_of_rusts_own_harness_is_taken() {
        let mut own = std::process::Command::new(std::env::current_exe().unwrap());
        let help = String::from_utf8(own.arg("--help").output().unwrap().stdout).unwrap();
        let rows = help.lines().filter(|line| line.trim_start().starts_with('-'));
        let flags: Vec<_> = rows
            .filter_map(|row| row.split([' ', ',']).find(|word| word.starts_with('-')))
            .collect();
        assert!(flags.contains(&"--exact"), "{help}");
        for flag in flags {
            let refusal = parse(flag).err().map(|error| error.brief()).unwrap_or_default();
            assert!(!refusal.contains("unknown flag"), "{refusal}");
        }
    }

    #[rstest]
    #[case("--exakt", "unknown flag `--exakt`")]
    #[case("--format tap", "unknown format")]
    #[case("--skip", "`--skip` needs a value")]
    #[case("--shuffle-seed x", "needs a whole number")]
    #[case("--color nevr", "did you mean `never`?")]
    fn a_wrong_flag_is_named(#[case] line: &str, #[case] message: &str) {
        assert!(parse(line).err().unwrap().brief().contains(message));
    }
}
