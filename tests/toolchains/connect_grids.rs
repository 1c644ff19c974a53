//! Projects without an adapter, for the games on a grid.

use libtest_mimic::Trial;

use crate::connect::{edited, grade, losses, result};
use crate::support::Scratch;
use crate::test;

/// A sample, what is replaced in it, and the rule that this breaks. `None` if it is not to be graded.
pub type Project = (&'static str, &'static [(&'static str, &'static str)], Option<&'static str>);

pub const RIGHT: Option<&str> = Some("");

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_grids::tic_tac_toe", &["python3", "cc"], tic_tac_toe),
        test("connect_grids::connect_four", &["python3", "javac"], connect_four),
        test("connect_grids::habits_of_consoles", &["python3", "cc", "node"], habits_of_consoles),
        test("connect_grids::bare_functions", &["python3 -c 'import numpy'"], bare_functions),
        test("connect_grids::othello", &["python3", "node"], othello),
        test("connect_grids::openings", &["python3", "cc", "c++"], openings),
        test("connect_grids::work_left_to_a_caller", &["python3", "javac"], work_left_to_a_caller),
        test("connect_grids::wordings", &["python3"], wordings),
        test("connect_grids::checks_and_questions", &["python3"], checks_and_questions),
        test("connect_grids::bare_boards", &["javac", "node"], bare_boards),
        test("connect_grids::several_files", &["node", "cc"], several_files),
        test("connect_grids::passes", &["python3"], passes),
        test("connect_grids::lists_and_signs", &["python3", "node"], lists_and_signs),
        test("connect_grids::handovers", &["python3", "node"], handovers),
        test("connect_grids::menus_and_colours", &["python3", "node"], menus_and_colours),
        test("connect_grids::choices_of_a_course", &["python3", "node"], choices_of_a_course),
        test("connect_grids::sparse_screens", &["python3"], sparse_screens),
        test("connect_grids::a_script_beside_the_code_is_not_run", &["python3"], shell_scripts),
        test("connect_grids::windows", &["python3", "node"], windows),
        test("connect_grids::a_written_mapping_is_read_back", &["python3"], read_back),
    ]
}

pub fn sample(file: &str, edits: &[(&str, &str)]) -> String {
    edited(&format!("tests/fixtures/grids/{file}"), edits)
}

/// As a class, with these further `settings`.
pub fn graded(game: &str, projects: &[Project], settings: &str) -> Scratch {
    let scratch = Scratch::new();
    for (at, (file, edits, _)) in projects.iter().enumerate() {
        scratch.write(&format!("class/{at}/{file}"), sample(file, edits));
    }
    let assignment = format!(
        "game: {game}\nengine: auto\ntimeout: 10\nlimits: {{run_seconds: 900}}\n{settings}"
    );
    grade(&scratch, &assignment, if projects.iter().all(|it| it.2.is_some()) { 0 } else { 2 });
    scratch
}

pub fn get_their_grades(game: &str, projects: &[Project]) -> Scratch {
    let scratch = graded(game, projects, "");
    for (at, project @ (.., rule)) in projects.iter().enumerate() {
        let result = result(&scratch, &at.to_string());
        let Some(rule) = rule else {
            assert_eq!(result["status"], "not_graded", "{project:?}");
            continue;
        };
        let mut lost = losses(&scratch, &at.to_string());
        // A rule that cannot be asked about earns the share that the others do.
        let is_waived = |what: &str| result["waived"].as_array().unwrap().contains(&what.into());
        lost.retain(|it| !(is_waived("turn") && ["end-turn", "pass"].contains(&&**it)));
        lost.retain(|it| !(is_waived("winner") && it == "end-game"));
        assert_eq!(lost.join(" "), *rule, "{project:?}");
    }
    scratch
}

