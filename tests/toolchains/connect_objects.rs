//! Projects on a grid whose game is spread over several objects, calls, values or files.

use libtest_mimic::Trial;

use crate::connect::{grade, losses};
use crate::connect_grids::{RIGHT, get_their_grades, sample};
use crate::support::Scratch;
use crate::test;

const NOUGHTS: &str = "noughts_board.py";
const REVERSI: &str = "reversi_board.py";
const HALVES: &str = "reversi_halves.py";
const SHORT_LINES: (&str, &str) = ("turned += line", "turned += line[:3]");
const NO_FALLING_LINE: (&str, &str) = ("rising, falling]", "rising]");
const SQUARE: [(&str, &str); 2] = [
    (
        "class Board",
        "class Square:\n    def __init__(self, row, col):\n        self.at = row, col\nclass Board",
    ),
    ("row, col, colour, notify):", "square, colour, notify):\n        row, col = square.at"),
];
const FLIP_APART: (&str, &str) = (
    "colour, flips):\n        for r, c in [(row, col), *flips]:",
    "colour):\n        self.rows[row][col] = colour
    def flip(self, row, col, colour):\n        for r, c in self.flipped(row, col, colour):",
);
const CALLS_BOTH: (&str, &str) =
    (", board.flipped(row, col, \"B\"))", "), board.flip(row, col, 'B')");

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_objects::own_arguments", &["python3", "javac"], own_arguments),
        test("connect_objects::moves_in_halves", &["python3"], moves_in_halves),
        test("connect_objects::words_of_the_source", &["python3", "javac"], words_of_the_source),
        test("connect_objects::checks_of_a_window", &["javac"], checks_of_a_window),
        test(
            "connect_objects::misleading_values",
            &["python3", "javac", "node"],
            misleading_values,
        ),
        test("connect_objects::questions_for_a_win", &["python3", "javac"], questions_for_a_win),
        test("connect_objects::folders_and_drafts", &["python3", "cc"], folders_and_drafts),
        test("connect_objects::a_written_mapping_is_read_back", &["python3"], read_back),
    ]
}

fn own_arguments() {
    const PLAYER: &str = "class Player:
    def __init__(self, name, symbol):
        self.name, self.symbol = name, symbol
class Board";
    const BY_PLAYERS: [(&str, &str); 3] = [
        ("class Board", PLAYER),
        ("col, mark):", "col, player):\n        mark = player.symbol"),
        ("(self, mark):", "(self, player):\n        mark = player.symbol"),
    ];
    const OF_PLAYERS: [(&str, &str); 2] = [
        ("class Board", PLAYER),
        (
            "__init__(self):",
            "__init__(self, player1, player2):\n        assert player1.symbol != player2.symbol",
        ),
    ];
    const PLAYS_AT_ONCE: (&str, &str) = (
        "range(3)]\n\n    def is_free",
        "range(3)]\n        exec('inp' + 'ut()')\n    def is_free",
    );
    const SIZED: (&str, &str) = ("(self, mark):", "(self, size, mark):\n        assert size == 3");
    get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &BY_PLAYERS, RIGHT),
            (
                NOUGHTS,
                &[BY_PLAYERS[0], BY_PLAYERS[1], BY_PLAYERS[2], NO_FALLING_LINE],
                Some("end-game"),
            ),
            (NOUGHTS, &OF_PLAYERS, RIGHT),
            (NOUGHTS, &[PLAYS_AT_ONCE], RIGHT),
            (NOUGHTS, &[SIZED], RIGHT),
            (NOUGHTS, &[("class Board", "class Board(dict)")], RIGHT),
            (
                NOUGHTS,
                &[("row, col, mark):", "rows, cols, mark):\n        row, col = rows, cols")],
                RIGHT,
            ),
        ],
    );

    const MOVE: [(&str, &str); 2] = [
        (
            "public class Four {",
            "class Move {
    int column;
    Four.Disc disc;
    Move(byte column, Four.Disc disc) { this.column = column; this.disc = disc; }
}
public class Four {",
        ),
        (
            "drop(int column) {",
            "drop(Move move) {
        int column = move.column;
        if (move.disc != current) return false;",
        ),
    ];
    const LETTER: (&str, &str) =
        ("drop(int column) {", "drop(String name) {\n        int column = name.charAt(0) - 'a';");
    get_their_grades(
        "connect-four",
        &[("Four.java", &MOVE, RIGHT), ("Four.java", &[LETTER], RIGHT)],
    );
}

