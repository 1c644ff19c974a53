//! What a link shows, and what the referee makes of it.

use rstest::rstest;

use super::{CAPTURE, Served, between, unescaped};
use crate::support::{Scratch, gamespec, reference};

#[rstest]
#[case("game=cannon&board=5W5/////////4B5", "rank 9 has more than 10 points")]
#[case("game=cannon&bord=5W4/////////4B5", "did you mean `board`?")]
#[case("south=1,2,3&north=4,4,4,4,4,4&south_store=0&north_store=0", "expected 6 numbers, found 3")]
#[case("south=4,4,4,4,4,4", "`north`")]
#[case("moves=3,x", "a move is a pit number")]
#[case("moves=3%5D", "`3]`")]
#[case("at=-1", "expected a number of moves")]
#[case("rules=clasroom", "did you mean `classroom`?")]
#[case("game=chess", "unknown game `chess`")]
#[case("bot=east", "unknown side `east`")]
fn a_bad_link_says_what_is_wrong(#[case] query: &str, #[case] message: &str) {
    let scratch = Scratch::new();
    Served::start(&scratch, &[]).get(&format!("/?{query}")).exits(400).says(message);
}

#[rstest]
#[case("moves=3", "south moves again")]
#[case(CAPTURE, "south captures 6 seeds")]
#[case("moves=3,3", "refused: that pit is empty")]
#[case("rules=forfeit&moves=7", "north wins")]
#[case("seeds=3&first=north&moves=4,1&at=1", "north pit 4: 0 seeds")]
#[case("game=war&players=Ann", "at least two players")]
#[case("game=war&players=A,B,C&deck=7S,7H,2C,3D,4C,5D&moves=play", "C, bystander, 1 card")]
#[case("game=war&players=A,B,C&deck=AS,7H,2C,KD,4C,5D&moves=play,play", "C, viewer, 0 cards")]
// Ann's A 3 against Bob's 2 K: each wins a battle, and then holds the other's low card.
#[case("game=war&deck=AS,2S,3S,KS&move=play&repeat=on", "after move 4 is the one at the start")]
#[case("game=war&moves=play,play", ">After move 2<")]
#[case("game=cannon&board=5W4/////3wb5////4B5+w", "white to move")]
#[case("game=cannon&board=5W4/////3wb5////4B5+B", "black to move")]
#[case("game=cannon&board=5W4/////4b5////4B5+w", "white has no legal move")]
fn a_link_replays_its_game(#[case] query: &str, #[case] shown: &str) {
    let scratch = Scratch::new();
    Served::start(&scratch, &[]).get(&format!("/?{query}")).exits(200).says(shown);
}