fn tic_tac_toe() {
    const CONSOLE: &str = "noughts_console.py";
    const BOARD: &str = "noughts_board.py";
    const OTHER_MARKS: &str = "def game_over(board):\n    return ['O'] * 3 in board\nclass Board";
    const UNTOLD_BEGINNER: &str = "col):
        played = sum(map(bool, sum(self.rows, [])))
        with open('games', 'a') as games:
            games.write('.' * (played == 0))
            mark = 'XO'[(played + (games.tell() % 5 == 4)) % 2]";
    const TUNE: (&str, &str) =
        ("main(void) {", "main(void) { PlaySound(TEXT(\"a\"), 0, SND_LOOP);");
    const WINDOW: &str = "def show(self, row, col):\n        import tkinter";
    get_their_grades(
        "tic-tac-toe",
        &[
            (CONSOLE, &[], RIGHT),
            (CONSOLE, &[("{mark} wins", "{marks[played % 2]} wins")], Some("end-game")),
            (CONSOLE, &[("free.\")", "free.\"); marks = marks[::-1]")], Some("invalid-move")),
            (CONSOLE, &[("{mark} wins", "{mark} voitti")], RIGHT),
            (CONSOLE, &[("{mark} wins", "{marks[played % 2]} voitti")], None),
            (CONSOLE, &[("{mark} wins!", "Game over."), (", \"246\"", "")], Some("end-game")),
            (
                "gato.c",
                &[("<stdlib.h>", "<windows.h>\n#include <conio.h>"), ("getchar", "getch"), TUNE],
                RIGHT,
            ),
            ("gato.c", &[("at < 8", "at < 7")], Some("end-game")),
            (BOARD, &[], RIGHT),
            (BOARD, &[("class Board", OTHER_MARKS)], RIGHT),
            (
                BOARD,
                &[
                    ("__init__(self):", "__init__(self, many):\n        self.many = many + 1"),
                    ("[mark] * 3", "[mark] * self.many"),
                ],
                None,
            ),
            (BOARD, &[("is_free", "helper")], Some("invalid-move")),
            (BOARD, &[("col, mark):", UNTOLD_BEGINNER)], None),
            (BOARD, &[("def is_free(self, row, col):", WINDOW)], RIGHT),
            (BOARD, &[("rising, falling]", "rising]")], Some("end-game")),
            (BOARD, &[("0 <= row < 3", "row < 3")], Some("invalid-move")),
        ],
    );
}

fn habits_of_consoles() {
    const CONSOLE: &str = "noughts_console.py";
    const TOSS: &str = "import random
    marks = random.choice(['XO', 'OX'])
    print(marks[0], 'goes first')
    input('Ready? (y/n) ') #";
    const SECRET_TOSS: &str = "with open('games', 'a') as games:
        games.write('.')
        marks = 'OX' if games.tell() % 5 == 0 else 'XO' #";
    let scratch = get_their_grades(
        "tic-tac-toe",
        &[
            (CONSOLE, &[("while True", "for _ in range(9)")], Some("invalid-move")),
            (CONSOLE, &[("{mark} wins!\")", "{mark} wins!\" + 1)")], Some("end-game")),
            (CONSOLE, &[("Pick a square", "Pick a square to draw in")], RIGHT),
            (
                CONSOLE,
                &[("return print(f", "played < 9 or print('A tie!'); return print(f")],
                Some("end-game"),
            ),
            (CONSOLE, &[("return print(f", "print('Draws 0, tie 0'); return print(f")], RIGHT),
            (CONSOLE, &[("marks = \"XO\" if", TOSS)], RIGHT),
            (CONSOLE, &[("marks = \"XO\" if", SECRET_TOSS)], None),
            ("gato.c", &[("getchar();", "getchar(), getchar();")], RIGHT),
            (
                "gato.c",
                &[("getchar();", "getchar(), getchar(), played ^= 1;")],
                Some("invalid-move"),
            ),
            ("noughts_prompt.js", &[], RIGHT),
            (
                "noughts_prompt.js",
                &[
                    ("require(\"prompt-sync\")()", "require('readline-sync').question"),
                    ("\" | \")", "'\\t')"),
                ],
                RIGHT,
            ),
        ],
    );
    let said = |at: &str| result(&scratch, at)["mistakes"].to_string();
    assert!(said("0").contains("count a refused move as a turn"), "{}", said("0"));
    assert!(said("1").contains("crashes"), "{}", said("1"));
}

fn bare_functions() {
    const FILE: &str = "four_functions.py";
    const ARRAY: &str = "import numpy\n\n    return numpy.zeros((6, 7)) #";
    get_their_grades(
        "connect-four",
        &[
            (FILE, &[], RIGHT),
            (
                FILE,
                &[("return [[0]", ARRAY), ("row + 3 * up < 6", "row + 3 * up < 5")],
                Some("end-game"),
            ),
            (
                FILE,
                &[(
                    "    board[row][column] = piece",
                    "    board[row][column] = piece + 0 // (6 - column)",
                )],
                Some("drop"),
            ),
        ],
    );
}

