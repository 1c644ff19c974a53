//! Projects on a grid that are shaped by what a course hands out or asks for.

use libtest_mimic::Trial;

use crate::connect::{grade, losses, result};
use crate::connect_grids::{RIGHT, get_their_grades, sample};
use crate::support::Scratch;
use crate::test;

const NOUGHTS: &str = "noughts_console.py";
const REVERSI: &str = "reversi_console.py";
const HALVES: &str = "reversi_halves.py";
const PLACE: &str = "    def place(self, row, col, colour, flips):";
const TURN: (&str, &str) = ("\"WB\", \"BW\"", "\"WB\", \"BW\"\n        self.turn = 'B'");
const TOLD: &str = "    def move(self, row, col, colour):
        flips = self.valid_moves(colour).get((row, col))
        if flips:
            self._place(row, col, colour, flips)
            self.turn = 'W' if colour == 'B' else 'B'
        return bool(flips)

    def _place(self, row, col, colour, flips):";

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_courses::no_address_is_guessed", &["python3"], no_address_is_guessed),
        test("connect_courses::openings", &["python3"], openings),
        test("connect_courses::a_blank_name_after_a_draw", &["python3"], blank_name),
        test("connect_courses::passes_and_ways_to_win", &["python3"], passes_and_ways_to_win),
        test("connect_courses::a_launcher_and_a_library", &["javac", "jar"], launcher),
        test("connect_courses::a_row_is_no_side", &["javac"], a_row_is_no_side),
        test("connect_courses::refusals_of_consoles", &["python3"], refusals_of_consoles),
        test("connect_courses::a_turn_that_no_caller_reads", &["python3"], unread_turn),
        test("connect_courses::a_usage_that_a_crash_hides", &["python3"], hidden_usage),
        test("connect_courses::unknown_words", &["python3"], unknown_words),
        test("connect_courses::a_flag_for_giving_up", &["python3"], a_flag_for_giving_up),
        test("connect_courses::models_of_windows", &["javac"], models_of_windows),
        test("connect_courses::a_blank_move_passes", &["python3"], a_blank_move_passes),
        test("connect_courses::a_server_beside_the_rules", &["javac"], a_server_beside_the_rules),
    ]
}

fn no_address_is_guessed() {
    let scratch = Scratch::new();
    let heard = scratch.path("heard");
    let client = format!("host = input('Enter the host: ')\nopen({heard:?}, 'w').write(host)\n");
    scratch.write("client/client.py", client);
    let run = scratch.gamespec(["connect", "client", "--game", "connect-four"]);
    run.exits(1).says("it plays over a network");
    assert!(!heard.exists());
}

fn openings() {
    const SIDES: &str = "side, other = \"BW\"";
    const TYPED_BOARD: &str = "assert [input() for _ in range(3)] == ['8', '8', 'B']
assert {'>': 1, '<': -1}[input()] == 1
typed = [input().split() for _ in range(8)]
discs = {(row, at): typed[row][at] for row, at in SQUARES if typed[row][at] != '.'}
side, other = 'BW'";
    const SAME_MENU: &str = "input('Who starts?\\n1) Black\\n2) White\\n')
input('Who has the top left?\\n1) Black\\n2) White\\n')
side, other = 'BW'";
    get_their_grades(
        "othello",
        &[(REVERSI, &[(SIDES, TYPED_BOARD)], RIGHT), (REVERSI, &[(SIDES, SAME_MENU)], RIGHT)],
    );

    const START: &str = "game()\nwhile";
    const ARGUMENTS: &str = "import sys
if sys.argv[1:] != ['2', '3', '3']:
    sys.exit('Give the number of players, rows and columns.')
game()\nwhile";
    const SIZE: &str = "assert input('How big a grid? ') == '3'\ngame()\nwhile";
    get_their_grades(
        "tic-tac-toe",
        &[(NOUGHTS, &[(START, ARGUMENTS)], RIGHT), (NOUGHTS, &[(START, SIZE)], RIGHT)],
    );
}

fn blank_name() {
    const RESULT: &str =
        "print(\"A tie.\" if lead == 0 else f\"{NAMES['B' if lead > 0 else 'W']} wins.\")";
    const COUNTS: (&str, &str) = (
        "lead = sum",
        "print(*(f'{it}:{[*discs.values()].count(it)}' for it in 'BW'), end=' ')\nlead = sum",
    );
    const BLANK: &str = "print(' ' if lead == 0 else 'B' if lead > 0 else 'W', 'won')";
    const WHITE: &str = "print('B' if lead > 0 else 'W', 'won')";
    get_their_grades(
        "othello",
        &[
            (REVERSI, &[COUNTS, (RESULT, BLANK)], RIGHT),
            (REVERSI, &[COUNTS, (RESULT, WHITE)], Some("end-game")),
        ],
    );
}

