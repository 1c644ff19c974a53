//! Builds a project, and tries each way of driving it.

use super::languages::{self, Project};
use super::site::{Site, quoted};
use super::summary::{Connection, allowances};
use super::{class, command_line, console};
use crate::tool::mapping::{Class, Mapping};
use crate::tool::project::Recipe;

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
    let mut search = Search { site, project, tried: Vec::new(), is_interactive: false };
    let runs = project.consoles.iter().map(|it| &it.run);
    let host = project.host.iter().filter(|_| project.host_builds.is_empty());
    let found = match build(site, &project.builds, runs.chain(host)) {
        Ok((build, left_out)) => {
            search.tried.extend(left_out.map(|why| format!("not all of it builds ({why})")));
            search.console(&build).or_else(|| search.class(build))
        }
        Err(why) if project.host_builds.is_empty() => return Err(why),
        Err(why) => {
            let doubt = format!("{why}, so only its functions were graded");
            search.tried.push(why);
            search
                .class(None)
                .map(|it| Connection { doubts: [it.doubts, vec![doubt]].concat(), ..it })
        }
    };
    found.ok_or(search.tried.join("; "))
}

struct Search<'a> {
    site: &'a Site<'a>,
    project: &'a Project,
    tried: Vec<String>,
    /// Whether a console has waited for input.
    is_interactive: bool,
}

impl Search<'_> {
    fn console(&mut self, build: &Option<String>) -> Option<Connection> {
        let Self { site, project, .. } = *self;
        let mut programs = Vec::from_iter(project.consoles.iter().rev().cloned());
        while let Some(program) = programs.pop() {
            site.allow_more_time();
            let failure = match console::discover(site, &(site.launch)(&program.run), project) {
                Ok((console, doubts)) => {
                    let mapping = Mapping::Console(Box::new(console));
                    return Some(self.connection(build.clone(), program.run, mapping, doubts));
                }
                Err(failure) => failure,
            };
            let is_bare = project.consoles.contains(&program);
            let arguments = command_line::arguments(site, &failure.last_words, project);
            programs.extend(arguments.iter().rev().filter(|_| is_bare).map(|it| program.with(it)));
            self.is_interactive |= failure.has_asked;
            if is_bare && !languages::is_an_unbuilt_class(&failure.last_words) || failure.has_asked
            {
                self.tried.push(format!("run as `{}`, {}", program.name, failure.why));
            }
        }
        None
    }

    /// `built` is the build that its consoles have had.
    fn class(&mut self, built: Option<String>) -> Option<Connection> {
        let Self { site, project, .. } = *self;
        let run = project.host.clone()?;
        let build = match build(site, &project.host_builds, [&run].into_iter()) {
            Ok((own, _)) => own.or(built),
            // Its program has had the same trouble.
            Err(_) if built.is_none() && !self.tried.is_empty() => return None,
            Err(why) => return self.fail(format!("as {} code, {why}", project.language)),
        };
        site.allow_more_time();
        match class::discover(site, &(site.launch)(&run), project) {
            Ok((class, _)) if self.is_interactive && !may_stand_alone(site, &class, project) => {
                self.fail("its functions leave some of the rules to that program".to_owned())
            }
            Ok((class, doubts)) => {
                Some(self.connection(build, run, Mapping::Class(Box::new(class)), doubts))
            }
            Err(why) => self.fail(format!("as {} code, {why}", project.language)),
        }
    }

    fn fail(&mut self, why: String) -> Option<Connection> {
        self.tried.push(why);
        None
    }

    fn connection(
        &self,
        build: Option<String>,
        run: String,
        mapping: Mapping,
        mut doubts: Vec<String>,
    ) -> Connection {
        doubts.extend(allowances(&mapping, &self.site.places));
        doubts.extend_from_slice(&self.project.doubts);
        let recipe = Recipe { build, run, mapping: Some(mapping), ..Recipe::default() };
        Connection { language: self.project.language, recipe, doubts }
    }
}

/// A console that plays one side itself cannot be driven, and on a grid adds little but the turn
/// or, where discs turn, the end.
fn may_stand_alone(site: &Site, class: &Class, project: &Project) -> bool {
    let is_one_sided = class.marks.is_some() && project.has_a_computer_player();
    class.tells_the_end() && (class.tells_the_turn() || is_one_sided)
        || is_one_sided && site.places.begins_with_pieces()
}

/// The first of the `builds` that works, and the library for want of which an earlier one does not.
fn build<'a>(
    site: &Site,
    builds: &'a [String],
    runs: impl Iterator<Item = &'a String>,
) -> Result<(Option<String>, Option<String>), String> {
    let mut lines = builds.first().into_iter().chain(runs);
    if let Some(tool) = lines.find_map(|it| (site.launch)(it).missing_tool()) {
        return Err(format!("`{tool}` is not installed, or not on PATH"));
    }
    let mut errors = Vec::new();
    for line in builds {
        let built = (site.launch)(line).finish(site.build_time).map_err(|error| error.brief())?;
        if built.succeeded() {
            let missing = errors.into_iter().find(|it: &String| languages::lacks_a_library(it));
            return Ok((Some(line.clone()), missing));
        }
        let error = built.output.lines().find_map(complaint);
        errors.push(error.map_or_else(|| format!("the compiler {}", built.ending), quoted));
    }
    let Some(first) = errors.first() else { return Ok((None, None)) };
    // The first may be about a file that the game does not need. A name may be undefined in a part alone.
    match errors.iter().find(|it| *it != first && !it.contains("undefined")) {
        Some(next) => Err(format!("it does not build ({first}), nor in another way ({next})")),
        None => Err(format!("it does not build ({first})")),
    }
}

/// What a line of a compiler or linker finds wrong. A linker's begins with temporary files.
fn complaint(line: &str) -> Option<&str> {
    let linked = ["undefined reference", "multiple definition"].iter().find_map(|it| line.find(it));
    match linked {
        Some(at) => line[at..].split(';').next(),
        None => ["error", "undefined"]
            .iter()
            .any(|it| line.contains(it))
            .then(|| line.trim_start_matches("./")),
    }
}
