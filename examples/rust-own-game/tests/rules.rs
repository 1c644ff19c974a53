//! One test for each scenario in `specs`.

fn main() -> std::process::ExitCode {
    gamespec::suite!(tic_tac_toe::TicTacToe::default).specs("specs").main()
}
