//! Runs every scenario under `cargo test`. Add `.built_in().specs("specs")` for your own too.

fn main() -> std::process::ExitCode {
    gamespec::suite!(engine::Board::default).main()
}