fn connect_four() {
    const CONSOLE: &str = "four_console.py";
    get_their_grades(
        "connect-four",
        &[
            ("Four.java", &[], RIGHT),
            ("Four.java", &[("return true", "return played != 9")], RIGHT),
            ("Four.java", &[(" || played == 42", "")], Some("end-game")),
            (CONSOLE, &[], RIGHT),
            (
                CONSOLE,
                &[
                    ("1) Against the computer  2) Two players", "Mode (solo/multi)"),
                    ("\"2\"", "'multi'"),
                ],
                RIGHT,
            ),
            (CONSOLE, &[("range(5, -1", "range(6, -1"), ("row == 6", "row == 7")], None),
        ],
    );
}

fn othello() {
    const CONSOLE: &str = "reversi_console.py";
    const REFEREE: &str = "
    def can_put(self, row, col, colour):
        other = Board()
        other.rows = [list(line) for line in self.rows]
        0 <= row < 8 and 0 <= col < 8 and other.put(row, col, colour, True)
        return other.rows != self.rows

    def play_game(self, colour, position):
        if not self.can_put(*position, colour):
            return 'Invalid move'
        self.put(*position, colour, True)
        if not any(self.can_put(at // 8, at % 8, it) for at in range(64) for it in (1, -1)):
            return 'Game over'";
    const COUNTS: &str = "print('Finished:', (len(discs) + lead) // 2, (len(discs) - lead) // 2) #";
    let scratch = get_their_grades(
        "othello",
        &[
            (CONSOLE, &[("other = \"BW\"", "other = \"WB\"")], RIGHT),
            (
                CONSOLE,
                &[
                    ("if can_move(other):", "if True:"),
                    ("not can_move(side)", "not can_move(side) | can_move(other)"),
                ],
                Some("pass"),
            ),
            (CONSOLE, &[("print(\"A tie.\" if", COUNTS)], RIGHT),
            ("reversi.js", &[("? line : []", "? line.slice(0, 3) : []")], Some("flip")),
            ("reversi_board.py", &[("turned += line", "turned += line[:3]")], Some("flip")),
            ("reversi_board.py", &[("tkinter", "os")], None),
            (
                "reversi_board.py",
                &[(
                    "def open_window():\n    import tkinter\n\n    tkinter.Tk().mainloop()",
                    REFEREE,
                )],
                RIGHT,
            ),
        ],
    );
    let review = scratch.read("out/review.csv");
    assert!(review.contains("`W` moves first") && review.contains("in a mirror"), "{review}");
    assert!(review.contains("it names no winner, so who won"), "{review}");
    assert!(review.contains("seems to leave noticing a move off the board and"), "{review}");
}

fn choices_of_a_course() {
    const QUESTION: &str = "most = input('Does the side with the most or the fewest win? ')
assert most in ('most', 'fewest')
side, other = \"BW\"";
    const SCORING: (&str, &str) = ("lead = sum(", "lead = (1 if most == 'most' else -1) * sum(");
    const MAKER: (&str, &str) = (
        "constructor() {",
        "constructor(rules, rows, columns, first, topLeft, winMode) {
    if (rules === 'SIMPLE' || rules !== 'FULL') throw new Error('Not written yet');
    const [BLACK, WHITE] = ['B', 'W'];
    if (rows !== 8 || first !== BLACK || topLeft !== WHITE) throw new Error('No such game');
    this.sign = winMode === 'most' ? 1 : -1;",
    );
    const SIGN: (&str, &str) = ("return Math.sign", "return this.sign * Math.sign");
    const BOTH_SIDES: [(&str, &str); 3] = [
        ("colour, notify", "colour, opponent"),
        ("== -colour", "== opponent"),
        (" and notify", ""),
    ];
    let scratch = get_their_grades(
        "othello",
        &[
            ("reversi_console.py", &[("side, other = \"BW\"", QUESTION), SCORING], RIGHT),
            ("reversi.js", &[MAKER, SIGN], RIGHT),
            ("reversi.js", &[MAKER, SIGN, ("=== 'most' ?", "=== 'most' && false ?")], None),
            ("reversi_board.py", &BOTH_SIDES, RIGHT),
        ],
    );
    let review = scratch.read("out/review.csv");
    assert!(review.contains("may be a game in which the fewest discs win"), "{review}");
}

fn sparse_screens() {
    const NOUGHTS: &str = "noughts_console.py";
    const REVERSI: &str = "reversi_console.py";
    const UNDRAWN: [(&str, &str); 2] = [
        ("    show(cells)\n    while", "    while"),
        (
            "typed = input(\"Pick a square, or 0 to quit: \")",
            "down, across = int(input('Down Y: ')), int(input('Across X: '))
        typed = str(3 * down + across + 1) if {down, across} <= {0, 1, 2} else '?'",
        ),
    ];
    const TWICE: &str = "show(cells), print(), show(cells)\n        if any";
    get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &UNDRAWN, RIGHT),
            (NOUGHTS, &[("show(cells)\n        if any", TWICE), ("6, 3, 0", "0, 3, 6")], RIGHT),
            (NOUGHTS, &[("{mark} wins", "Player {played % 2} wins")], RIGHT),
        ],
    );

    const BLANKS: [(&str, &str); 2] = [
        ("\"*\" if turned(at, side) else \".\"", "' '"),
        (
            "row = int(input(f\"{NAMES[side]} to move. Row: \"))",
            "assert input(f'{NAMES[side]} now\\n1. Make a move\\n2. Concede\\nChoice: ') == '1'
    row = int(input('Row: '))",
        ),
    ];
    const CRASH: &str = "print('The game is over.'), write_back() #";
    get_their_grades(
        "othello",
        &[
            (REVERSI, &BLANKS, RIGHT),
            (REVERSI, &[("print(\"A tie.\" if", CRASH)], RIGHT),
            // It also stops where only diagonal moves are left.
            (REVERSI, &[("if down or across", "if not down * across")], Some("flip end-game")),
        ],
    );
}

