//! Connects the engine to `gamespec run`. Name a type that implements `gamespec::Engine`.

fn main() -> std::process::ExitCode {
    gamespec::serve(engine::Board::default)
}
