#[path = "../../../examples/rust/tests/adapter/mod.rs"]
mod adapter;

fn main() -> std::process::ExitCode {
    gamespec::suite!(adapter::Adapter::default).specs("specs").main()
}
