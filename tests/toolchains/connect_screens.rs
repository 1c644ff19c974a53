//! Consoles on a grid whose screens could be misread.

use libtest_mimic::Trial;

use crate::connect::{grade, losses, result};
use crate::connect_grids::{RIGHT, get_their_grades, graded, sample};
use crate::support::Scratch;
use crate::test;

const NOUGHTS: &str = "noughts_console.py";
const REVERSI: &str = "reversi_console.py";

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_screens::names_and_skips", &["python3", "cc"], names_and_skips),
        test("connect_screens::words_of_a_result", &["python3"], words_of_a_result),
        test("connect_screens::names_of_cells", &["python3"], names_of_cells),
        test("connect_screens::chance_that_shows_in_hints", &["python3"], chance_in_hints),
        test("connect_screens::a_draft_is_not_graded", &["python3"], drafts),
        test("connect_screens::colours_of_a_result", &["python3"], colours_of_a_result),
        test("connect_screens::squares_past_the_edge", &["python3"], squares_past_the_edge),
        test("connect_screens::a_program_held_up_as_it_reads_is_waited_for", &["python3"], held_up),
    ]
}

/// As by a page that a busy machine has to fetch.
fn held_up() {
    const STOPS_AT_EACH_LINE: &str = "import fcntl, os, select, signal
if os.fork() == 0:
    while True:
        select.select([], [], [], 0.005)
        os.kill(os.getppid(), signal.SIGCONT)
fcntl.fcntl(0, fcntl.F_SETFL, os.O_ASYNC)
fcntl.fcntl(0, fcntl.F_SETOWN, os.getpid())
fcntl.fcntl(0, fcntl.F_SETSIG, signal.SIGSTOP)
def input(prompt):
    print(prompt, end='', flush=True)
    return os.read(0, 80).decode().strip()
LINES =";
    let scratch = Scratch::new();
    scratch.write(NOUGHTS, sample(NOUGHTS, &[]));
    scratch.gamespec(["connect", ".", "--game", "tic-tac-toe"]).exits(0);
    scratch.write(NOUGHTS, sample(NOUGHTS, &[("LINES =", STOPS_AT_EACH_LINE)]));
    scratch.gamespec(["run"]).exits(0);
}

/// Its marks name no colour, and it gives white the draws and the close games.
fn colours_of_a_result() {
    const RESULT: &str = "print('winner', 'black' if lead > 20 else 'white', '\\nblack / white') #";
    const RINGS: [(&str, &str); 3] = [
        ("discs.get(at, \"*\"", "{'B': '○', 'W': '●'}.get(discs.get(at), \"*\""),
        ("{NAMES[side]} to move. ", ""),
        ("print(\"A tie.\" if", RESULT),
    ];
    get_their_grades("othello", &[(REVERSI, &RINGS, Some("end-game"))]);
}

fn squares_past_the_edge() {
    const WRAPS: (&str, &str) = ("column = -1", "row, column = row + 8 * (row == -1), -1");
    const RUNS_ON: (&str, &str) = (
        "while 0 <= row < 8 and not 0 <= column < 8:\n        column = int(input(\"Column: \")) - 1",
        "row, column = divmod(8 * row + int(input('Column: ')) - 1, 8)",
    );
    let scratch =
        graded("othello", &[(REVERSI, &[WRAPS], RIGHT), (REVERSI, &[RUNS_ON], RIGHT)], "");
    // No click on its window gives a row above the board.
    const UPPER_BOUNDS: (&str, &str) =
        ("turned = []", "if max(row, col) > 7:\n            return\n        turned = []");
    get_their_grades("othello", &[("reversi_board.py", &[UPPER_BOUNDS], RIGHT)]);
    for (name, fault) in [("0", "row-zero-wraps"), ("1", "file-runs-on")] {
        assert_eq!(losses(&scratch, name), ["invalid-move"]);
        assert_eq!(result(&scratch, name)["mistakes"][0]["id"], fault);
    }
}

fn words_of_a_result() {
    const WIN: &str = "f\"{mark} wins!\"";
    const TALLY: &str = "f\"{mark} wins!\\nGames won: X {+(mark == 'X')}, O {+(mark == 'O')}\"";
    const PICTURE: [(&str, &str); 2] = [
        ("\" | \".join(cells[at : at + 3])", "\" | \".join(cells[at : at + 3]).translate(LOOKS)"),
        ("LINES =", "LOOKS = str.maketrans('XO', '❌⭕')\nLINES ="),
    ];
    get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &[(WIN, TALLY)], RIGHT),
            (NOUGHTS, &[(WIN, "f'{mark} has made a line with {played} marks on {typed}'")], RIGHT),
            (NOUGHTS, &[(WIN, "f'{mark} has made a line on {chr(96 + int(typed))}'")], RIGHT),
            (NOUGHTS, &[(WIN, "f'Bravissimo {mark}, hard luck {marks[played % 2]}'")], RIGHT),
            (NOUGHTS, &[(WIN, "f'Bravissimo {marks[played % 2]}, hard luck {mark}'")], None),
            (NOUGHTS, &[PICTURE[0], PICTURE[1], (WIN, "mark.translate(LOOKS) + ' has it'")], RIGHT),
        ],
    );
}

