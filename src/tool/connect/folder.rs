//! Connects a folder of the user's own.

use std::fs;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use walkdir::WalkDir;

use super::search::connect;
use super::site::Site;
use super::summary::Connection;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{printable, shell_word};
use crate::run::RunConfig;
use crate::tool::console::{note, print};
use crate::tool::mapping::host;
use crate::tool::process::{Launch, Scratch};
use crate::tool::project::{Assignment, FILE_NAME};

const BUILD_TIME: Duration = Duration::from_secs(120);
const LARGEST_FILE: u64 = 10 << 20;

/// Experiments on a copy, so that whatever the project writes leaves the folder as it is.
pub fn connect_folder(folder: &Path, config: &RunConfig) -> Result<Result<Connection, String>> {
    folder.read_dir().map_err(|cause| Error::io("read", folder, cause))?;
    let copy = Scratch::new()?;
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in
        walk.filter_entry(|it| !files::is_clutter(&it.file_name().to_string_lossy())).flatten()
    {
        let inside = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        if fs::metadata(entry.path()).is_ok_and(|it| it.is_file() && it.len() < LARGEST_FILE) {
            files::write(&copy.path.join(inside), files::read(entry.path())?)?;
        }
    }
    host::install(&copy.path)?;
    let launch = |line: &str| Launch::shell(line, &copy.path);
    let connected = connect(&Site::new(&copy.path, &launch, config, BUILD_TIME)?);
    Ok(connected.map_err(|why| why.replace(&format!("{}/", copy.path.display()), "")))
}

/// Returns whether `folder` now has a file that says how to drive it.
pub fn write_settings(folder: &Path, config: &RunConfig, rules: Option<&str>) -> Result<bool> {
    let (file, shown) = (folder.join(FILE_NAME), shell_word(&folder.to_string_lossy()));
    let way = if folder == Path::new(".") { String::new() } else { format!("cd {shown} && ") };
    let next = format!("Test it: {way}gamespec run");
    if let Some(own) = Assignment::in_folder(folder)? {
        let (file, advice) = (own.file.display(), "Remove it to connect the project afresh");
        own.engine.as_ref().ok_or_else(|| {
            Error::new(format!("{file} names no engine, and is never replaced")).help(advice)
        })?;
        return print(|out| {
            writeln!(out, "{file} already says how to drive it. {advice}.\n{next}")
        })
        .map(|()| true);
    }
    match connect_folder(folder, config)? {
        Ok(connection) => {
            files::create(&file, connection.file(config, rules))?;
            let waivers = connection.recipe.waivers().into_iter();
            let waived = format!(
                "Not asked of it: {}.",
                waivers.map(|it| config.waiver_in_words(it)).join("; ")
            );
            let doubts = connection.doubts.iter().map(|doubt| format!("Note: {doubt}."));
            let lines =
                connection.sentences(config).into_iter().chain([waived]).chain(doubts).join("\n");
            print(|out| writeln!(out, "{}\n\nWrote {}. {next}", printable(&lines), file.display()))
                .map(|()| true)
        }
        Err(why) => {
            note(format_args!(
                "Cannot connect {shown}: {why}.\nDescribe it in {}, as docs/connecting.md shows, or write an adapter.",
                file.display()
            ));
            Ok(false)
        }
    }
}
