//! Games in the terminal.

use std::collections::BTreeSet;
use std::fs::File;

use crate::support::{BINARY, Ran, Scratch, reference};

fn play(flags: &[&str], typed: impl AsRef<[u8]>) -> Ran {
    let scratch = Scratch::new();
    let input = File::open(scratch.write("typed", typed).path("typed")).unwrap();
    Ran::of(scratch.command(BINARY).arg("play").args(flags).stdin(input))
}

/// With one seed a pit. South captures twice and sows four into its store; north sows three into
/// its own, and has one left to sweep.
const WHOLE_GAME: &str = "6 5 6 4 2 2 3 5 6 3 1 4 4 5 6 5 6";

#[test]
fn a_whole_game_ends_with_the_score_and_the_winner() {
    play(&["seeds=1"], WHOLE_GAME.replace(' ', "\n"))
        .exits(0)
        .says("        1    2    3    4    5    6  store")
        .says("south moves again")
        .says("south captures 2 seeds")
        .says("Score: south 8, north 4\nResult: south wins");
}

#[test]
fn equal_stores_are_a_draw() {
    let position = ["south=0,0,0,0,0,1", "north=0,0,2,0,0,0", "south_store=23", "north_store=22"];
    play(&position, "6\n").exits(0).says("Score: south 24, north 24\nResult: a draw");
}

#[test]
fn mistyped_input_is_asked_for_again_and_never_forfeits() {
    play(&["--rules", "forfeit"], b"three\n\n3 4\n3,4\n2.5\n[\n\xff\x1b\n 3 \r\nq\n")
        .exits(0)
        .says("a move is a pit number")
        .says("The legal moves are: 1 2 3 4 5 6")
        .says("one move at a time")
        .says("south sows 4 seeds from pit 3")
        .says("left unfinished")
        .never_says("\x1b")
        .never_says("forfeits");
}

#[test]
fn a_bad_pit_is_refused_or_forfeits_as_the_rules_say() {
    play(&[], "3\n3\n7\n99999999999\n")
        .exits(0)
        .says("refused: that pit is empty")
        .never_says("Result");
    play(&["--rules", "forfeit"], "3\n3\n")
        .exits(0)
        .says("south plays 3, and forfeits: that pit is empty")
        .says("Score: south 0, north 48\nResult: north wins");
}

#[test]
fn the_first_player_can_be_left_to_chance() {
    let first =
        |seed: u32| play(&["--first", "random", "--seed", &seed.to_string()], "").exits(0).stdout;
    assert_eq!((0..10).map(first).collect::<BTreeSet<_>>().len(), 2);
    assert_eq!(first(3), first(3));
    play(&["--game", "cannon", "--first", "random"], "")
        .exits(2)
        .says("no choice of who moves first");
}

#[test]
fn a_bot_answers_and_bots_finish_a_game() {
    play(&["--bot", "north"], "1\n").exits(0).says("north sows").never_says("\nnorth (");
    play(&["--game", "cannon", "--bot", "all", "--level", "random", "--seed", "1"], "")
        .exits(0)
        .says("Result: ");
}

#[test]
fn war_goes_on_at_each_enter() {
    play(&["--game", "war", "players=Ann,Bo", "deck=AS,2H,KS,3H"], "\n\n")
        .exits(0)
        .says("Ann turns up K♠, Bo turns up 3♥")
        .says("Score: Ann 4, Bo 0\nResult: Ann wins");
    play(&["--game", "war", "players=Ann,Ann"], "").exits(2).says("the same name");
}

#[test]
fn a_game_that_cannot_end_says_why() {
    play(&["--game", "war", "--bot", "all", "deck=AS,2S,3S,KS"], "")
        .exits(0)
        .says("cycle of 4 moves");
    play(&["--game", "cannon", "board=5W4/////4b5////4B5 w"], "").says("white has no legal move");
}

#[test]
fn a_wrong_engine_ends_the_game_with_a_diff() {
    play(&["--engine", &reference("mancala --fault no-extra-turn")], "3\n1\n")
        .exits(1)
        .says("disagree when south plays 3")
        .says("Rule `extra-turn`")
        .says("- turn: south\n+ turn: north");
}
