#[path = "../../../examples/rust/tests/adapter/mod.rs"]
mod adapter;

#[test]
fn every_scenario() {
    gamespec::suite!(adapter::Adapter::default).specs("specs").assert();
}
