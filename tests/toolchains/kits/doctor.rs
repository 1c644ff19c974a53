//! Each mistake is put into the adapter of a correct engine, and `doctor` must name it.

use libtest_mimic::Trial;

use super::{edit, needs};
use crate::support::{Ran, Scratch};
use crate::test;

const ADAPTER: &str = "examples/engines/python/adapter.py";
const LAYOUT: &str = "kit.STORES_6_13";
const BOARD: &str = "game.ring],";

/// A name, the text to replace and its replacement, and what `doctor` must say.
const MISTAKES: &[(&str, &str, &str, &str)] = &[
    (
        "a_reversed_row",
        LAYOUT,
        "'s1 s2 s3 s4 s5 s6 S n6 n5 n4 n3 n2 n1 N'",
        "north's row is reversed",
    ),
    (
        "a_row_reversed_when_read",
        BOARD,
        "game.rows['A'][::-1] + game.ring[6:]],",
        "south's row is reversed",
    ),
    (
        "swapped_stores",
        LAYOUT,
        "'s1 s2 s3 s4 s5 s6 N n1 n2 n3 n4 n5 n6 S'",
        "the stores are swapped",
    ),
    (
        "stores_swapped_when_read",
        BOARD,
        "[game.ring[i + 7 * (i == 6) - 7 * (i == 13)] for i in range(14)]],",
        "the stores are swapped",
    ),
    ("misplaced_stores", LAYOUT, "kit.STORES_0_7", "the stores are in the wrong place"),
    ("swapped_players", r#"("A", "B")"#, "('B', 'A')", "the seats are swapped"),
    ("rows_swapped_when_read", BOARD, "game.ring[7:] + game.ring[:7]],", "the seats are swapped"),
    (
        "a_turn_swapped_when_read",
        "game.current",
        "'A' if game.current == 'B' else 'B'",
        "the seats are swapped",
    ),
    (
        "a_swapped_winner",
        "Kalah.winner",
        "lambda game: {'A': 'B', 'B': 'A'}.get(game.winner())",
        "the winner is swapped",
    ),
    ("pit_numbers_one_too_low", r#""1-6""#, "'0-5'", "off by one: asking for pit 3 empties pit 2"),
    ("pit_numbers_one_too_high", r#""1-6""#, "'2-7'", "off by one: asking for pit 2 empties pit 3"),
    ("backward_pit_numbers", r#""1-6""#, "'6-1'", "pit numbers run backwards"),
    (
        "absolute_pit_numbers",
        r#""1-6""#,
        "'1-6 8-13'",
        "north's pit numbers do not reach its own row",
    ),
    (
        "a_shared_game",
        "start=Kalah",
        "start=lambda *_, game=Kalah(): game",
        "state is shared between games",
    ),
    ("a_turn_that_is_not_set", "Kalah(first=turn)", "Kalah()", "a position reads back differently"),
    (
        "a_misread_refusal",
        "kit.refused_if_raises(IllegalMove,",
        "kit.refused_if_returns(None,",
        "is reported as refused",
    ),
    (
        "an_ending_that_outlives_its_game",
        "Kalah.winner",
        "lambda game, seen={}: seen.update(end=seen.get('end') or game.winner()) or seen['end']",
        "state is shared between games",
    ),
    ("a_misspelt_name", "game.current", "game.player", "adapter.py:15"),
];

pub fn tests() -> Vec<Trial> {
    let named = MISTAKES.iter().map(|(name, old, new, message)| {
        test(format!("kits::doctor_names_{name}"), needs("python"), move || {
            examine(ADAPTER, old, new).exits(1).says(message).says("fix: ");
        })
    });
    let unflushed = test("kits::doctor_names_output_that_is_not_flushed", needs("python"), || {
        let (flush, on_exit) = ("_replies.flush()", "os._exit = lambda _: _replies.close()");
        let ran = examine("kits/python/gamespec_kit.py", flush, on_exit);
        ran.exits(1).says("FAIL  handshake").says("flush standard output");
    });
    named.chain([unflushed]).collect()
}

fn examine(file: &str, old: &str, new: &str) -> Ran {
    let scratch = Scratch::with(&["kits/python", "examples/engines/python"]);
    edit(&scratch, file, old, new);
    let engine = format!("env PYTHONPATH=kits/python python3 {ADAPTER}");
    scratch.gamespec(["doctor", "--engine", &engine, "--timeout", "5"])
}
