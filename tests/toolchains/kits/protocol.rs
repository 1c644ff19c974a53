//! What every kit promises, tried on a starter whose `play` is replaced.

use std::fs::File;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use super::{edit, needs, starter};
use crate::support::{Ran, Scratch};
use crate::test;

struct Kit {
    language: &'static str,
    engine: &'static str,
    adapter: &'static str,
    /// The first of these in a skeleton is the body of Mancala's `play`, or of War's `start`.
    accept: &'static str,
    refuse: &'static str,
    /// Puts the pit that was asked for into south's store.
    record: &'static str,
    /// Prints without a newline, and reads all of standard input.
    chatter: &'static str,
    crash: &'static str,
    /// What to add at the top of the file, to print and read while it loads.
    on_load: &'static str,
    /// Edits to the adapter after which a validator refuses pit 2, the engine's own signal
    /// refuses pit 3, three seeds are unsupported, and the bot chooses its pit 5.
    helpers: &'static [(&'static str, &'static str)],
}

const KITS: &[Kit] = &[
    Kit {
        language: "python",
        engine: "engine.py",
        adapter: "adapter.py",
        accept: "return True",
        refuse: "return False",
        record: "self.board[6] = pit",
        chatter: "print('{chat', end=''); os.write(1, b'{'); sys.stdin.read()",
        crash: "self.board[20] = 1",
        on_load: "import os, sys; print('{load', end=''); sys.stdin.read();",
        helpers: &[
            (
                "lambda game, player, pit: game.play(player, pit)",
                "kit.refused_unless(lambda game, player, pit: pit != 2, kit.refused_if_raises(KeyError, lambda game, player, pit: {1: False}[pit])), choose=lambda game: 5",
            ),
            (
                "engine.Engine(seeds, first)",
                r#"engine.Engine(seeds, first) if seeds == 4 else exec("raise kit.Unsupported('seeds')")"#,
            ),
        ],
    },
    Kit {
        language: "javascript",
        engine: "engine.cjs",
        adapter: "adapter.cjs",
        accept: "return true",
        refuse: "return false",
        record: "this.board[6] = pit",
        chatter: "process.stdout.write('{chat'); fs.writeSync(1, '{'); fs.readFileSync(0)",
        crash: "this.pits[20] = 1",
        on_load: "const fs = require('fs'); process.stdout.write('{load'); fs.readFileSync(0);",
        helpers: &[
            (
                "(game, player, pit) => game.play(player, pit)",
                r#"kit.refusedUnless((game, player, pit) => pit !== 2, kit.refusedIfThrows(Error, (game, player, pit) => { if (pit === 3) throw new Error("3"); return false; })), choose: () => 5"#,
            ),
            (
                "new Engine(seeds, first)",
                r#"{ if (seeds !== 4) throw new kit.Unsupported("seeds"); return new Engine(seeds, first); }"#,
            ),
        ],
    },
    Kit {
        language: "java",
        engine: "Engine.java",
        adapter: "Adapter.java",
        accept: "return true",
        refuse: "return false",
        record: "board[6] = pit",
        chatter: r#"System.out.print("{chat"); new java.util.Scanner(System.in).hasNext()"#,
        crash: "board[20] = 1",
        on_load: "",
        helpers: &[
            (
                "(game, player, pit) -> game.play(player, pit)",
                "Gamespec.refusedUnless((game, player, pit) -> pit != 2, Gamespec.<Engine, Integer, Integer>refusedIfThrows(AssertionError.class, (game, player, pit) -> { if (pit == 3) throw new AssertionError(); })::call)).choose(game -> 5",
            ),
            (
                "new Engine(seeds, first)",
                r#"{ if (seeds != 4) throw new Gamespec.Unsupported("seeds"); return new Engine(seeds, first); }"#,
            ),
        ],
    },
    Kit {
        language: "c",
        engine: "engine.c",
        adapter: "adapter.c",
        accept: "return true",
        refuse: "return false",
        record: "game->board[6] = pit",
        chatter: r#"printf("{chat"); while (getchar() != EOF) {}"#,
        crash: "*(volatile int *)0 = 1",
        on_load: "#include <stdio.h>\nint main(void) { return getchar(); }\n",
        helpers: &[
            (
                "return engine_play(game, player, pit); }",
                "return pit != 3; } static bool valid(void *game, int player, int pit) { return pit != 2; } static int five(void *game) { return 5; }",
            ),
            (".play =", ".is_valid = valid, .choose = five, .play ="),
            (
                "{ engine_start(game, seeds",
                r#"{ if (seeds != 4) gs_unsupported("seeds"); engine_start(game, seeds"#,
            ),
        ],
    },
    Kit {
        language: "cpp",
        engine: "engine.hpp",
        adapter: "adapter.cpp",
        accept: "return true",
        refuse: "return false",
        record: "board[6] = pit",
        chatter: r#"std::cout << "{chat"; while (std::cin.get() != EOF) {}"#,
        crash: "board.at(20) = 1",
        on_load: "static int loaded = (std::printf(\"{load\"), std::getchar());\n",
        helpers: &[
            (
                "[](Engine& game, int player, int pit) { return game.play(player, pit); }",
                r#"gamespec::refused_unless([](Engine&, int, int pit) { return pit != 2; }, gamespec::refused_if_throws<const char*>([](Engine&, int, int pit) { if (pit == 3) throw "3"; })); kit.choose = [](Engine&) { return 5; }"#,
            ),
            (
                "return Engine(seeds",
                r#"if (seeds != 4) throw gamespec::Unsupported{"seeds"}; return Engine(seeds"#,
            ),
        ],
    },
];

