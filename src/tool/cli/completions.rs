//! `gamespec completions`

use clap_complete::Shell;

use super::exit::Exit;
use crate::base::error::Result;
use crate::tool::console::print;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(gamespec completions bash)      in ~/.bashrc
  gamespec completions fish > ~/.config/fish/completions/gamespec.fish")]
pub struct Args {
    /// The shell that is to complete commands and flags
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<Exit> {
    // Through a buffer, because `generate` panics when it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "gamespec", &mut script);
    print(|out| out.write_all(&script)).map(|()| Exit::Passed)
}
