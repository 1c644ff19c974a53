use cucumber::{World, given, then, when};
use kalah::Kalah;

#[derive(Debug, Default, World)]
struct Table {
    holes: [u32; 14],
    player: usize,
}

fn holes(text: &str) -> [u32; 14] {
    let seeds: Vec<_> = text.split(' ').map(|seeds| seeds.parse().unwrap()).collect();
    seeds.try_into().unwrap()
}

#[given(regex = r"^the holes ([\d ]+) with player (\d) to move$")]
fn set(table: &mut Table, seeds: String, player: usize) {
    *table = Table { holes: holes(&seeds), player };
}

#[when(regex = r"^pit (\d) is played$")]
fn play(table: &mut Table, pit: usize) {
    let mut game = Kalah { holes: table.holes, player: table.player };
    game.play(game.player, pit - 1).unwrap();
    *table = Table { holes: game.holes, player: game.player };
}

#[then(regex = r"^the holes are ([\d ]+) with player (\d) to move$")]
fn check(table: &mut Table, seeds: String, player: usize) {
    assert_eq!((table.holes, table.player), (holes(&seeds), player));
}

fn main() {
    futures::executor::block_on(Table::run("features"));
}
