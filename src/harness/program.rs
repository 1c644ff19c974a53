//! One test for each scenario, reported as Rust's own test harness would.
//!
//! ```text
//! running 2 tests
//! test built-in::sow::one seed ... ok
//! test built-in::sow::a whole lap ... FAILED
//! ```

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Instant;

use anstream::AutoStream;

use super::Harness;
use super::arguments::{Arguments, Format, help};
use super::formats::{Results, Test};
use super::session::{MOST_IN_FULL, Progress, Session, command_for, failures, test_name};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::count;
use crate::report::style::{BAD, GOOD, paint};
use crate::report::{Run, reading_note, terminal};
use crate::run::Outcome;

/// What Rust's own test programs exit with.
const FAILED: u8 = 101;

pub fn run(arguments: &Arguments, harness: Harness) -> Result<ExitCode> {
    if arguments.help {
        return print(arguments, &help()).map(|()| ExitCode::SUCCESS);
    }
    let mut session = Session::new(harness)?;
    let scenarios = &mut session.suite.scenarios;
    let all = scenarios.len();
    scenarios.retain(|scenario| arguments.chooses(&test_name(scenario)));
    if arguments.list {
        let list: String = scenarios.iter().map(|one| test_name(one) + ": test\n").collect();
        return print(arguments, &list).map(|()| ExitCode::SUCCESS);
    }
    if let Some(seed) = arguments.shuffle_seed {
        fastrand::Rng::with_seed(seed).shuffle(scenarios);
    }

    let (chosen, began) = (scenarios.len(), Instant::now());
    print(arguments, &heading(arguments, chosen))?;
    let copy = arguments.clone();
    let run = session.run(move |progress| follow(&copy, progress));
    let (tests, time) = (tests(arguments, &run), began.elapsed());
    let results = Results { tests, chosen, left_out: all - chosen, time };
    print(arguments, &report(arguments, &run, &results))?;
    if let Some(path) = &arguments.logfile {
        files::write(path, results.log())?;
    }
    Ok(if results.failures().count() == 0 { ExitCode::SUCCESS } else { ExitCode::from(FAILED) })
}

fn print(arguments: &Arguments, text: &str) -> Result<()> {
    let mut out = AutoStream::new(io::stdout().lock(), arguments.colour);
    let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    written.map_err(|cause| Error::new(format!("cannot write the output: {cause}")))
}

fn heading(arguments: &Arguments, chosen: usize) -> String {
    let tests = count(chosen, "test");
    match (arguments.format, arguments.shuffle_seed) {
        (Format::Json | Format::Junit, _) => String::new(),
        (_, Some(seed)) => format!("\nrunning {tests} (shuffle seed: {seed})\n"),
        (_, None) => format!("\nrunning {tests}\n"),
    }
}

fn verdict(passed: bool) -> String {
    if passed { paint(GOOD, "ok") } else { paint(BAD, "FAILED") }
}

/// Shows each test as it runs, so that its name is out before the engine overflows its stack.
fn follow(arguments: &Arguments, progress: Progress) -> ControlFlow<()> {
    let failed = matches!(progress, Progress::Ends(outcome)
        if !outcome.passed() || arguments.is_too_slow(outcome.time));
    let text = match (arguments.format, progress) {
        (Format::Pretty, Progress::Begins(scenario)) => {
            format!("test {} ... ", test_name(scenario))
        }
        (Format::Pretty, Progress::Ends(outcome)) if arguments.report_time => {
            format!("{} <{:.3}s>\n", verdict(!failed), outcome.time.as_secs_f64())
        }
        (Format::Pretty, Progress::Ends(_)) => verdict(!failed) + "\n",
        (Format::Terse, Progress::Ends(_)) if failed => paint(BAD, "F"),
        (Format::Terse, Progress::Ends(_)) => paint(GOOD, "."),
        _ => String::new(),
    };
    // If writing fails here, it fails for the summary too.
    let _ = print(arguments, &text);
    if failed && arguments.fail_fast { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

fn tests(arguments: &Arguments, run: &Run) -> Vec<Test> {
    let mut failures: HashMap<_, _> = failures(run, true).into_iter().collect();
    let test = |Outcome { scenario, time, .. }: &Outcome| {
        let name = test_name(scenario);
        let slowness = || format!("{name} took {time:.3?}, over the limit of `--ensure-time`");
        let failure = failures.remove(&name).or(arguments.is_too_slow(*time).then(slowness));
        Test { name, time: *time, failure }
    };
    run.outcomes.iter().map(test).collect()
}

/// JSON and XML come after the run, so that nothing the engine prints lands inside them.
fn report(arguments: &Arguments, run: &Run, results: &Results) -> String {
    match arguments.format {
        Format::Pretty | Format::Terse => describe_failures(results) + &summary(run, results),
        Format::Json => {
            let events = results.json(arguments.report_time);
            events.iter().map(|event| format!("\n{event}")).collect::<String>() + "\n"
        }
        Format::Junit => results.junit() + "\n",
    }
}

fn describe_failures(results: &Results) -> String {
    let failures: Vec<_> = results.failures().collect();
    let (in_full, in_brief) = failures.split_at(failures.len().min(MOST_IN_FULL));
    let mut text = String::from(if failures.is_empty() { "\n" } else { "\nfailures:\n\n" });
    for (name, failure) in in_full {
        text += &format!("---- {name} ----\n{}\n\n", failure.trim_end());
    }
    if !in_brief.is_empty() {
        text.extend(in_brief.iter().map(|(_, line)| format!("{line}\n")));
        // By now the boards have scrolled out of sight.
        text += &format!("\nTo see the first failure alone: {}\n\n", command_for(in_full[0].0));
    }
    text
}

fn summary(run: &Run, results: &Results) -> String {
    let (failed, left_out) = (results.failures().count(), results.left_out);
    let mut text = format!(
        "test result: {}. {} passed; {failed} failed; 0 ignored; 0 measured; {left_out} filtered \
         out; finished in {:.2}s\n\n",
        verdict(failed == 0),
        results.tests.len() - failed,
        results.time.as_secs_f64()
    );
    if let Some(warning) = run.suite.waiver_warning().filter(|_| left_out == 0) {
        text += &format!("warning: {warning}\n\n");
    }
    text.extend(run.suite.config.variant.reading().map(|it| reading_note(&it) + "\n\n"));
    text + &terminal::diagnosis(run)
}
