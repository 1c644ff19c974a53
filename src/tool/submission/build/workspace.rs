//! One submission's private copy, and the commands that run in it.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use crate::run::RunConfig;
use crate::tool::mapping::Program;
use crate::tool::process::{Launch, Sandbox, Scratch};
use crate::tool::project::Recipe;
use crate::tool::submission::Notes;

/// In the scratch folder, out of the submission's reach.
pub(super) const JOURNAL: &str = "refused";
/// In the copy, which is the one place that a submission can always write to.
const ALARM: &str = ".started-gamespec";

#[derive(Clone)]
pub enum Confinement {
    Sandbox(Sandbox),
    User(u32, u32),
    None,
}

/// The copy is removed when this is dropped.
pub struct Workspace {
    pub folder: PathBuf,
    pub notes: Notes,
    /// Within the copy, like the next.
    pub instructor_files: Vec<PathBuf>,
    /// As they were handed in, without what the instructor's replaced.
    pub(super) student_files: Vec<String>,
    /// Set when the instructor writes an adapter for each submission, and this one has none.
    pub missing_adapter: Option<PathBuf>,
    pub recipe: Recipe,
    /// The rules by which to find its recipe, while it has none.
    pub(super) unconnected: Option<RunConfig>,
    /// Whether the instructor made `gamespec` the engine.
    pub(super) may_use_gamespec: bool,
    pub(super) confinement: Confinement,
    pub(super) build_time: Duration,
    pub(super) scratch: Scratch,
}

impl Workspace {
    /// A shell line, to be run in the copy and confined to it.
    pub fn launch(&self, line: &str) -> Launch {
        let launch = Launch::shell(line, &self.folder);
        match &self.confinement {
            Confinement::Sandbox(sandbox) => launch.contained(sandbox.clone()),
            Confinement::User(user, group) => launch.run_as(*user, *group),
            Confinement::None => launch,
        }
    }

    /// Whether its engine has no mapping, and will be given none.
    pub fn speaks_protocol(&self) -> bool {
        self.unconnected.is_none() && self.recipe.mapping.is_none()
    }

    /// It works for as long as the workspace lives.
    pub fn engine(&self) -> Program {
        Program { launch: self.play(&self.recipe.run), mapping: self.recipe.mapping.clone() }
    }

    /// [`Self::launch`], for a line that must not leave the playing to gamespec.
    pub(super) fn play(&self, line: &str) -> Launch {
        let launch = self.launch(line);
        if self.may_use_gamespec {
            launch
        } else {
            launch.without_gamespec(self.folder.join(ALARM))
        }
    }

    /// Whether the engine has tried to have `gamespec` play for it.
    pub fn has_started_gamespec(&self) -> bool {
        self.folder.join(ALARM).symlink_metadata().is_ok()
    }

    /// The files that containment has kept its commands from writing, so far.
    pub fn refused_writes(&self) -> Vec<String> {
        let journal = fs::read_to_string(self.scratch.path.join(JOURNAL)).unwrap_or_default();
        let beside = journal.replace(&*self.scratch.path.to_string_lossy(), "..");
        beside.lines().sorted().dedup().map(str::to_owned).collect()
    }

    /// Takes the copy's place, which is another in every run, out of a program's messages.
    pub fn shorten_paths(&self, text: &str) -> String {
        let folder = self.folder.to_string_lossy();
        text.replace(&format!("{folder}/"), "").replace(&*folder, ".")
    }
}