fn names_of_cells() {
    const NAMED: [(&str, &str); 2] = [
        (
            "LINES =",
            "BOARD = {'top-L': ' ', 'top-M': ' ', 'top-R': ' ', 'mid-L': ' ', 'mid-M': ' ',
    'mid-R': ' ', 'low-L': ' ', 'low-M': ' ', 'low-R': ' '}\nLINES =",
        ),
        (
            "        if typed == \"0\":",
            "        typed = dict(zip(BOARD, '789456123')).get(typed)\n        if typed == \"0\":",
        ),
    ];
    get_their_grades(
        "tic-tac-toe",
        &[(NOUGHTS, &[NAMED[0], NAMED[1], ("marks:", "[*marks]:")], RIGHT)],
    );

    const LETTERS: [(&str, &str); 2] = [
        (
            "row = int(input(f\"{NAMES[side]} to move. Row: \")) - 1",
            "typed = input(f'{NAMES[side]} to move: ') + '??'",
        ),
        (
            "    column = -1\n    while 0 <= row < 8 and not 0 <= column < 8:\n        column = int(input(\"Column: \")) - 1",
            "    row, column = (ord(it) - ord('a') for it in typed[:2])",
        ),
    ];
    const NEVER_PASSES: (&str, &str) = ("if can_move(other):", "if True:");
    let scratch = get_their_grades(
        "othello",
        &[(REVERSI, &LETTERS, RIGHT), (REVERSI, &[NEVER_PASSES], Some("pass end-game"))],
    );
    let review = scratch.read("out/review.csv");
    assert!(!review.contains("type that it passes"), "{review}");
}

fn chance_in_hints() {
    const BY_CHANCE: [(&str, &str); 2] = [
        (
            "side, other = \"BW\"",
            "import random\nside, other = random.sample('BW', 2)
discs = random.choice([discs, {(row, 7 - at): it for (row, at), it in discs.items()}])",
        ),
        ("f\"{NAMES[side]} to move. Row: \"", "'Row: '"),
    ];
    get_their_grades("othello", &[(REVERSI, &BY_CHANCE, RIGHT)]);
}

fn drafts() {
    let scratch = Scratch::new();
    let wrong = sample(NOUGHTS, &[(", \"246\"", "")]) + "# board board board";
    for (name, right, other) in [("0", "game.py", "first draft.py"), ("1", "final.py", "a.py")] {
        scratch.write(&format!("class/{name}/{right}"), sample(NOUGHTS, &[]));
        scratch.write(&format!("class/{name}/{other}"), &wrong);
    }
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 0);
    assert_eq!(["0", "1"].map(|it| losses(&scratch, it)), [[""; 0]; 2]);
}

fn names_and_skips() {
    const ASKS_WHO: (&str, &str) = (
        "marks = \"XO\" if input(\"Do you want to be X or O? \").upper() == \"X\" else \"OX\"",
        "marks, names = 'XO', [input('First name: '), input('Second name: ')]
    while input('Who wants to start? ') not in names:
        print('Not a valid choice!')",
    );
    const READS_ONE_NUMBER: [(&str, &str); 2] = [
        ("elige una casilla: ", "elige una casilla, como '12': "),
        (
            "if (scanf(\"%d\", &cell) != 1) return 1;",
            "while (scanf(\"%d\", &cell) != 1) {}
        cell = cell > 10 && cell % 10 > 0 && cell % 10 < 4 ? cell / 10 * 3 + cell % 10 - 3 : 0;",
        ),
    ];
    get_their_grades(
        "tic-tac-toe",
        &[("noughts_console.py", &[ASKS_WHO], RIGHT), ("gato.c", &READS_ONE_NUMBER, RIGHT)],
    );
    const STOPS_FOR_A_PASS: [(&str, &str); 3] = [
        ("    if can_move(other):\n        side", "    if True:\n        side"),
        (
            "        break\n",
            "        if len(discs) < 64:\n            print(NAMES[side], 'is stuck. Skipping turn.')\n        break\n",
        ),
        ("print(\"A tie.\" if", "print('Game over!' if True else '' if"),
    ];
    get_their_grades("othello", &[("reversi_console.py", &STOPS_FOR_A_PASS, Some("pass"))]);
}
