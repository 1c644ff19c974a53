//! Whether the reference agrees with some scenario files.

use std::io::{self, Write};

use super::{Report, terminal};
use crate::base::text::count;

pub fn write(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let (tally, runs) = (report.tally(), report.runs);
    let unchecked: [(usize, _); 2] = [
        (runs.iter().map(|run| run.suite.for_other_rules).sum(), "rules, which `--rules` chooses"),
        (runs.iter().map(|run| run.suite.for_other_games).sum(), "games, which `--game` chooses"),
    ];
    if tally.passed == tally.total {
        writeln!(
            out,
            "The files are valid, and the reference engine agrees with {}.",
            count(tally.total, "scenario")
        )?;
    } else {
        terminal::write(out, report)?;
        writeln!(
            out,
            "The files are valid, but the reference engine disagrees: correct the scenarios above, or limit them with `only`."
        )?;
    }
    for (number, what) in unchecked.into_iter().filter(|(number, _)| *number > 0) {
        writeln!(out, "Not played: {} for other {what}.", count(number, "scenario"))?;
    }
    Ok(())
}
