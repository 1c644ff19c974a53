//! Turns a submission into a program that is safe to run: a private copy, the instructor's files
//! over it, the build, and a sandbox around every command.

mod compile;
mod error;
pub mod missing;
mod overlay;
mod reach;
mod spares;
mod workspace;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use glob::Pattern;
use itertools::Itertools;

use super::paths::composed;
use super::{ExpectedFiles, Fingerprint, Notes, Submission, language};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::games;
use crate::run::RunConfig;
use crate::scenario::is_built_in;
use crate::tool::adapter::templates;
use crate::tool::mapping::host;
use crate::tool::process::{Sandbox, Scratch};
use crate::tool::project::{Assignment, Recipe};
use overlay::Overlay;
use workspace::{Confinement, JOURNAL};

pub use error::SubmissionError;
pub use reach::real;
pub use workspace::Workspace;

/// `UID:GID`. Where there is no sandbox, root can have submissions run as this user.
const RUN_AS: &str = "GAMESPEC_RUN_AS";

/// What is the same for every submission of a class.
pub struct Builder {
    /// Each with the files that it lays over a copy.
    recipes: Vec<(Recipe, Overlay)>,
    /// The folder of per-submission adapters, and the name and path of each.
    adapters: Option<(PathBuf, Vec<(String, PathBuf)>)>,
    /// Under `engine: auto`: the rules, and the files for a submission that suits no recipe.
    auto: Option<(RunConfig, (Recipe, Overlay))>,
    expected: ExpectedFiles,
    secrets: Vec<PathBuf>,
    confinement: Confinement,
    build_time: Duration,
    /// Of the instructor's files, the same on every machine.
    pub files: Fingerprint,
    /// Of what is particular to this machine.
    surroundings: Fingerprint,
    /// Whether the assignment lists this program as `readable`.
    lends_gamespec: bool,
    /// Holds every copy.
    scratch: Arc<Scratch>,
}

impl Builder {
    /// `private` are the class's submissions and results, which no submission may read.
    pub fn new(assignment: &Assignment, contained: bool, private: &[&Path]) -> Result<Self> {
        let known = recipes(assignment)?;
        let secrets =
            [real(private), real(assignment.records()), hidden_files(assignment)?].concat();
        let mut lines: Vec<_> = known.iter().flat_map(Recipe::lines).map(|line| &**line).collect();
        let mut expected = ExpectedFiles::default();
        let patterns = known.iter().flat_map(|recipe| &recipe.when).map(Pattern::as_str);
        lines.iter().copied().chain(patterns).for_each(|line| expected.add_command(line));
        if known.iter().all(|recipe| !recipe.when.is_empty()) {
            expected.selectors = known.iter().flat_map(|recipe| recipe.when.clone()).collect();
        }
        let mut files = Fingerprint::default();
        let mut recipes = Vec::new();
        for recipe in &known {
            let overlay =
                Overlay::read(&[&assignment.overlay[..], &recipe.overlay].concat(), &secrets)
                    .map_err(|error| assignment.blame(error))?;
            for file in &overlay.0 {
                expected.add_instructor_file(&file.path, &file.contents);
            }
            overlay.add_to(&mut files);
            recipes.push((recipe.clone(), overlay));
        }
        expected.needs_packages = assignment.is_auto;
        let mut auto = None;
        if assignment.is_auto {
            let config =
                RunConfig::named(&assignment.game, &games::registry(None), &assignment.rules, &[])?;
            auto =
                Some((config, (Recipe::default(), Overlay::read(&assignment.overlay, &secrets)?)));
        }
        lines.extend(assignment.checks.iter().filter_map(|check| check.command()));
        let readable = reach::readable(assignment, &lines, &secrets)
            .map_err(|error| assignment.blame(error))?;
        let mut surroundings = Fingerprint::default();
        // The program's file tells two builds of the same sources apart.
        let program = real(env::current_exe());
        let watched = [&readable[..], &program].concat();
        reach::add_to(surroundings.add(contained), &watched, &secrets);
        Ok(Self {
            recipes,
            adapters: assignment.adapters.as_deref().map(list_adapters).transpose()?,
            auto,
            expected,
            confinement: match contained {
                true => Confinement::Sandbox(sandbox(assignment, readable, &secrets)?),
                false => other_user()?,
            },
            secrets,
            build_time: assignment.limits.build,
            files,
            surroundings,
            lends_gamespec: real(&assignment.readable).iter().any(|path| program.contains(path)),
            scratch: Arc::new(Scratch::new()?),
        })
    }

