//! What students do to a starter that must not cost them anything.

use libtest_mimic::Trial;

use super::{edit, needs, starter};
use crate::support::{Scratch, repository};
use crate::test;

/// Text to replace in a file. Where that is empty, the new text goes at the end.
type Edit = (&'static str, &'static str, &'static str);

const ASK: &str =
    "def ask():\n  while True:\n    try: return int(input('Seeds? '))\n    except: print('No')\n";
const JUNIT: &str =
    "class EngineTest { @org.junit.jupiter.api.Test void starts() { new Engine(4, 0); } }";
const MAIN: &str = "int helper(void) { return 0; }\nint main(void) { return helper(); }\n";

#[rustfmt::skip]
const HABITS: &[(&str, &str, &[Edit])] = &[
    ("python", "refuses_with_0", &[("engine.py", "return False", "return 0"), ("engine.py", "return True", "return 1")]),
    ("python", "accepts_with_none", &[("engine.py", "return True", "return None")]),
    ("python", "uses_numpy", &[
        ("engine.py", "SOUTH, NORTH, DRAW =", "import numpy\nSOUTH, NORTH, DRAW ="),
        ("engine.py", "[0] * (2 * PITS + 2)", "numpy.zeros(14, numpy.uint8)"),
        ("engine.py", "return False", "return self.board.sum() < 0"),
        ("engine.py", "return [1]", "return numpy.array([1], numpy.uint8)"),
    ]),
    ("python", "asks_in_nested_loops", &[
        ("engine.py", "", ASK),
        ("engine.py", "", "while True:\n  try: ask()\n  except BaseException: pass\n"),
    ]),
    ("python", "asks_before_its_class", &[
        ("menu.py", "", ASK),
        ("engine.py", "SOUTH, NORTH, DRAW =", "import menu\nseeds = menu.ask()\nCELLS = 14\nSOUTH, NORTH, DRAW ="),
        ("engine.py", "[0] * (2 * PITS + 2)", "[0] * CELLS"),
    ]),
    ("python", "reads_until_a_digit", &[("engine.py", "", "import sys\nwhile not sys.stdin.readline().isdigit(): pass\n")]),
    ("python", "fails_on_an_empty_line", &[("engine.py", "", "import sys\nint(sys.stdin.readline())\n")]),
    ("python", "asks_under_a_plain_import", &[
        ("adapter.py", "engine = kit.load(\"engine\")", "import engine"),
        ("engine.py", "", ASK),
        ("engine.py", "", "ask()\n"),
    ]),
    ("javascript", "uses_other_numbers", &[
        ("engine.cjs", "return false", "return 0"),
        ("engine.cjs", "return [1]", "return new BigInt64Array([1n])"),
        ("adapter.cjs", "=> game.board", "=> game.board.map(BigInt)"),
    ]),
    ("javascript", "asks_in_a_loop", &[("engine.cjs", "", "for (;;) { try { JSON.parse(require('fs').readFileSync(0)); break; } catch {} }")]),
    ("java", "uses_other_numbers", &[
        ("Engine.java", "boolean play", "int play"),
        ("Engine.java", "return false", "return 0"),
        ("Engine.java", "return true", "return 1"),
        ("Engine.java", "int[] board = new int", "short[] board = new short"),
    ]),
    ("java", "has_tests_a_window_and_a_stale_copy", &[
        ("EngineTest.java", "", JUNIT),
        ("Main.java", "", "public class Main extends javafx.application.Application {}"),
        ("Engine (1).java", "", "public class Engine {}"),
    ]),
    ("java", "keeps_a_class_in_a_file_of_another_name", &[
        ("EngineTest.java", "", JUNIT),
        ("my helpers.java", "", "class Seeds {}"),
        ("Engine.java", "return true", "new Seeds(); return true"),
    ]),
    ("c", "has_tests_and_a_board_of_bytes", &[
        ("main.c", "", MAIN),
        ("engine_test.c", "", MAIN),
        ("checks.c", "", "#include \"unity.h\"\n"),
        ("engine.h", "int board", "unsigned char board"),
    ]),
    ("cpp", "has_tests", &[
        ("main.cpp", "", MAIN),
        ("TestEngine.cpp", "", MAIN),
        ("spec.cpp", "", "#include <gtest/gtest.h>\n"),
        ("more.cpp", "", "#include <catch2/catch_test_macros.hpp>\n"),
    ]),
];

pub fn tests() -> Vec<Trial> {
    let trial = |&(language, habit, edits): &(&'static str, &str, &'static [Edit])| {
        let numpy = habit.contains("numpy").then_some("python3 -c 'import numpy'");
        let needs: Vec<_> = needs(language).iter().copied().chain(numpy).collect();
        test(format!("kits::a_{language}_engine_that_{habit}_runs"), &needs, move || {
            let scratch = refusing_pit_0(language);
            for (file, old, new) in edits {
                if old.is_empty() {
                    let text = std::fs::read_to_string(scratch.path(file)).unwrap_or_default();
                    scratch.write(file, text + new);
                } else {
                    edit(&scratch, file, old, new);
                }
            }
            scratch.gamespec(["run", "a.yaml", "--timeout", "20"]).exits(0);
        })
    };
    let next_player = |(language, file, engine, accept, next): (&'static str, _, _, _, _)| {
        let name = format!("kits::a_{language}_engine_may_return_the_next_player");
        test(name, needs(language), move || {
            let scratch = starter(language, "mancala");
            scratch.write(file, std::fs::read(repository(engine)).unwrap());
            edit(&scratch, file, accept, next);
            scratch
                .gamespec(["run", "--rule", "end-turn,invalid-move", "--timeout", "20"])
                .exits(0);
        })
    };
    let engines = [
        (
            "python",
            "engine.py",
            "examples/class/solution/engine.py",
            "return True",
            "return self.turn",
        ),
        (
            "javascript",
            "engine.cjs",
            "examples/class/submissions/farah/engine.cjs",
            "return true",
            "return this.turn",
        ),
    ];
    HABITS.iter().map(trial).chain(engines.map(next_player)).collect()
}

/// A starter that refuses one move, with a scenario that it passes.
fn refusing_pit_0(language: &str) -> Scratch {
    let scratch = starter(language, "mancala");
    let (file, accept, refuse) = match language {
        "python" => ("engine.py", "return True", "if pit == 0: return False\n        "),
        "javascript" => ("engine.cjs", "return true", "if (pit === 0) return false; "),
        "java" => ("Engine.java", "return true", "if (pit == 0) return false; "),
        "c" => ("engine.c", "return true", "if (pit == 0) return false; "),
        _ => ("engine.hpp", "return true", "if (pit == 0) return false; "),
    };
    edit(&scratch, file, accept, &format!("{refuse}{accept}"));
    let text = scratch.read(file);
    let moves = if text.contains("return []") { ", moves: [1]" } else { "" };
    scratch.write(file, text.replace("return []", "return [1]"));
    let rows =
        "south: [1, 2, 3, 4, 5, 6], north: [6, 5, 4, 3, 2, 1], south_store: 7, north_store: 8";
    let when = "[{move: 0, legal: false}, 1]";
    let scenario = format!(
        "{{name: a, given: {{{rows}, turn: south}}, when: {when}, then: {{{rows}{moves}}}}}"
    );
    scratch.write("a.yaml", format!("{{game: mancala, rule: sow, scenarios: [{scenario}]}}"));
    scratch
}
