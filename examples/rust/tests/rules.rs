//! One test for each scenario: the built-in ones, and every file in `specs/`.

mod adapter;

fn main() -> std::process::ExitCode {
    gamespec::suite!(adapter::Adapter::default).built_in().specs("specs").main()
}
