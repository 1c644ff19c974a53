//! The guard on a Unix other than Linux, where there can be none.

use std::io;
use std::os::fd::BorrowedFd;
use std::process::{Child, Command};

use super::Sandbox;
use crate::tool::process::Ending;

pub enum Guard {}

impl Guard {
    pub fn spawn(_command: Command, _sandbox: &Sandbox) -> io::Result<(Child, Self)> {
        Err(io::Error::other("containment needs Linux"))
    }

    pub fn as_fd(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    pub fn attend(&mut self, _called: bool) -> Option<String> {
        match *self {}
    }

    pub fn explain(self, _ending: Ending) -> io::Result<Ending> {
        match self {}
    }
}
