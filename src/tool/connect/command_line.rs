//! Guesses the arguments of a console that stops with a word on how to start it.

use itertools::{Itertools, iproduct};

use super::arguments::measure;
use super::languages::{Project, Source, identifiers};
use super::literals::{is_quoted, literals};
use super::site::Site;
use crate::base::text::shell_word;
use crate::tool::mapping::words::{NAMES, crash, has_any, plain};

const SIGNS: &str = "usage example format arguments argument args provide parameters rows";
const MOST_CLASSES: usize = 3;
const MODES_FOR_TWO: [&str; 3] = ["human", "2p", "pvp"];

/// The likeliest first. Each is safe in a shell line.
pub fn arguments(site: &Site, said: &str, project: &Project) -> Vec<String> {
    // One that crashes without them may keep its word for wrong ones.
    let is_usage = |it: &&str| has_any(&plain(it), "usage format") && has_any(&plain(it), "human");
    let said = crash(said).and_then(|_| literals(&project.text).find(is_usage)).unwrap_or(said);
    if site.places.grid.is_none() || !has_any(&plain(said), SIGNS) && !said.contains('|') {
        return Vec::new();
    }
    let example = said.lines().filter(|line| has_any(&plain(line), "example")).map(|line| {
        let words = line.split_whitespace().skip_while(|it| !it.starts_with("./")).skip(1);
        words.filter(|it| it.chars().all(char::is_alphanumeric)).join(" ")
    });
    let mut words = said.split(|it: char| !it.is_alphanumeric() && it != '-');
    let mode =
        words.find(|it| MODES_FOR_TWO.contains(&&*it.trim_start_matches('-').to_lowercase()));
    // It names one player, unless it is a flag.
    let mode = mode.map(|it| {
        if it.eq_ignore_ascii_case("human") { format!("{it} {it}") } else { it.to_owned() }
    });
    let [rows, columns] = site.places.shape();
    let sizes = match rows == columns {
        true => [String::new(), rows.to_string(), format!("{rows} {rows}")],
        false => [format!("{rows} {columns}"), format!("{columns} {rows}"), String::new()],
    };
    let ends =
        mode.into_iter().chain([String::new()]).chain(site.places.drops().then(|| "4".to_owned()));
    let guesses =
        iproduct!(ends, sizes).map(|(end, size)| format!("{size} {end}").trim().to_owned());
    let number = |word: &str| match word {
        "players" => Some(2),
        _ => measure(site, word),
    };
    let as_named = plain(said).split(' ').unique().filter_map(number).join(" ");
    // A course's launcher is given a class, and looks up one of its methods by name.
    let is_launched = |source: &&Source| {
        let mut words = identifiers(&source.text).filter(|it| !it.is_empty()).tuple_windows();
        words.any(|(kind, name)| kind == "void" && is_quoted(&project.text, name))
    };
    let classes = project.sources.iter().filter(|_| project.text.contains("getDeclaredMethod"));
    let classes = classes.filter(is_launched).map(|it| shell_word(it.name())).take(MOST_CLASSES);
    let players = plain(said).contains(" player 1 player 2 ").then(|| NAMES.join(" "));
    let players = players.filter(|_| !has_any(&plain(said), "human"));
    let named = classes.chain(as_named.contains(' ').then_some(as_named)).chain(players);
    example.chain(named).chain(guesses).filter(|it| !it.is_empty()).unique().collect()
}
