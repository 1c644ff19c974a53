use std::io::{BufRead, BufReader, PipeReader};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::{HEADER, with_scenarios};
use crate::support::{BINARY, Scratch};

const RIGHT: &str = "  - {name: a, given: start, when: 3, then: {turn: south}}\n";

struct Watch {
    child: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn start(scratch: &Scratch, arguments: &[&str]) -> Self {
        let (output, input): (PipeReader, _) = std::io::pipe().unwrap();
        let mut command = scratch.command(BINARY);
        command
            .args(["run", "--watch"])
            .args(arguments)
            .stdout(input.try_clone().unwrap())
            .stderr(input);
        let (send, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| send.send(line))
        });
        Self { child: command.spawn().unwrap(), lines }
    }

    #[track_caller]
    fn next_run_says(&self, texts: &[&str]) {
        let mut run = String::new();
        while !run.contains("Watching for changes") {
            let line = self.lines.recv_timeout(Duration::from_secs(60));
            run += &(line.unwrap_or_else(|_| panic!("the run never ended:\n{run}")) + "\n");
        }
        assert!(texts.iter().all(|text| run.contains(text)), "{texts:?} are not all in:\n{run}");
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn a_watch_survives_a_broken_file_and_finds_a_new_one() {
    let scratch = with_scenarios("  - {name: a");
    let watch = Watch::start(&scratch, &["."]);
    watch.next_run_says(&["invalid YAML"]);
    scratch.write("a.yaml", format!("{HEADER}{RIGHT}"));
    watch.next_run_says(&["a.yaml changed", "1 of 1 scenario passed"]);
    scratch.write("more/b.yaml", format!("{HEADER}{}", RIGHT.replace("south", "north")));
    watch.next_run_says(&["1 of 2 scenarios passed"]);
}

#[test]
fn a_changed_engine_is_rebuilt_and_its_build_products_trigger_nothing() {
    let scratch = with_scenarios(RIGHT);
    scratch.write("engine.sh", "exec gamespec engine mancala --fault no-extra-turn\n").write(
        "gamespec.yaml",
        "game: mancala\nspecs: a.yaml\nengine:\n  build: sh -n engine.sh && cp engine.sh made.sh && echo >> builds\n  run: sh made.sh\n",
    );
    let watch = Watch::start(&scratch, &[]);
    watch.next_run_says(&["0 of 1 scenario passed"]);
    scratch.write("engine.sh", "if\n");
    watch.next_run_says(&["engine.sh changed", "the build"]);
    scratch.write("engine.sh", "exec gamespec engine mancala\n");
    watch.next_run_says(&["engine.sh changed", "1 of 1 scenario passed"]);
    assert!(watch.lines.recv_timeout(Duration::from_secs(1)).is_err(), "it ran again");
    assert_eq!(scratch.read("builds"), "\n\n");
}
