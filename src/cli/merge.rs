//! `gamespec merge`

use super::Exit;
use crate::error::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args) -> Result<Exit> {
    Err(Error::new("this command is not available yet"))
}
