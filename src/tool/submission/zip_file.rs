//! An open zip, and whose fault its damage is.

use std::fs;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use super::Unusable;
use super::paths::composed;
use crate::base::error::Error;

pub struct Zip {
    pub name: String,
    /// Damage to the instructor's download is no student's fault.
    is_export: bool,
    archive: Mutex<ZipArchive<BufReader<fs::File>>>,
}

impl Zip {
    pub fn export(path: &Path) -> Result<Self, Unusable> {
        let file = fs::File::open(path).map_err(|cause| Error::io("read", path, cause));
        Self::new(file.map_err(Unusable::Machine)?, &path.to_string_lossy(), true)
    }

    pub fn new(file: fs::File, name: &str, is_export: bool) -> Result<Self, Unusable> {
        let archive = ZipArchive::new(BufReader::new(file));
        let archive = archive.map_err(|cause| zip_problem(name, cause))?;
        Ok(Self { name: name.to_owned(), is_export, archive: Mutex::new(archive) })
    }

    pub fn lock(&self) -> MutexGuard<'_, ZipArchive<BufReader<fs::File>>> {
        self.archive.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// By index. Many archivers write UTF-8 without saying so, and some write `\` for `/`.
    pub fn names(&self) -> Vec<String> {
        let archive = self.lock();
        let names = archive.file_names_raw().zip(archive.file_names());
        let names = names.map(|(raw, declared)| match (str::from_utf8(raw), declared) {
            (Err(_), Ok(declared)) => declared,
            _ => String::from_utf8_lossy(raw),
        });
        names.map(|name| composed(&name).replace('\\', "/")).collect()
    }

    pub fn open<T>(
        &self,
        index: usize,
        read: impl FnOnce(&mut dyn Read) -> Result<T, Unusable>,
    ) -> Result<T, Unusable> {
        read(&mut self.lock().by_index(index).map_err(|cause| self.problem(cause))?)
    }

    pub fn problem(&self, cause: ZipError) -> Unusable {
        match zip_problem(&self.name, cause) {
            Unusable::Rejected(why) if self.is_export => {
                Unusable::Machine(Error::new(why).help("download it again"))
            }
            problem => problem,
        }
    }
}

fn zip_problem(name: &str, cause: ZipError) -> Unusable {
    match cause {
        ZipError::Io(cause) => read_problem(name, &cause),
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            Unusable::Rejected(format!("{name} is locked with a password"))
        }
        cause => Unusable::Rejected(format!("{name} is corrupt or not a zip archive ({cause})")),
    }
}

pub fn read_problem(name: &str, cause: &io::Error) -> Unusable {
    // The system also refuses to seek to a place that a corrupt archive names.
    if cause.raw_os_error().is_some() && cause.kind() != ErrorKind::InvalidInput {
        Unusable::Machine(Error::io("read", Path::new(name), cause))
    } else {
        Unusable::Rejected(format!("{name} is corrupt ({cause})"))
    }
}
