//! Wrong input exits 2 and says where and why; files as people really save them just work.

use rstest::rstest;

use crate::running::{EXAMPLE, file_of, run};
use crate::support::{Scratch, gamespec};

#[rstest]
#[case::syntax("[1, 0, 4, 4, 4, 4]", "[1, 0, 4, 4, 4, 4")]
#[case::unknown_key("    when: 1", "    wehn: 1")]
#[case::unknown_field("south_store: 9", "south_stor: 9")]
#[case::repeated_key("south_store: 9", "south_store: 9\n      south_store: 8")]
#[case::repeated_in_other_case("south_store: 9", "south_store: 9\n      South_Store: 8")]
#[case::repeated_name(
    "the emptied pit cannot be played again",
    "a lone seed takes the pit opposite"
)]
#[case::five_pits("[4, 4, 4, 4, 5, 4]", "[4, 4, 4, 4, 5]")]
#[case::negative("north_store: 3", "north_store: -3")]
#[case::fraction("north_store: 3", "north_store: 2.5")]
#[case::four_billion("[1, 0, 4, 4, 4, 4]", "[4000000000, 0, 4, 4, 4, 4]")]
#[case::missing_field("      north_store: 3\n", "")]
#[case::unknown_game("game: mancala", "game: mankala")]
#[case::game_without_rules("game: mancala", "game: chess")]
#[case::unknown_rule("rule: capture", "rule: captures")]
#[case::unknown_option("{capture: [", "{captur: [")]
#[case::unknown_value("always]", "allways]")]
#[case::unknown_side("by: north", "by: nort")]
#[case::empty_then("then: {south_store: 2, turn: north}", "then: {}")]
#[case::blank_then("then: {south_store: 2, turn: north}", "then:")]
#[case::bad_move("      - 4", "      - four")]
#[case::number_in_a_list("      - 4", "      - 4.5")]
#[case::bad_flag("both_seats: true", "both_seats: maybe")]
#[case::turn_and_winner(
    "      turn: south\n    when",
    "      turn: south\n      winner: north\n    when"
)]
#[case::tab("    when: 1", "\twhen: 1")]
#[case::pasted_code_fence("game: mancala", "```yaml\ngame: mancala")]
#[case::curly_quotes("by: north", "by: “north”")]
fn a_faulty_file_is_named_with_its_line_and_cause(#[case] from: &str, #[case] to: &str) {
    assert!(EXAMPLE.contains(from));
    run(EXAMPLE.replacen(from, to, 1), &[]).exits(2).prints_as_before();
}

#[test]
fn every_faulty_file_is_reported_in_one_run() {
    let scratch = Scratch::new();
    scratch
        .write("s/a.yaml", "game: [")
        .write("s/b.yaml", EXAMPLE)
        .write("s/c.yaml", "")
        .write("s/d.yaml", file_of("  []"));
    scratch.gamespec(["run", "s", "gone.yaml"]).exits(2).prints_as_before().never_says("b.yaml");
}

#[rstest]
#[case(&["rulez.yaml"])]
#[case(&["--name", "nothing like it"])]
#[case(&["--rule", "sowing"])]
#[case(&["--tag", "basik"])]
#[case(&["--rules", "no-capture"])]
#[case(&["--rules", "capture"])]
#[case(&["--rules", "classroom,capture=never"])]
#[case(&["--waive", "trun"])]
#[case(&["--waive", "set,start"])]
#[case(&["--game", "cannon"])]
#[case(&["--timeout", "-1"])]
#[case(&["--timeout", "NaN"])]
#[case(&["--engine", "no-such-program-anywhere"])]
fn a_wrong_flag_exits_2(#[case] flags: &[&str]) {
    run(EXAMPLE, flags).exits(2).prints_as_before();
}

