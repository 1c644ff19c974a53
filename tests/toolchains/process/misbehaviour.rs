//! Python's own buffering, `input()` and threads.

use libtest_mimic::Trial;

use crate::support::{BINARY, Ran, Scratch};

pub fn tests() -> Vec<Trial> {
    let cases = [
        ("unflushed", ["timed_out", "timed_out"], "flush standard output"),
        ("menu", ["timed_out", "timed_out"], "waiting for input"),
        ("input", ["timed_out", "passed"], "waiting for input"),
        ("loop", ["timed_out", "passed"], "a loop that never ends"),
        ("segfault", ["crashed", "passed"], "SIGSEGV"),
        ("thread", ["passed", "passed"], ""),
        #[cfg(target_os = "linux")]
        ("deaf", ["timed_out", "passed"], "stopped reading its requests"),
    ];
    let trial = |(fault, statuses, message)| {
        let name = format!("process::a_python_engine_gets_its_own_outcome_for_{fault}");
        crate::test(name, &["python3 -c 'import fcntl, ctypes'"], move || {
            check(fault, statuses, message)
        })
    };
    cases.map(trial).into()
}

fn check(fault: &str, statuses: [&str; 2], message: &str) {
    // Enough requests to fill a small pipe.
    let more = ", {move: 9, legal: false}".repeat(150);
    let scenarios = format!(
        "game: mancala\nrule: invalid-move\nscenarios:
  - {{name: touched, given: start, when: [{{move: 8, legal: false}}{more}], then: {{turn: south}}}}
  - {{name: after, given: start, when: {{move: 9, legal: false}}, then: {{turn: south}}}}\n"
    );
    let scratch = Scratch::new();
    scratch.write("refusals.yaml", scenarios).write("engine.py", include_str!("engine.py"));
    let mut command = scratch.command(BINARY);
    command.args(["run", "refusals.yaml", "--format", "json", "--timeout", "3", "--engine"]);
    let ran =
        Ran::of(command.arg(format!("python3 engine.py {fault}")).env_remove("PYTHONUNBUFFERED"));
    let report = ran.json();
    assert_eq!(
        [0, 1].map(|index| &report["scenarios"][index]["status"]),
        statuses,
        "{}",
        ran.both()
    );
    ran.says(message);
}
