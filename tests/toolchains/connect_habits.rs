//! Projects on a grid with the habits of a course, an editor or a system.

use libtest_mimic::Trial;

use crate::connect::{grade, losses, result};
use crate::connect_grids::{RIGHT, get_their_grades, sample};
use crate::support::Scratch;
use crate::test;

const FOUR: &str = "four_console.py";
const REVERSI: &str = "reversi_console.py";
const NEVER_PASSES: (&str, &str) = ("if can_move(other):", "if True:");
const ONLY_A_FULL_BOARD_ENDS: (&str, &str) = ("if not can_move(side):", "if len(discs) == 64:");

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_habits::a_missing_pass_costs_its_own_rule", &["python3"], missing_pass),
        test("connect_habits::a_pass_that_is_typed_unasked", &["python3"], typed_pass),
        test("connect_habits::moves_that_are_chosen_from_a_list", &["python3"], listed_moves),
        test("connect_habits::openings_without_a_menu", &["python3"], openings),
        test("connect_habits::a_disc_that_is_drawn_falling", &["python3"], falling_disc),
        test("connect_habits::a_stop_after_a_bad_move", &["python3"], stop_after_a_bad_move),
        test("connect_habits::headers_of_other_systems", &["cc", "c++"], headers),
        test("connect_habits::the_program_to_start", &["python3", "javac"], the_program_to_start),
        test("connect_habits::boards_behind_a_caller", &["python3", "node", "javac"], boards),
    ]
}

fn missing_pass() {
    const UNNAMED: (&str, &str) = ("f\"{NAMES[side]} to move. Row: \"", "'Row: '");
    let scratch = get_their_grades(
        "othello",
        &[
            (REVERSI, &[UNNAMED], RIGHT),
            (REVERSI, &[UNNAMED, NEVER_PASSES, ONLY_A_FULL_BOARD_ENDS], Some("pass end-game")),
        ],
    );
    assert!(scratch.read("out/reports/1.html").contains("never check whether a side can move"));
}

fn typed_pass() {
    const EITHER_MAY_MOVE: (&str, &str) =
        ("if not can_move(side):", "if not can_move(side) and not can_move(other):");
    const TAKES_A_PASS: (&str, &str) = (
        "row = int(input(f\"{NAMES[side]} to move. Row: \")) - 1",
        "typed = input(f'{NAMES[side]} to move. Row: ')
    if typed == 'pass' and not can_move(side):
        side, other = other, side
    if not typed.lstrip('-').isdigit():
        continue
    row = int(typed) - 1",
    );
    const AT_ANY_TIME: (&str, &str) = ("'pass' and not can_move(side)", "'pass'");
    get_their_grades(
        "othello",
        &[
            (REVERSI, &[NEVER_PASSES, EITHER_MAY_MOVE, TAKES_A_PASS], RIGHT),
            (REVERSI, &[NEVER_PASSES, EITHER_MAY_MOVE, TAKES_A_PASS, AT_ANY_TIME], Some("pass")),
        ],
    );
}

fn listed_moves() {
    const LISTS: [(&str, &str); 2] = [
        (
            "row = int(input(f\"{NAMES[side]} to move. Row: \")) - 1",
            "offers = [at for at in SQUARES if turned(at, side)]
    print(*(f'{key + 1}) ({at[0] + 1}, {at[1] + 1})' for key, at in enumerate(offers)), sep='\\n')
    while not 0 < (key := int(input(f'{NAMES[side]} to move: '))) <= len(offers):
        print('No such move.')
    row, column = offers[key - 1]",
        ),
        ("    column = -1\n", ""),
    ];
    const LEAVES_OUT: (&str, &str) =
        ("if turned(at, side)]", "if turned(at, side) and at != (0, 0)]");
    let scratch = get_their_grades("othello", &[(REVERSI, &LISTS, RIGHT)]);
    scratch.write("class/1/game.py", sample(REVERSI, &[LISTS[0], LISTS[1], LEAVES_OUT]));
    grade(&scratch, "game: othello\nengine: auto\nscoring: cause\nlimits: {run_seconds: 900}\n", 0);
    assert_ne!(losses(&scratch, "1"), [""; 0]);
}

fn openings() {
    const SIDES: &str = "side, other = \"BW\"";
    const SILENT: &str = "print('FULL')
assert [input() for _ in range(4)] == ['8', '8', 'B', 'W']
assert {'>': 1, '<': -1}[input()] == 1
side, other = 'BW'";
    const COLOUR: &str = "while input('Pick a color: ') != 'black':
    print('Wrong color, try again.')
side, other = 'BW'";
    get_their_grades(
        "othello",
        &[(REVERSI, &[(SIDES, SILENT)], RIGHT), (REVERSI, &[(SIDES, COLOUR)], RIGHT)],
    );
}

fn falling_disc() {
    const FALLS: (&str, &str) = (
        "    discs[column, row] = side\n",
        "    for above in range(5, row - 1, -1):
        discs[column, above] = side
        show()
        del discs[column, above]
    discs[column, row] = side\n",
    );
    get_their_grades("connect-four", &[(FOUR, &[FALLS], RIGHT)]);
}

