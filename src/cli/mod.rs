//! The command line.

pub fn main() -> std::process::ExitCode {
    crate::process::init();
    std::process::ExitCode::from(2)
}
