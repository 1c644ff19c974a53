//! One test for each scenario, reported as Rust's own test harness would.
//!
//! ```text
//! running 2 tests
//! test built-in::sow::one seed ... ok
//! test built-in::sow::a whole lap ... FAILED
//! ```

use std::collections::HashMap;
use std::io::{self, Stdout, Write};
use std::process::ExitCode;
use std::time::Instant;

use anstream::{AutoStream, ColorChoice};
use serde_json::json;

use super::Harness;
use super::arguments::{Arguments, Format, HELP};
use super::session::{MOST_IN_FULL, Progress, Session, command_for, failures, test_name};
use crate::base::error::{Error, Result};
use crate::base::text::count;
use crate::report::style::{BAD, GOOD, paint, plain};
use crate::report::terminal;

/// What Rust's own test programs exit with.
const FAILED: u8 = 101;

pub fn run(arguments: &Arguments, harness: Harness) -> Result<ExitCode> {
    let out = &mut AutoStream::new(io::stdout(), arguments.colour);
    let passed = if arguments.help {
        writeln!(out, "{HELP}").map(|()| true)
    } else {
        list_or_run(out, arguments, Session::new(harness)?)
    };
    let passed = passed.map_err(|cause| Error::new(format!("cannot write the output: {cause}")))?;
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::from(FAILED) })
}

fn list_or_run(
    out: &mut AutoStream<Stdout>,
    arguments: &Arguments,
    mut session: Session,
) -> io::Result<bool> {
    let all = session.suite.scenarios.len();
    let named =
        session.suite.scenarios.into_iter().map(|scenario| (test_name(&scenario), scenario));
    let names: Vec<_>;
    (names, session.suite.scenarios) = named.filter(|(name, _)| arguments.chooses(name)).unzip();
    let left_out = all - names.len();
    if arguments.list {
        names.iter().try_for_each(|name| writeln!(out, "{name}: test")).map(|()| true)
    } else if arguments.format == Format::Json {
        run_tests_as_json(out, session, left_out, &names)
    } else {
        let progress = progress(out, names, arguments.format == Format::Terse);
        run_tests(out, session, left_out, progress)
    }
}

fn verdict(passed: bool) -> String {
    if passed { paint(GOOD, "ok") } else { paint(BAD, "FAILED") }
}

fn progress(
    out: &AutoStream<Stdout>,
    names: Vec<String>,
    is_terse: bool,
) -> impl Fn(Progress) + use<> {
    let marks = match is_terse {
        true => [paint(BAD, "F"), paint(GOOD, ".")],
        false => [false, true].map(|passed| verdict(passed) + "\n"),
    };
    let is_plain = out.current_choice() == ColorChoice::Never;
    let marks = marks.map(|mark| if is_plain { plain(&mark) } else { mark });
    move |progress| {
        let text = match progress {
            Progress::Begins(_) if is_terse => return,
            Progress::Begins(at) => &["test ", &names[at], " ... "].concat(),
            Progress::Ends { passed } => &marks[usize::from(passed)],
        };
        // The name must be out before the engine overflows its stack. If writing fails here, it
        // fails for the summary too.
        let mut out = io::stdout().lock();
        let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    }
}

/// Says whether all passed.
fn run_tests(
    out: &mut dyn Write,
    session: Session,
    left_out: usize,
    progress: impl Fn(Progress) + Send + Sync + 'static,
) -> io::Result<bool> {
    let (began, total) = (Instant::now(), session.suite.scenarios.len());
    writeln!(out, "\nrunning {}", count(total, "test"))?;
    let run = session.run(progress);
    let failures = failures(&run, true);
    writeln!(out, "{}", if failures.is_empty() { "" } else { "\nfailures:\n" })?;
    let (in_full, in_brief) = failures.split_at(failures.len().min(MOST_IN_FULL));
    for (name, failure) in in_full {
        writeln!(out, "---- {name} ----\n{}\n", failure.trim_end())?;
    }
    if !in_brief.is_empty() {
        in_brief.iter().try_for_each(|(_, line)| writeln!(out, "{line}"))?;
        // By now the boards have scrolled out of sight.
        writeln!(out, "\nTo see the first failure alone: {}\n", command_for(&in_full[0].0))?;
    }
    let (failed, seconds) = (failures.len(), began.elapsed().as_secs_f64());
    writeln!(
        out,
        "test result: {}. {} passed; {failed} failed; 0 ignored; 0 measured; {left_out} filtered \
         out; finished in {seconds:.2}s\n",
        verdict(failed == 0),
        total - failed
    )?;
    if let Some(warning) = run.suite.waiver_warning().filter(|_| left_out == 0) {
        writeln!(out, "warning: {warning}\n")?;
    }
    write!(out, "{}", terminal::diagnosis(&run)).map(|()| failed == 0)
}

/// The events come after the run, so that nothing the engine prints lands inside one.
fn run_tests_as_json(
    out: &mut dyn Write,
    session: Session,
    left_out: usize,
    names: &[String],
) -> io::Result<bool> {
    let began = Instant::now();
    let failures: HashMap<_, _> = failures(&session.run(|_| {}), true).into_iter().collect();
    let event = |passed| if passed { "ok" } else { "failed" };
    writeln!(out, "\n{}", json!({"type": "suite", "event": "started", "test_count": names.len()}))?;
    for name in names {
        writeln!(out, "{}", json!({"type": "test", "event": "started", "name": name}))?;
        let text = failures.get(name).map(|text| plain(text));
        let (event, text) = (event(text.is_none()), text.unwrap_or_default());
        writeln!(out, "{}", json!({"type": "test", "event": event, "name": name, "stdout": text}))?;
    }
    let summary = json!({
        "type": "suite", "event": event(failures.is_empty()),
        "passed": names.len() - failures.len(), "failed": failures.len(),
        "ignored": 0, "measured": 0, "filtered_out": left_out,
        "exec_time": began.elapsed().as_secs_f64(),
    });
    writeln!(out, "{summary}").map(|()| failures.is_empty())
}
