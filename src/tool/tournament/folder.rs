//! The folder that a tournament's results are written to.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Results;
use super::report::{self, Format};
use super::standings::Game;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{shorten, slug};

const GAMES: &str = "games";
const RECORD: &str = "tournament.json";
const FILES: [(&str, Format); 3] =
    [(RECORD, Format::Json), ("standings.csv", Format::Csv), ("tournament.html", Format::Html)];

pub struct Folder(PathBuf);

impl Folder {
    /// Makes the folder, so that a bad path is found before any game is played.
    pub fn create(path: &Path) -> Result<Self> {
        let games = path.join(GAMES);
        fs::create_dir_all(&games).map_err(|cause| Error::io("make", &games, cause))?;
        Ok(Self(path.to_owned()))
    }

    pub fn games(&self) -> PathBuf {
        self.0.join(GAMES)
    }

    /// Returns the file's path within the folder.
    pub fn save_game(&self, game: &Game, scenario: &str) -> Result<String> {
        let [first, second] = game.names.each_ref().map(|name| slug(&shorten(name, 24)));
        let file = format!("{GAMES}/{:04}-{first}-v-{second}.yaml", game.number);
        files::write(&self.0.join(&file), scenario).map(|()| file)
    }

    /// Writes the tables, and removes the games of an earlier tournament that were not replaced.
    pub fn finish(&self, results: &Results) -> Result<()> {
        let earlier = files::read_text(&self.0.join(RECORD)).unwrap_or_default();
        let earlier: Value = serde_json::from_str(&earlier).unwrap_or_default();
        for (at, game) in earlier["games"].as_array().into_iter().flatten().enumerate() {
            let now = results.games.get(at).and_then(|game| game.file.as_deref());
            let stale = game["file"].as_str().filter(|file| Some(*file) != now);
            if let Some(name) = stale.and_then(|file| Path::new(file).file_name()) {
                let _ = fs::remove_file(self.games().join(name));
            }
        }
        FILES.iter().try_for_each(|(name, format)| {
            files::write(&self.0.join(name), report::render(results, *format)?)
        })
    }
}
