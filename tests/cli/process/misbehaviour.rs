//! Each way in which an engine can misbehave costs only the scenario that it touches.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rstest::rstest;

use crate::support::{BINARY, Ran, Scratch};

const SCENARIOS: &str = "\
game: mancala
rule: sow
scenarios:
  - {name: before, given: start, when: 1, then: {south: [0, 5, 5, 5, 5, 4]}}
  - {name: touched, given: start, when: 2, then: {south: [4, 0, 5, 5, 5, 5]}}
  - {name: after, given: start, when: 3, then: {south: [4, 4, 0, 5, 5, 5]}}
";
const RUN: [&str; 4] = ["run", "sow.yaml", "--engine", "sh engine.sh"];
/// Time-outs, for an engine that must never meet one and for an engine that must.
const PATIENT: &str = "60";
const BRIEF: &str = "3";

fn engine(start: &str, fault: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("sow.yaml", SCENARIOS).write("engine.sh", include_str!("engine.sh"));
    scratch.write("start.sh", start).write("fault.sh", fault);
    scratch
}

/// Runs the three scenarios, and checks their statuses and that no process is left.
#[track_caller]
fn run(scratch: &Scratch, timeout: &str, statuses: [&str; 3]) -> Ran {
    let ran = scratch.gamespec(RUN.iter().chain(&["--timeout", timeout, "--format", "json"]));
    let report = ran.json();
    let found: Vec<_> = (0..3).map(|index| &report["scenarios"][index]["status"]).collect();
    assert_eq!(found, statuses, "{}", ran.both());
    assert_eq!(survivors(scratch), Vec::<String>::new());
    ran.exits(i32::from(statuses != ["passed"; 3]))
}

/// Those of the processes noted in `pids` that still exist.
fn survivors(scratch: &Scratch) -> Vec<String> {
    let exists = |id: &&str| {
        Ran::of(Command::new("sh").args(["-c", &format!("kill -0 {id}")])).code == Some(0)
    };
    scratch.read("pids").lines().filter(exists).map(str::to_owned).collect()
}

fn starts(scratch: &Scratch) -> usize {
    scratch.read("pids").lines().count()
}

#[rstest]
#[case::plain("echo sowing; echo sown >&2")]
#[case::json(r#"echo '{"pit": 2, "state": "sowing"}'; echo '[1, 2]'; echo '{"broken": '"#)]
#[case::json_with_an_id(r#"echo '{"id": 999, "state": {}}'; echo "{'id': 2}""#)]
#[case::json_with_this_id(r#"echo "{\"id\":$id}""#)]
#[case::json_and_a_pause(r#"echo '{"id": 999}'; sleep 1"#)]
#[case::the_request_itself(r#"echo "$request""#)]
#[case::no_newline("printf 'sowing {pit 2} '")]
#[case::json_and_no_newline(r#"printf '{"id": 0}{"open": '"#)]
#[case::long_and_no_newline("head -c 3000000 /dev/zero | tr '\\0' x")]
#[case::not_utf8(r"printf '\377\376\n\351'")]
#[case::windows_line_end(r#"reply="$reply$(printf '\r')""#)]
#[case::the_reply_twice(r#"echo "$reply""#)]
#[case::a_flood_that_ends("yes | head -n 200000; yes | head -n 200000 >&2")]
fn debug_prints_cost_nothing(#[case] fault: &str) {
    let scratch = engine("echo Welcome to Mancala", fault);
    run(&scratch, PATIENT, ["passed"; 3]);
    assert_eq!(starts(&scratch), 1);
}

