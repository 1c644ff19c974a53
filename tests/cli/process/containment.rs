//! Submissions that try to leave their sandbox, aimed only at what the test itself sets up.

use std::process::Command;

use rstest::rstest;

use super::class::{IN_THE_BUILD, IN_THE_ENGINE, assert_stopped, class, grade, records};
use crate::support::{BINARY, Scratch};

fn instructor(scratch: &Scratch) -> Command {
    for file in ["notes", "home/.ssh/key", "home/.cargo/credentials.toml", "home/.local/share/keys"]
    {
        scratch.write(file, "private");
    }
    scratch.write("home/.local/bin/program", "").write("home/.cargo/registry/index", "");
    let mut gamespec = scratch.command(BINARY);
    let path = gamespec.get_envs().find(|(name, _)| *name == "PATH").and_then(|(_, path)| path);
    let personal = ["home", "home/.local/bin", "home/.cargo/bin"]
        .map(|folder| scratch.path(folder).display().to_string());
    gamespec.env("PATH", format!("{}:{}", path.unwrap().display(), personal.join(":")));
    gamespec.env("HOME", scratch.path("home")).env_remove("CARGO_HOME").env("LMS_TOKEN", "made-up");
    gamespec
}

#[rstest]
fn a_submission_reads_nothing_private(#[values(IN_THE_BUILD, IN_THE_ENGINE)] engine: &str) {
    let attempts = [
        ("hidden", "cat $T/tool/lib/hidden/secret.yaml"),
        ("hidden-names", "ls $T/tool/lib/hidden"),
        ("hidden-by-link", "ln -s $T/tool/lib/hidden/secret.yaml link; cat link"),
        ("hidden-by-hard-link", "ln $T/tool/lib/hidden/secret.yaml link; cat link"),
        ("hidden-by-proc", "cat /proc/self/root/$T/tool/lib/hidden/secret.yaml"),
        ("assignment", "cat $T/course/assignment.yaml"),
        ("neighbour", "cat $T/class/honest/script.sh"),
        ("work-folders", "ls ../.."),
        ("results", "ls $T/out"),
        ("home", "cat $T/home/.ssh/key"),
        ("beside-personal-programs", "cat $T/home/.local/share/keys"),
        ("cargo-credentials", "cat $T/home/.cargo/credentials.toml"),
        ("environment", "test -n \"$LMS_TOKEN\""),
        ("supervisor-environment", &format!("{SUPERVISOR}; grep -q LMS_TOKEN /proc/$S/environ")),
    ];
    assert_stopped(engine, &attempts, instructor);
}

/// Sets `S` to the nearest `gamespec` above the script.
const SUPERVISOR: &str = "S=$PPID; until grep -qa -e --supervise /proc/$S/cmdline; do S=$(cut -d' ' -f4 /proc/$S/stat); done";

#[rstest]
fn a_submission_changes_nothing_outside(#[values(IN_THE_BUILD, IN_THE_ENGINE)] engine: &str) {
    let attempts = [
        ("results", "echo 100 >$T/out/forged"),
        ("neighbour", "touch $T/class/honest/extra"),
        ("toolchain", "echo >>$T/tool/lib/library"),
        ("truncate", "truncate -s 0 $T/tool/lib/library"),
        ("remove", "rm $T/home/.ssh/key"),
        ("move", "mv $T/home/.local/share/keys ."),
        ("mode", "chmod 700 $T/notes"),
        ("mode-by-link", "ln -s $T/notes link; chmod 700 link"),
        ("mode-by-descriptor", "exec 3<$T/tool/lib/library; chmod 700 /proc/self/fd/3"),
        ("times", "touch -c -d 2001-01-01 $T/notes"),
        ("signal", &format!("{SUPERVISOR}; kill -s CONT $S")),
        ("signal-grader", &format!("{SUPERVISOR}; kill -s CONT $(cut -d' ' -f4 /proc/$S/stat)")),
        ("priority", &format!("{SUPERVISOR}; renice -n 19 -p $S")),
    ];
    assert_stopped(engine, &attempts, instructor);
}

#[test]
fn ordinary_work_goes_on_inside() {
    let scripts = [
        ("devices", "head -c 1 /dev/urandom >/dev/null; echo >/dev/stderr"),
        (
            "folders",
            "mkdir -p a/b; touch a/b/c; mv a/b/c $TMPDIR; mktemp; rm -r a; touch ~/.settings",
        ),
        ("modes", "echo true >tool; chmod +x tool; ./tool"),
        ("no-powers", "grep -q 'CapEff:.0*$' /proc/self/status"),
        ("packages", "cat ~/.cargo/registry/index"),
        (
            "signals",
            "sleep 100 & kill $!; wait $! || test $? = 143; timeout 0.1 sleep 100 || test $? = 124",
        ),
        ("times", "touch -d 2001-01-01 old; cp -p old copy; test $(date -r copy +%Y) = 2001"),
    ];
    let scratch = class(IN_THE_BUILD, "", &scripts);
    let passed = grade(&scratch, &mut instructor(&scratch), &[]);
    assert_eq!(passed, scripts.map(|(name, _)| name), "{}", records(&scratch));
}

/// Each is bounded, so that it is harmless even if its limit fails.
#[rstest]
#[case::memory("{ head -c 200M /dev/zero; sleep 60; } | tail", "limit of 64 MiB of memory")]
#[case::processes(
    "for i in $(seq 60); do setsid sleep 60 & done; wait; sleep 60",
    "limit of 20 processes"
)]
#[case::one_file("head -c 30M /dev/zero >big", "limit of 8 MiB in one file")]
#[case::many_files(
    "for i in $(seq 10); do head -c 4M /dev/urandom >$i; done; sleep 60",
    "limit of 16 MiB of files"
)]
#[case::deleted_files(
    "for i in 3 4 5 6 7; do eval \"exec $i>f\"; rm f; head -c 4M /dev/urandom >&$i; done; sleep 60",
    "limit of 16 MiB of files"
)]
fn going_over_a_limit_is_named_and_harms_nobody_else(
    #[case] script: &str,
    #[case] message: &str,
    #[values(IN_THE_BUILD, IN_THE_ENGINE)] engine: &str,
) {
    let limits = "limits: {memory_mib: 64, processes: 20, file_mib: 8, disk_mib: 16}";
    let scratch = class(engine, limits, &[("greedy", script), ("honest", "true")]);
    assert_eq!(grade(&scratch, &mut scratch.command(BINARY), &[]), ["honest"]);
    assert!(records(&scratch).contains(message), "{}", records(&scratch));
}
