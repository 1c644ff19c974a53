//! Works out how to drive a project that has no adapter, by experiment. The result is a recipe with
//! a mapping, or else the reason why no mapping can be trusted.

mod arguments;
mod class;
mod console;
mod fit;
mod languages;
mod opening;
mod questions;
mod signs;
mod site;
mod trial;
mod written;

use crate::base::text::shorten;
use crate::tool::mapping::Mapping;
use crate::tool::project::Recipe;
use languages::Project;

pub use site::Site;
pub use written::{Connection, write_settings};

/// Of a compiler's output, or a program's.
const MOST_QUOTED: usize = 200;

/// The error says what was tried. The hosts must be in the folder.
pub fn connect(site: &Site) -> Result<Connection, String> {
    let projects = languages::projects(site.folder);
    if projects.is_empty() {
        return Err("it has no source file in a language that gamespec can start".to_owned());
    }
    let mut tried = Vec::new();
    for project in &projects {
        match connect_as(site, project) {
            Ok(connection) => return Ok(connection),
            Err(why) => tried.push(why),
        }
    }
    Err(tried.join("; "))
}

/// The console comes first, since its loop may hold rules that the classes leave to their caller.
fn connect_as(site: &Site, project: &Project) -> Result<Connection, String> {
    let build = build(site, project)?;
    let connection = |run: &String, mapping, doubts| {
        let recipe = Recipe {
            build: build.clone(),
            run: run.clone(),
            mapping: Some(mapping),
            ..Recipe::default()
        };
        Connection { language: project.language, recipe, doubts }
    };
    let (mut tried, mut has_a_board) = (Vec::new(), false);
    for run in &project.consoles {
        site.allow_more_time();
        match console::discover(site, &(site.launch)(run)) {
            Ok(console) => return Ok(connection(run, Mapping::Console(console), Vec::new())),
            Err(failure) => {
                has_a_board |= failure.has_a_board;
                tried.push(format!("run as `{run}`, {}", failure.why));
            }
        }
    }
    if let Some(run) = &project.host {
        site.allow_more_time();
        match class::discover(site, &(site.launch)(run), project) {
            Ok((class, _)) if has_a_board && (class.turn.is_none() || class.winner.is_none()) => {
                tried.push("its functions leave some of the rules to that program".to_owned());
            }
            Ok((class, doubts)) => {
                return Ok(connection(run, Mapping::Class(Box::new(class)), doubts));
            }
            Err(why) => tried.push(format!("as {} code, {why}", project.language)),
        }
    }
    Err(tried.join("; "))
}

/// The first of its builds that works.
fn build(site: &Site, project: &Project) -> Result<Option<String>, String> {
    let runs = project.consoles.iter().chain(&project.host);
    if let Some(tool) = project
        .builds
        .first()
        .into_iter()
        .chain(runs)
        .find_map(|it| (site.launch)(it).missing_tool())
    {
        return Err(format!("`{tool}` is not installed, or not on PATH"));
    }
    let mut first_failure = None;
    for line in &project.builds {
        let built = (site.launch)(line).finish(site.build_time).map_err(|error| error.brief())?;
        if built.succeeded() {
            return Ok(Some(line.clone()));
        }
        let is_telling = |line: &&str| line.contains("error") || line.contains("undefined");
        let error = built.output.lines().find(is_telling).unwrap_or_default();
        first_failure.get_or_insert(format!(
            "it does not build: `{line}` {} ({})",
            built.ending,
            shorten(error, MOST_QUOTED)
        ));
    }
    first_failure.map_or(Ok(None), Err)
}
