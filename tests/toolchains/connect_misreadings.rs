//! Projects on a grid whose words, libraries or one mistake could cost them the wrong rule.

use libtest_mimic::Trial;

use crate::connect::{grade, losses};
use crate::connect_grids::{Project, RIGHT, get_their_grades, graded, sample};
use crate::support::Scratch;
use crate::test;

const NOUGHTS: &str = "noughts_console.py";
const REVERSI: &str = "reversi_console.py";
const NAMED: (&str, &str) = ("\"Pick a square", "f\"{marks[played % 2]} to move. Pick a square");

pub fn tests() -> Vec<Trial> {
    vec![
        test("connect_misreadings::words_for_the_result", &["python3"], words_for_the_result),
        test("connect_misreadings::limits_of_a_prompt", &["node"], limits_of_a_prompt),
        test("connect_misreadings::sentences_for_a_console", &["python3"], sentences),
        test("connect_misreadings::what_follows_a_bad_move", &["python3"], after_a_bad_move),
        test("connect_misreadings::an_unexplained_refusal", &["python3"], unexplained_refusal),
        test("connect_misreadings::a_rule_that_cannot_be_asked", &["python3"], unasked_rule),
        test("connect_misreadings::passes_and_counts", &["python3", "node"], passes_and_counts),
        test("connect_misreadings::a_game_named_like_a_test", &["cc"], named_like_a_test),
        test("connect_misreadings::a_package_of_windows", &["javac"], package_of_windows),
        test("connect_misreadings::pauses_in_java", &["javac"], pauses_in_java),
    ]
}

/// Each loses points in the rules that it names, and no others. Returns their reports.
fn are_charged(game: &str, projects: &[Project]) -> Vec<String> {
    let scratch = graded(game, projects, "scoring: cause\n");
    let report = |(at, project): (usize, &Project)| {
        assert_eq!(Some(&*losses(&scratch, &at.to_string()).join(" ")), project.2, "{project:?}");
        scratch.read(&format!("out/reports/{at}.html"))
    };
    projects.iter().enumerate().map(report).collect()
}

fn words_for_the_result() {
    const RESTARTS: [(&str, &str); 2] = [
        ("marks = \"XO\" if", "marks = 'XO' #"),
        ("    show(cells)\n    while True", "    while True"),
    ];
    const AT_ONCE: (&str, &str) = ("input(\"Play again? (y/n) \") == \"y\"", "True");
    const TURKISH: [(&str, &str); 2] = [("wins!", "KAZANDI!"), ("Cat's game.", "BERABERE BİTTİ")];
    let scratch = get_their_grades(
        "tic-tac-toe",
        &[
            (NOUGHTS, &[("wins!", "wins!\\nThe game has drawn to a close.")], RIGHT),
            (NOUGHTS, &TURKISH, RIGHT),
            (NOUGHTS, &[NAMED, RESTARTS[0], RESTARTS[1], AT_ONCE], RIGHT),
            (NOUGHTS, &[NAMED, ("return print(f", "print(f")], Some("end-game")),
            (NOUGHTS, &[("wins!", "wins!\\nIt is a tie.")], Some("end-game")),
        ],
    );
    assert!(scratch.read("out/review.csv").contains("a draw, though it names a winner too"));
}

fn limits_of_a_prompt() {
    const PROMPT: &str = "noughts_prompt.js";
    const LOADS: &str = "require(\"prompt-sync\")()";
    const UNCHECKED: (&str, &str) = ("if (typed >= 1 && typed <= 3) ", "");
    const LIST: &str = "(it) => require('readline-sync').question(it, {limit: ['1', 2, /^3$/]})";
    const KEYS: &str = "(it) => require('readline-sync').keyIn(it, {limit: '$<1-2>3'})";
    get_their_grades(
        "tic-tac-toe",
        &[
            (PROMPT, &[(LOADS, LIST), UNCHECKED], RIGHT),
            (PROMPT, &[(LOADS, KEYS), UNCHECKED], RIGHT),
            (PROMPT, &[UNCHECKED], Some("invalid-move")),
        ],
    );
}

fn sentences() {
    const CRASHES: (&str, &str) = ("lead = sum(", "lead = total(");
    const LOSES_THE_TURN: (&str, &str) =
        ("move.\")\n", "move.\")\n        side, other = other, side\n");
    let reports = are_charged(
        "othello",
        &[
            (REVERSI, &[CRASHES], Some("end-game")),
            (REVERSI, &[LOSES_THE_TURN], Some("invalid-move")),
        ],
    );
    assert!(reports[0].contains("Your code crashes if the move ends the game."));
    assert!(reports[0].contains("line 39, in") && reports[0].contains("crashed: File"));
    assert!(!reports[0].contains("without naming a winner"));
    assert!(reports[1].contains("pass the turn when you refuse a move"));
    assert!(!reports[1].contains("You report a move as made"));
}

fn after_a_bad_move() {
    const COUNTS_IT: (&str, &str) = (
        "print(\"That one is not free.\")\n",
        "played += 1
            show(cells)
            if played == 9:
                return print('A tie.')\n",
    );
    are_charged("tic-tac-toe", &[(NOUGHTS, &[NAMED, COUNTS_IT], Some("invalid-move"))]);
}

/// It refuses some legal moves, for a reason that no fault can name.
fn unexplained_refusal() {
    const REFUSES: (&str, &str) = (
        "if not turned((row, column), side):",
        "if not turned((row, column), side) or row == 7 and len(discs) % 3:",
    );
    are_charged("othello", &[(REVERSI, &[REFUSES], Some("flip"))]);
}