fn passes_and_ways_to_win() {
    const GAME: &str = "    def move(self, row, col):
        flips = self.valid_moves(self.turn).get((row, col))
        if not flips:
            return False
        self._place(row, col, self.turn, flips)
        self.turn = 'W' if self.turn == 'B' else 'B'
        return True

    def game_over(self):
        if not self.valid_moves(self.turn):
            self.turn = 'W' if self.turn == 'B' else 'B'
        return not self.valid_moves(self.turn)

    def _place(self, row, col, colour, flips):";
    const WINNER: &str = "    def winner(self):
        lead = sum(row.count('B') - row.count('W') for row in self.rows)
        lead *= 1 if self.victory == MOST else -1
        return None if lead == 0 else 'B' if lead > 0 else 'W'

    def flipped(";
    const CHOICE: [(&str, &str); 3] = [
        ("class Board:", "MOST = 'M'\n\n\nclass Board:"),
        (
            "__init__(self):",
            "__init__(self, rows, cols, first, victory):\n        self.victory = victory",
        ),
        ("    def flipped(", WINNER),
    ];
    const UNKNOWN: [(&str, &str); 2] = [("MOST =", "USUAL ="), ("== MOST", "== USUAL")];
    const CHOSEN: [(&str, &str); 5] = [TURN, (PLACE, GAME), CHOICE[0], CHOICE[1], CHOICE[2]];
    const UNCHOSEN: [(&str, &str); 7] =
        [TURN, (PLACE, GAME), CHOICE[0], CHOICE[1], CHOICE[2], UNKNOWN[0], UNKNOWN[1]];
    get_their_grades(
        "othello",
        &[
            (HALVES, &[TURN, (PLACE, GAME)], RIGHT),
            (HALVES, &CHOSEN, RIGHT),
            (HALVES, &UNCHOSEN, None),
        ],
    );

    let scratch = Scratch::new();
    for name in ["alone", "corrected"] {
        let board = sample(HALVES, &[TURN, (PLACE, TOLD)]);
        scratch.write(&format!("class/{name}/board.py"), board);
    }
    scratch.write("class/corrected/window.py", "def skip(board, side):\n    board.turn = side\n");
    grade(&scratch, "game: othello\nengine: auto\nlimits: {run_seconds: 900}\n", 0);
    assert_eq!(losses(&scratch, "corrected"), [""; 0]);
    assert!(losses(&scratch, "alone").iter().any(|rule| rule == "pass"));
}

fn a_row_is_no_side() {
    const FROM_A_ROW: [(&str, &str); 2] = [
        ("drop(int column)", "drop(int column, int row)"),
        ("int row = stacks.get(column).size();", "row = stacks.get(column).size();"),
    ];
    const BY_AXES: [(&str, &str); 1] =
        [("drop(int column) {", "drop(int x, int y) {\nint column = y;")];
    get_their_grades(
        "connect-four",
        &[("Four.java", &FROM_A_ROW, None), ("Four.java", &BY_AXES, None)],
    );
}

fn refusals_of_consoles() {
    const MENU: [(&str, &str); 3] = [
        ("side, other = \"BW\"", "side, other = 'BW'\nrefused = False"),
        (
            "    row = int(input(f\"{NAMES[side]} to move. Row: \")) - 1\n    column = -1",
            "    while not refused and input(f'{NAMES[side]} to move.\\n1) Put\\n2) Help\\n') != '1':
        pass
    typed = input('Square: ').split()
    row, column = (int(it) - 1 for it in typed) if len(typed) == 2 else (-1, -1)
    refused = not turned((row, column), side)",
        ),
        ("while 0 <= row < 8 and not 0 <= column < 8:", "if False:"),
    ];
    const COSTS_THE_TURN: (&str, &str) =
        ("print(\"Illegal move.\")", "print('Noted.')\n        side, other = other, side");
    let scratch = get_their_grades(
        "othello",
        &[(REVERSI, &MENU, RIGHT), (REVERSI, &[COSTS_THE_TURN], Some("invalid-move"))],
    );
    let mistakes = result(&scratch, "1")["mistakes"].to_string();
    // It asks again for a column that is off the board.
    assert!(mistakes.contains("Sometimes you pass the turn when you refuse a move"), "{mistakes}");
    assert!(!mistakes.contains("You accept a disc that turns nothing."), "{mistakes}");
}

fn unread_turn() {
    const GETTER: &str = "    def whose_go(self):\n        return self.turn\n\n    def flipped(";
    let board = sample(HALVES, &[TURN, (PLACE, TOLD), ("    def flipped(", GETTER)]);
    let scratch = Scratch::new();
    for (name, side) in [("own", "side"), ("field", "board.turn"), ("getter", "board.whose_go()")] {
        let caller = format!("def click(event):\n    board.move(event.y, event.x, {side})\n");
        scratch.write(&format!("class/{name}/board.py"), &board);
        scratch.write(&format!("class/{name}/window.py"), caller);
    }
    let switch = "    def switch_turn(self):\n        self.turn = 'BW'.replace(self.turn, '')\n\n";
    scratch.write(
        "class/switch/board.py",
        board
            .replace(GETTER, &format!("{switch}{GETTER}"))
            .replace("self.turn = 'W' if colour == 'B' else 'B'", "self.switch_turn()"),
    );
    scratch.write("class/switch/window.py", "def skip(event):\n    board.switch_turn()\n");
    grade(&scratch, "game: othello\nengine: auto\nlimits: {run_seconds: 900}\n", 0);
    for name in ["own", "switch"] {
        assert_eq!(losses(&scratch, name), [""; 0], "{name}");
    }
    for name in ["field", "getter"] {
        assert!(losses(&scratch, name).iter().any(|rule| rule == "pass"), "{name}");
    }
}

fn unknown_words() {
    const PROMPT: &str = "Pick a square, or 0 to quit: ";
    const DRAW: (&str, &str) = ("print(\"Cat's game.\")", "input('Deu velha! De novo? ')");
    const NO_DRAW: (&str, &str) = ("played == 9", "False");
    const NO_QUIT: (&str, &str) = ("typed == \"0\"", "False");
    const COUNTED: (&str, &str) = ("\"Pick a square, or 0 to quit: \"", "f'Tah {played}: '");
    get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &[DRAW], RIGHT),
            (NOUGHTS, &[NO_DRAW, COUNTED, NO_QUIT], Some("end-game")),
            (NOUGHTS, &[(PROMPT, "Entrez un nombre entre 1 et 9: "), NO_QUIT], RIGHT),
            (NOUGHTS, &[(PROMPT, "Type a digit, then press ENTER: "), NO_QUIT], RIGHT),
        ],
    );
}