fn moves_in_halves() {
    const HELPER: (&str, &str) = (
        "    def put(",
        "class Rules:\n    def __init__(self, board):\n        self.rows = board.rows\n    def put(",
    );
    const CENTRE: [(&str, &str); 2] = [
        ("        self.rows[3][3:5], self.rows[4][3:5] = [-1, 1], [1, -1]\n", ""),
        (
            "def open_window():",
            "DARK = 1\ndef open_window(board):
    board.rows[3][3] = board.rows[4][4] = -1
    board.rows[3][4] = DARK\n    board.rows[4][3] = DARK",
        ),
    ];
    const POSSIBLE: (&str, &str) = (
        "def valid_moves",
        "def is_possible(self, row, col, colour):
        return (row, col) in self.helper(colour)\n    def helper",
    );
    const FORGETS_TO_FLIP: (&str, &str) = (", board.flipped(row, col, \"B\"))", ")");
    let scratch = get_their_grades(
        "othello",
        &[
            (REVERSI, &SQUARE, RIGHT),
            (REVERSI, &[HELPER, SHORT_LINES], Some("flip")),
            (REVERSI, &CENTRE, RIGHT),
            (HALVES, &[], RIGHT),
            (HALVES, &[SHORT_LINES], Some("flip")),
            (HALVES, &[FLIP_APART, CALLS_BOTH], RIGHT),
            (HALVES, &[FLIP_APART, FORGETS_TO_FLIP], None),
            (HALVES, &[FLIP_APART, CALLS_BOTH, POSSIBLE], RIGHT),
            (HALVES, &[FLIP_APART, CALLS_BOTH, ("def valid_moves", "def helper")], RIGHT),
            (HALVES, &[FLIP_APART, CALLS_BOTH, ("def valid_moves", "def _helper")], None),
        ],
    );
    let review = scratch.read("out/review.csv");
    assert!(review.contains("so `game.flip(row, column, player)` was called for it"), "{review}");
    assert!(review.contains("its board begins blank"), "{review}");
}

fn words_of_the_source() {
    const CONSOLE: &str = "noughts_console.py";
    const COMMAND: (&str, &str) = (
        "        if typed == \"0\":",
        "        verb, _, typed = typed.partition(' ')
        typed = typed if verb == 'place' else '?'\n        if typed == \"0\":",
    );
    const MODE: &str = "while input('Select a game\\nOriginal\\n') != 'Original': pass\nLINES =";
    get_their_grades(
        "tic-tac-toe",
        &[(CONSOLE, &[COMMAND], RIGHT), (CONSOLE, &[("LINES =", MODE)], RIGHT)],
    );

    const FLAGS: [(&str, &str); 3] = [
        ("Disc winner = Disc.NONE;", "boolean redWins, yellowWins;"),
        ("winner != Disc.NONE", "redWins || yellowWins"),
        ("winner = current;", "yellowWins = !(redWins = current == Disc.RED);"),
    ];
    const SWAPPED: (&str, &str) = ("redWins = current ==", "redWins = current !=");
    get_their_grades(
        "connect-four",
        &[
            ("Four.java", &FLAGS, RIGHT),
            ("Four.java", &[FLAGS[0], FLAGS[1], FLAGS[2], SWAPPED], Some("end-game")),
        ],
    );
}

fn folders_and_drafts() {
    let scratch = Scratch::new();
    let console = sample("noughts_console.py", &[]);
    let (lines, console) = console.split_once('\n').unwrap();
    scratch.write("class/0/logic/lines.py", lines);
    scratch.write("class/0/text/play.py", format!("from lines import LINES{console}"));
    // A module may have the name of its package.
    let board = sample(NOUGHTS, &[("[None] * 3", "[EMPTY] * 3")]);
    scratch.write("class/1/board/board.py", format!("from board.cells import EMPTY\n{board}"));
    scratch.write("class/1/board/cells.py", "EMPTY = None");
    scratch.write("class/1/main.py", "from board.board import Board");
    // The class that is played with is graded, whether it is the right one or not.
    let [right, wrong] = [&[][..], &[NO_FALLING_LINE]].map(|edits| sample(NOUGHTS, edits));
    for (name, used, draft) in [("2", &right, &wrong), ("3", &wrong, &right)] {
        scratch.write(&format!("class/{name}/grid.py"), used);
        scratch.write(&format!("class/{name}/draft.py"), draft.replace("Board", "Draft"));
        scratch.write(&format!("class/{name}/window.py"), "import tkinter\nimport grid");
    }
    scratch.write("class/4/main.c", format!("#include \"gato/size.h\"\n{}", sample("gato.c", &[])));
    scratch.write("class/4/include/gato/size.h", "");
    // Only its window speaks of a draw.
    let kept = [
        ("class Board:", "class Board:\n    winner = None"),
        (
            "[col] = mark",
            "[col] = mark\n        self.winner = mark if self._helper(mark) else None",
        ),
        ("def has_won", "def _helper"),
        ("def is_full", "def helper"),
    ];
    scratch.write("class/5/grid.py", sample(NOUGHTS, &kept));
    scratch.write("class/5/window.py", "import tkinter\nimport grid\nMESSAGE = 'A tie'");
    // A `main` in a comment is none.
    scratch.write(
        "class/6/game.c",
        sample("gato.c", &[("int main(", "/*\nint main() {}\n*/ int play(")]),
    );
    scratch.write("class/6/start.c", "int main() { return play(); }");
    // As a script, this would find the module in place of its package.
    scratch.write("class/7/game/game.py", lines).write("class/7/game/__init__.py", "");
    scratch.write("class/7/game/__main__.py", format!("from game.game import LINES{console}"));
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 0);
    assert_eq!(["0", "1", "2", "4", "5", "6", "7"].map(|it| losses(&scratch, it)), [[""; 0]; 7]);
    assert!(losses(&scratch, "3").contains(&"end-game".to_owned()));
}