fn unasked_rule() {
    const ENDS_AT_A_PASS: [(&str, &str); 2] =
        [("f\"{NAMES[side]} to move. Row: \"", "'Row: '"), ("if can_move(other):", "if True:")];
    const BOARD_DOES: (&str, &str) = (
        "    def place(",
        "    def is_over(self):
        return not self.valid_moves('B') or not self.valid_moves('W')

    def place(",
    );
    let reports = are_charged(
        "othello",
        &[
            (REVERSI, &ENDS_AT_A_PASS, Some("pass")),
            // `end-turn` earns the share that the others do.
            ("reversi_halves.py", &[BOARD_DOES], Some("pass end-turn")),
        ],
    );
    assert!(reports.iter().all(|it| it.contains("You end the game as soon as")));

    const ONLY_THE_END: [(&str, &str); 3] = [
        ("def has_won", "def _has_three"),
        ("def is_full", "def is_over"),
        (
            "all(all(row) for row in self.rows)",
            "any(map(self._has_three, 'XO')) or sum(self.rows, []).count(None) < 1",
        ),
    ];
    const EARLY: [(&str, &str); 4] =
        [ONLY_THE_END[0], ONLY_THE_END[1], ONLY_THE_END[2], ("(None) < 1", "(None) < 2")];
    get_their_grades(
        "tic-tac-toe",
        &[
            ("noughts_board.py", &ONLY_THE_END, RIGHT),
            ("noughts_board.py", &EARLY, Some("end-game")),
        ],
    );
}

fn passes_and_counts() {
    const AS_A_MOVE: [(&str, &str); 3] = [
        ("    if (this.isOver()) this.turn = -this.turn;\n", ""),
        (
            "return this.legalMoves().length === 0;",
            "const isStuck = () => ((this.turn *= -1), this.legalMoves().length === 0);
    return isStuck() & isStuck() ? true : false;",
        ),
        (
            "play([row, column]) {",
            "play(move) {
    if (move === 'pass' && this.legalMoves().length === 0) return void (this.turn *= -1);
    const [row, column] = move;",
        ),
    ];
    const COUNTS: [(&str, &str); 2] = [
        (
            "    def put(self, row, col, colour, notify):",
            "    def count_flips(self, row, col, colour):
        return len(self.lines(row, col, colour))

    def lines(self, row, col, colour):",
        ),
        (
            "        for r, c in [*turned, (row, col)] if turned and notify else []:",
            "        return turned

    def put(self, row, col, colour):
        for r, c in [*self.lines(row, col, colour), (row, col)]:",
        ),
    ];
    const KEYED: [(&str, &str); 3] = [
        (
            "[[0] * 8 for _ in range(8)]",
            "{file + row: 0 for row in '12345678' for file in 'ABCDEFGH'}",
        ),
        (
            "self.rows[3][3:5], self.rows[4][3:5] = [-1, 1], [1, -1]",
            "self.rows.update(D4=-1, E5=-1, E4=1, D5=1)",
        ),
        ("self.rows[row][col]", "self.rows[name(row, col)]"),
    ];
    const BY_NAME: [(&str, &str); 2] = [
        ("self.rows[r][c]", "self.rows[name(r, c)]"),
        ("class Board", "name = lambda row, col: chr(65 + col) + str(row + 1)\nclass Board"),
    ];
    get_their_grades(
        "othello",
        &[
            ("reversi.js", &AS_A_MOVE, RIGHT),
            ("reversi_board.py", &COUNTS, RIGHT),
            ("reversi_halves.py", &[("valid_moves", "analyse")], RIGHT),
            ("reversi_board.py", &[KEYED[0], KEYED[1], KEYED[2], BY_NAME[0], BY_NAME[1]], RIGHT),
        ],
    );
}

fn named_like_a_test() {
    let scratch = Scratch::new();
    scratch.write("class/0/test1.c", sample("gato.c", &[]));
    grade(&scratch, "game: tic-tac-toe\nengine: auto\n", 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);
}

fn package_of_windows() {
    let scratch = Scratch::new();
    scratch.write("class/0/Four.java", sample("Four.java", &[]));
    scratch.write("class/0/Paint.java", "class Paint { javafx.scene.paint.Color red; }");
    scratch.write("class/0/Menu.java", "import view.*;\nclass Menu {}");
    scratch
        .write("class/0/view/Disk.java", "package view;\nimport com.absent.Shape;\nclass Disk {}");
    grade(&scratch, "game: connect-four\nengine: auto\nlimits: {run_seconds: 900}\n", 0);
    assert_eq!(losses(&scratch, "0"), [""; 0]);
}

fn pauses_in_java() {
    const MAIN: &str = "public static void main(String[] all) throws Exception {
        Four game = new Four();
        java.util.Scanner keyboard = new java.util.Scanner(System.in);
        while (!game.isOver()) {
            System.out.println(game.current + \", your column:\");
            if (!game.drop(keyboard.nextInt())) System.out.println(\"No room\");
            Thread.sleep(1000);
            java.util.concurrent.TimeUnit.SECONDS.sleep(1);
            for (int row = 5; row >= 0; row--) {
                for (List<Disc> it : game.stacks) System.out.print(row < it.size() ? it.get(row).name().charAt(0) + \" \" : \". \");
                System.out.println();
            }
        }
        System.out.println(game.winner == Disc.NONE ? \"A tie\" : game.winner + \" wins\");
    }

    public boolean isOver";
    let scratch = get_their_grades(
        "connect-four",
        &[("Four.java", &[("public boolean isOver", MAIN)], RIGHT)],
    );
    assert!(scratch.read("out/reports/0.html").contains("A console program in Java"));
}