#[rstest]
#[case("moves=1,2&move=abc", "a move is a pit number")]
#[case("moves=1,2&at=x", "expected a number of moves")]
fn the_game_outlives_an_error(#[case] query: &str, #[case] message: &str) {
    let scratch = Scratch::new();
    let page = Served::start(&scratch, &[]).get(&format!("/?{query}"));
    page.exits(400).says(message).says("south pit 1: 0 seeds").says(r#"id="turn-2""#);
}

#[rstest]
#[case("moves=1,2,4", "sow")]
#[case("rules=no-capture&moves=1,2,4", "sow")]
#[case(CAPTURE, "capture")]
#[case(&format!("rules=no-capture&{CAPTURE}"), "sow")]
#[case(&CAPTURE.replace("5,4", "0,4"), "sow")]
#[case(&format!("rules=capture%3Dalways&{}", CAPTURE.replace("5,4", "0,4")), "capture")]
#[case("moves=3", "extra-turn")]
#[case("rules=extra-turn%3Dnone&moves=3", "sow")]
fn a_move_is_listed_under_the_rule_that_acted(#[case] query: &str, #[case] rule: &str) {
    let scratch = Scratch::new();
    let page = Served::start(&scratch, &[]).get(&format!("/?{query}")).exits(200).stdout;
    let listed = between(&page, r#"aria-current="step""#, "</button>");
    assert!(listed.ends_with(&format!(">{rule}</span>")), "{listed}");
}

/// The lengths come from a simulation of War that shares no code with the reference.
#[test]
fn war_is_played_to_its_end_or_to_a_cycle() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &["--game", "war"]);
    let play_out =
        |deck: &str| served.get(&format!("/?deck={deck}&move=play&repeat=on")).exits(200);
    let cycling = "4D,4H,9C,2C,9D,5C,5D,JC,2S,QS,10C,9S,3S,KC,QC,10D,AS,8H,JH,8C,4C,6S,3C,KH,QD,6H,\
        3D,7S,10H,2H,3H,6D,JD,8S,7C,KD,2D,5S,QH,AC,7D,AH,6C,9H,4S,AD,10S,8D,5H,KS,JS,7H";
    play_out(cycling).says("never ends").says("after move 119 is").never_says("Play to the end");
    let longer_than_a_link = "10S,AS,10H,4H,10D,QC,KH,9H,QS,9S,7S,3C,KC,AD,6H,8C,QH,JC,3H,JH,8S,7D,\
        4C,3S,5D,AC,JD,6C,6S,8H,6D,9D,2C,7C,JS,2H,QD,3D,AH,4S,4D,8D,5C,10C,9C,2D,2S,KD,KS,7H,5H,5S";
    let page = play_out(longer_than_a_link).stdout;
    let link = unescaped(between(&page, r#"data-link=""#, "\""));
    served.get(&link).says(" wins</h1>").says(r#"aria-current="step"><span class="faint">5053<"#);
}

#[test]
fn a_capture_that_is_missed_is_about_capturing_even_where_it_would_win() {
    let (scratch, engine) = (Scratch::new(), reference("cannon --fault no-side-capture"));
    let served = Served::start(&scratch, &["--game", "cannon", "--engine", &engine]);
    for moves in ["", "e4-d4"] {
        let link = format!("game=cannon&board=5W4/////3wb5///b9/4B5&turn=black&moves={moves}");
        served.get(&format!("/?{link}")).says(r#"class="rule"><b>capture<"#);
        served.post("/save", &link).says("rule: capture");
    }
}

#[test]
fn only_an_engine_that_takes_a_position_is_offered_the_references_board() {
    let (scratch, faulty) = (Scratch::new(), reference("mancala --fault no-extra-turn"));
    let page = |flags: &[&str]| Served::start(&scratch, flags).get("/?moves=3").says("disagree");
    page(&["--engine", &faulty]).says("Go on from");
    page(&["--engine", &faulty, "--waive", "set"]).never_says("Go on from");
    if cfg!(unix) {
        let hides_set = r#"while read -r line; do echo "$line" | sed 's/"set",//'; done"#;
        scratch.write("engine.sh", format!("{faulty} | {hides_set}"));
        page(&["--engine", "sh engine.sh"]).never_says("Go on from");
    }
}

#[rstest]
#[case("mancala", "out-of-turn@north")]
#[case("mancala", "no-sweep")]
#[case("cannon", "retreat-jumps")]
#[case("cannon", "play-after-end")]
fn a_failed_scenario_leads_to_a_dispute_that_can_be_saved(#[case] game: &str, #[case] fault: &str) {
    saves_its_disputes(game, fault);
}

#[test]
fn every_war_fault_is_saved_as_a_scenario_that_only_the_fault_fails() {
    let audit = gamespec(["audit", "--game", "war", "--format", "json"]).json();
    let faults = audit["caught"].as_array().unwrap();
    assert!(faults.len() >= 35);
    faults.iter().for_each(|fault| saves_its_disputes("war", fault.as_str().unwrap()));
}

fn saves_its_disputes(game: &str, fault: &str) {
    let (scratch, engine) = (Scratch::new(), reference(&format!("{game} --fault {fault}")));
    let served = Served::start(&scratch, &["--game", game, "--engine", &engine]);
    let page = served.get("/scenarios").exits(200).stdout;
    for rest in page.split(r#"✗ failed</span> <a href="/?"#).skip(1).take(3) {
        let link = between(rest, "", "\"").replace("&#38;", "&");
        served
            .get(&format!("/?{link}"))
            .exits(200)
            .says("Save as a scenario")
            .says(r#"id="dispute""#);
        served.post("/save", &link).exits(200);
    }
    scratch.gamespec(["check", "scenarios"]).exits(0);
    let run = scratch.gamespec(["run", "scenarios", "--engine", &engine, "--format", "json"]);
    assert_eq!(run.exits(1).json()["summary"]["passed"], 0, "{fault}");
}

#[test]
fn the_page_lists_no_hidden_scenario() {
    let scratch = crate::hidden::course("specs/secret");
    for flags in [&[][..], &["specs"], &["--out", "specs"]] {
        Served::start(&scratch, flags)
            .get("/scenarios")
            .exits(200)
            .says("shown")
            .says("Left out 1 hidden file")
            .never_says("zebra");
    }
}

#[rstest]
#[case("mancala")]
#[case("cannon")]
#[case("war")]
fn every_built_in_scenario_has_a_link_that_opens(#[case] game: &str) {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &["--game", game]);
    let page = served.get("/scenarios").exits(200).stdout;
    let links: Vec<_> = page
        .split("✓ passed</span> <a ")
        .skip(1)
        .map(|rest| between(rest, "href=\"", "\""))
        .collect();
    assert!(links.len() > 20);
    for link in links {
        let link = link.replace("&#38;", "&").replace("&at=0", "");
        let page = served.get(&link);
        assert_eq!(page.code, Some(200), "{link}: {}", between(&page.stdout, "<pre", "</pre>"));
        page.never_says(r#"id="dispute""#);
    }
}

#[test]
fn a_scenario_saved_under_other_rules_is_limited_to_them() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &[]);
    served
        .post("/save", &format!("rules=no-capture&{CAPTURE}"))
        .exits(200)
        .says("--rules no-capture");
    scratch.gamespec(["run", "scenarios", "--rules", "no-capture"]).exits(0);
    scratch.gamespec(["run", "scenarios"]).exits(2).says("no scenario applies");
}

#[test]
fn an_engine_plays_only_its_own_game() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &["--engine", &reference("mancala")]);
    served.get("/?game=cannon").exits(400).says("the engine plays `mancala`");
}
