//! Projects without an adapter: `connect`, and `engine: auto`.

use std::fs;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::support::{Scratch, copy, repository};
use crate::test;

const AUTO: &str = "game: mancala\nengine: auto\ntimeout: 10\nlimits: {run_seconds: 900}\n";
/// A class with `empty-capture`, a console in which north gets no extra turn, and a right class.
const CLASS: &str = "examples/no-adapter/submissions/jonas/game.py";
const CONSOLE: &str = "examples/no-adapter/submissions/kemi/main.py";
const RIGHT_CLASS: &str = "examples/no-adapter/submissions/mei/src/board.py";
const MENDED: (&str, &str) = ("row is rows[0] and", "row is mine and");

pub fn tests() -> Vec<Trial> {
    let python = |name: &str, body: fn()| test(format!("connect::{name}"), &["python3"], body);
    vec![
        test(
            "connect::thirty_unlike_projects_get_their_grades",
            &["python3", "javac", "node", "cc", "c++"],
            thirty_projects,
        ),
        test("connect::what_cannot_be_connected_says_why", &["python3", "cc", "node"], given_up),
        python("it_writes_a_file_by_which_run_tests_the_project", connect_and_run),
        python("a_mapping_absorbs_no_bug", no_bug_is_absorbed),
        python("harmless_habits_cost_nothing", harmless_habits),
        python("unusual_signs_cost_nothing", unusual_signs),
        python("two_games_that_play_differently_are_not_graded", ambiguous),
        python("the_instructors_mapping_is_used_and_the_students_is_not", described),
        python("a_program_is_started_at_most_200_times", starts),
        python("an_assignment_follows_a_solution_and_accepts_either_reading", from_a_solution),
    ]
}

/// The file with each text replaced, which must be in it.
pub fn edited(file: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(fs::read_to_string(repository(file)).unwrap(), |text, (old, new)| {
        assert!(text.contains(old), "{file} has no {old}");
        text.replace(old, new)
    })
}

/// Twice, since the second run takes up whoever the other tests made late in the first.
pub fn grade(scratch: &Scratch, assignment: &str, code: i32) {
    scratch.write("a.yaml", assignment).gamespec(["grade", "a.yaml", "class", "--out", "out"]);
    scratch.gamespec(["grade", "a.yaml", "class", "--out", "out"]).exits(code);
}

pub fn result(scratch: &Scratch, name: &str) -> Value {
    serde_json::from_str(&scratch.read(&format!("out/results/{name}.json"))).unwrap()
}

/// The rules in which it lost points.
pub fn losses(scratch: &Scratch, name: &str) -> Vec<String> {
    let result = result(scratch, name);
    assert_eq!(result["status"], "graded", "{name}: {}", result["message"]);
    let short =
        result["parts"].as_array().unwrap().iter().filter(|it| it["score"] != it["max_score"]);
    short.map(|part| part["name"].as_str().unwrap().to_owned()).collect()
}

fn thirty_projects() {
    let scratch = Scratch::new();
    copy(&repository("tests/fixtures/unlike"), &scratch.path("class"));
    grade(&scratch, AUTO, 0);
    let truth = fs::read_to_string(repository("tests/fixtures/unlike.csv")).unwrap();
    assert_eq!(truth.lines().skip(1).count(), 30);
    for line in truth.lines().skip(1) {
        let [name, rule, _] = line.splitn(3, ',').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let lost = losses(&scratch, name);
        assert!(
            if rule.is_empty() { lost.is_empty() } else { lost.contains(&rule.into()) },
            "{line}: {lost:?}"
        );
    }
}

