//! The files that `init` writes: a student's starter, an adapter, or an author's new game.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use serde_json::Value;

use super::blanks::Blanks;
use super::new_file::NewFile;
use super::templates::{Kit, Template, fill_up, is_adapter, is_kit, shared};
use super::vendor;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{canonical, printable, shell_word};
use crate::run::RunConfig;
use crate::scenario::snapshot;
use crate::tool::console::note;
use crate::tool::project::{Assignment, FILE_NAME, Flags, Settings};
use crate::{games, scenario};

const SCHEMA: &str = "schema.yaml";
/// The parts of a schema that only a reference can use, and that would hint at the answers.
const NOT_HANDED_OUT: [&str; 8] =
    ["situations", "faults", "slips", "inner", "circumstances", "breadth", "odd_moves", "tour"];

pub struct Starter {
    pub files: Vec<NewFile>,
    /// The file that the user edits first.
    to_edit: PathBuf,
    task: String,
    /// What to run next.
    commands: Vec<&'static str>,
}

impl Starter {
    /// A game that is not built in is that of the `flags` or of the current folder. Without a game,
    /// it is the first for which the language has a starter.
    pub fn choose(language: &str, flags: &Flags, adapter_only: bool) -> Result<Self> {
        let kit = Kit::find(language)?;
        let chosen = flags.game.as_ref().map(|name| games::registry(None).find(name)).transpose();
        match own_game(flags) {
            Ok(Some((own, config))) => return Self::for_own_game(kit, &own, &config, adapter_only),
            Ok(None) => {}
            Err(error) if flags.reference.is_some() || chosen.is_err() => return Err(error),
            Err(error) => note(format_args!(
                "warning: this starter is for a built-in game, since the {FILE_NAME} here gives none: {}",
                printable(&error.brief())
            )),
        }
        let mut starters =
            chosen?.map_or(games::built_in().to_vec(), |it| vec![it]).into_iter().map(|game| {
                let config = RunConfig::new(game, flags.rules.as_deref().unwrap_or_default())?;
                Self::new(kit, &config, adapter_only)
            });
        let first = starters.next().expect("there is a built-in game");
        first.or_else(|error| starters.find_map(Result::ok).ok_or(error))
    }

    /// The reference, schema and scenarios of a sample game, for an author to change.
    pub fn new_game(language: &str, name: &str) -> Result<Self> {
        let is_free = games::registry(None).find(name).is_err();
        if name.is_empty()
            || canonical(name) != name
            || !name.replace('-', "").chars().all(char::is_alphanumeric)
        {
            return Err(Error::new(format!("`{name}` cannot name a game"))
                .help("use small letters, digits and hyphens, as in nine-mens-morris"));
        } else if !is_free && !games::registry(None).is_contested(name) {
            return Err(Error::new(format!("`{name}` is built in")).help("choose another name"));
        }
        let kit = Kit::find(language)?;
        let mut templates = kit.new_game()?;
        fill_up(&mut templates, shared());
        let to_edit = skeleton(&templates);
        let mut files = filled(templates, name, &to_edit, |_, text| text);
        let mut commands = vec!["gamespec check"];
        if kit.language() == "rust" {
            files.extend(vendor::library().into_iter().chain([vendor::lock_file()]));
            commands.insert(0, "cargo build");
        }
        let task =
            format!("Put your game in {} and {SCHEMA}, as README.md says", to_edit.display());
        Ok(Self { files, to_edit, task, commands })
    }

    /// With `adapter_only`, just what connects an engine that exists.
    fn new(kit: Kit, config: &RunConfig, adapter_only: bool) -> Result<Self> {
        let mut templates = kit.starter(&config.game)?;
        let (engine, adapter) = (skeleton(&templates), adapter_in(&templates));
        if adapter_only {
            templates.retain(|(path, _)| *path == adapter || is_kit(path));
        } else {
            fill_up(&mut templates, shared());
        }
        let blanks = Blanks::new(config)?;
        let mut files = filled(templates, config.game.name(), &engine, |path, text| {
            let is_fixed = is_kit(path) && path != Path::new(FILE_NAME);
            if is_fixed { text } else { blanks.fill(&blanks.with_rules(&text)) }
        });
        let (to_edit, task, mut commands) = match adapter_only {
            true => (&adapter, "Edit FILE to match the engine", vec!["gamespec doctor"]),
            false => (&engine, "Fill in the TODOs in FILE", vec!["gamespec run"]),
        };
        if kit.language() == "rust" {
            files.extend(vendor::library());
            match adapter_only {
                true => commands
                    .insert(0, "cargo add gamespec --path vendor/gamespec --no-default-features"),
                false => files.push(vendor::lock_file()),
            }
        }
        let task = task.replace("FILE", &to_edit.to_string_lossy());
        Ok(Self { files, to_edit: to_edit.clone(), task, commands })
    }

