//! The same scenarios under the standard test harness, grouped as you like.

mod adapter;

use std::path::PathBuf;

use adapter::Adapter;
use rstest::rstest;

#[rstest]
fn built_in_rule(
    #[values("start", "sow", "capture", "extra-turn", "end-turn", "invalid-move", "end-game")]
    rule: &str,
) {
    gamespec::suite!(Adapter::default).rule(rule).assert();
}

#[rstest]
fn own_file(#[files("specs/*.yaml")] file: PathBuf) {
    gamespec::suite!(Adapter::default).specs(file).assert();
}
