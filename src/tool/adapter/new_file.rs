//! A file that `init` is to write.

use std::path::PathBuf;

pub struct NewFile {
    /// Inside the project.
    pub path: PathBuf,
    pub contents: Vec<u8>,
}
