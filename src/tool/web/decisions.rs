//! Accepts and rejects pending snapshots, and remembers enough to undo that.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::parallel::lock;
use crate::scenario::{Scenario, snapshot};

#[derive(Clone)]
pub struct Pending {
    pub scenario: Arc<Scenario>,
    /// Of the recorded snapshot.
    pub path: PathBuf,
    pub recorded: Option<String>,
    pub new: String,
}

/// Those made since the server started.
#[derive(Default)]
pub struct Decisions(Mutex<Vec<Decision>>);

struct Decision {
    pending: Pending,
    is_accepted: bool,
    before: Files,
    after: Files,
}

/// What the recorded file and the pending one hold, where they exist.
type Files = [Option<Vec<u8>>; 2];

impl Pending {
    /// Stands for the path, so that the page names no file, and for the text that was reviewed.
    pub fn id(&self) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.path, &self.new).hash(&mut hasher);
        format!("{:x}", hasher.finish())
    }

    fn paths(&self) -> [PathBuf; 2] {
        [self.path.clone(), snapshot::pending(&self.path)]
    }

    fn files(&self) -> Result<Files> {
        let [recorded, new] = self.paths().map(|path| path.exists().then(|| files::read(&path)));
        Ok([recorded.transpose()?, new.transpose()?])
    }
}

impl Decisions {
    /// The snapshot as it was offered, and whether it was accepted.
    pub fn find(&self, id: &str) -> Option<(Pending, bool)> {
        let made = lock(&self.0);
        let decision = made.iter().rfind(|decision| decision.pending.id() == id)?;
        Some((decision.pending.clone(), decision.is_accepted))
    }

    pub fn decide(&self, pending: Pending, is_accepted: bool) -> Result<()> {
        let mut made = lock(&self.0);
        let before @ [_, Some(_)] = pending.files()? else { return Err(gone()) };
        if is_accepted {
            snapshot::accept(&pending.path, &pending.scenario, &pending.new)?;
        } else {
            snapshot::reject(&pending.path)?;
        }
        made.push(Decision { after: pending.files()?, pending, is_accepted, before });
        Ok(())
    }

    /// Puts both files back as they were, unless something else has changed them since.
    pub fn undo(&self, id: &str) -> Result<()> {
        let mut made = lock(&self.0);
        let at = made.iter().rposition(|decision| decision.pending.id() == id).ok_or_else(gone)?;
        let Decision { pending, before, after, .. } = &made[at];
        if pending.files()? != *after {
            return Err(Error::new("this snapshot has changed since, so nothing was undone"));
        }
        for ((path, before), after) in pending.paths().iter().zip(before).zip(after).rev() {
            match before {
                _ if before == after => {}
                Some(contents) => files::write(path, contents)?,
                None => fs::remove_file(path).map_err(|cause| Error::io("remove", path, cause))?,
            }
        }
        made.remove(at);
        Ok(())
    }
}

pub fn gone() -> Error {
    Error::new("that snapshot has changed, or is no longer pending").help("open Snapshots again")
}
