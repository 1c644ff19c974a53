//! No command shows a hidden scenario unless it is asked for by name.

use rstest::rstest;

use crate::support::{BINARY, Ran, Scratch};

/// The reference fails `zebra`, so a command that plays it also talks about it.
pub fn course(hidden: &str) -> Scratch {
    let scenario = |name: &str, turn: &str| {
        format!(
            "game: cannon\nrule: start\nscenarios:\n- {{name: {name}, given: start, then: {{turn: {turn}}}}}\n"
        )
    };
    let scratch = Scratch::new();
    scratch
        .write("gamespec.yaml", format!("game: cannon\nspecs: [specs]\nhidden: [{hidden}]\n"))
        .write("specs/a.yaml", scenario("the shown", "white"))
        .write("specs/secret/b.yaml", scenario("the zebra", "black"));
    scratch
}

#[rstest]
fn a_hidden_file_inside_specs_is_left_out(
    #[values("specs/secret", "./specs/../specs/secret/b.yaml")] hidden: &str,
    #[values(
        "book",
        "run",
        "run --list",
        "check",
        "check .",
        "audit",
        "bless ./specs/",
        "convert specs"
    )]
    command: &str,
) {
    let ran = course(hidden).gamespec(command.split(' '));
    ran.says("Left out 1 hidden file").never_says("zebra").never_says("error:");
}

#[test]
fn a_named_hidden_file_is_checked_and_blessed_but_never_in_a_book() {
    let scratch = course("specs/secret");
    scratch.gamespec(["check", "specs/secret"]).exits(1).says("zebra");
    scratch.gamespec(["bless", "specs/secret/b.yaml", "--overwrite"]).exits(0).says("zebra");
    scratch.gamespec(["book", "specs/a.yaml", "specs/secret"]).exits(0).never_says("zebra");
    scratch.gamespec(["book", "specs/secret"]).exits(2).says("`hidden`");
}

#[test]
fn errors_and_suggestions_quote_no_hidden_file() {
    let scratch = course("specs/secret");
    scratch.write("specs/secret/c.yaml", "zebra: [").write("known.txt", "the zebro\n");
    scratch.gamespec(["run", "--name", "the zebro"]).exits(2).never_says("zebra");
    scratch.gamespec(["run", "--known-failures", "known.txt"]).exits(1).never_says("zebra");
}

#[test]
fn the_assignment_hides_its_files_from_another_folder_too() {
    let scratch = course("specs/secret");
    scratch.write("elsewhere/notes.txt", "");
    let mut command = scratch.command(BINARY);
    command.current_dir(scratch.path("elsewhere")).args(["book", "../specs"]);
    Ran::of(&mut command).exits(0).says("shown").never_says("zebra");
}

#[test]
fn a_student_runs_without_the_hidden_folder() {
    course("exam").gamespec(["run", "specs/a.yaml"]).exits(0).never_says("hidden");
}

#[cfg(unix)]
#[rstest]
#[case::folder("specs/secret", "specs/alias", "secret")]
#[case::file("specs/secret", "specs/alias.yaml", "secret/b.yaml")]
#[case::the_hidden_path_itself("exam", "exam", "specs/secret")]
fn a_link_reveals_nothing(#[case] hidden: &str, #[case] link: &str, #[case] target: &str) {
    let scratch = course(hidden);
    std::os::unix::fs::symlink(target, scratch.path(link)).unwrap();
    scratch.gamespec(["run", "--list"]).exits(0).says("shown").never_says("zebra");
}
