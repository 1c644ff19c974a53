//! The folder that a tournament's results are written to.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::report::{self, Format};
use super::standings::Game;
use super::{Results, replay};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{shorten, slug};

const GAMES: &str = "games";
const PAGE: &str = "tournament.html";
const RECORD: &str = "tournament.json";
const FILES: [(&str, Format); 3] =
    [(RECORD, Format::Json), ("standings.csv", Format::Csv), (PAGE, Format::Html)];

pub struct Folder(PathBuf);

impl Folder {
    /// Makes the folder, so that a bad path is found before any game is played.
    pub fn create(path: &Path) -> Result<Self> {
        for inside in [GAMES, replay::FOLDER].map(|name| path.join(name)) {
            fs::create_dir_all(&inside).map_err(|cause| Error::io("make", &inside, cause))?;
        }
        Ok(Self(path.to_owned()))
    }

    pub fn page(&self) -> PathBuf {
        self.0.join(PAGE)
    }

    pub fn games(&self) -> PathBuf {
        self.0.join(GAMES)
    }

    /// Returns the path of the `scenario` within the folder. `page` replays it.
    pub fn save_game(&self, game: &Game, scenario: &str, page: &str) -> Result<String> {
        files::write(&self.0.join(replay::file(game.number)), page)?;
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
            if at >= results.games.len() {
                let _ = fs::remove_file(self.0.join(replay::file(at + 1)));
            }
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
