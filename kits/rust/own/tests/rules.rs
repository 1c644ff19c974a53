//! Runs every scenario under `cargo test`.

fn main() -> std::process::ExitCode {
    let scenarios = gamespec::suite!(engine::Board::default).specs("specs");
    scenarios.schema(include_str!("../schema.yaml")).main()
}