fn a_flag_for_giving_up() {
    const ENDS: &str = "    ended = False

    def end_game(self):
        self.ended = True

    def is_over(self):
        return self.ended or not (self.valid_moves('B') or self.valid_moves('W'))

    def winner(self):
        lead = sum(row.count('B') - row.count('W') for row in self.rows)
        return 'Tie' if lead == 0 else 'B' if lead > 0 else 'W'

    def flipped(";
    const EARLY: (&str, &str) = ("'B') or self", "'B') and self");
    let scratch = get_their_grades(
        "othello",
        &[
            (HALVES, &[("    def flipped(", ENDS)], RIGHT),
            (HALVES, &[("    def flipped(", ENDS), EARLY], Some("end-game")),
        ],
    );
    assert_eq!(result(&scratch, "0")["score"], 100.0);
}

fn models_of_windows() {
    const CHECK: &str =
        "if (isOver() || column < 0 || column > 6 || stacks.get(column).size() == 6) return false;";
    const NO_DRAW: (&str, &str) =
        (" || played == 42;", ";\n}\npublic boolean isFull() { return played == 42;");
    const UNCHECKED: (&str, &str) = (" || stacks.get(column).size() == 6", "");
    let complains = CHECK.replace("return false;", "{ System.out.println(\"Invalid\"); return; }");
    let in_print = [
        (CHECK, &*complains),
        ("public boolean isOver", "private boolean isOver"),
        ("public boolean drop", "public void drop"),
        ("winner", "mark"),
        (
            "return true;",
            "if (isOver()) System.out.println(mark == Disc.NONE ? \"A tie\" : mark + \" has won\");",
        ),
    ];
    let projects = [
        ("disables", &[UNCHECKED][..], "button.setEnabled(false);", ""),
        ("takes", &[UNCHECKED], "", "invalid-move"),
        ("asks", &[NO_DRAW], "if (game.isFull()) button.setText(\"A tie\");", ""),
        ("forgets", &[NO_DRAW], "button.setText(\"A tie\");", "end-game"),
        ("prints", &in_print, "", ""),
    ];
    let scratch = Scratch::new();
    for (name, edits, click, _) in projects {
        let window = format!(
            "class Window {{ Four game; javax.swing.JButton button; void click() {{ {click} }} }}"
        );
        scratch.write(&format!("class/{name}/Four.java"), sample("Four.java", edits));
        scratch.write(&format!("class/{name}/Window.java"), window);
    }
    grade(&scratch, "game: connect-four\nengine: auto\nlimits: {run_seconds: 900}\n", 0);
    for (name, .., rule) in projects {
        assert_eq!(losses(&scratch, name).join(" "), rule, "{name}");
    }
    let review = scratch.read("out/review.csv");
    assert!(review.contains("asks,\"`isOver()` misses a draw"), "{review}");
}

fn a_blank_move_passes() {
    const PUT: &str = "    def put(self, square):
        flips = self.valid_moves(self.turn).get(square)
        if square is None and not self.valid_moves(self.turn):
            pass
        elif not flips:
            raise ValueError('No such move')
        else:
            self._place(*square, self.turn, flips)
        self.turn = 'W' if self.turn == 'B' else 'B'

    def _place(self, row, col, colour, flips):";
    const REFUSED: (&str, &str) =
        ("            pass\n", "            raise ValueError('No move')\n");
    get_their_grades(
        "othello",
        &[
            (HALVES, &[TURN, (PLACE, PUT)], RIGHT),
            (HALVES, &[TURN, (PLACE, PUT), ("square is None", "square == ()")], RIGHT),
            (HALVES, &[TURN, (PLACE, PUT), REFUSED], Some("pass")),
        ],
    );
}

fn hidden_usage() {
    const PLAYERS: &str = "import sys
if [sys.argv[1], sys.argv[2]] != ['Human', 'Human']:
    sys.exit('Usage: two of Human and Random')
game()\nwhile";
    const NAMES: &str = "import sys
if len(sys.argv) != 3 or sys.argv[1] == sys.argv[2]:
    sys.exit('Usage: game <player1> <player2>')
game()\nwhile";
    get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &[("game()\nwhile", PLAYERS)], RIGHT),
            (NOUGHTS, &[("game()\nwhile", NAMES)], RIGHT),
        ],
    );
}