fn shell_scripts() {
    let scratch = Scratch::new();
    scratch.write("class/ada/game.py", "print('Unfinished')");
    scratch.write("class/ada/publish.sh", "echo Publishing the board");
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 2);
    let review = scratch.read("out/review.csv");
    assert!(review.contains("as Python code") && !review.contains("publish"), "{review}");
}

fn openings() {
    const CONSOLE: &str = "noughts_console.py";
    const USAGE: &str = "import sys
if sys.argv[1:] != ['3', 'X']:
    sys.exit('Usage: game SIZE FIRST\\nExample: ./game 3 X')
LINES =";
    const FLAG: &str = "import sys
if sys.argv[1:] != ['--human']:
    sys.exit('usage: game.py (--random | --human)')
LINES =";
    const KEYS: [(&str, &str); 2] =
        [("\"123456789\"", "'zxcasdqwe'"), ("int(typed) - 1", "cells.index(typed)")];
    const HINT: &str = "played and input('Do you want a hint? (y/n) ')\n        typed = input";
    const SIZED: &str = "const int SIZE = 10;\nstatic char cells[SIZE]";
    get_their_grades(
        "tic-tac-toe",
        &[
            (CONSOLE, &[("LINES =", USAGE)], RIGHT),
            (CONSOLE, &[("LINES =", FLAG)], RIGHT),
            (
                CONSOLE,
                &[("LINES =", "if input('Enter y to continue.') != 'y': exit()\nLINES =")],
                RIGHT,
            ),
            (CONSOLE, &KEYS, RIGHT),
            (CONSOLE, &[("typed = input", HINT)], RIGHT),
            (CONSOLE, &[("0 to quit", "0 to concede")], RIGHT),
            ("gato.c", &[("static char cells[]", SIZED)], RIGHT),
            ("gato.c", &[("main(void) {", "main(void) { Sleep(1); int most = INT_MAX;")], RIGHT),
        ],
    );
}