fn checks_of_a_window() {
    const LAX: (&str, &str) = ("isOver() || column < 0 || column > 6 || ", "");
    const WINDOW: (&str, &str) =
        ("import java.util.List;", "import java.util.List; // javax.swing");
    const OVERFILLS: (&str, &str) = (".size() == 6) return", ".size() == 99) return");
    const BOASTS: (&str, &str) = (".size() == 6) return false", ".size() == 6) return true");
    let scratch = get_their_grades(
        "connect-four",
        &[
            ("Four.java", &[LAX, WINDOW], RIGHT),
            ("Four.java", &[LAX, WINDOW, BOASTS], Some("invalid-move")),
            ("Four.java", &[LAX], Some("invalid-move")),
            ("Four.java", &[LAX, WINDOW, OVERFILLS], Some("invalid-move")),
        ],
    );
    let review = scratch.read("out/review.csv");
    assert!(review.contains("and noticing a move after the end to its caller"), "{review}");
}

fn misleading_values() {
    const FROM_ONE: [(&str, &str); 5] = [
        ("[[None] * 3 for _ in range(3)]", "[[None] * 4 for _ in range(4)]"),
        ("0 <= row < 3 and 0 <= col < 3", "0 < row < 4 and 0 < col < 4"),
        (
            "mark):\n        rising",
            "mark):\n        rows = [it[1:] for it in self.rows[1:]]\n        rising",
        ),
        (
            "self.rows[2 - at][at] for at in range(3)]
        falling = [self.rows[at][at] for at in range(3)]
        lines = [*self.rows, *zip(*self.rows",
            "rows[2 - at][at] for at in range(3)]
        falling = [rows[at][at] for at in range(3)]
        lines = [*rows, *zip(*rows",
        ),
        ("all(row) for row in self.rows", "all(row[1:]) for row in self.rows[1:]"),
    ];
    const TABLE: (&str, &str) =
        ("[col] = mark", "[col] = mark\n        self.winning_lines = [[self.rows[0][0]]]");
    const TWO_FLAGS: [(&str, &str); 3] = [
        ("class Board:", "class Board:\n    has_winner, still_going = False, True"),
        (
            "[col] = mark",
            "[col] = mark
        self.has_winner = self._helper(mark)
        self.still_going = not (self.has_winner or all(map(all, self.rows)))",
        ),
        ("def is_full", "def helper"),
    ];
    const MESSAGE: (&str, &str) = (
        "def place(self, row, col, mark):\n        self.rows[row][col] = mark",
        "message = 'Next: X'
    def place(self, row, col):
        if 'Next' not in self.message:
            raise ValueError
        mark = self.rows[row][col] = self.message[-1]
        self.message = 'Draw' if self.helper() else 'Next: ' + 'XO'[mark == 'X']
        self.message = f'Winner: {mark}' if self._helper(mark) else self.message",
    );
    const CODE: (&str, &str) = (
        "[col] = mark",
        "[col] = mark
        self.code = 3 if self.helper() else self._helper(mark) * ' XO'.index(mark)",
    );
    const ONE_KIND: [(&str, &str); 3] = [
        ("class Board:", "class Board:\n    winner = None"),
        (
            "[col] = mark",
            "[col] = mark\n        self.winner = mark if self._helper(mark) else None",
        ),
        (
            "def has_won",
            "def won_across(self, mark):\n        return [mark] * 3 in self.rows\n    def _helper",
        ),
    ];
    const TALLY: [(&str, &str); 2] = [
        ("class Board:", "class Board:\n    wins, over = 0, False"),
        (
            "[col] = mark",
            "[col] = mark
        self.over = self._helper(mark) or self.is_full()
        self.wins = int(self._helper('O'))",
        ),
    ];
    const UNASKED: (&str, &str) = ("def has_won", "def _helper");
    get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &FROM_ONE, RIGHT),
            (NOUGHTS, &[TABLE], RIGHT),
            (NOUGHTS, &[TALLY[0], TALLY[1], UNASKED], None),
            (NOUGHTS, &ONE_KIND, RIGHT),
            (
                NOUGHTS,
                &[CODE, ("class Board:", "class Board:\n    code = 0"), UNASKED, TWO_FLAGS[2]],
                Some("end-game"),
            ),
            (NOUGHTS, &[TWO_FLAGS[0], TWO_FLAGS[1], TWO_FLAGS[2], UNASKED], RIGHT),
            (NOUGHTS, &[MESSAGE, UNASKED, ("def is_full", "def helper")], RIGHT),
        ],
    );
    const TURN_AND_FLAG: [(&str, &str); 4] = [
        ("Disc winner = Disc.NONE;", "boolean hasWinner, redTurn = true;"),
        ("winner != Disc.NONE", "hasWinner"),
        ("winner = current;", "hasWinner = true;"),
        ("played++;", "played++;\n        redTurn = !redTurn;"),
    ];
    get_their_grades("connect-four", &[("Four.java", &TURN_AND_FLAG, RIGHT)]);

    const COPY: [(&str, &str); 2] = [
        (
            "winner() {",
            "board() { return this.squares.map((state) => ({ state: NAMES[state] })); }\n  #lead() {",
        ),
        (
            "const STEPS",
            "const NAMES = { 1: 'player 1', '-1': 'player 2' };\nwindow.onload = null;\nconst STEPS",
        ),
    ];
    get_their_grades("othello", &[("reversi.js", &COPY, RIGHT)]);
}

fn questions_for_a_win() {
    const WON: &str =
        "return mark in (\"X\", \"O\") and any(list(line) == [mark] * 3 for line in lines)";
    const PAINTS: (&str, &str) = (
        WON,
        "won = mark in ('X', 'O') and any(list(line) == [mark] * 3 for line in lines)
        self.rows = [['*' if won and it == mark else it for it in row] for row in self.rows]
        return won",
    );
    // Its getter is asked before the question that gives it its value.
    const NOTES: [(&str, &str); 3] = [
        (
            "range(3)]\n\n    def is_free",
            "range(3)]\n        self.seen = False\n    def a_winner(self):\n        return self.seen\n    def is_free",
        ),
        ("return mark in", "self.seen = mark in"),
        ("for line in lines)", "for line in lines)\n        return self.seen"),
    ];
    get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &[PAINTS], RIGHT),
            (NOUGHTS, &[PAINTS, NO_FALLING_LINE], Some("end-game")),
            (NOUGHTS, &NOTES, RIGHT),
        ],
    );
    const GIVES_A_MOVE: [(&str, &str); 6] = [
        // Its window stops the game at a win.
        ("import java.util.List;", "import java.util.List;\nimport javax.swing.JFrame;"),
        (
            "public boolean isOver() {\n        return winner != Disc.NONE || played == 42;",
            "public boolean isFull() {\n        return played == 42;",
        ),
        ("public boolean drop(", "class Move { int row; }\n    public Move inputMove("),
        (
            "isOver() || column < 0 || column > 6 || stacks.get(column).size() == 6) return false",
            "column < 0 || column > 6 || stacks.get(column).size() == 6) return null",
        ),
        (
            "played++;",
            "played++;\n        Move move = new Move();\n        move.row = row;\n        current = current == Disc.RED ? Disc.YELLOW : Disc.RED;\n        return move;\n    }\n    public boolean isWin(int row, int column) {\n        Disc next = current, winner = null;\n        current = stacks.get(column).get(row);",
        ),
        (
            "        }\n        current = current == Disc.RED ? Disc.YELLOW : Disc.RED;\n        return true;",
            "        }\n        current = next;\n        return winner != null;",
        ),
    ];
    get_their_grades("connect-four", &[("Four.java", &GIVES_A_MOVE, RIGHT)]);

    const GOES_BY_THE_TURN: [(&str, &str); 2] = [
        (
            "class Board:\n",
            "class Board:\n    turn = 'X'\n    def alter_turn(self):\n        self.turn = 'XO'.replace(self.turn, '')\n",
        ),
        ("has_won(self, mark):", "has_won(self):\n        mark = self.turn"),
    ];
    let scratch = Scratch::new();
    scratch.write("class/0/board.py", sample(NOUGHTS, &GOES_BY_THE_TURN));
    scratch.write("class/0/window.py", "def click(board):\n    board.alter_turn()\n");
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);
}

fn read_back() {
    for (file, edits) in [(REVERSI, SQUARE), (HALVES, [FLIP_APART, CALLS_BOTH])] {
        let scratch = Scratch::new();
        scratch.write(file, sample(file, &edits));
        scratch.gamespec(["connect", ".", "--game", "othello"]).exits(0);
        scratch.gamespec(["run"]).exits(0);
    }
}
