//! Games on a grid that are given their parts, or hide their board.

use libtest_mimic::Trial;

use crate::connect::{grade, losses};
use crate::connect_grids::{RIGHT, get_their_grades, sample};
use crate::support::Scratch;
use crate::test;

const NOUGHTS: &str = "noughts_board.py";
const PLAYER: &str = "class Player:
    def __init__(self, name, symbol):
        self.name, self.symbol = name, symbol
";
const GAME: &str = "class Game:
    def __init__(self, board, players):
        self.board, self.players, self.turn = board, players, 0
        self.over, self.winner = False, None
    def play(self, row, col):
        mark = self.players[self.turn].symbol
        self.board.place(row, col, mark)
        self.winner = mark if self.board.has_won(mark) else None
        self.over = bool(self.winner) or self.board.is_full()
        self.turn = 1 - self.turn
";

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_parts::a_game_around_a_board", &["python3"], a_game_around_a_board),
        test("connect_parts::players_in_a_list", &["javac", "node"], players_in_a_list),
        test("connect_parts::cell_by_cell", &["python3"], cell_by_cell),
        test("connect_parts::words_for_a_winner", &["python3"], words_for_a_winner),
        test("connect_parts::cells_and_marks", &["python3", "javac"], cells_and_marks),
        test("connect_parts::a_part_is_not_graded", &["javac"], a_part_is_not_graded),
        test("connect_parts::an_end_with_the_turn", &["node"], an_end_with_the_turn),
        test("connect_parts::what_a_window_watches", &["python3"], what_a_window_watches),
    ]
}

fn a_game_around_a_board() {
    let scratch = Scratch::new();
    let asks = "import tkinter, rules\ndef click(game, *at):\n    game.board.is_free(*at)";
    let projects = [
        (GAME.to_owned(), asks, ""),
        (GAME.replace(" or self.board.is_full()", ""), asks, "end-game"),
        (GAME.to_owned(), "import tkinter, rules", "invalid-move"),
    ];
    for (at, (game, window, _)) in projects.iter().enumerate() {
        scratch.write(&format!("class/{at}/rules.py"), sample(NOUGHTS, &[]) + PLAYER + game);
        scratch.write(&format!("class/{at}/window.py"), window);
    }
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 0);
    for (at, (.., rule)) in projects.iter().enumerate() {
        assert_eq!(losses(&scratch, &at.to_string()).join(" "), *rule, "{at}");
    }
}

fn players_in_a_list() {
    const IN_JAVA: [(&str, &str); 2] = [
        (
            "public class Four {",
            "class Player {\n    Player(String name, Four.Disc disc) {}\n}\npublic class Four {",
        ),
        ("public Four() {", "public Four(Player[] players) {\n        players[1].toString();"),
    ];
    get_their_grades("connect-four", &[("Four.java", &IN_JAVA, RIGHT)]);
    const IN_JAVASCRIPT: [(&str, &str); 2] = [
        ("constructor() {", "constructor(players) {\n    players[1].greet();"),
        (
            "module.exports = Reversi;",
            "class Player {\n  greet() {}\n}\nmodule.exports = { Player, Reversi };",
        ),
    ];
    get_their_grades("othello", &[("reversi.js", &IN_JAVASCRIPT, RIGHT)]);
}

fn cell_by_cell() {
    const BITS: &str = "class Board:
    bits = {'X': 0, 'O': 0}
    def mark_at(self, row, col):
        return next((it for it, own in self.bits.items() if own >> 3 * row + col & 1), None)
    def place(self, row, col, mark):
        if row not in range(3) or col not in range(3) or self.mark_at(row, col):
            raise ValueError
        self.bits[mark] |= 1 << 3 * row + col
    def has_won(self, mark):
        return any(self.bits[mark] & it == it for it in (7, 56, 448, 73, 146, 292, 273, 84))
    def is_full(self):
        return sum(self.bits.values()) == 511
";
    for (source, code) in [(BITS.to_owned(), 0), (BITS.replace(", 84", ""), 1)] {
        let scratch = Scratch::new();
        scratch.write("bits.py", source);
        scratch.gamespec(["connect", ".", "--game", "tic-tac-toe"]).exits(0).says("`read.0.0`");
        scratch.gamespec(["run"]).exits(code);
    }
}

fn words_for_a_winner() {
    const UNDERSCORE: [(&str, &str); 2] = [
        ("def has_won", "def _has_won"),
        ("class Board", "def judge(it):\n    it._has_won('X')\nclass Board"),
    ];
    const NUMBERS: [(&str, &str); 4] = [
        ("[col] = mark", "[col] = int(mark)"),
        ("mark in (\"X\", \"O\") and ", ""),
        ("def has_won", "def _helper"),
        (
            "def is_full(self):",
            "def result(self):
        return 'X' if self._helper(1) else 'O' if self._helper(2) else None
    def is_full(self):",
        ),
    ];
    const CROSSED: (&str, &str) =
        ("'X' if self._helper(1) else 'O'", "'O' if self._helper(1) else 'X'");
    const OUTCOME: [(&str, &str); 2] = [
        (
            "[col] = mark",
            "[col] = mark
        self.over = self._helper(mark) or self.is_full()
        return 'DRAW' if self.is_full() else 'WIN' if self.over else 'PLACED'",
        ),
        ("def has_won", "over = False\n    def _helper"),
    ];
    get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &UNDERSCORE, RIGHT),
            (NOUGHTS, &NUMBERS, RIGHT),
            (NOUGHTS, &[NUMBERS[0], NUMBERS[1], NUMBERS[2], NUMBERS[3], CROSSED], None),
            (NOUGHTS, &OUTCOME, Some("end-game")),
        ],
    );
}