    /// Unpacks and builds.
    pub fn prepare(&self, submission: &Submission) -> Result<Workspace, SubmissionError> {
        let mut workspace = self.unpack(submission)?;
        workspace.build().map(|()| workspace)
    }

    pub fn unpack(&self, submission: &Submission) -> Result<Workspace, SubmissionError> {
        let scratch = self.scratch.part()?;
        let (folder, home) = (scratch.path.join("submission"), scratch.path.join("home"));
        fs::create_dir(&home).map_err(|cause| Error::io("make", &home, cause))?;
        let (mut student_files, mut notes) = submission.unpack(&folder, &self.expected)?;
        // Before the choice, in which its files count, and again at the end, so that they win.
        let adapter = self.adapter(submission)?;
        adapter.lay_over(&folder)?;
        let described = self.described(submission)?;
        let chosen = self.choose(&folder, &student_files, &mut notes);
        let ((recipe, overlay), unconnected) = match (chosen, &self.auto) {
            (Err(_), Some((config, bare))) => (bare, described.is_none().then(|| config.clone())),
            (chosen, _) => (chosen?, None),
        };
        let recipe = described.as_ref().unwrap_or(recipe);
        overlay.lay_over(&folder)?;
        adapter.lay_over(&folder)?;
        if unconnected.is_some() || recipe.mapping.is_some() {
            host::install(&folder)?;
        }
        let supplied = || overlay.0.iter().chain(&adapter.0);
        student_files.retain(|own| supplied().all(|file| file.path != Path::new(own)));
        let is_bare = self.auto.is_none()
            && overlay.0.is_empty()
            && self.adapter_folder(submission).is_none();
        let adapters = self.adapters.as_ref().filter(|_| is_bare);
        let mut confinement = self.confinement.clone();
        if let Confinement::Sandbox(sandbox) = &mut confinement {
            (sandbox.temporary, sandbox.writable) = (home, vec![folder.clone()]);
            sandbox.journal = Some(scratch.path.join(JOURNAL));
        }
        Ok(Workspace {
            folder,
            notes,
            instructor_files: supplied().map(|file| file.path.clone()).collect(),
            student_files,
            missing_adapter: adapters.map(|(folder, _)| folder.join(&submission.identity.name)),
            recipe: recipe.clone(),
            unconnected,
            may_use_gamespec: self.lends_gamespec
                || reach::names_gamespec(recipe, supplied().map(|file| &*file.contents)),
            confinement,
            build_time: self.build_time,
            scratch,
        })
    }

    /// Of all that only this submission or this machine has, but for the submission's files.
    pub fn fingerprint(&self, submission: &Submission) -> Fingerprint {
        let mut fingerprint = self.surroundings.clone();
        fingerprint.add(&submission.identity);
        self.adapter(submission).unwrap_or_default().add_to(&mut fingerprint);
        fingerprint
    }

    /// Adapter folders that are named after none of the `submissions`.
    pub fn unused_adapters(&self, submissions: &[Submission]) -> Vec<&Path> {
        let used: Vec<_> = submissions.iter().filter_map(|one| self.adapter_folder(one)).collect();
        let all = self.adapters.iter().flat_map(|(_, all)| all).map(|(_, path)| path);
        all.filter(|path| !used.contains(path)).map(PathBuf::as_path).collect()
    }

    fn adapter_folder(&self, submission: &Submission) -> Option<&PathBuf> {
        let wanted = plain_name(&submission.identity.name);
        self.adapters.as_ref()?.1.iter().find(|(name, _)| *name == wanted).map(|(_, path)| path)
    }

    /// Under `engine: auto`, the engine of a `gamespec.yaml` that the instructor wrote for it.
    fn described(&self, submission: &Submission) -> Result<Option<Recipe>> {
        let folder = self.adapter_folder(submission).filter(|_| self.auto.is_some());
        let file = folder.map(|folder| Assignment::in_folder(folder)).transpose()?.flatten();
        Ok(file.and_then(|file| file.recipes.into_iter().next()))
    }

    fn adapter(&self, submission: &Submission) -> Result<Overlay> {
        Overlay::read(self.adapter_folder(submission).cloned().as_slice(), &self.secrets)
    }