fn stop_after_a_bad_move() {
    const STOPS: [(&str, &str); 2] = [
        ("f\"{side}, your column: \"", "'Column: '"),
        ("print(\"No room there.\")\n        continue", "break"),
    ];
    let scratch = get_their_grades("connect-four", &[(FOUR, &STOPS, Some("invalid-move"))]);
    let report = scratch.read("out/reports/0.html");
    assert!(report.contains("must ask for another move") && !report.contains("is a draw,"));
}

fn headers() {
    const COLOURED: [(&str, &str); 2] = [
        ("<stdlib.h>", "\"stdafx.h\"\n#include <windows.h>"),
        (
            "for (int at = 0; at < 9; at += 3) printf(\" %c | %c | %c\\n\", cells[at], cells[at + 1], cells[at + 2]);",
            "for (int at = 0; at < 9; at++) {
        SetConsoleTextAttribute(GetStdHandle(0), cells[at] == 'X' ? 12 : 14);
        printf(\" %c \", cells[at] > '9' ? 'O' : '.');
        SetConsoleTextAttribute(GetStdHandle(0), 7);
        printf(at % 3 == 2 ? \"\\n\" : \"|\");
    }",
        ),
    ];
    get_their_grades("tic-tac-toe", &[("gato.c", &COLOURED, RIGHT)]);

    let scratch = Scratch::new();
    let main = sample("gato.c", &[("int main(void) {", "int limit();\nint main() { limit();")]);
    scratch.write("class/0/main.cpp", main);
    scratch.write("class/0/limit.cpp", "int limit() { return 9; }");
    scratch.write("class/0/window.cpp", "#include <SFML/Graphics.hpp>");
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);
}

fn the_program_to_start() {
    const PLAY: &str = "public void play() {
        java.util.Scanner keyboard = new java.util.Scanner(System.in);
        while (!isOver()) {
            System.out.println(current + \", your column:\");
            if (!drop(keyboard.nextInt())) System.out.println(\"No room\");
            for (int row = 5; row >= 0; row--) {
                for (List<Disc> it : stacks) System.out.print(row < it.size() ? it.get(row).name().charAt(0) + \" \" : \". \");
                System.out.println();
            }
        }
        System.out.println(winner == Disc.NONE ? \"Match null\" : winner + \" wins\");
    }

    public boolean isOver";
    let scratch = Scratch::new();
    scratch.write("class/0/Four.java", sample("Four.java", &[("public boolean isOver", PLAY)]));
    scratch.write(
        "class/0/FourTester.java",
        "class FourTester { public static void main(String[] all) { new Four().play(); } }",
    );
    scratch.write("class/1/Stage 1/game.py", sample(FOUR, &[(", (1, -1)", "")]) + "# board board");
    scratch.write("class/1/Stage 2/game.py", sample(FOUR, &[]));
    grade(&scratch, "game: connect-four\nengine: auto\nlimits: {run_seconds: 900}\n", 0);
    assert_eq!(["0", "1"].map(|it| losses(&scratch, it)), [[""; 0]; 2]);
    assert!(result(&scratch, "0").to_string().contains("A console program in Java"));
}

fn boards() {
    const IN_HALVES: [(&str, &str); 3] = [
        ("colour, notify", "colour"),
        (" if self.rows[row][col] == 0 else []", ""),
        (
            "[*turned, (row, col)] if turned and notify else []:\n            self.rows[r][c] = colour",
            "turned:
            self.rows[r][c] = colour
        return bool(turned)

    def change_tile(self, row, col, colour):
        self.rows[row][col] = colour

def on_click(board, row, col):
    if board.rows[row][col] == 0 and board.put(row, col, 1):
        board.change_tile(row, col, 1)",
        ),
    ];
    const PREPARED_TWICE: [(&str, &str); 2] = [
        (
            "def __init__(self):\n",
            "def __init__(self, a, b, c, d, e):
        assert (c, d) == ('B', 'W') and e in ('>', '<')

    def new_board(self):\n",
        ),
        ("        self.rows[3][3:5]", "    def setup(self):\n        self.rows[3][3:5]"),
    ];
    const SIZED: [(&str, &str); 2] = [
        ("final char[][] slots = new char[6][7]", "char[][] slots"),
        ("emptyGrid() {", "sizeGrid(int rows, int columns) {\n slots = new char[rows][columns];"),
    ];
    const BARE: [(&str, &str); 5] = [
        (
            "class Board:\n    def __init__(self):\n        self.rows =",
            "def new_board():\n        return",
        ),
        (
            "        self.rows[3][3:5], self.rows[4]",
            "def reset(board):\n        board[3][3:5], board[4]",
        ),
        ("    def put(self, row, col, colour, notify)", "def put(board, row, col, colour)"),
        (" and notify", ""),
        ("self.rows", "board"),
    ];
    get_their_grades(
        "othello",
        &[
            ("reversi_board.py", &BARE, RIGHT),
            ("reversi_board.py", &IN_HALVES, RIGHT),
            ("reversi_board.py", &PREPARED_TWICE, RIGHT),
        ],
    );
    get_their_grades(
        "connect-four",
        &[
            ("four_curses.py", &[], RIGHT),
            ("four_page.js", &[], RIGHT),
            ("Rack.java", &[], RIGHT),
            ("Rack.java", &SIZED, RIGHT),
        ],
    );
}