pub fn tests() -> Vec<Trial> {
    let claims = [
        ("keeps_prints_and_reads_off_the_protocol", shields as fn(&Kit)),
        ("never_turns_a_missing_pit_into_a_real_one", missing_pits),
        ("reports_a_crash_with_the_students_line", crashes),
        ("passes_on_refusals_choices_and_what_is_lacking", helpers),
        ("carries_any_state_and_a_refused_start", any_game),
    ];
    let for_kit = |kit: &'static Kit| {
        claims.map(|(claim, check)| {
            let name = format!("kits::the_{}_kit_{claim}", kit.language);
            test(name, needs(kit.language), move || check(kit))
        })
    };
    let script =
        test("kits::a_script_without_exports_gets_its_two_rows", needs("javascript"), two_rows);
    KITS.iter().flat_map(for_kit).chain([script]).collect()
}

/// Builds and runs the starter, and returns every line of its standard output, with its log.
fn converse(scratch: &Scratch, requests: &[Value]) -> (Vec<Value>, String) {
    let numbered = requests.iter().enumerate().map(|(id, request)| {
        let mut request = request.clone();
        request["id"] = id.into();
        format!("{request}\n")
    });
    scratch.write("requests", numbered.collect::<String>());
    let recipe = scratch.read("gamespec.yaml");
    let steps = recipe.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(": "));
    let line = steps.map(|(_, line)| line).collect::<Vec<_>>().join(" && ");
    let input = File::open(scratch.path("requests")).unwrap();
    let ran = Ran::of(scratch.command("sh").args(["-c", &line]).stdin(input)).exits(0);
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{}", ran.both()));
    let replies: Vec<Value> = ran.stdout.lines().map(parse).collect();
    assert!(replies.iter().map(|reply| &reply["id"]).eq(0..requests.len()), "{}", ran.both());
    (replies, ran.stderr)
}

fn start() -> Value {
    json!({"op": "start", "options": {"seeds": 4, "first": "south"}})
}

fn with_play(kit: &Kit, statement: &str) -> (Scratch, usize) {
    let scratch = starter(kit.language, "mancala");
    let line = edit(&scratch, kit.engine, kit.accept, &format!("{statement}; {}", kit.accept));
    (scratch, line)
}

fn shields(kit: &Kit) {
    let (scratch, _) = with_play(kit, kit.chatter);
    edit(&scratch, kit.engine, "", kit.on_load);
    // More than any buffer holds, so that a read by the engine would take some, and a long run.
    let moves = vec![json!({"op": "move", "by": "south", "move": 1}); 2500];
    let (replies, log) = converse(&scratch, &[vec![start()], moves].concat());
    assert!(replies[1..].iter().all(|reply| reply["legal"] == true));
    assert_eq!(log.matches("{chat").count(), 2500);
    assert_eq!(log.contains("{load"), kit.on_load.contains("{load"));
}