#[rstest]
#[case::exit("exit 3", "exited with code 3 during `move`")]
#[case::quiet_exit("exit 0", "look for a call to exit")]
#[case::segfault("ulimit -c 0; kill -SEGV $$", "SIGSEGV (segmentation fault")]
#[case::exit_with_the_pipes_held("sleep 100 & echo $! >>pids; exit 3", "exited with code 3")]
#[case::exception(r#"reply="{\"id\":$id,\"error\":\"IndexError\"}""#, "crashed: IndexError")]
#[case::malformed(r#"reply="${reply%?}""#, "is not one line of valid JSON")]
#[case::python_dictionary(
    r#"reply=$(echo "$reply" | tr '"' "'")"#,
    "is not one line of valid JSON"
)]
#[case::stale(r#"reply=$(echo "$reply" | sed 's/"id":[0-9]*/"id":1/')"#, "has id 1, but")]
#[case::no_id(r#"reply=$(echo "$reply" | sed 's/"id":[0-9]*,//')"#, "has no `id`")]
#[case::no_state(r#"reply="{\"id\":$id,\"legal\":true}""#, "has no object called `state`")]
#[case::too_long(
    r#"reply="${reply%?},\"x\":\"$(head -c 900000 /dev/zero | tr '\0' x)\"}""#,
    "limit of 128 KiB"
)]
#[case::wrong_type(
    r#"reply=$(echo "$reply" | sed 's/"south_store":0/"south_store":"0"/')"#,
    "south_store"
)]
#[case::huge_number(
    r#"reply=$(echo "$reply" | sed 's/"south_store":0/"south_store":1e30/')"#,
    "south_store"
)]
#[case::beyond_any_number(
    r#"reply=$(echo "$reply" | sed 's/"south_store":0/"south_store":1e999/')"#,
    "number out of range"
)]
fn a_crash_or_bad_reply_is_named_beside_the_log(#[case] fault: &str, #[case] message: &str) {
    let scratch = engine("", &format!("echo last words >&2; {fault}"));
    run(&scratch, PATIENT, ["passed", "crashed", "passed"]).says(message).says("last words");
}

#[rstest]
#[case::endless_loop("sleep 100 & echo $! >>pids; wait", "a loop that never ends")]
#[case::waiting_for_input("printf 'Your move: '; read -r _; read -r _", "waiting for input")]
#[case::output_flood("yes", "flooded standard output")]
#[case::error_flood("echo first words >&2; yes >&2", "flooded standard error")]
#[case::flood_without_newlines("cat /dev/zero", "flooded standard output")]
#[case::closed_output("exec >&- 2>&-; sleep 100", "did not answer within 3 s")]
fn a_time_out_is_explained_beside_the_log(#[case] fault: &str, #[case] message: &str) {
    let scratch = engine("", &format!("echo first words; {fault}"));
    let ran =
        run(&scratch, BRIEF, ["passed", "timed_out", "passed"]).says(message).says("first words");
    assert!(ran.stdout.len() < 50_000, "{} bytes", ran.stdout.len());
}

