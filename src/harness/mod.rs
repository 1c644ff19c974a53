//! Runs scenarios from `cargo test`, with snapshots through `insta`.

mod arguments;
mod config;
mod formats;
mod program;
mod served;
mod session;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use crate::report::{style, terminal};
use arguments::Arguments;
use session::{Session, failures};

pub use config::Harness;
pub use served::{serve, serve_rules};

/// Starts a [`Harness`] for an engine. The argument makes a new one: `suite!(Board::default)`.
///
/// It is a macro so that `insta` files snapshots under your crate.
#[macro_export]
macro_rules! suite {
    ($make_engine:expr $(,)?) => {
        $crate::Harness::__new($make_engine, |folder, name, text| {
            let mut settings = $crate::__private::insta::Settings::clone_current();
            settings.set_snapshot_path(folder);
            settings.set_prepend_module_to_snapshot(false);
            settings.set_omit_expression(true);
            settings.remove_snapshot_suffix();
            settings.bind(|| $crate::__private::insta::assert_snapshot!(name, text));
        })
    };
}

impl Harness {
    /// Runs one test for each scenario. Return this from the `main` of a test with
    /// `harness = false`.
    #[must_use = "return this from `main`, or failures will not fail the test"]
    pub fn main(self) -> ExitCode {
        let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        let ran = Arguments::parse(words).and_then(|arguments| program::run(&arguments, self));
        ran.unwrap_or_else(|error| {
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::from(2)
        })
    }

    /// Runs all the scenarios inside one ordinary `#[test]` or `rstest` case.
    ///
    /// # Panics
    ///
    /// When a scenario fails or a file is faulty.
    #[track_caller]
    pub fn assert(self) {
        let run = match Session::new(self) {
            Ok(session) => session.run(|_| ControlFlow::Continue(())),
            Err(error) => panic!("\n{error}"),
        };
        if let Some(warning) = run.suite.waiver_warning() {
            let _ = writeln!(io::stderr(), "warning: {warning}");
        }
        let failures: Vec<_> = failures(&run, false).into_iter().map(|(_, text)| text).collect();
        if !failures.is_empty() {
            let mut report = terminal::diagnosis(&run) + &failures.join("\n");
            if anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
                report = style::plain(&report);
            }
            panic!("{} of {} scenarios failed\n\n{report}", failures.len(), run.outcomes.len());
        }
    }
}