fn work_left_to_a_caller() {
    const FILE: &str = "four_functions.py";
    const WINDOW: &str = "def open_window():\n    import tkinter\n    print('A tie') #";
    const TOSS: &str =
        "current = System.getProperties().merge(1, 1, (a, b) -> (int) a + 1).hashCode()
        % 3 == 0 ? Disc.RED : Disc.YELLOW;";
    const GETTER: &str =
        "last = [0]\ndef get_winner(board):\n    return last[0]\ndef check(board):";
    const KEPT: &str = "last[0] = four.pop()";
    const NOTES: &str = "private int[] line;\n public boolean isOver() { line = new int[4];";
    let scratch = get_their_grades(
        "connect-four",
        &[
            (FILE, &[("create_board", "helper")], RIGHT),
            (FILE, &[("create_board", "helper"), (", (1, -1)]", "]")], Some("end-game")),
            (FILE, &[("def is_full(board):", WINDOW)], RIGHT),
            (FILE, &[("def is_full(board):", "def helper(board):")], Some("end-game")),
            ("Four.java", &[("current = Disc.RED;", TOSS)], RIGHT),
            ("Four.java", &[("public boolean isOver() {", NOTES)], RIGHT),
            (FILE, &[("def winner(board):", GETTER), ("return four.pop()", KEPT)], RIGHT),
        ],
    );
    let review = scratch.read("out/review.csv");
    assert!(review.contains("2,\"it seems to leave noticing a draw to its caller"), "{review}");
}

fn wordings() {
    const FOUR: &str = "four_console.py";
    const SYMBOLS: [(&str, &str); 2] = [
        ("DISCS.get(discs", "{'Red': '*', 'Blue': '#'}.get(discs"),
        ("f\"{side} wins\"", "f\"*** Player {'#*'[side == 'Red']} wins ***\""),
    ];
    const UNDRAWN: [(&str, &str); 3] = [
        ("    show()\n    column", "    discs and show()\n    column"),
        ("{side}, your column", "Unesite kolonu"),
        ("if input(\"1) Against the computer  2) Two players\\n> \") != \"2\"", "if False"),
    ];
    const OFFER: &str = "        input('Press Y to play again')\n        break";
    let scratch = get_their_grades(
        "connect-four",
        &[
            (FOUR, &SYMBOLS, RIGHT),
            (FOUR, &[SYMBOLS[0], SYMBOLS[1], ("'#*'[side", "'*#'[side")], Some("end-game")),
            (FOUR, &UNDRAWN, RIGHT),
            (FOUR, &[("return any(", "return len(discs) > 9 or any(")], Some("end-game")),
            (FOUR, &[("A draw", "Game Quit"), ("        break", OFFER)], RIGHT),
            (FOUR, &[("A draw", "Player -1 wins!")], RIGHT),
        ],
    );
    let review = scratch.read("out/review.csv");
    assert!(review.contains("`Player -1 wins!` after a draw"), "{review}");

    const REVERSI: &str = "reversi_console.py";
    const BRACKETS: [(&str, &str); 2] = [
        (
            "row = int(input(f\"{NAMES[side]} to move. Row: \")) - 1",
            "typed = input(f'{NAMES[side]} to move: ')",
        ),
        (
            "    column = -1\n    while 0 <= row < 8 and not 0 <= column < 8:\n        column = int(input(\"Column: \")) - 1",
            "    row, column = __import__('json').loads(typed)",
        ),
    ];
    get_their_grades(
        "othello",
        &[
            (REVERSI, &[("print(\"A tie.\" if", "print('The game is over!') #")], RIGHT),
            (REVERSI, &BRACKETS, RIGHT),
        ],
    );
}

