//! Packs the assignment, the files that it needs and this program into an autograder zip.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{binary, scripts};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::tool::grading::Grader;
use crate::tool::grading::adjust::{Policy, Whom};
use crate::tool::project::Assignment;

const OWN_SETUP: &str = "course-setup.sh";
/// Paths that mean the same on Gradescope's image.
const STANDARD: [&str; 4] = ["/usr/bin/", "/bin/", "/dev/", "/tmp/"];
/// The longest that Gradescope lets an autograder run.
const MOST_MINUTES: f64 = 40.0;

#[derive(clap::Args)]
pub struct Extras {
    /// The time-out that the assignment has on Gradescope
    #[arg(long, value_name = "N", default_value = "10", value_parser = minutes)]
    pub minutes: f64,
    /// A Bash script that installs more on the image
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
    /// Another file or folder that your own reference engine needs
    #[arg(long, value_name = "PATH")]
    include: Vec<PathBuf>,
    /// A gamespec built for x86-64 Linux, to pack in place of this one
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

fn minutes(text: &str) -> Result<f64, String> {
    let minutes = text.parse().ok().filter(|minutes| *minutes > 0.0 && *minutes <= MOST_MINUTES);
    minutes.ok_or_else(|| format!("expected a number above 0 and up to {MOST_MINUTES}"))
}

/// Writes the zip, and gives the paths that the assignment uses and that the zip cannot bring.
pub fn pack(assignment: &Assignment, extras: &Extras, out: &Path) -> Result<Vec<String>> {
    // A mistake shows here at once. On Gradescope it would show on the first submission.
    validate(assignment.clone())?;
    let program = program(extras.binary.as_deref())?;
    let (course, file) = course_files(assignment, &extras.include, out)?;
    try_copy(&course, &file)?;

    let own_setup = extras.setup.as_deref().map(files::read_text).transpose()?;
    let setup = scripts::setup(assignment, own_setup.as_ref().map(|_| OWN_SETUP))?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, contents: &[u8], executable: bool| {
        // Compressing the program would take longer than uploading the difference.
        let method = if name == "gamespec" {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        let options = SimpleFileOptions::default().compression_method(method);
        zip.start_file(name, options.unix_permissions(if executable { 0o755 } else { 0o644 }))
            .and_then(|()| Ok(zip.write_all(contents)?))
            .map_err(|cause| Error::io("write", out, cause))
    };
    add("setup.sh", setup.as_bytes(), true)?;
    add("run_autograder", scripts::run_autograder(&file, extras.minutes).as_bytes(), true)?;
    add("gamespec", &program, true)?;
    own_setup.map_or(Ok(()), |script| add(OWN_SETUP, script.as_bytes(), true))?;
    for (name, path) in &course {
        let is_executable = path.metadata().is_ok_and(|file| files::is_executable(&file));
        add(name, &files::read(path)?, is_executable)?;
    }
    files::write(out, zip.finish().map_err(|cause| Error::io("write", out, cause))?.into_inner())?;

    let is_local = |word: &String| {
        word.len() > 1
            && word.starts_with('/')
            && !STANDARD.iter().any(|folder| word.starts_with(folder))
    };
    let named = scripts::words(assignment)?.into_iter().filter(is_local);
    Ok(named.chain(assignment.readable.iter().map(|path| path.display().to_string())).collect())
}

fn validate(assignment: Assignment) -> Result<()> {
    let grader = Grader::new(assignment, None, false, &[])?;
    Policy::read(&grader.assignment, Whom::Only(&[]), grader.class().max_score()).map(drop)
}

fn program(chosen: Option<&Path>) -> Result<Vec<u8>> {
    let own = || {
        env::current_exe().map_err(|cause| Error::new(format!("cannot find this program: {cause}")))
    };
    let path = chosen.map_or_else(own, |path| Ok(path.to_owned()))?;
    let program = fs::read(&path).map_err(|cause| Error::io("read", &path, cause))?;
    let Some(obstacle) = binary::obstacle(&program) else { return Ok(program) };
    let message =
        format!("{} would not run on Gradescope's Ubuntu 22.04: it {obstacle}", path.display());
    Err(Error::new(message).help(
        "build gamespec on Linux with `cargo build --release --target x86_64-unknown-linux-musl`, \
         and give that file to --binary",
    ))
}

/// Each file by its name in the zip, and the name of the assignment file. They keep their places
/// among themselves, so that the assignment's relative paths still hold.
fn course_files(
    assignment: &Assignment,
    include: &[PathBuf],
    out: &Path,
) -> Result<(BTreeMap<String, PathBuf>, String)> {
    let engine_words =
        assignment.reference.iter().flat_map(|line| shell_words::split(line).unwrap_or_default());
    let engine_files = engine_words.filter(|word| Path::new(word).is_relative());
    let engine_files =
        engine_files.map(|word| assignment.folder.join(word)).filter(|path| path.is_file());
    // A single scenario file's snapshots lie beside it.
    let snapshots = assignment.specs.iter().chain(&assignment.hidden).filter(|path| path.is_file());
    let snapshots =
        snapshots.map(|file| file.with_file_name("snapshots")).filter(|path| path.is_dir());
    let named = [&assignment.file].into_iter().chain(assignment.paths()).chain(include).cloned();
    let roots =
        Error::collect(named.chain(engine_files).chain(snapshots).map(|path| plain(&path)))?;
    let mut folders = roots[0].ancestors().skip(1);
    let top = folders.find(|folder| roots.iter().all(|root| root.starts_with(folder)));
    let name = |path: &Path| {
        let inside = top.and_then(|top| path.strip_prefix(top).ok()).unwrap_or(path);
        format!("course/{}", inside.to_string_lossy().replace('\\', "/"))
    };
    let (mut course, out) = (BTreeMap::new(), plain(out)?);
    for root in &roots {
        let walk = WalkDir::new(root).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| entry.file_name() != ".git" && entry.path() != out) {
            let entry = entry.map_err(|cause| Error::io("read", root, cause))?;
            if entry.file_type().is_file() {
                course.insert(name(entry.path()), entry.into_path());
            }
        }
    }
    Ok((course, name(&roots[0])))
}

/// Absolute, and without `..`. Links stay, since the zip holds what they point to.
fn plain(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(path).map_err(|cause| Error::io("find", path, cause))?;
    let mut plain = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    Ok(plain)
}

/// Loads the assignment from a copy of only what is packed.
fn try_copy(course: &BTreeMap<String, PathBuf>, file: &str) -> Result<()> {
    let copy = tempfile::tempdir().map_err(Error::temporary)?;
    for (name, path) in course {
        let target = copy.path().join(name);
        let made = fs::create_dir_all(target.parent().unwrap_or(&target));
        made.and_then(|()| fs::copy(path, &target))
            .map_err(|cause| Error::io("copy", path, cause))?;
    }
    let assignment = Assignment::read(&copy.path().join(file))?;
    if let Some(path) = assignment.paths().find(|path| !path.starts_with(copy.path())) {
        return Err(Error::new(format!("{} will not exist on Gradescope", path.display()))
            .help("in the assignment file, write its path from that file's folder"));
    }
    validate(assignment).map_err(|error| {
        Error::new(format!("the assignment does not work from the zip: {}", error.brief()))
            .help("add the files that it lacks with --include")
    })
}