#[test]
fn an_unknown_fault_is_refused() {
    gamespec(["engine", "mancala", "--fault", "no-swep"]).exits(2).prints_as_before();
    gamespec(["engine", "mancala", "--fault", "no-sweep@east"]).exits(2).prints_as_before();
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[rstest]
#[case::bom(|text: &str| format!("\u{feff}{text}").into())]
#[case::crlf(|text: &str| text.replace('\n', "\r\n").into())]
#[case::utf16_le(|text: &str| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes))]
#[case::utf16_be(|text: &str| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes))]
#[case::utf16_without_bom(|text: &str| utf16(text, u16::to_le_bytes))]
#[case::windows_1252(|text: &str| text.chars().map(|letter| if letter == '€' { 0x80 } else { letter as u8 }).collect())]
#[case::trailing_spaces(|text: &str| text.replace('\n', "  \n").into())]
#[case::non_breaking_spaces(|text: &str| text.replace(' ', "\u{a0}").into())]
#[case::quoted_numbers(|text: &str| text.replace(": 3", ": '3'").replace("[1, 0", "[\"1\", \"0\"").replace("when: 1", "when: '1'").into())]
#[case::letter_case(|text: &str| text.replace("south", "South").replace("given", "Given").replace("mancala", "MANCALA").replace("false", "No").into())]
#[case::separators(|text: &str| text.replace("needs-opposite", "Needs opposite").replace("both_seats", "both-seats").into())]
#[case::document_markers(|text: &str| format!("---\n{text}...\n---\n# nothing\n").into())]
#[case::anchors(|text: &str| text.replace("south_store: 3", "south_store: &s 3").replace("north_store: 3", "<<: {<<: {north_store: *s}}").into())]
fn a_file_as_people_save_it_gives_the_same_result(#[case] save: fn(&str) -> Vec<u8>) {
    // Failing, so that a misread value would show in the message.
    let text =
        EXAMPLE.replace("a lone seed", "café for 2€").replace("south_store: 9", "south_store: 8");
    let result = |file: Vec<u8>| {
        let mut report = run(file, &["--format", "json"]).exits(1).json();
        report["scenarios"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|one| one["line"].take().as_u64().map_or((), drop));
        report
    };
    assert_eq!(result(save(&text)), result(text.clone().into()));
}

#[test]
fn a_folder_may_hold_yml_several_documents_and_clutter() {
    let (scratch, one) = (Scratch::new(), "  - {name: x, given: start, then: {turn: south}}");
    scratch.write(
        "mes règles/a b.YML",
        format!("{EXAMPLE}---\n{}", file_of(one).replace("sow", "Extra turn")),
    );
    scratch.write("mes règles/deep/c.yaml", file_of(one).replace("sow", "extra_turn"));
    for clutter in [
        "._a.yaml",
        "a.yaml~",
        "#a.yaml#",
        ".#a.yaml",
        "a.yaml.bak",
        "~$a.yaml",
        ".git/a.yaml",
        "gamespec.yaml",
    ] {
        scratch.write(&format!("mes règles/{clutter}"), "\0\u{5}[");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", scratch.path("mes règles/deep/loop")).unwrap();
    scratch.gamespec(["run", "mes règles"]).exits(0).prints_as_before();
}

#[rstest]
#[case::flow_nesting(format!("game: {}", "[".repeat(200_000)))]
#[case::block_nesting(format!("{}x", "- ".repeat(5000)))]
#[case::wide_aliases(format!("a: &a [{}]\nb: [{}]", "1,".repeat(3000), "*a,".repeat(3000)))]
#[case::deep_aliases((1..30).fold("a0: &a0 [x]\n".to_owned(), |text, n| format!("{text}a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9))))]
#[case::steps(file_of(&format!("  - {{name: x, given: start, when: [{}]}}", "1,".repeat(10_001))))]
#[case::one_huge_scenario(file_of(&format!("  - {{name: x, given: start, when: [{}]}}", "1,".repeat(3 << 20))))]
#[case::seeds(file_of("  - {name: x, given: {start: {seeds: 1e30}}}"))]
fn past_a_limit_comes_a_refusal(#[case] file: String) {
    assert!(run(file, &[]).exits(2).prints_as_before().stderr.len() < 2000);
}

#[test]
fn a_huge_file_is_refused_unread() {
    let scratch = Scratch::new();
    std::fs::File::create(scratch.path("big.yaml")).unwrap().set_len(1 << 30).unwrap();
    scratch.gamespec(["run", "big.yaml"]).exits(2).prints_as_before();
}

#[cfg(target_os = "linux")]
mod output {
    use std::fs::File;

    use crate::running::file_of;
    use crate::support::{BINARY, Ran, Scratch};

    #[test]
    fn a_closed_pipe_is_a_clean_error() {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let scratch = Scratch::new();
        Ran::of(scratch.command(BINARY).args(["run", "--list"]).stdout(writer))
            .exits(2)
            .says("Broken pipe")
            .never_says("panicked");
    }

    #[test]
    fn a_full_disk_is_a_clean_error() {
        let scratch = Scratch::new();
        Ran::of(scratch.command(BINARY).arg("run").stdout(File::create("/dev/full").unwrap()))
            .exits(2)
            .says("No space left");
    }

    /// A limit on file size stands in for the full disk, and binds root too.
    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_other() {
        let scratch = Scratch::new();
        scratch
            .write("a.yaml", file_of("  - {name: x, given: start, when: [1, 2, 3]}"))
            .write("snapshots/a__x.snap", "old");
        let line = "trap '' XFSZ; ulimit -f 1; gamespec run a.yaml --accept";
        Ran::of(scratch.command("sh").args(["-c", line])).exits(2).prints_as_before();
        assert_eq!(scratch.read("snapshots/a__x.snap"), "old");
        assert_eq!(std::fs::read_dir(scratch.path("snapshots")).unwrap().count(), 1);
    }

    /// Nobody can write under /proc, not even root.
    #[test]
    fn a_read_only_folder_is_a_clean_error() {
        let faulty = crate::support::reference("mancala --fault no-sweep");
        let explore = [
            "explore",
            "--engine",
            &faulty,
            "--requests",
            "2000",
            "--out",
            "/proc/self/found.yaml",
        ];
        Scratch::new().gamespec(explore).exits(2).prints_as_before();
    }
}

/// Long files are streamed, which must never show.
#[rstest]
#[case::plain("", "start", "")]
#[case::an_alias_far_from_its_anchor("&g ", "*g", "")]
#[case::keys_after_the_list("", "start", "tags: [late]\n")]
fn a_long_file_reads_like_a_short_one(
    #[case] anchor: &str,
    #[case] given: &str,
    #[case] ending: &str,
) {
    let scenario = |at, given: &str| {
        format!(
            "  - name: n{at}\n    given: {given}\n    description: |\n      - name: not a scenario, only text\n    then: {{turn: south}}\n"
        )
    };
    let rest: String = (1..3000).map(|at| scenario(at, given)).collect();
    let file = file_of(&(scenario(0, &format!("{anchor}start")) + &rest)) + ending;
    let listed = run(&file, &["--list"]).exits(0).says("rules.yaml:14999: n2999");
    assert_eq!(listed.stdout.lines().count(), 3000);
    run(file.replace("n2000\n    given", "n2000\n    gvien"), &[])
        .exits(2)
        .says("rules.yaml:10005:5");
    run(file.replace("n2000", "n7"), &[]).exits(2).says("line 39 has it too");
    run(file.clone() + "rule: sow\n", &[]).exits(2).says("duplicate key `rule`");
    let tagged = listed.stdout.lines().filter(|line| line.ends_with("[late]")).count();
    assert_eq!(tagged, if ending.contains("late") { 3000 } else { 0 });
}