fn checks_and_questions() {
    const BOARD: &str = "noughts_board.py";
    const RANGE_ONLY: (&str, &str) = (
        "        self.rows[row][col] = mark",
        "        if not (0 <= row < 3 and 0 <= col < 3):
            raise ValueError
        self.rows[row][col] = mark",
    );
    const WINDOW: (&str, &str) = ("class Board", "def show():\n    import tkinter\nclass Board");
    const ONE_LINE: &str = "def won_across(self, mark):
        return [mark] * 3 in self.rows

    def check_win(self, mark):";
    const SPOILS: [(&str, &str); 3] = [
        ("range(3)]\n\n    def is_free", "range(3)]; self.order = ['X', 'O']\n    def is_free"),
        ("[col] = mark", "[col] = self.order[mark == 'O']"),
        ("def is_full", "def check_order(self):\n        self.order.reverse()\n    def is_full"),
    ];
    const STRAY: &str = "[None] * 3 for _ in range(3)]
        with open('games', 'a') as games:
            games.write('.')
            self.rows[1][1] = 'C' if games.tell() % 5 == 4 else None";
    const NO_WINNER: &str = "def could_have_a_winner(self):
        return sum(map(bool, sum(self.rows, []))) > 4

    def is_over(self):
        return self.is_full() or any(map(self._helper, 'XO'))

    def get_winner(self):
        for mark in filter(self._helper, 'XO'):
            return mark
        raise ValueError('nobody')

    def is_full";
    const LEAVES_ITS_TRY: &str = "def winning_cell(self, mark):
        for row, col in [divmod(at, 3) for at in range(9) if self.is_free(*divmod(at, 3))]:
            self.rows[row][col] = mark
            if self.has_won(mark):
                return row, col
            self.rows[row][col] = None

    def is_full";
    const BY_RESULT: [(&str, &str); 2] = [
        ("= mark\n", "= mark\n        return f'{mark} wins' if self._helper(mark) else 'on'\n"),
        ("has_won", "_helper"),
    ];
    let scratch = get_their_grades(
        "tic-tac-toe",
        &[
            (BOARD, &[RANGE_ONLY], Some("invalid-move")),
            (BOARD, &[RANGE_ONLY, WINDOW], RIGHT),
            (BOARD, &[("def has_won(self, mark):", ONE_LINE)], RIGHT),
            (BOARD, &SPOILS, RIGHT),
            (BOARD, &BY_RESULT, RIGHT),
            (BOARD, &[("def is_full", LEAVES_ITS_TRY)], RIGHT),
            (BOARD, &[("has_won", "_helper"), ("def is_full", NO_WINNER)], RIGHT),
            (BOARD, &[("[None] * 3 for _ in range(3)]", STRAY)], None),
            (BOARD, &[("= mark\n", "= mark\n        return f'Player {mark} moved'\n")], RIGHT),
        ],
    );
    let waived = result(&scratch, "1")["waived"].to_string();
    assert!(!waived.contains("taken-cell"), "{waived}");
}

fn bare_boards() {
    get_their_grades(
        "tic-tac-toe",
        &[
            ("Noughts.java", &[], RIGHT),
            ("noughts_functions.js", &[], RIGHT),
            ("noughts_functions.js", &[(", \"246\"", "")], Some("end-game")),
        ],
    );
}

fn several_files() {
    let scratch = Scratch::new();
    let functions = sample("noughts_functions.js", &[("module.exports =", "export")]);
    let (lines, functions) = functions.split_once('\n').unwrap();
    scratch.write("class/0/lines.js", format!("export {lines}"));
    scratch.write("class/0/game.js", format!("import {{ LINES }} from './lines';{functions}"));
    scratch.write("class/1/final/game.c", sample("gato.c", &[("int main(", "int board(")]));
    scratch.write("class/1/final/main.c", "int main() { return board(); }");
    scratch.write("class/1/draft.c", "/* board */ int main() { return 0; }");
    // A file may have the name by which a mapping knows the game.
    let side = "import enum\nSide = enum.Enum('Side', 'X O')\nclass Board";
    let edits = [
        ("class Board", side),
        ("[col] = mark", "[col] = mark.name"),
        ("mark):\n        rising", "side):\n        mark = side.name\n        rising"),
    ];
    scratch.write("class/2/game.py", sample("noughts_board.py", &edits));
    // The scripts of a web page.
    let functions = sample("noughts_functions.js", &[("module.exports =", "//")]);
    let (lines, functions) = functions.split_once('\n').unwrap();
    scratch.write("class/3/node.js", lines).write("class/3/node-game.js", functions);
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 0);
    assert_eq!(["0", "1", "2", "3"].map(|it| losses(&scratch, it)), [[""; 0]; 4]);
}

fn passes() {
    const CONSOLE: &str = "reversi_console.py";
    const PASSES: &str = "        side, other = other, side\n";
    const TYPED: &str = "        side, other = other, side
    elif can_move(side):
        while input(f'{NAMES[other]} has no legal move. Type pass: ') != 'pass':
            pass\n";
    const STALE: [(&str, &str); 2] = [
        ("f\"{NAMES[side]} to move. Row: \"", "f'{said} Row: '"),
        ("while True:", "said = 'Black to move.'\nwhile True:"),
    ];
    const SAID: &str =
        "    said = f'{NAMES[other]} to move.' + ' You must skip.' * (not can_move(other))
    if can_move(other):";
    const LATE: [(&str, &str); 3] = [
        ("if can_move(other):", "if True:"),
        ("not can_move(side)", "not can_move(side) | can_move(other)"),
        (
            "move.\")\n",
            "move.\")\n        side, other = (side, other) if can_move(side) else (other, side)\n",
        ),
    ];
    get_their_grades(
        "othello",
        &[
            (CONSOLE, &LATE, RIGHT),
            (CONSOLE, &[(PASSES, TYPED)], RIGHT),
            (CONSOLE, &[STALE[0], STALE[1], ("    if can_move(other):", SAID)], RIGHT),
        ],
    );
}

