//! The Python War engine, whose free choices all differ from the reference's.

use libtest_mimic::Trial;

use crate::support::{Ran, Scratch, fault_ids};

const TAKE: &str = "taker.pile.extend(sorted(self.table(), key=value))";
const LAY: &str = "            player.put(needed)";

/// With the reference, Ann's 9 comes up first and wins the game in two moves. With her 3 first,
/// she loses that battle and the game goes on.
const TWO_ENDINGS: &str = "
game: war
rule: end-game
scenarios:
  - name: checked
    given: &close {players: [{name: Ann, pile: [9H]}, {name: Bob, pile: [3S, 5S]}]}
    when: [play, {move: play, then: {winner: Ann, moves: []}}, {move: play, legal: false}]
  - name: recorded
    given: *close
    when: [play, play]
";

pub fn tests() -> Vec<Trial> {
    let test = |name: &str, body: fn()| crate::test(format!("war::{name}"), &["python3"], body);
    vec![
        test("the_python_engine_passes_and_explore_finds_nothing", passes),
        test("choices_that_change_the_ending_fail_nothing", two_endings),
        test("a_player_whose_rivals_ran_out_need_not_lay", walkover),
        test("a_fault_is_diagnosed_whatever_the_order_of_won_cards", diagnosed),
        test("losing_copying_or_reordering_cards_fails", mishandled),
    ]
}

/// The example, with `old` replaced by `new` in its engine.
fn example(old: &str, new: &str) -> Scratch {
    let scratch = Scratch::with(&["examples/war", "kits/python"]);
    let engine = scratch.read("examples/war/war.py");
    assert!(engine.contains(old), "{old}");
    scratch.write("examples/war/war.py", engine.replacen(old, new, 1));
    scratch
}

fn gamespec(scratch: &Scratch, arguments: &str) -> Ran {
    let mut command = scratch.command(crate::support::BINARY);
    Ran::of(command.current_dir(scratch.path("examples/war")).args(arguments.split(' ')))
}

fn passes() {
    let scratch = example("", "");
    gamespec(&scratch, "run").exits(0);
    gamespec(&scratch, "explore --requests 3000").exits(0);
}

fn two_endings() {
    let scratch = example("", "");
    scratch.write("two.yaml", TWO_ENDINGS);
    scratch.gamespec(["run", "two.yaml", "--accept"]).exits(0);
    gamespec(&scratch, "run ../../two.yaml").exits(0).says("2 of 2");
    // A `then` that no choice leads to is still wrong.
    scratch.write("two.yaml", TWO_ENDINGS.replace("winner: Ann", "winner: Bob"));
    gamespec(&scratch, "run ../../two.yaml").exits(1).says("1 of 2");
}

fn walkover() {
    let spared = "            player.put(0 if at_war and able == [player] else needed)\n            \
                  player.fighting = False\n        \
                  if len(able) == 1:\n            return self.collect(able[0])";
    let scratch = example(&format!("{LAY}\n            player.fighting = False"), spared);
    gamespec(&scratch, "run").exits(0);
    gamespec(&scratch, "explore --requests 3000").exits(0);
}

fn diagnosed() {
    let mistakes = [
        (TAKE, "taker.pile.extendleft(sorted(self.table(), key=value))", "won-cards-on-top"),
        ("needed = 2 if", "needed = 4 if", "three-cards-down"),
        ("needed = 2 if", "needed = 1 if", "no-card-down"),
        ("RANKS.index(card[:-1])", "(RANKS.index(card[:-1]) + 1) % 13", "ace-low"),
        ("max(entrants,", "max(entrants[::-1],", "all-out-last-takes"),
    ];
    for (old, new, id) in mistakes {
        let results = gamespec(&example(old, new), "run --format json").exits(1).json();
        assert_eq!(fault_ids(&results["diagnosis"]), [id]);
        assert_eq!(results["diagnosis"]["exact"], true, "{id}");
    }
}

fn mishandled() {
    let loses = example(TAKE, "taker.pile.extend(self.table()[1:])");
    let plays = ["play"; 12].join(", ");
    let scenario = format!("{{name: one, given: start, when: [{plays}], then: {{winner: null}}}}");
    loses.write("one.yaml", format!("{{game: war, rule: battle, scenarios: [{scenario}]}}"));
    gamespec(&loses, "run ../../one.yaml").exits(1).says("the game has lost");

    let mistakes = [
        (TAKE, "taker.pile.extend(sorted(self.table(), key=value)[1:])", "pile lacks"),
        (TAKE, "taker.pile.extend(self.table() + self.table()[:1])", "should not have"),
        (TAKE, "taker.pile = deque(sorted([*taker.pile, *self.table()]))", "in a wrong order"),
        ("\"SHDC\"", "\"SHDD\"", "the deal repeats"),
        ("\"SHDC\"", "\"SHD\"", "Ann was dealt 19 cards, expected 26"),
    ];
    for (old, new, says) in mistakes {
        gamespec(&example(old, new), "run").exits(1).says(says);
    }
}
