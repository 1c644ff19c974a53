//! Writes the assignment that an instructor's solution answers.

use std::path::Path;

use itertools::Itertools;

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{capitalised, count, one_line, shell_word};
use crate::base::yaml::scalar;
use crate::diagnose::{Diagnoser, study};
use crate::games;
use crate::report::{self, Run, terminal};
use crate::run::{self, RunConfig, Suite};
use crate::tool::connect::connect_folder;
use crate::tool::console::print;
use crate::tool::mapping::Places;
use crate::tool::project::{Assignment, FILE_NAME, Flags, Recipe, Settings, Stated, template};

const WIDTH: usize = 98;

/// Returns whether the solution in `folder` is right under what was written to `file`.
pub fn write_assignment(folder: &Path, file: &Path, game: Option<String>) -> Result<bool> {
    if file.exists() {
        return files::create(file, "").map(|()| false);
    }
    let (project, recipe) = connected(folder, game.as_deref())?;
    let settings = Settings::over(Some(&project), &Flags { game, ..Flags::default() })?;
    let greeting = settings.config()?;
    if !greeting.game.is_built_in() {
        let message = format!("`{}` is not built in, so it has no options to find", project.game);
        return Err(
            Error::new(message).help("leave out `--from`, and name the solution as `reference`")
        );
    }
    settings.build()?;
    let engine = &mut *settings.engine(&greeting)?;
    let mut usual = RunConfig::new(greeting.game.clone(), "")?;
    usual.waive(&recipe.waivers().join(","))?;
    let config = study(&usual, engine)?;
    let config = RunConfig { are_rules_fixed: true, ..config };
    let suite = Suite::load(config.clone(), &[], &settings.games)?;
    let outcomes = run::run(&suite, engine);
    let diagnosis = Some(Diagnoser::new(&config).examine_thoroughly(&outcomes, &[], engine));
    let run = Run { suite, outcomes, diagnosis };
    let bugs = bugs(&run);

    let name = shell_word(&file.to_string_lossy());
    let stated = Stated {
        rules: rules(&run, &bugs),
        engine: engine_lines(&recipe),
        waive: waivers(&run.suite),
    };
    files::create(file, template(config.clone(), &name, Some(&stated))?)?;
    let mut text = format!("The solution follows these rules: {}\n", config.variant.name);
    for what in &config.waived {
        text += &format!("Waived `{what}`: it does without {}.\n", config.waiver_in_words(what));
    }
    let warning = run.suite.waiver_warning().filter(|_| recipe.mapping.is_none());
    text.extend(warning.map(|warning| format!("Warning: {warning}.\n")));
    if !bugs.is_empty() {
        text += "\nNo option explains the rest, so it is probably a bug in the solution.\n\n";
        text += &terminal::diagnosis(&run);
        let causes = run.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
        let examples = causes.flat_map(|cause| &cause.explains).map(|at| &run.outcomes[*at]);
        let failed = examples.chain(&run.outcomes).find(|it| !it.passed() && !it.is_out_of_reach());
        text.extend(failed.map(|outcome| terminal::failure(&config, outcome, None)));
    }
    let folder = shell_word(&folder.to_string_lossy());
    print(|out| {
        writeln!(
            out,
            "{text}\nWrote {name}. Read it, then try it: gamespec grade {name} {folder} --dry-run"
        )
    })?;
    Ok(bugs.is_empty())
}

/// The solution's own settings, or else those that connecting it finds.
fn connected(folder: &Path, game: Option<&str>) -> Result<(Assignment, Recipe)> {
    folder.read_dir().map_err(|cause| Error::io("read", folder, cause))?;
    let (shown, mut why) = (shell_word(&folder.to_string_lossy()), String::new());
    let mut project = Assignment::in_folder(folder)?;
    let config = games::named_or_first(game).and_then(|game| RunConfig::new(game, "")).ok();
    if let Some(config) = config.filter(|it| project.is_none() && Places::of(it).is_some()) {
        match connect_folder(folder, &config)? {
            Ok(found) => {
                project =
                    Some(Assignment::parse(&folder.join(FILE_NAME), found.file(&config, None))?)
            }
            Err(reason) => why = format!(", and cannot be connected: {reason}"),
        }
    }
    project.and_then(|it| it.engine.clone().map(|recipe| (it, recipe))).ok_or_else(|| {
        Error::new(format!("{shown} has no {FILE_NAME} that says how to start its engine{why}"))
            .help(format!(
                "add one, with an adapter: gamespec init LANGUAGE {shown} --adapter-only"
            ))
    })
}

fn bugs(Run { outcomes, diagnosis, .. }: &Run) -> Vec<String> {
    let diagnosis = diagnosis.iter();
    let named = diagnosis.clone().flat_map(|it| &it.causes).map(|it| report::symptom(&it.fault));
    let rest = diagnosis.flat_map(|it| &it.rest).map(|rest| match &rest.habit {
        Some(habit) => report::symptom(habit),
        None => "There are wrong answers whose cause was not found.".to_owned(),
    });
    let failed = outcomes.iter().filter(|outcome| !outcome.passed()).count();
    let failures = (failed > 0).then(|| format!("It fails {}.", count(failed, "scenario")));
    named.chain(rest).chain(failures).unique().collect()
}

fn rules(Run { suite, .. }: &Run, bugs: &[String]) -> String {
    let (config, mut text) = (&suite.config, "# The rules that the solution follows:\n".to_owned());
    for rule in suite.scenarios.iter().map(|scenario| &scenario.source.rule).unique() {
        text +=
            &item(&format!("{}: {}", capitalised(rule), config.sentence(rule).unwrap_or_default()));
    }
    if !bugs.is_empty() {
        text += "# Probable bugs in the solution, which no option explains and these rules do not excuse:\n";
        text.extend(bugs.iter().map(|bug| item(bug)));
    }
    let name = config.variant.name.trim_start_matches("default,");
    format!(
        "{text}# To accept either of two values, write both: OPTION=ONE|OTHER.\nrules: {name}\n"
    )
}

fn waivers(suite: &Suite) -> Option<String> {
    let config = &suite.config;
    let reason = |what: &String| item(&format!("{what}: {}", config.waiver_in_words(what)));
    let reasons: String = config.waived.iter().map(reason).collect();
    let lost = count(suite.waived, "scenario");
    (!reasons.is_empty()).then(|| {
        let list = config.waived.iter().join(", ");
        format!("# The solution does without these, so they are not asked for. That leaves out {lost}.\n{reasons}waive: [{list}]\n")
    })
}

fn engine_lines(Recipe { build, run, mapping, .. }: &Recipe) -> String {
    if mapping.is_some() {
        return "# Each submission is connected as the solution was:\nengine: auto\n".to_owned();
    }
    let build = build.iter().map(|line| format!("  build: {}\n", scalar(line)));
    format!(
        "# As for the solution:\nengine:\n{}  run: {}\n",
        build.collect::<String>(),
        scalar(run)
    )
}

/// One entry of a list in a comment.
fn item(text: &str) -> String {
    let mut lines = vec!["#   -".to_owned()];
    for word in one_line(text).split_whitespace() {
        if lines.last().is_some_and(|line| line.len() + word.len() > WIDTH) {
            lines.push("#    ".to_owned());
        }
        lines.iter_mut().rev().take(1).for_each(|line| *line += &format!(" {word}"));
    }
    lines.join("\n") + "\n"
}
