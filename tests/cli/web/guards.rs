//! What the server refuses, and what it leaves alone.

use rstest::rstest;

use super::{CAPTURE, Served, between};
use crate::support::{Scratch, reference};

#[rstest]
#[case("Host: course.example")]
#[case("Host: localhost.course.example:80")]
#[case("Origin: http://course.example")]
#[case("Origin: http://127.0.0.1:1")]
#[case("Origin: null")]
#[case("Sec-Fetch-Site: cross-site")]
#[case("Sec-Fetch-Site: same-site")]
fn a_request_from_elsewhere_is_refused(#[case] header: &str) {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &[]);
    served.send("GET /", &[header], "").exits(403).never_says("south");
    served.send("POST /save", &[header, "Sec-Fetch-Dest: document"], CAPTURE).exits(403);
    assert!(!scratch.path("scenarios").exists());
}

#[test]
fn a_link_on_another_site_opens_the_board_but_a_get_never_writes() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &[]);
    let followed = ["Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"];
    served.send("GET /", &followed, "").exits(200).says("frame-ancestors 'none'");
    served.send(&format!("GET /save?{CAPTURE}"), &followed, "").exits(405);
    assert!(!scratch.path("scenarios").exists());
}

#[test]
fn a_link_cannot_name_a_command() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &[]);
    for name in ["engine", "reference", "submission"] {
        served.get(&format!("/?{name}=touch+ran")).exits(400).says("unknown");
    }
    assert!(!scratch.path("ran").exists());
}

#[test]
fn large_requests_are_refused_and_the_server_goes_on() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &[]);
    served.post("/save", &format!("name={}", "x".repeat(66_000))).exits(413);
    served.get(&format!("/?title={}", "x".repeat(66_000))).exits(414);
    served.get(&format!("/?moves={}1", "1,".repeat(5000))).exits(400).says("5000 moves at most");
    served.get("/").exits(200);
}

#[test]
fn a_saved_scenario_stays_in_its_folder_and_replaces_nothing() {
    let scratch = Scratch::new();
    scratch.write("mine/capture-up.yaml", "# by hand\n");
    let served = Served::start(&scratch, &["--out", "mine"]);
    served.post("/save", &format!("{CAPTURE}&name=../../up")).exits(200);
    assert_eq!(scratch.read("mine/capture-up.yaml"), "# by hand\n");
    assert!(scratch.read("mine/capture-up-2.yaml").contains("south_store: 9"));
    served.post("/save", &format!("{CAPTURE}&name={}", "%F0%A0%80%80".repeat(300))).exits(200);
    assert_eq!(scratch.path("").read_dir().unwrap().count(), 1);
    assert_eq!(scratch.path("mine").read_dir().unwrap().count(), 3);
}

#[test]
fn only_the_snapshot_that_was_shown_can_be_accepted() {
    let scratch = Scratch::new();
    scratch.write(
        "a.yaml",
        "game: mancala\nrule: sow\nscenarios:\n  - {name: one, given: start, when: 1}\n",
    );
    scratch.gamespec(["run", "a.yaml", "--review"]).exits(1);
    let served = Served::start(&scratch, &["a.yaml"]);
    let page = served.get("/snapshots").exits(200).stdout;
    let id = between(&page, r#"name="snapshot" value=""#, "\"");
    scratch.write("snapshots/a__one.snap.new", "changed since\n");
    for named in [id, "snapshots/a__one.snap", "a.yaml"] {
        served.post("/snapshots", &format!("verdict=accept&snapshot={named}")).exits(400);
    }
    assert!(!scratch.path("snapshots/a__one.snap").exists());
}

#[cfg(unix)]
#[test]
fn many_games_keep_few_engine_processes() {
    let scratch = Scratch::new();
    scratch.write("engine.sh", format!("echo $$ >>pids\nexec {}\n", reference("mancala")));
    let served = Served::start(&scratch, &["--engine", "sh engine.sh"]);
    for seeds in 1..=10 {
        served.get(&format!("/?seeds={seeds}")).exits(200).says("south to move");
    }
    served.get("/?seeds=10&moves=1").exits(200).says("north to move");
    let pids = scratch.read("pids");
    assert_eq!(pids.lines().count(), 10, "a game goes on in the process that began it");
    let is_alive = |pid: &&str| {
        scratch
            .command("sh")
            .args(["-c", &format!("kill -0 {pid}")])
            .output()
            .unwrap()
            .status
            .success()
    };
    assert_eq!(pids.lines().filter(is_alive).count(), 4);
}

#[test]
fn a_port_that_is_taken_is_an_error() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch, &[]);
    let port = served.address.split_once(':').unwrap().1;
    scratch.gamespec(["serve", "--port", port]).exits(2).says("cannot listen");
}