    /// The first recipe that suits the copy. Says so if the student handed in for another too.
    fn choose(
        &self,
        folder: &Path,
        files: &[String],
        notes: &mut Notes,
    ) -> Result<&(Recipe, Overlay), SubmissionError> {
        let chosen = self.recipes.iter().find(|(recipe, _)| recipe.suits(folder));
        // The instructor may supply the adapter by which a recipe is known.
        let is_supplied = |(recipe, overlay): &&(Recipe, Overlay)| {
            let adapters = overlay.0.iter().filter_map(|file| file.path.to_str());
            let adapters =
                adapters.filter(|path| recipe.when.iter().any(|one| one.as_str() == *path));
            let mut languages = adapters.filter_map(language);
            languages.any(|wanted| files.iter().any(|own| language(own) == Some(wanted)))
        };
        let chosen = chosen.or_else(|| self.recipes.iter().find(is_supplied)).ok_or_else(|| {
            missing::no_recipe(self.recipes.iter().map(|(recipe, _)| recipe), files)
        })?;
        let patterns =
            self.recipes.iter().flat_map(|(recipe, _)| &recipe.when).map(Pattern::as_str);
        let mut engines = patterns
            .filter(|name| language(name).is_some() && files.iter().any(|file| file == name));
        if let Some(first) =
            engines.next().filter(|first| chosen.0.when.iter().any(|own| own.as_str() == *first))
            && let Some(other) = engines.find(|other| language(other) != language(first))
        {
            notes.doubtful.push(format!("graded {first}, and passed over {other}"));
        }
        Ok(chosen)
    }
}

/// Without `engine`, those of the starter projects. A submission's own file is never read.
pub fn recipes(assignment: &Assignment) -> Result<Vec<Recipe>> {
    if !assignment.recipes.is_empty() {
        return Ok(assignment.recipes.clone());
    }
    let mut recipes = Vec::new();
    for (adapter, settings) in templates::recipes(&assignment.game) {
        let when = vec![Pattern::new(&adapter.to_string_lossy()).map_err(Error::new)?];
        let recipe = Assignment::parse(&assignment.file, settings)?.engine;
        recipes.extend(recipe.map(|recipe| Recipe { when, ..recipe }));
    }
    Ok(recipes)
}

/// With the real place of any file in them that is a link.
fn hidden_files(assignment: &Assignment) -> Result<Vec<PathBuf>> {
    let mut hidden = real(assignment.hidden.iter().filter(|path| !is_built_in(path)));
    for folder in hidden.clone().iter().filter(|path| path.is_dir()) {
        let files = real(files::find(folder, &[files::YAML, &["snap"]].concat())?);
        hidden.extend(files.into_iter().filter(|file| !file.starts_with(folder)));
    }
    // A single file's snapshots lie beside it.
    let snapshots =
        hidden.iter().filter(|path| path.is_file()).map(|file| file.with_file_name("snapshots"));
    Ok([real(snapshots), hidden].concat())
}

fn sandbox(
    assignment: &Assignment,
    readable: Vec<PathBuf>,
    secrets: &[PathBuf],
) -> Result<Sandbox> {
    Sandbox::available().map_err(|error| {
        error.help("to run submissions with all of your own rights, add `--uncontained`")
    })?;
    let course = [&assignment.folder, &assignment.file].into_iter().chain(&assignment.specs);
    let mut hidden = real(course.chain(&assignment.adapters).chain([&env::temp_dir()]));
    hidden.retain(|path| !readable.contains(path));
    hidden.extend_from_slice(secrets);
    Ok(Sandbox { readable, hidden, limits: assignment.limits.sandbox, ..Sandbox::default() })
}

fn other_user() -> Result<Confinement> {
    let Ok(ids) = env::var(RUN_AS) else { return Ok(Confinement::None) };
    let parsed =
        ids.split_once(':').and_then(|(user, group)| user.parse().ok().zip(group.parse().ok()));
    let (user, group) = parsed
        .ok_or_else(|| Error::new(format!("{RUN_AS} is `{ids}`, and must be like 1000:1000")))?;
    Ok(Confinement::User(user, group))
}

fn list_adapters(folder: &Path) -> Result<(PathBuf, Vec<(String, PathBuf)>)> {
    let entries = fs::read_dir(folder).map_err(|cause| Error::io("read", folder, cause))?;
    let named = entries
        .flatten()
        .map(|entry| (plain_name(&entry.file_name().to_string_lossy()), entry.path()));
    let named = named.filter(|(name, path)| path.is_dir() && !files::is_clutter(name));
    Ok((folder.to_owned(), named.sorted().collect()))
}

/// Systems differ in how they store an accent, and people in their use of capitals.
fn plain_name(name: &str) -> String {
    composed(name).to_lowercase()
}
