//! Blesses the files of some suites, and says what came of it.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use super::bless::{Blessing, bless};
use crate::base::error::{Error, Result};
use crate::base::text::{count, indent, one_line, printable};
use crate::model::Registry;
use crate::report::style::{GOOD, WARNING, paint};
use crate::report::terminal;
use crate::run::{RunConfig, Suite};
use crate::scenario::Scenario;
use crate::tool::console::print;

#[derive(clap::Args)]
pub struct BlessAll {
    /// Also replace stated values that the reference disagrees with
    #[arg(long)]
    overwrite: bool,
    /// Say what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
}

impl BlessAll {
    /// Returns whether no scenario was left open.
    pub fn run(&self, suites: &[Suite], games: &Registry) -> Result<bool> {
        let mut files = BTreeMap::<&str, HashMap<&str, &RunConfig>>::new();
        for suite in suites {
            for scenario in suite.scenarios.iter().filter(|scenario| !scenario.source.embedded) {
                files
                    .entry(&scenario.source.file)
                    .or_default()
                    .insert(&scenario.name, &suite.config);
            }
        }
        if files.is_empty() {
            return Err(Error::new("there are no files to bless")
                .help("name your scenario files or their folder: gamespec bless specs"));
        }
        // Every file is worked out before any is written.
        let blessed = files.iter().map(|(file, chosen)| bless(file, chosen, games, self.overwrite));
        let blessed = Error::collect(blessed)?;
        let mut blessings = Vec::new();
        for ((file, chosen), blessed) in files.iter().zip(&blessed) {
            if let Some(edited) = blessed.edited.as_ref().filter(|_| !self.dry_run) {
                edited.write(file.as_ref())?;
            }
            print(|out| {
                blessed.blessings.iter().try_for_each(|(scenario, blessing)| {
                    write_blessing(out, chosen[&*scenario.name], scenario, blessing)
                })
            })?;
            blessings.extend(blessed.blessings.iter().map(|(_, blessing)| blessing));
        }
        let for_other_rules = suites.iter().map(|suite| suite.for_other_rules).sum();
        print(|out| self.write_summary(out, &blessings, for_other_rules))?;
        let is_open = |blessing: &&Blessing| {
            matches!(blessing, Blessing::Disagrees(_) | Blessing::Impossible(_))
        };
        Ok(!blessings.iter().any(is_open))
    }

    fn write_summary(
        &self,
        out: &mut dyn Write,
        blessings: &[&Blessing],
        for_other_rules: usize,
    ) -> io::Result<()> {
        let number =
            |is: fn(&Blessing) -> bool| blessings.iter().filter(|blessing| is(blessing)).count();
        let filled = number(|blessing| matches!(blessing, Blessing::Filled));
        let overwritten = number(|blessing| matches!(blessing, Blessing::Overwritten(_)));
        write!(out, "Filled in {filled} of {}", count(blessings.len(), "scenario"))?;
        if self.overwrite {
            write!(out, ", and overwrote {overwritten}")?;
        }
        writeln!(out, "{}.", if self.dry_run { " (a dry run: nothing was written)" } else { "" })?;
        let disputed = match self.overwrite {
            true => "that the reference fails for more than a `then`",
            false => {
                "that the reference disagrees with. If it is right, `--overwrite` corrects a `then`"
            }
        };
        let left = [
            (
                number(|blessing| matches!(blessing, Blessing::HasSnapshot)),
                "with a recorded snapshot",
            ),
            (for_other_rules, "for other rules, which `--rules` chooses"),
            (number(|blessing| matches!(blessing, Blessing::Disagrees(_))), disputed),
        ];
        left.into_iter().filter(|(number, _)| *number > 0).try_for_each(|(number, why)| {
            writeln!(out, "Left alone: {} {why}.", count(number, "scenario"))
        })
    }
}

fn write_blessing(
    out: &mut dyn Write,
    config: &RunConfig,
    scenario: &Scenario,
    blessing: &Blessing,
) -> io::Result<()> {
    let name = one_line(&format!("{}: {}", scenario.source.file, scenario.name));
    let (label, details) = match blessing {
        Blessing::Agrees | Blessing::HasSnapshot => return Ok(()),
        Blessing::Disagrees(outcome) => {
            return writeln!(out, "{}", terminal::failure(config, outcome, None));
        }
        Blessing::Filled => (paint(GOOD.bold(), "FILLED"), String::new()),
        Blessing::Overwritten(changes) => {
            (paint(WARNING.bold(), "OVERWRITTEN"), changes.join("\n"))
        }
        Blessing::Impossible(why) => (paint(WARNING.bold(), "LEFT"), why.brief()),
    };
    write!(out, "{label} {name}\n{}", indent(&printable(&details), "  "))
}
