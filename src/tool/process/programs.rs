//! Finds programs: those that are installed, and those that are running.

use std::env;
use std::path::{Path, PathBuf};

use super::shell::SHELL_WORDS;
use crate::base::error::{Error, nearest};
use crate::base::files;
use crate::base::text::shell_word;

/// The folders of `PATH`.
pub fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

pub fn find_program(program: &str) -> Option<PathBuf> {
    let folders = if program.contains('/') { vec![PathBuf::new()] } else { search_path() };
    let names = [program.to_owned(), format!("{program}{}", env::consts::EXE_SUFFIX)];
    let candidates = folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
    candidates.into_iter().find(|path| is_executable(path))
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    if rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_err() {
        return false;
    }
    path.is_file()
}

pub fn cannot_run(program: &str, command: &str) -> Error {
    let path = Path::new(program);
    let interpreter = match path.extension().and_then(|extension| extension.to_str()) {
        Some("py") => Some("python3"),
        Some("js" | "mjs" | "cjs") => Some("node"),
        Some("jar") => Some("java -jar"),
        Some("java") => Some("java"),
        Some("sh") => Some("sh"),
        _ => None,
    };
    let (problem, help) = if path.is_dir() {
        ("is a folder", "give the command that starts the engine inside it".to_owned())
    } else if let Some(interpreter) = interpreter.filter(|_| path.is_file()) {
        ("cannot be run by itself", format!("try \"{interpreter} {command}\""))
    } else if is_executable(path) {
        ("is not on PATH", format!("for the file in this folder, write \"./{command}\""))
    } else if path.is_file() {
        let word = shell_word(program);
        ("is not executable", format!("compile it first, or run `chmod +x {word}` for a script"))
    } else if program.contains('=') {
        ("was not found", format!("to set a variable, write \"env {command}\""))
    } else if SHELL_WORDS.contains(&program) {
        ("needs a shell", format!("try \"sh -c {}\"", shell_word(command)))
    } else {
        ("was not found", suggest_program(path))
    };
    Error::new(format!("the engine's program `{program}` {problem}")).help(help)
}

fn suggest_program(path: &Path) -> String {
    let folder = path.parent().unwrap_or(path);
    let on_path = folder.as_os_str().is_empty();
    let folders = if on_path { search_path() } else { vec![folder.to_owned()] };
    let programs: Vec<_> = folders.iter().flat_map(|folder| files::entries(folder)).collect();
    let names: Vec<_> = programs.iter().filter_map(|path| path.file_name()?.to_str()).collect();
    let name = files::name(path);
    // Among thousands of programs, something is always a little alike.
    let near = nearest(&name, &names).filter(|near| strsim::damerau_levenshtein(&name, near) <= 2);
    match near {
        Some(near) => format!("did you mean `{}`?", folder.join(near).display()),
        None if on_path => "check its spelling, and that it is installed and on PATH".to_owned(),
        None => "check the path, and build the engine first if it is compiled".to_owned(),
    }
}

/// Every process on the machine, where there is a `/proc`.
#[cfg(unix)]
pub fn process_ids() -> impl Iterator<Item = rustix::process::Pid> {
    let numbers = files::entries(Path::new("/proc")).flat_map(|path| files::name(&path).parse());
    numbers.filter_map(rustix::process::Pid::from_raw)
}