fn lists_and_signs() {
    const LIST: &str = "
    def valid_moves(self, colour):
        def turns(square):
            other = Board()
            other.rows, other.valid = [list(line) for line in self.rows], [square]
            other.put(*square, colour, True)
            return other.rows != self.rows

        self.valid = [(row, col) for row in range(8) for col in range(8) if turns((row, col))]
        return self.valid

def open_window():";
    const PRIMED: [(&str, &str); 3] = [
        ("def open_window():", LIST),
        ("if self.rows[row][col] == 0", "if (row, col) in self.valid and self.rows[row][col] == 0"),
        ("[-1, 1], [1, -1]", "[-1, 1], [1, -1]\n        self.valid = []"),
    ];
    const STATUS: [(&str, &str); 4] = [
        ("play([row, column])", "play({ row, column })"),
        ("isOver() {", "#isStuck() {"),
        (
            "if (this.isOver()) this.turn = -this.turn;",
            "if (this.#isStuck()) this.turn *= -1;\n    this.status = this.#isStuck() ? 2 : 1;",
        ),
        ("this.turn = 1;", "this.turn = 1;\n    this.status = 0;"),
    ];
    const DISC_LIST: &str = "status() {
    const discs = this.squares.filter((it) => it === 1 || it === -1);
    return discs.map((it) => ({ owner: it > 0 ? 'player 1' : 'player 2' }));
  }
  #lead() {";
    const DISCS: [(&str, &str); 3] = [
        ("isOver() {", "#isStuck() {"),
        ("this.isOver()", "this.#isStuck()"),
        ("winner() {", DISC_LIST),
    ];
    let scratch = get_their_grades(
        "othello",
        &[
            ("reversi_board.py", &PRIMED, RIGHT),
            ("reversi.js", &STATUS, RIGHT),
            ("reversi.js", &DISCS, None),
        ],
    );
    let waived = result(&scratch, "0")["waived"].to_string();
    assert!(!waived.contains("taken-cell"), "{waived}");
}

fn handovers() {
    const GAME: &str = "reversi.js";
    const NO_PASS: (&str, &str) = ("    if (this.isOver()) this.turn = -this.turn;\n", "");
    const SKIP: (&str, &str) = (
        "  isOver() {\n    return this.legalMoves().length === 0;\n  }",
        "  skip() { this.turn = -this.turn; }",
    );
    const NO_END: [(&str, &str); 3] = [
        ("isOver() {", "#isStuck() {"),
        ("this.isOver()", "this.#isStuck()"),
        ("winner() {", "#lead() {"),
    ];
    const WINDOW: (&str, &str) = ("module.", "const click = () => document.title;\nmodule.");
    const SILENT: [(&str, &str); 3] = [
        ("throw new Error(\"Illegal move\")", "return"),
        ("legalMoves() {", "#open() {"),
        ("this.legalMoves()", "this.#open()"),
    ];
    const SKIPS: (&str, &str) = ("document.title", "document.game.skip()");
    const KEPT: [(&str, &str); 3] = [
        ("colour, notify):", "notify):\n        colour = self.turn"),
        ("[-1, 1], [1, -1]", "[-1, 1], [1, -1]\n        self.turn = 1"),
        ("turned += line", "turned += line[:3]"),
    ];
    const SETS: (&str, &str) = ("import tkinter", "import tkinter\n    Board().turn = -1");
    let scratch = get_their_grades(
        "othello",
        &[
            (GAME, &[NO_PASS, SKIP, NO_END[2], WINDOW, SKIPS], RIGHT),
            (GAME, &[NO_PASS, SKIP, NO_END[2], WINDOW], None),
            (GAME, &[NO_END[0], NO_END[1], NO_END[2], WINDOW], RIGHT),
            (GAME, &[NO_PASS, NO_END[0], NO_END[2], WINDOW], Some("pass")),
            ("reversi_board.py", &[KEPT[0], KEPT[1], KEPT[2], SETS], Some("flip")),
            ("reversi_board.py", &KEPT, None),
            (GAME, &[SILENT[0], SILENT[1], SILENT[2], WINDOW], RIGHT),
            (GAME, &SILENT, Some("invalid-move")),
        ],
    );
    assert!(!result(&scratch, "2")["waived"].as_array().unwrap().contains(&"turn".into()));
}

