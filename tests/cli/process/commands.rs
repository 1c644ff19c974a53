//! An `--engine` command that cannot be run is the user's mistake, and gets a suggestion.

use rstest::rstest;

use crate::support::Scratch;

#[rstest]
#[case::empty("", "command is empty")]
#[case::open_quote("sh 'a b", "never closed")]
#[case::misspelt("gamespce engine mancala", "did you mean `gamespec`?")]
#[case::misspelt_file("./engine.pi", "did you mean `./engine.py`?")]
#[case::script("engine.py -v", "python3 engine.py -v")]
#[case::not_executable("./engine", "chmod +x ./engine")]
#[case::folder("./src", "is a folder")]
#[case::variable("DEBUG=1 sh", "env DEBUG=1 sh")]
#[case::shell_line("cd src && make", "sh -c 'cd src && make'")]
fn a_command_that_cannot_run_exits_2_with_advice(#[case] command: &str, #[case] advice: &str) {
    let scratch = Scratch::new();
    scratch.write("engine.py", "").write("engine", "").write("src/main.c", "");
    scratch.gamespec(["run", "--engine", command]).exits(2).says(advice);
}