fn cells_and_marks() {
    const FLAGS: [(&str, &str); 5] = [
        ("class Board:", "class Cell:\n    taken = cross = False\nclass Board:"),
        ("[[None] * 3 for", "[[Cell(), Cell(), Cell()] for"),
        ("self.rows[row][col] is None", "not self.rows[row][col].taken"),
        ("self.rows[row][col] = mark", "vars(self.rows[row][col]).update(taken=True, cross=mark == 'X')"),
        (
            "return mark in (\"X\", \"O\") and any(list(line) == [mark] * 3 for line in lines)

    def is_full(self):
        return all(all(row)",
            "return any(all(it.taken and it.cross == (mark == 'X') for it in line) for line in lines)
    def is_full(self):
        return all(all(it.taken for it in row)",
        ),
    ];
    get_their_grades("tic-tac-toe", &[(NOUGHTS, &FLAGS, RIGHT)]);

    let scratch = Scratch::new();
    let marks = "import enum\nclass Mark(enum.Enum):\n    CROSS, RING = 1, 2\n";
    let board = sample(NOUGHTS, &[("(\"X\", \"O\")", "Mark")]);
    scratch.write("rules.py", [marks, &board, PLAYER, GAME].concat());
    scratch.gamespec(["connect", ".", "--game", "tic-tac-toe"]).exits(0).says("rules.Game(");

    const POINT: (&str, &str) = (
        "place(char[][] board, int row, int col, char mark) {",
        "place(char[][] board, java.awt.Point at, char mark) {\n        int row = at.y, col = at.x;",
    );
    const CHECK: (&str, &str) = (
        "isValid(char[][] board, int row, int col) {",
        "isValid(char[][] board, java.awt.Point at) {\n        int row = at.y, col = at.x;",
    );
    get_their_grades("tic-tac-toe", &[("Noughts.java", &[POINT, CHECK], RIGHT)]);
}

fn an_end_with_the_turn() {
    const NEXT_TURN: [(&str, &str); 3] = [
        ("throw new Error(\"Illegal move\")", "return 'illegal'"),
        ("this.turn = 1;", "this.turn = 1;\n    this.over = false;"),
        (
            "    this.turn = -this.turn;\n    if (this.isOver()) this.turn = -this.turn;",
            "  }\n  nextTurn() {\n    this.turn = -this.turn;
    if (this.isOver()) this.turn = -this.turn;\n    this.over = this.isOver();",
        ),
    ];
    const NO_PASS: (&str, &str) = ("if (this.isOver()) this.turn = -this.turn;", "");
    get_their_grades(
        "othello",
        &[
            ("reversi.js", &NEXT_TURN, RIGHT),
            (
                "reversi.js",
                &[NEXT_TURN[0], NEXT_TURN[1], NEXT_TURN[2], NO_PASS],
                Some("pass end-game"),
            ),
        ],
    );
}

fn what_a_window_watches() {
    const KEEPS_THE_TURN: [(&str, &str); 2] = [
        ("class Board:", "def show():\n    import tkinter\nclass Board:\n    turn = 'X'"),
        (
            "is_free(self, row, col):
        return 0 <= row < 3 and 0 <= col < 3 and self.rows[row][col] is None

    def place(self, row, col, mark):
        self.rows[row][col] = mark",
            "legal_moves(self):
        return [divmod(at, 3) for at in range(9) if not self.rows[at // 3][at % 3]]
    def place(self, row, col):
        if col > 2 or self.rows[row][col]:
            return 'taken'
        mark = self.rows[row][col] = self.turn
        self.turn = 'XO'[mark == 'X']
        return 'win' if self._helper(mark) else 'draw' if not self.legal_moves() else 'continue'",
        ),
    ];
    let hidden = [("def has_won", "def _helper"), ("def is_full", "def helper")];
    let scratch = Scratch::new();
    scratch.write("class/0/board.py", sample(NOUGHTS, &[KEEPS_THE_TURN, hidden].concat()));
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);
}

fn a_part_is_not_graded() {
    const TAKES_A_CELL: [(&str, &str); 2] = [
        (
            "stacks.get(column).add(current);",
            "stacks.get(column).clear();\n        stacks.get(column).add(current);",
        ),
        ("int row = stacks.get(column).size();", "int row = 0;"),
    ];
    let scratch = get_their_grades("connect-four", &[("Four.java", &TAKES_A_CELL, None)]);
    assert!(scratch.read("out/review.csv").contains("stacks no discs"));

    let scratch = Scratch::new();
    scratch.write("Player.java", sample("Four.java", &[("Four", "Player")]));
    scratch.gamespec(["connect", ".", "--game", "connect-four"]).exits(1);
}
