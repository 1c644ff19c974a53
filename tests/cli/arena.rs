//! Built-in bots and tournaments.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Scratch, gamespec, reference};

fn tournament(scratch: &Scratch, bots: &[&str], flags: &str) -> crate::support::Ran {
    let bots = bots.iter().flat_map(|bot| ["--bot", bot]);
    scratch.gamespec(["tournament"].into_iter().chain(bots).chain(flags.split_whitespace()))
}

fn results(bots: &[&str], flags: &str) -> Value {
    tournament(&Scratch::new(), bots, &format!("{flags} --format json")).exits(0).json()
}

fn games(results: &Value) -> &[Value] {
    results["games"].as_array().unwrap()
}

#[rstest]
#[case("mancala")]
#[case("cannon")]
fn alpha_beta_beats_random_in_nine_games_of_ten(#[case] game: &str) {
    let results = results(&["random", "alpha-beta"], &format!("--game {game} --rounds 5"));
    assert_eq!(games(&results).len(), 10);
    assert_eq!(results["standings"][0]["name"], "alpha-beta");
    assert!(results["standings"][0]["wins"].as_u64() >= Some(9), "{results}");
}

#[test]
fn the_seed_alone_decides_the_games() {
    let first = results(&["a=random", "b=random", "c=random"], "--rounds 3 --seed 7 --jobs 1");
    let again = results(&["c=random", "a=random", "b=random"], "--rounds 3 --seed 7 --jobs 4");
    let other = results(&["a=random", "b=random", "c=random"], "--rounds 3 --seed 8");
    assert_eq!(first, again);
    assert_ne!(first["games"], other["games"]);
}

#[test]
fn every_pair_meets_from_both_seats_and_the_tables_add_the_games_up() {
    let results = results(&["a=random", "b=random", "c=random"], "--rounds 4");
    let standings = results["standings"].as_array().unwrap();
    let between = |one: &Value, other: &Value| -> Vec<_> {
        games(&results).iter().filter(|g| g["first"] == *one && g["second"] == *other).collect()
    };
    let mut totals = Vec::new();
    for (row, standing) in standings.iter().enumerate() {
        let name = &standing["name"];
        let mut total = 0.0;
        for (column, rival) in standings.iter().enumerate().filter(|(at, _)| *at != row) {
            assert_eq!(between(name, &rival["name"]).len(), 4);
            let played = [between(name, &rival["name"]), between(&rival["name"], name)].concat();
            let points = |game: &&Value| match &game["winner"] {
                Value::Null => 0.5,
                winner => f64::from(winner == name),
            };
            let points: f64 = played.iter().map(points).sum();
            assert_eq!(results["cross_table"][row][column], points);
            total += points;
        }
        let [wins, draws, losses] =
            ["wins", "draws", "losses"].map(|key| standing[key].as_f64().unwrap());
        assert_eq!((wins + draws / 2.0, wins + draws + losses), (total, 16.0));
        totals.push(total);
    }
    assert!(totals.is_sorted_by(|one, next| one >= next));
}

#[test]
fn a_game_at_the_move_limit_is_a_draw() {
    let results = results(&["a=random", "b=random"], "--game cannon --max-moves 6");
    assert_eq!(results["standings"][0], json!({"name": "a", "wins": 0, "draws": 2, "losses": 0}));
    assert!(games(&results).iter().all(|g| g["ending"] == "move_limit" && g["moves"] == 6));
}

#[rstest]
#[case("--game mancala")]
#[case("--game mancala --rules forfeit")]
#[case("--game cannon")]
fn saved_games_are_scenarios_that_replay(#[case] flags: &str) {
    let scratch = Scratch::new();
    tournament(&scratch, &["a=random", "b: #2=random"], &format!("{flags} --out out")).exits(0);
    let check = format!("check out/games {flags}");
    scratch.gamespec(check.split(' ')).exits(0).prints_as_before();
}

#[test]
fn each_round_has_its_own_opening_which_both_seats_get() {
    let scratch = Scratch::new();
    let flags = "--rounds 4 --opening 3 --max-moves 3 --out out --format json";
    let results = tournament(&scratch, &["a=random", "b=random"], flags).exits(0).json();
    let opening = |game: &Value| {
        let text = scratch.read(&format!("out/{}", game["file"].as_str().unwrap()));
        text.lines().find(|line| line.contains("when:")).unwrap().to_owned()
    };
    let mut openings: Vec<_> = games(&results).iter().map(opening).collect();
    assert!(openings.chunks(2).all(|round| round[0] == round[1]));
    openings.sort();
    openings.dedup();
    assert_eq!(openings.len(), 4);
}

#[test]
fn a_second_tournament_replaces_the_first_ones_games_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write("out/games/notes.txt", "mine");
    tournament(&scratch, &["a=random", "b=random", "c=random"], "--out out").exits(0);
    tournament(&scratch, &["a=random", "z=random"], "--out out").exits(0);
    assert_eq!(std::fs::read_dir(scratch.path("out/games")).unwrap().count(), 3);
    assert_eq!(scratch.read("out/games/notes.txt"), "mine");
}