    /// With the game's schema and its scenarios, but for the hidden ones.
    fn for_own_game(
        kit: Kit,
        settings: &Settings,
        config: &RunConfig,
        adapter_only: bool,
    ) -> Result<Self> {
        let mut starter = Self::new(kit, config, adapter_only)?;
        let mut schema = config.game.schema().to_standalone();
        schema
            .as_object_mut()
            .into_iter()
            .for_each(|it| it.retain(|key, _| !NOT_HANDED_OUT.contains(&&**key)));
        prune(&mut schema);
        let contents = serde_yaml::to_string(&schema).expect("plain data serialises").into();
        starter.files.push(NewFile { path: SCHEMA.into(), contents });
        let shown = settings.specs(&[]).shown()?.files;
        for file in shown.iter().flat_map(|path| scenario::files_at(path)).flatten() {
            let name = file.strip_prefix("specs").ok().or(file.file_name().map(Path::new));
            let path = Path::new("specs").join(name.unwrap_or(&file));
            let scenarios = scenario::load(std::slice::from_ref(&file), &settings.games)?;
            let snapshots = scenarios.iter().map(|it| snapshot::path(it, &config.variant));
            for snapshot in snapshots.filter(|it| it.is_file()) {
                let path = path.with_file_name("snapshots").join(&*files::name(&snapshot));
                starter.files.push(NewFile { path, contents: files::read(&snapshot)? });
            }
            starter.files.push(NewFile { path, contents: files::read_text(&file)?.into() });
        }
        let waived = Assignment::here()?.map(|it| it.waive.join(", ")).unwrap_or_default();
        let waive = if waived.is_empty() { waived } else { format!("waive: [{waived}]\n") };
        let assignment = starter.files.iter_mut().filter(|file| file.path == Path::new(FILE_NAME));
        let keys = format!("schema: {SCHEMA}\nspecs: [specs]\n{waive}");
        assignment.for_each(|file| file.contents.extend(keys.bytes()));
        Ok(starter)
    }

    /// What was written to `dir`, and what to do with it.
    pub fn next_steps(&self, dir: &Path) -> String {
        let top_level = self.files.iter().filter_map(|file| file.path.iter().next()?.to_str());
        let written = top_level.sorted().dedup().join(", ");
        let folder = dir.to_string_lossy();
        let enter = (folder != ".").then(|| format!("cd {}", shell_word(&folder)));
        let commands = chain!(enter.as_deref(), self.commands.iter().copied()).join("\n  ");
        format!("Wrote to {folder}: {written}\n{}, and check it with:\n  {commands}", self.task)
    }

    /// Writes every file, or none. A README or `.gitignore` that is already there is left to stand.
    pub fn write(&mut self, folder: &Path) -> Result<()> {
        let exists = |file: &NewFile| folder.join(&file.path).symlink_metadata().is_ok();
        let is_optional = |file: &NewFile| shared().any(|(path, _)| path == file.path);
        self.files.retain(|file| !(is_optional(file) && exists(file)));
        if let Some(taken) = self.files.iter().find(|file| exists(file)) {
            let message = format!(
                "{} already exists, so nothing was written",
                folder.join(&taken.path).display()
            );
            let help = match taken.path == self.to_edit && !is_adapter(&taken.path) {
                true => "to connect an engine that exists, add `--adapter-only`",
                false => "choose another folder, or move that file away",
            };
            return Err(Error::new(message).help(help));
        }
        for (done, file) in self.files.iter().enumerate() {
            files::create(&folder.join(&file.path), &file.contents).inspect_err(|_| {
                self.files[..done]
                    .iter()
                    .for_each(|file| drop(fs::remove_file(folder.join(&file.path))));
            })?;
        }
        Ok(())
    }
}

/// The game of the `flags` or of the current folder, if that has a reference.
fn own_game(flags: &Flags) -> Result<Option<(Settings, RunConfig)>> {
    let settings = Settings::for_reference(flags)?;
    if settings.games.own.iter().all(|own| own.reference.is_none()) {
        return Ok(None);
    }
    let config = settings.config()?;
    if config.game.schema().is_free() {
        let name = config.game.name();
        return Err(Error::new(format!("a starter is made from a schema, and the reference for {name} sends none"))
            .help("see that it runs, with `gamespec check`, and give it a schema that has a `layout` or `fields`"));
    }
    Ok(Some((settings, config)))
}

/// Takes out the keys that say nothing.
fn prune(value: &mut Value) {
    value.as_array_mut().into_iter().flatten().for_each(prune);
    if let Some(keys) = value.as_object_mut() {
        keys.retain(|_, value| {
            !value.is_null() && value.as_array().is_none_or(|it| !it.is_empty())
        });
        keys.values_mut().for_each(prune);
    }
}

fn filled(
    templates: Vec<Template>,
    game: &str,
    engine: &Path,
    fill: impl Fn(&Path, String) -> String,
) -> Vec<NewFile> {
    let adapter = adapter_in(&templates);
    let one = |(path, template): Template| {
        let text = fill(&path, files::decode(template.contents()))
            .replace("GAME_NAME", game)
            .replace("ENGINE_FILE", &engine.to_string_lossy())
            .replace("ADAPTER_FILE", &adapter.to_string_lossy());
        NewFile { path, contents: text.into() }
    };
    templates.into_iter().map(one).collect()
}

fn skeleton(templates: &[Template]) -> PathBuf {
    let is_skeleton = |(path, file): &&Template| {
        !path.ends_with("README.md") && file.contents_utf8().is_some_and(|it| it.contains("TODO"))
    };
    templates.iter().find(is_skeleton).expect("every starter has one").0.clone()
}

fn adapter_in(templates: &[Template]) -> PathBuf {
    let adapter = templates.iter().find(|(path, _)| is_adapter(path));
    adapter.map(|(path, _)| path.clone()).unwrap_or_default()
}