fn given_up() {
    let projects = [
        (
            "a.py",
            "print('Guess my number')\nwhile input('? ') != '7': print('No')\n",
            "shows no board of a new game, and asks `Guess my number",
        ),
        ("a.c", "int main(void) { return missing; }\n", "does not build (a.c:1:"),
        (
            "a.py",
            "print('Hello')\nprint([][0])\ninput()\n",
            "line 2, in <module>: `print([][0])`: IndexError",
        ),
        ("a.py", "while True: print('4 ' * 12)\ninput()\n", "floods its output"),
        ("a.c", "int main(void) { for (;;); }\n", "did not ask for input within"),
        ("a.c", "int lost(); int main() { return lost(); }\n", "build (undefined reference to"),
        (
            "a.py",
            "import sys\nsys.stdin.close()\n",
            "`python3 a.py`, it exited with code 0 without a",
        ),
        (
            "a.js",
            "require('readline'), require('./lost');",
            "run as `node a.js`, it crashes before it asks for a move (Error: Cannot find module",
        ),
        ("notes.txt", "Sorry.\n", "no source file"),
    ];
    for (file, text, reason) in projects {
        let scratch = Scratch::new();
        scratch.write(file, text).gamespec(["connect", "."]).exits(1).says(reason);
        assert!(!scratch.path("gamespec.yaml").exists());
    }
}

fn connect_and_run() {
    let scratch = Scratch::new();
    let source = edited(CLASS, &[]) + "open('litter', 'w')\n";
    let connected = scratch.write("game.py", &source).gamespec(["connect", "."]).exits(0);
    connected
        .says("The board is `game.pits`, stores at 6 and 13.")
        .says("`game.move(pit)` takes 0 to 5.");
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 2);
    assert_eq!(scratch.read("game.py"), source);
    let report = scratch.gamespec(["run", "--format", "json"]).exits(1).json();
    assert_eq!(report["diagnosis"]["faults"][0]["id"], "empty-capture");
    scratch.gamespec(["run", "--rules", "capture=always"]).exits(0);

    let corrected = scratch.read("gamespec.yaml") + "timeout: 5\n";
    scratch
        .write("gamespec.yaml", &corrected)
        .gamespec(["connect", "."])
        .exits(0)
        .says("already says");
    assert_eq!(scratch.read("gamespec.yaml"), corrected);
}

fn no_bug_is_absorbed() {
    let bugs = [
        (CONSOLE, vec![MENDED, ("names[lead < 0]", "names[lead > 0]")], "end-game"),
        (CONSOLE, vec![MENDED, ("[0] * 6 + [sum(row)]", "row")], "end-game"),
        (CONSOLE, vec![MENDED, ("and theirs[5 - at]:", "and False:")], "capture"),
        (
            CONSOLE,
            vec![
                MENDED,
                ("[[4] * 6 + [0], [4] * 6 + [0]]", "[[3] * 6 + [0], [3] * 6 + [0]]"),
                ("if input(", "if \"1\" or input("),
            ],
            "start",
        ),
        (RIGHT_CLASS, vec![("1 if lead > 0", "1 if lead < 0")], "end-game"),
        (RIGHT_CLASS, vec![("if hole != 7:", "if True:")], "extra-turn"),
        (RIGHT_CLASS, vec![(" or player != self._current", "")], "invalid-move"),
    ];
    let scratch = Scratch::new();
    for (at, (file, edits, _)) in bugs.iter().enumerate() {
        scratch.write(&format!("class/{at}/game.py"), edited(file, edits));
    }
    grade(&scratch, AUTO, 0);
    for (at, (_, edits, rule)) in bugs.iter().enumerate() {
        assert_eq!(losses(&scratch, &at.to_string()), [*rule], "{edits:?}");
    }
    assert_eq!(result(&scratch, "2")["parts"][2]["score"], 0.0);
}