#[test]
fn a_name_stays_text_in_the_page_and_the_spreadsheet() {
    let scratch = Scratch::new();
    tournament(&scratch, &["<b>../x=random", "+1,2=random"], "--out out").exits(0);
    assert!(!scratch.read("out/tournament.html").contains("<b>../x"));
    assert!(scratch.read("out/standings.csv").contains("\"'+1,2\""));
    assert!(scratch.path("out/games/0001-1-2-v-b-x.yaml").exists());
}

#[test]
fn the_reference_engine_can_be_a_bots_command() {
    let strong = format!("strong={}", reference("mancala"));
    let weak = format!("weak={}", reference("mancala --bot random --seed 3"));
    let results = results(&[&strong, &weak], "--timeout 60");
    assert_eq!(
        results["standings"][0],
        json!({"name": "strong", "wins": 2, "draws": 0, "losses": 0})
    );
    assert!(games(&results).iter().all(|game| game["ending"] == "finished"));
}

#[rstest]
#[case(&["random"], "")]
#[case(&["random", "random"], "")]
#[case(&["random", "=random"], "")]
#[case(&["random", "mine"], "")]
#[case(&["random", "a=alphabeta"], "")]
#[case(&["random", "a=no-such-program"], "")]
#[case(&["a=random", "b=random"], "--game war")]
#[case(&["a=random", "b=random"], "--game nim")]
#[case(&["a=random", "b=random"], "--rounds 0")]
fn a_wrong_set_up_is_explained(#[case] bots: &[&str], #[case] flags: &str) {
    tournament(&Scratch::new(), bots, flags).exits(2).prints_as_before();
}

#[test]
fn a_game_without_a_search_has_only_the_random_bot() {
    gamespec(["engine", "war", "--bot", "alpha-beta"]).exits(2).prints_as_before();
}

#[cfg(unix)]
mod misbehaving {
    use super::*;

    /// Takes any position, and runs its first argument when it is asked to choose.
    const BOT: &str = r#"
        while read -r line; do
            id=${line#*\"id\":}; id=${id%%[!0-9]*}
            case $line in
                *hello*) echo "{\"id\":$id,\"protocol\":1,\"ops\":[\"set\",\"choose\"]}" ;;
                *choose*) eval "$1" ;;
                *) echo "{\"id\":$id,\"state\":{}}" ;;
            esac
        done"#;

    const CRASHES: &str = "crashes=sh bot.sh 'echo out of ideas >&2; exit 3'";
    const HANGS: &str = "hangs=sh bot.sh 'sleep 600'";
    const CHEATS: &str = r#"cheats=sh bot.sh 'echo "{\"id\":$id,\"move\":7}"'"#;

    #[test]
    fn a_crash_a_hang_and_an_illegal_move_each_lose_that_game_only() {
        let scratch = Scratch::new();
        scratch.write("bot.sh", BOT);
        let bots = ["alpha-beta", "random", CRASHES, HANGS, CHEATS];
        let flags = "--timeout 2 --jobs 8 --out out --format json";
        let results = tournament(&scratch, &bots, flags).exits(0).json();
        assert_eq!(games(&results).len(), 20);
        for game in games(&results) {
            let loser = if game["winner"] == game["first"] { "second" } else { "first" };
            let ending = match game[loser].as_str().unwrap() {
                "crashes" => "crash",
                "hangs" => "timeout",
                "cheats" => "illegal_move",
                _ => "finished",
            };
            assert_eq!(game["ending"], ending, "{game}");
        }
        let best = json!([
            {"name": "alpha-beta", "wins": 8, "draws": 0, "losses": 0},
            {"name": "random", "wins": 6, "draws": 0, "losses": 2},
        ]);
        assert_eq!(results["standings"].as_array().unwrap()[..2], best.as_array().unwrap()[..]);
        scratch.gamespec(["check", "out/games"]).exits(0).prints_as_before();
    }

    #[test]
    fn a_forfeit_is_explained_with_the_bots_own_output() {
        let scratch = Scratch::new();
        scratch.write("bot.sh", BOT);
        tournament(&scratch, &["random", CRASHES, CHEATS], "--timeout 60")
            .exits(0)
            .prints_as_before();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_project_without_an_adapter_is_told_why_it_cannot_play() {
    let scratch = Scratch::with(&["examples/no-adapter"]);
    let class = ["examples/no-adapter/assignment.yaml", "examples/no-adapter/submissions"];
    let flags = ["--format", "json", "--bot", "a=random", "b=random"];
    let results =
        scratch.gamespec(["tournament"].iter().chain(&class).chain(&flags)).exits(0).json();
    assert_eq!(games(&results).len(), 2);
    let absent = results["absent"].as_array().unwrap();
    assert_eq!(absent.len(), 5);
    assert!(absent.iter().all(|one| one["message"].as_str().unwrap().contains("no adapter")));
}
