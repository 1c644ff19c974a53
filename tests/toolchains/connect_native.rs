//! Classes and functions in C and C++.

use libtest_mimic::Trial;

use crate::connect::{grade, losses, result};
use crate::connect_grids::{RIGHT, get_their_grades, sample};
use crate::support::Scratch;
use crate::test;

const NEEDS: [&str; 4] = ["python3", "c++", "readelf", "test $(uname -m) = x86_64"];
const FOUR: &str = "four_class.cpp";
const REVERSI: &str = "reversi_structure.c";
const SOLO: &str = "noughts_solo.cpp";
const NO_RISING_LINE: (&str, &str) = ("int down = -1;", "int down = 0;");

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_native::classes", &NEEDS, classes),
        test("connect_native::structures", &NEEDS, structures),
        test("connect_native::bare_boards", &NEEDS, bare_boards),
        test("connect_native::a_computers_copy_is_not_graded", &NEEDS, a_computers_copy),
        test("connect_native::a_crash_names_its_function", &NEEDS, crash),
        test("connect_native::files_that_do_not_build", &NEEDS, unbuilt_files),
    ]
}

fn classes() {
    const ARRAYS: [(&str, &str); 2] = [
        ("std::vector<std::vector<Disc>>", "std::array<std::array<Disc, 7>, 6>"),
        (" = Rows(6, std::vector<Disc>(7))", "{}"),
    ];
    const NAMES_AND_WORDS: [(&str, &str); 2] = [
        (
            "public:\n",
            "public:
    Game(std::string name, const std::string &otherName) { turn = name == otherName ? Disc::Empty : turn; }
    std::string getWinner() const { return winner == Disc::Red ? \"red\" : played % 2 || winner == Disc::Empty ? \"\" : \"yellow\"; }
",
        ),
        ("Game *game() { return new Game; }", ""),
    ];
    const OPTIONAL: [(&str, &str); 2] = [
        ("#include <string>", "#include <optional>"),
        (
            "public:\n",
            "public:\n    std::optional<Disc> getWinner() { if (winner == Disc::Empty) return {}; return turn; }\n",
        ),
    ];
    const INSIDE_ANOTHER: (&str, &str) = (
        "Game *game() { return new Game; }",
        "struct Match {
    std::unique_ptr<Game> own;
    Match() : own(new Game) {}
    bool play(int column) { try { own->drop(column - 1); return true; } catch (...) { return false; } }
    bool isOver() { return own->isOver(); }
};",
    );
    const WIPES_THE_LINE: (&str, &str) = (
        "public:\n",
        "public:\n    void paintWinner() { if (isOver()) rows[5].assign(7, Disc::Empty); }\n",
    );
    get_their_grades(
        "connect-four",
        &[
            (FOUR, &[], RIGHT),
            (FOUR, &[NO_RISING_LINE], Some("end-game")),
            (FOUR, &ARRAYS, RIGHT),
            (FOUR, &NAMES_AND_WORDS, RIGHT),
            (FOUR, &OPTIONAL, Some("end-game")),
            (FOUR, &[INSIDE_ANOTHER], RIGHT),
            (FOUR, &[WIPES_THE_LINE], RIGHT),
        ],
    );
}

fn structures() {
    const BY_ITS_CALLER: [(&str, &str); 3] = [
        (
            "Game *new_game(void) {\n    Game *game = malloc(sizeof(Game));",
            "void init(Game *game) {",
        ),
        ("    return game;\n", ""),
        ("Square square) {", "Square *coord) {\n    Square square = *coord;"),
    ];
    const TOO_LARGE_FOR_REGISTERS: [(&str, &str); 3] = [
        ("char **cells;", "char cells[8][8];"),
        ("game->cells = malloc(8 * sizeof(char *));", ""),
        ("game->cells[row] = calloc(8, 1);", ";"),
    ];
    get_their_grades(
        "othello",
        &[
            (REVERSI, &[], RIGHT),
            (REVERSI, &BY_ITS_CALLER, RIGHT),
            (REVERSI, &TOO_LARGE_FOR_REGISTERS, RIGHT),
            (REVERSI, &[("lead > 0 ? 'B' : 'W'", "lead > 0 ? 'W' : 'B'")], Some("end-game")),
        ],
    );
}

fn bare_boards() {
    const WITH_ITS_SIZE: [(&str, &str); 3] = [
        ("int row, int column, char mark)", "int gridNumber, char mark, int rows, int columns)"),
        (
            "    if (row < 0",
            "    int row = (gridNumber + rows) / rows - 1, column = gridNumber % columns;\n    if (row < 0",
        ),
        (
            "int main() {",
            "#define placeMark(board, row, column, mark) placeMark(board, 3 * (row) + column, mark, 3, 3)\nint main() {",
        ),
    ];
    // Its question spoils its own copy of the board, and must not spoil the game's.
    const VECTORS: [(&str, &str); 5] = [
        ("placeMark(char board[3][3]", "placeMark(std::vector<std::vector<char>> &board"),
        ("hasWon(char board[3][3]", "hasWon(const std::vector<std::vector<char>> &board"),
        ("isFull(char board[3][3]", "isFull(std::vector<std::vector<char>> board"),
        (
            "== ' ') return false;\n    }",
            "== ' ') return false;\n        board[at / 3][at % 3] = '?';\n    }",
        ),
        ("char board[3][3] = {", "std::vector<std::vector<char>> board = {"),
    ];
    get_their_grades(
        "tic-tac-toe",
        &[
            (SOLO, &[], RIGHT),
            (SOLO, &VECTORS, RIGHT),
            (SOLO, &WITH_ITS_SIZE, RIGHT),
            (SOLO, &[(", \"246\"", "")], Some("end-game")),
        ],
    );
}

fn a_computers_copy() {
    let scratch = Scratch::new();
    scratch.write("bot.cpp", sample(SOLO, &[("int main()", "int duel()")]));
    scratch.write("main.cpp", "int duel();\nint main() { return duel(); }\n");
    let run = scratch.gamespec(["connect", ".", "--game", "tic-tac-toe"]);
    run.exits(1).says("no function makes a move");
}

fn crash() {
    let scratch = Scratch::new();
    let past_the_top =
        ("rows[0][column] != Disc::Empty", "rows[0][column] != Disc::Empty && *(int *)8");
    scratch.write(FOUR, sample(FOUR, &[past_the_top]));
    scratch.gamespec(["connect", ".", "--game", "connect-four"]).exits(0);
    scratch.gamespec(["run"]).exits(1).says("in drop, it uses memory that is not its own");
}

fn unbuilt_files() {
    let scratch = Scratch::new();
    for (name, main) in [("window", "#include <no_such_library.h>"), ("typo", "int x = ;")] {
        scratch.write(&format!("class/{name}/{FOUR}"), sample(FOUR, &[NO_RISING_LINE]));
        scratch.write(&format!("class/{name}/main.cpp"), format!("{main}\nint main() {{}}\n"));
    }
    grade(&scratch, "game: connect-four\nengine: auto\n", 2);
    assert_eq!(losses(&scratch, "window"), ["end-game"]);
    assert!(result(&scratch, "window")["notes"].to_string().contains("no_such_library.h"));
    assert_eq!(result(&scratch, "typo")["status"], "not_graded");
}