fn harmless_habits() {
    let last_board = "    show(names)\n    lead";
    let habits = [
        (
            "sleeps",
            CONSOLE,
            vec![
                MENDED,
                ("        letter =", "        __import__('time').sleep(1)\n        letter ="),
            ],
        ),
        (
            "pauses",
            CONSOLE,
            vec![MENDED, ("beans.\")", "beans.\"); input('Press Enter to go on')")],
        ),
        (
            "turns-the-board",
            CONSOLE,
            vec![
                MENDED,
                ("def show(names: list[str])", "def show(names, rows=rows)"),
                ("        show(names)", "        show(['You', 'Foe'], rows[::1 - 2 * player])"),
            ],
        ),
        (
            "takes-commands",
            CONSOLE,
            vec![
                MENDED,
                ("pick a house from A to F: \").upper()", "type move <house>: \")[5:].upper()"),
            ],
        ),
        ("hides-the-sweep", CONSOLE, vec![MENDED, (last_board, "    lead")]),
        (
            "cheers",
            CONSOLE,
            vec![
                MENDED,
                (
                    "        mine[6] += 1 +",
                    "        print('Player 1 wins some beans')\n        mine[6] += 1 +",
                ),
            ],
        ),
        (
            "leaves-the-turn",
            RIGHT_CLASS,
            vec![
                (
                    "        if hole != 7:\n            self._current = 3 - player\n",
                    "        self.again = hole == 7\n",
                ),
                (
                    "    def _finish",
                    "    def switch_player(self):\n        self._current = 3 - self._current\n\n    def _finish",
                ),
            ],
        ),
    ];
    let scratch = Scratch::new();
    for (name, file, edits) in &habits {
        scratch.write(&format!("class/{name}/game.py"), edited(file, edits));
    }
    grade(&scratch, AUTO, 0);
    for (name, ..) in habits {
        assert_eq!(losses(&scratch, name), [""; 0], "{name}");
    }
    let waived = &result(&scratch, "sleeps")["waived"];
    assert!(waived.as_array().unwrap().contains(&"out-of-turn".into()), "{waived}");
}

fn unusual_signs() {
    const CAPTURES: (&str, &str) = ("at] == 1:", "at] == 1 and self.pits[12 - at]:");
    const NO_FLAG: (&str, &str) = ("is_over", "_helper");
    const NO_WINNER: (&str, &str) = ("def winner", "def _other");
    const RAISES: &str = "raise ValueError(\"illegal move\")";
    const SWEEP: &str = "sum(self.pits[7:])]";
    const RESULT: &str =
        "print(\"It is a draw.\" if lead == 0 else f\"The winner is {names[lead < 0]}.\")";
    let ending_in = |code: &str| format!("{SWEEP}\n        {code}");
    let (events, flag) = (
        ending_in(
            "return [{}] * (1 + (at == store)) + [{'winner': self._other()}] * self._helper()",
        ),
        ending_in("return {'few left': sum(self.pits[:6] + self.pits[7:13]) < 9}"),
    );
    let (count, detail) = (ending_in("return pit + 1"), ending_in("return {'detail': 'moved'}"));
    let projects = [
        (CLASS, vec![CAPTURES, ("not self.is_over() or self.pits[6]", "self.pits[6]"), NO_FLAG]),
        (CLASS, vec![CAPTURES, NO_FLAG, NO_WINNER, (SWEEP, &events)]),
        (CLASS, vec![CAPTURES, NO_FLAG, NO_WINNER, (SWEEP, &flag)]),
        (
            CLASS,
            vec![
                CAPTURES,
                (
                    RAISES,
                    "self.last_error = 'Oh dear'\n            return\n        self.last_error = ''",
                ),
            ],
        ),
        (CLASS, vec![CAPTURES, (RAISES, "return 0"), (SWEEP, &count)]),
        (CLASS, vec![CAPTURES, (RAISES, "return {'detail': 'wait'}"), (SWEEP, &detail)]),
        (CLASS, vec![CAPTURES, (RAISES, "return print('Hmm')")]),
        (
            RIGHT_CLASS,
            vec![
                (" or player != self._current", ""),
                ("        self._current = 1\n", ""),
                (
                    "self._sides[player], self._sides[3 - player]",
                    "[*self._sides.values()][:: 1 if player == 1 else -1]",
                ),
                ("        if hole != 7:\n            self._current = 3 - player\n", ""),
                (
                    "for _ in range(stones):",
                    "for _ in range(stones + (player == 0 and stones > 5)):",
                ),
                ("return True", "return player if hole == 7 else 3 - player"),
            ],
        ),
        (
            CONSOLE,
            vec![
                MENDED,
                (RESULT, "print(f'This one goes to {names[lead < 0]}.' if lead else 'A tie.')"),
                (
                    "    play()",
                    "    play()\n    rows[:] = [[4] * 6 + [0], [4] * 6 + [0]]\n    play()",
                ),
                (
                    "[input(\"First player's name: \"), input(\"Second player's name: \")]",
                    "['Ann', 'Bo']",
                ),
            ],
        ),
    ];
    let scratch = Scratch::new();
    for (at, (file, edits)) in projects.iter().enumerate() {
        scratch.write(&format!("class/{at}/game.py"), edited(file, edits));
    }
    grade(&scratch, AUTO, 0);
    for (at, (_, edits)) in projects.iter().enumerate() {
        assert_eq!(losses(&scratch, &at.to_string()), [""; 0], "{edits:?}");
    }
}