#[test]
fn a_reply_without_its_newline_is_named() {
    let scratch = engine("", r#"printf %s "$reply"; read -r _"#);
    run(&scratch, BRIEF, ["passed", "crashed", "passed"]).says("does not end with a newline");
}

#[rstest]
#[case::dead("exit 1")]
#[case::stuck("sleep 100")]
fn an_engine_that_fails_between_scenarios_costs_neither(#[case] fate: &str) {
    let scratch = engine("", &format!(r#"echo "$reply"; {fate}"#));
    run(&scratch, BRIEF, ["passed"; 3]);
    assert_eq!(starts(&scratch), 2);
}

#[test]
fn a_long_log_shows_its_start_and_end_without_escape_codes() {
    let scratch = engine(
        "",
        r"printf '\033[2Jfirst\n'; yes | head -n 100000; printf '\033]0;last\007'; exit 1",
    );
    let ran = scratch.gamespec(RUN.iter().chain(&["--timeout", PATIENT])).exits(1);
    ran.says("[2Jfirst").says("]0;last").never_says("\x1b").never_says("\x07");
}

#[test]
fn an_engine_that_cannot_start_is_tried_twice() {
    let scratch = engine("echo no module named board >&2; exit 1", "");
    run(&scratch, PATIENT, ["crashed"; 3]).says("while starting").says("no module named board");
    assert_eq!(starts(&scratch), 2);
}

#[rstest]
#[case::hanging("sleep 100", "never answered `hello`")]
#[case::asking("echo Your name?; while read -r _; do :; done", "waiting for input")]
#[case::unflushed(
    r#"held=$(gamespec engine mancala); echo "$held"; exit"#,
    "flush standard output"
)]
fn an_engine_that_never_greets_is_tried_once(#[case] start: &str, #[case] message: &str) {
    let scratch = engine(start, "");
    run(&scratch, BRIEF, ["timed_out"; 3]).says(message);
    assert_eq!(starts(&scratch), 1);
}

#[test]
fn an_engine_that_hangs_on_everything_is_given_up_on_early() {
    let scratch = engine("head -n 1 | gamespec engine mancala; sleep 100", "");
    let report = scratch
        .gamespec(["run", "--engine", "sh engine.sh", "--timeout", "0.2", "--format", "json"])
        .exits(1)
        .json();
    assert_eq!(report["summary"]["passed"], 0);
    assert!(starts(&scratch) < 20, "{} starts for {}", starts(&scratch), report["summary"]);
}

#[test]
fn an_operation_missing_from_the_greeting_is_never_asked_for() {
    let scratch = engine(r#"read -r _; echo '{"id":1,"protocol":1,"ops":["start"]}'"#, "exit 1");
    run(&scratch, PATIENT, ["skipped"; 3]);
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;

    /// One child in the group, and one orphan in a session of its own.
    const STRAYS: &str = "sleep 100 & echo $! >>pids; (setsid sleep 100 & echo $! >>pids)";

    #[test]
    fn processes_left_running_end_with_the_run() {
        let scratch = engine("trap '' TERM HUP INT", STRAYS);
        run(&scratch, PATIENT, ["passed"; 3]);
        assert_eq!(starts(&scratch), 3);
    }

    #[rstest]
    fn nothing_outlives_an_interrupted_run(#[values("INT", "TERM", "HUP", "KILL")] signal: &str) {
        let scratch = engine("", &format!("{STRAYS}; touch ready; wait"));
        let mut command = scratch.command(BINARY);
        command.args(RUN).args(["--timeout", PATIENT]).stdout(Stdio::null()).process_group(0);
        let mut gamespec = command.spawn().unwrap();
        eventually(|| scratch.path("ready").exists());
        assert_eq!(survivors(&scratch).len(), 3);
        // To its whole group, as a terminal does.
        let kill = format!("kill -s {signal} -- -{}", gamespec.id());
        Ran::of(Command::new("sh").args(["-c", &kill])).exits(0);
        assert!(!gamespec.wait().unwrap().success());
        eventually(|| survivors(&scratch).is_empty());
    }

    #[test]
    fn an_engine_dies_with_its_supervisor_and_is_not_blamed() {
        let scratch = engine("", "kill -s KILL $PPID; exec sleep 100");
        let ran = scratch.gamespec(RUN.iter().chain(&["--timeout", PATIENT]));
        ran.exits(2).says("supervised the program was killed");
        // It is now the system's to collect, and may stay a zombie.
        let status = format!("/proc/{}/status", scratch.read("pids").lines().next().unwrap());
        eventually(|| {
            std::fs::read_to_string(&status).ok().is_none_or(|text| text.contains("zombie"))
        });
    }

    #[rstest]
    #[case::one_line("head -c 100000000 /dev/zero")]
    #[case::standard_error("head -c 100000000 /dev/zero >&2")]
    #[case::costly_json(
        r#"printf '{"id":0,"x":['; yes '{"":0},' | head -n 18000 | tr -d '\n'; echo '0]}'"#
    )]
    fn our_memory_stays_under_64_mib(#[case] flood: &str) {
        // The engine's parent is the supervisor, whose parent is gamespec.
        let peak = "grep VmHWM /proc/$(cut -d' ' -f4 /proc/$PPID/stat)/status >peak";
        let scratch = engine("", &format!("{flood}; sleep 0.2; {peak}"));
        run(&scratch, PATIENT, ["passed"; 3]);
        let kib: u32 = scratch.read("peak").split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(kib < 64 << 10, "{kib} KiB");
    }

    #[track_caller]
    fn eventually(holds: impl Fn() -> bool) {
        let started = Instant::now();
        while !holds() {
            assert!(started.elapsed() < Duration::from_secs(60));
            thread::sleep(Duration::from_millis(20));
        }
    }
}
