//! Tournaments among Python bots: submissions, and a game of the user's own.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::Scratch;

/// Take one to three of 21 sticks; whoever takes the last one wins. As a bot it plays perfectly,
/// and so loses unless it has kept track of the game.
const STICKS: &str = r#"
import sys
import gamespec_kit as kit

def moves(game):
    return [n for n in (1, 2, 3) if n <= game["left"]]

def play(game, by, taken):
    if by != game["turn"] or taken not in moves(game):
        return False
    game["left"] -= taken
    other = "blue" if by == "red" else "red"
    game.update({"turn": other} if game["left"] else {"turn": None, "winner": by})

kit.serve(
    start=lambda options: {"left": 21, "turn": "red", "winner": None},
    set=None if "no-set" in sys.argv else dict,
    play=play,
    state=lambda game: game,
    moves=moves,
    choose=lambda game: game["left"] % 4 or 1,
)
"#;

const REFERENCE: [&str; 4] = ["--game", "sticks", "--reference", "python3 sticks.py"];

/// Plays its first pit that has seeds.
const FIRST_PIT: &str = r#"
import gamespec_kit as kit
kit.serve(set=dict, state=dict, choose=lambda s: 1 + [n > 0 for n in s[s["turn"]]].index(True))
"#;

pub fn tests() -> Vec<Trial> {
    let test = |name: &str, body: fn()| crate::test(format!("arena::{name}"), &["python3"], body);
    vec![
        test("an_own_game_is_refereed_and_a_bot_without_set_follows_the_moves", own_game),
        test("a_bot_without_choose_loses_and_is_told_why", no_choose),
        #[cfg(target_os = "linux")]
        test("submissions_are_built_and_play_contained", submissions),
    ]
}

fn with_kit() -> Scratch {
    let scratch = Scratch::with(&["kits/python/gamespec_kit.py"]);
    scratch.write("gamespec_kit.py", scratch.read("kits/python/gamespec_kit.py"));
    scratch
}

fn own_game() {
    let scratch = with_kit();
    scratch.write("sticks.py", STICKS);
    let bots = ["--bot", "set=python3 sticks.py", "--bot", "follows=python3 sticks.py no-set"];
    let flags = "--opening 0 --timeout 60 --out out --format json".split(' ');
    let command = ["tournament"].into_iter().chain(REFERENCE).chain(bots).chain(flags);
    let results = scratch.gamespec(command).exits(0).json();
    // From 21 the first player wins: one stick, then five pairs of moves that take four.
    for game in results["games"].as_array().unwrap() {
        assert_eq!([&game["winner"], &game["moves"]], [&game["first"], &json!(11)], "{game}");
    }
    scratch.gamespec(["check", "out/games"].iter().chain(&REFERENCE)).exits(0).says("2 scenarios");

    let against =
        |bot| [&["tournament", "--bot", "a=random", "--bot", bot][..], &REFERENCE].concat();
    scratch.gamespec(against("random")).exits(0).says("2 games among 2 bots");
    scratch.gamespec(against("alpha-beta")).exits(2).says("no alpha-beta bot for sticks");
}

fn no_choose() {
    let scratch = with_kit();
    scratch.write("engine.py", "import gamespec_kit as kit\nkit.serve(set=dict, state=dict)");
    let command = ["tournament", "--bot", "random", "--bot", "mine=python3 engine.py"];
    scratch.gamespec(command).exits(0).says("mine forfeited 2 games").says("lacks `choose`");
}

#[cfg(target_os = "linux")]
fn submissions() {
    let scratch = with_kit();
    let rival = scratch.path("class/plain/bot.py");
    scratch
        .write("class/plain/bot.py", FIRST_PIT)
        .write("class/peeks/bot.py", format!("open({rival:?}).read(){FIRST_PIT}"))
        .write("class/broken/bot.py", "def (")
        .write(
            "assignment.yaml",
            "game: mancala\ntimeout: 60\noverlay: [gamespec_kit.py]\n\
             engine: {build: python3 -m py_compile bot.py, run: python3 bot.py}\n",
        );
    let endings_of_peeks = |flags: &str| -> Vec<Value> {
        let command = format!("tournament assignment.yaml class --format json {flags}");
        let results = scratch.gamespec(command.split_whitespace()).exits(0).json();
        assert_eq!(results["absent"][0]["name"], "broken");
        results["games"].as_array().unwrap().iter().map(|game| game["ending"].clone()).collect()
    };
    assert_eq!(endings_of_peeks(""), ["crash", "crash"]);
    assert_eq!(endings_of_peeks("--uncontained"), ["finished", "finished"]);
}