fn ambiguous() {
    let scratch = Scratch::new();
    let other =
        edited(CLASS, &[("Kalah", "Newer"), ("[at] == 1:", "[at] == 1 and self.pits[12 - at]:")]);
    grade(scratch.write("class/two/game.py", edited(CLASS, &[]) + &other), AUTO, 2);
    assert_eq!(result(&scratch, "two")["status"], "not_graded");
    let review = scratch.read("out/review.csv");
    assert!(
        review.contains("both play, and not alike") && review.contains("`adapters`"),
        "{review}"
    );
}

fn described() {
    let dutch =
        [MENDED, ("1) Two players  2) Quit", "Wachtwoord?"), ("== \"1\"", "== \"knikker\"")];
    let mapping = "game: mancala
engine:
  run: python3 game.py
  console:
    answers: [knikker, Ann, Bo]
    board: |
      N n6 n5 n4 n3 n2 n1
      s1 s2 s3 s4 s5 s6 S
    pits: A-F
    turn: [Ann pick, Bo pick]
    winner: [Ann, Bo]
";
    let scratch = Scratch::new();
    for name in ["helped", "alone"] {
        scratch.write(&format!("class/{name}/game.py"), edited(CONSOLE, &dutch));
    }
    scratch.write("class/alone/gamespec.yaml", mapping).write("maps/helped/gamespec.yaml", mapping);
    grade(&scratch, &format!("{AUTO}adapters: maps\n"), 2);
    assert_eq!(losses(&scratch, "helped"), [""; 0]);
    assert_eq!(result(&scratch, "alone")["status"], "not_graded");
}

/// The dearest kind: it has a bug, and lets each side begin every other time.
fn starts() {
    let scratch = Scratch::new();
    let counter = scratch.path("starts");
    let count = format!("import os\nopen({counter:?}, 'a').write('x')\nLETTERS =");
    let toss = format!("    player = os.path.getsize({counter:?}) % 2\n");
    scratch.write(
        "class/one/game.py",
        edited(CONSOLE, &[("LETTERS =", &count), ("    player = 0\n", &toss)]),
    );
    scratch.write("a.yaml", format!("{AUTO}scoring: cause\n"));
    scratch.gamespec(["grade", "a.yaml", "class", "--out", "out", "--uncontained"]).exits(0);
    assert_eq!(losses(&scratch, "one"), ["extra-turn"]);
    let starts = scratch.read("starts").len();
    assert!((30..=200).contains(&starts), "{starts}");
}

fn from_a_solution() {
    let scratch = Scratch::new();
    scratch
        .write("class/always/game.py", edited(CLASS, &[]))
        .write("class/usual/game.py", edited(RIGHT_CLASS, &[]));
    scratch.gamespec(["assignment", "from.yaml", "--from", "class/always"]).exits(0);
    let assignment = scratch.read("from.yaml");
    assert!(
        assignment.contains("\nrules: classroom,capture=always\n")
            && assignment.contains("\nengine: auto\n"),
        "{assignment}"
    );
    grade(&scratch, &format!("{AUTO}rules: capture=needs-opposite|always\n"), 0);
    for (name, reading) in [("always", "capture=always"), ("usual", "capture=needs-opposite")] {
        assert_eq!(losses(&scratch, name), [""; 0]);
        assert_eq!(result(&scratch, name)["reading"], reading);
    }
}