fn menus_and_colours() {
    const CONSOLE: &str = "noughts_console.py";
    const MENU: &str = "if input('1. Make a move\\n2. Concede\\nChoice: ') != '1':
            raise SystemExit
        typed = input";
    const COMMAND: &str = "assert input('Input command: ') == 'start user user'\nLINES =";
    const RETRY: (&str, &str) = ("print(\"That one is not free.\")", "again = ', play again'");
    const CHALK: [(&str, &str); 2] = [
        ("const LINES", "const chalk = require('chalk');\nconst LINES"),
        (
            "row + 3).join",
            "row + 3).map((it) => ({ X: chalk.red('O'), O: chalk.blue.bold('O') })[it] ?? ' ').join",
        ),
    ];
    get_their_grades(
        "tic-tac-toe",
        &[
            (CONSOLE, &[("typed = input", MENU)], RIGHT),
            (CONSOLE, &[("LINES =", COMMAND)], RIGHT),
            (
                CONSOLE,
                &[
                    ("\"Pick a", "f\"After you comes player {marks[1 - played % 2]}. Pick a"),
                    ("{mark} wins", "Player {mark} wins"),
                ],
                RIGHT,
            ),
            (
                CONSOLE,
                &[
                    RETRY,
                    ("    while True", "    again = ''\n    while True"),
                    ("\"Pick a square,", "f\"Pick a square{again},"),
                ],
                RIGHT,
            ),
            ("noughts_prompt.js", &CHALK, RIGHT),
        ],
    );

    const PAINTED: &str = "import colorama, termcolor
assert '.gamespec' in colorama.__file__
colorama.init(autoreset=True)
DISCS = {'Red': colorama.Fore.RED + 'O', 'Blue': termcolor.colored('O', 'blue')} #";
    get_their_grades("connect-four", &[("four_console.py", &[("DISCS =", PAINTED)], RIGHT)]);
}

fn windows() {
    const LOOP: &str = "import pygame
from pygame.locals import *
class Disc(pygame.sprite.Sprite):
    pass
screen = pygame.display.set_mode((700, 600))
def winner(board):";
    let scratch = Scratch::new();
    let functions = sample("four_functions.py", &[("def winner(board):", LOOP)]);
    scratch.write("class/0/game.py", functions + "while True:\n    pygame.event.get()\n");
    grade(&scratch, "game: connect-four\nengine: auto\n", 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);

    const PAGE: &str = "const grid = document.querySelector('#grid');
while (grid.firstChild) grid.removeChild(grid.firstChild);
const game = (() => {
  const board = [0, 1, 2].map(() => Array(3).fill('-'));
  return {
    getBoard: () => board,
    play: (row, col, mark) => isValid(board, row, col) && !place(board, row, col, mark),
    checkWin: (mark) => hasWon(board, mark),
    isFull: () => isFull(board),
  };
})(); //";
    const EDITS: [(&str, &str); 3] =
        [("module.exports =", PAGE), ("board", "rows"), (", \"246\"", "")];
    let scratch =
        get_their_grades("tic-tac-toe", &[("noughts_functions.js", &EDITS, Some("end-game"))]);
    assert!(result(&scratch, "0")["notes"].to_string().contains("functions.game"));
}

fn read_back() {
    let projects = [
        ("tic-tac-toe", "noughts_console.py"),
        ("tic-tac-toe", "noughts_board.py"),
        ("connect-four", "four_functions.py"),
        ("othello", "reversi_board.py"),
    ];
    for (game, file) in projects {
        let scratch = Scratch::new();
        let source = sample(file, &[]).replace("} wins", "} voitti");
        scratch.write(file, source.replace("free.\")", "free.\"); input()"));
        scratch.gamespec(["connect", ".", "--game", game]).exits(0);
        scratch.gamespec(["run"]).exits(0);
    }
}