fn a_server_beside_the_rules() {
    const BY_AN_INTERFACE: [(&str, &str); 2] = [
        ("drop(int column) {", "drop(Move move) {\nint column = ((FourMove) move).column;"),
        ("public class Four", "interface Move {}\n\npublic class Four"),
    ];
    const MOVE: &str = "public class FourMove implements Move {
    final int column;
    public FourMove(int column) { this.column = column; }
}";
    let scratch = Scratch::new();
    scratch.write("class/0/Four.java", sample("Four.java", &BY_AN_INTERFACE));
    scratch.write("class/0/FourMove.java", MOVE);
    scratch.write("class/0/Site.java", "import io.web.Server;\npublic class Site { Server it; }");
    grade(&scratch, "game: connect-four\nengine: auto\nlimits: {run_seconds: 900}\n", 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);

    scratch.write("class/0/Stray.java", "class Stray { Lost it; }");
    let run = scratch.gamespec(["connect", "class/0", "--game", "connect-four"]);
    run.exits(1).says("package io.web does not exist").says("Stray.java:1: error");
}

fn launcher() {
    const START: &str = "public class Start {
    public static void main(String[] all) throws Exception {
        if (all.length == 0) System.out.println(\"Usage: java Start Class\");
        else Class.forName(all[0]).getDeclaredMethod(\"principal\").invoke(Class.forName(all[0]).newInstance());
    }
}";
    const LOOP: &str = "void principal() {
        java.util.Scanner keyboard = new java.util.Scanner(System.in);
        while (!isOver()) {
            course.Screen.say(current + \", your column:\");
            if (!drop(keyboard.nextInt())) course.Screen.say(\"No room\");
            for (int row = 5; row >= 0; row--) {
                for (List<Disc> it : stacks) System.out.print(row < it.size() ? it.get(row).name().charAt(0) + \" \" : \". \");
                System.out.println();
            }
        }
        course.Screen.say(winner == Disc.NONE ? \"A tie\" : winner + \" wins\");
    }

    public boolean isOver";
    let scratch = Scratch::new();
    scratch.write("class/0/Start.java", START);
    scratch.write("class/0/Four.java", sample("Four.java", &[("public boolean isOver", LOOP)]));
    scratch.write(
        "Screen.java",
        "package course;\npublic class Screen { public static void say(String it) { System.out.println(it); } }",
    );
    let packed = std::process::Command::new("sh")
        .args(["-c", "javac -d made Screen.java && jar cf class/0/course.jar -C made ."])
        .current_dir(scratch.path(""))
        .status();
    assert!(packed.unwrap().success());
    grade(&scratch, "game: connect-four\nengine: auto\nlimits: {run_seconds: 900}\n", 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);
    assert!(scratch.read("out/reports/0.html").contains("A console program in Java"));
}