fn missing_pits(kit: &Kit) {
    const ASKED: [i32; 6] = [-1, 0, 1, 6, 7, 8];
    for (numbers, south, north) in [
        ("1-6 7-12", [-1, 0, 1, 6, 13, 13], [0, 0, 7, 12, 13, 14]),
        ("6-1 13-8", [14, 7, 6, 1, 0, -1], [15, 14, 13, 8, 7, 0]),
    ] {
        let (scratch, _) = with_play(kit, kit.record);
        edit(&scratch, kit.adapter, r#""1-6","#, &format!("\"{numbers}\","));
        let moves = ["south", "north"]
            .map(|by| ASKED.map(|pit| json!({"op": "move", "by": by, "move": pit})));
        let (replies, _) = converse(&scratch, &[vec![start()], moves.concat()].concat());
        let received: Vec<_> =
            replies[1..].iter().map(|reply| reply["state"]["south_store"].clone()).collect();
        assert_eq!(received, [south, north].concat(), "{numbers}");
    }
}

fn crashes(kit: &Kit) {
    let (scratch, line) = with_play(kit, kit.crash);
    scratch.write(
        "bad.yaml",
        "game: mancala\nrule: invalid-move\nscenarios:\n- {name: no pit 0, given: start, when: {move: 0, legal: false}, then: {turn: south}}\n",
    );
    let ran = scratch.gamespec(["run", "bad.yaml", "--timeout", "20"]).exits(1).says("1 crashed");
    // Native code gets its lines from glibc and binutils.
    if cfg!(all(target_os = "linux", target_env = "gnu")) || !kit.language.starts_with('c') {
        ran.says(&format!("{}:{line}", kit.engine));
    }
}

fn helpers(kit: &Kit) {
    let scratch = starter(kit.language, "mancala");
    for (old, new) in kit.helpers {
        edit(&scratch, kit.adapter, old, new);
    }
    let moves = [1, 2, 3].map(|pit| json!({"op": "move", "by": "south", "move": pit}));
    let short = json!({"op": "start", "options": {"seeds": 3, "first": "south"}});
    let requests = [&[start()], &moves[..], &[json!({"op": "choose"}), short]].concat();
    let (replies, _) = converse(&scratch, &requests);
    assert!(
        replies[1..4].iter().map(|reply| &reply["legal"]).eq([true, false, false]),
        "{replies:?}"
    );
    assert!(replies[1..4].iter().all(|reply| reply["state"] == replies[0]["state"]));
    assert_eq!(replies[4]["move"], 5);
    assert_eq!(replies[5]["unsupported"], "seeds");
}

fn any_game(kit: &Kit) {
    let scratch = starter(kit.language, "war");
    edit(&scratch, kit.engine, kit.accept, kit.refuse);
    let name = "Zoë \"Z\" \\ [1], {2}: \n\u{1}😀";
    let players = json!([{"name": name, "pile": [], "count": -3, "out": true}, {}]);
    let state = json!({"players": players, "table": ["10H", "AS"], "winner": null});
    let (replies, _) = converse(
        &scratch,
        &[
            json!({"op": "hello", "protocol": 1}),
            json!({"op": "start", "options": {"players": [name]}}),
            json!({"op": "set", "state": state}),
            json!({"op": "move", "by": null, "move": "play"}),
            json!({"op": "choose"}),
        ],
    );
    assert_eq!(replies[0]["ops"], json!(["start", "set", "move", "moves"]));
    assert_eq!(replies[1]["legal"], false);
    assert_eq!(replies[2]["state"], state);
    assert_eq!(replies[3]["legal"], true);
    assert_eq!(replies[4]["unsupported"], "choose");
}

fn two_rows() {
    let scratch = starter("javascript", "mancala");
    edit(&scratch, "adapter.cjs", "STORES_6_13", "ROWS_STORE_FIRST");
    edit(
        &scratch,
        "adapter.cjs",
        r#"require("./engine.cjs")"#,
        "{ Engine: kit.load('engine.cjs', 'Engine') }",
    );
    edit(&scratch, "engine.cjs", "module.exports", "const unused");
    edit(
        &scratch,
        "engine.cjs",
        "return true",
        "console.log(JSON.stringify(this.board)); return true",
    );
    let state = json!({
        "south": [1, 2, 3, 4, 5, 6], "south_store": 7, "north": [8, 9, 10, 11, 12, 13], "north_store": 14,
        "turn": "north", "winner": null,
    });
    let requests =
        [json!({"op": "set", "state": state}), json!({"op": "move", "by": "north", "move": 1})];
    let (replies, log) = converse(&scratch, &requests);
    assert_eq!(replies[1]["state"], state);
    assert_eq!(log, "[[7,6,5,4,3,2,1],[14,13,12,11,10,9,8]]\n");
}
