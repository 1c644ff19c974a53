//! The engine as a program, for `--reference` and `--engine`.

fn main() -> std::process::ExitCode {
    gamespec::serve(tic_tac_toe::TicTacToe::default)
}
