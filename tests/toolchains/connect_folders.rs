//! Projects on a grid whose folder holds more than the game, or lacks a library.

use libtest_mimic::Trial;

use crate::connect::{grade, losses};
use crate::connect_grids::{RIGHT, get_their_grades, sample};
use crate::support::Scratch;
use crate::test;

const NOUGHTS: &str = "game: tic-tac-toe\nengine: auto\n";
const FOUR: &str = "game: connect-four\nengine: auto\nlimits: {run_seconds: 900}\n";

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_folders::two_copies_in_java", &["javac"], two_copies_in_java),
        test("connect_folders::a_missing_library_is_named", &["javac"], a_missing_library),
        test("connect_folders::spare_files_in_c", &["cc"], spare_files_in_c),
        test("connect_folders::written_for_visual_studio", &["c++"], written_for_visual_studio),
        test("connect_folders::libraries_that_only_draw", &["python3"], libraries_that_only_draw),
        test("connect_folders::parts_of_platforms", &["javac", "node"], parts_of_platforms),
    ]
}

fn two_copies_in_java() {
    let (scratch, right) = (Scratch::new(), sample("Four.java", &[]));
    scratch.write("class/alike/Four.java", &right).write("class/alike/game/src/Four.java", &right);
    let draft = sample("Four.java", &[(" || played == 42", "")]);
    scratch.write("class/draft/src/Four.java", &right).write("class/draft/old/Four.java", draft);
    grade(&scratch, FOUR, 0);
    assert_eq!(["alike", "draft"].map(|it| losses(&scratch, it)), [[""; 0]; 2]);
    let review = scratch.read("out/review.csv");
    assert!(review.contains("`src/Four.java` was graded, and not `old/Four.java`"), "{review}");
    assert!(!review.contains("game/src"), "{review}");
}

fn a_missing_library() {
    let scratch = Scratch::new();
    scratch.write("Four.java", format!("import javax.lost.Pair;\n{}", sample("Four.java", &[])));
    scratch.write("Spare.java", "class Spare {}");
    let run = scratch.gamespec(["connect", ".", "--game", "connect-four"]);
    run.exits(1).says("not all of it builds (Four.java:1: error: package javax.lost");
}

fn parts_of_platforms() {
    const LOGS: [(&str, &str); 2] = [
        ("import java.util.List;", "import java.util.List;\nimport android.util.Log;"),
        ("played++;", "Log.d(\"Four\", \"Move \" + played++);"),
    ];
    const COLOURS: [(&str, &str); 2] = [
        (
            "import java.util.List;",
            "import java.util.List;\nimport javafx.scene.paint.Color;\nimport javafx.util.Pair;",
        ),
        ("played++;", "played = new Pair<>(Color.RED, played + 1).getValue();"),
    ];
    get_their_grades(
        "connect-four",
        &[("Four.java", &LOGS, RIGHT), ("Four.java", &COLOURS, RIGHT)],
    );
    const SAVES: (&str, &str) = (
        "    if (this.isOver()) this.turn",
        "    if (!localStorage.getItem('last')) localStorage.setItem('last', this.turn);\n    if (this.isOver()) this.turn",
    );
    get_their_grades("othello", &[("reversi.js", &[SAVES], RIGHT)]);
}

fn spare_files_in_c() {
    let scratch = Scratch::new();
    let game = sample("gato.c", &[("int main(", "int play(")]);
    scratch.write("class/0/v1.0/setup.c", &game).write("class/0/v1.0/again.c", &game);
    scratch.write("class/0/v1.0/main.c", "int main() { return play(); }");
    scratch.write("class/0/v1.0/Makefile", "game: main.o setup.o\n");
    for page in 0..250 {
        scratch.write(&format!("class/0/manual/{page}.html"), "<p>");
    }
    grade(&scratch, NOUGHTS, 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);
}

fn written_for_visual_studio() {
    let scratch = Scratch::new();
    let start = "\nvoid main() { if (play() == 9) throw std::invalid_argument(\"no game\"); }";
    scratch.write("class/0/game.cpp", sample("gato.c", &[("int main(", "int play(")]) + start);
    grade(&scratch, NOUGHTS, 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);
}

fn libraries_that_only_draw() {
    const PLOTS: &str = "import matplotlib.pyplot as plt\nfrom seaborn import set\nimport pyfiglet\nprint(pyfiglet.figlet_format('Hello'))\nLINES =";
    const LAYOUT: &str =
        "from PyQt5.QtCore import QRect\nTOP = QRect().top() // 2 + 8\nclass Board";
    get_their_grades(
        "tic-tac-toe",
        &[
            ("noughts_console.py", &[("LINES =", PLOTS)], RIGHT),
            ("noughts_board.py", &[("class Board", LAYOUT)], RIGHT),
            ("noughts_console.py", &[("LINES =", "import matplotlib, lost_rules\nLINES =")], None),
        ],
    );
}
