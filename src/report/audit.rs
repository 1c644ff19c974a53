//! What a suite catches and misses, as tables or as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::style::{BAD, GOOD, STRONG, WARNING, paint};
use crate::base::text::{count, one_line};
use crate::diagnose::Audit;

pub fn as_json(audit: &Audit, examples: &str) -> Value {
    let situations = audit.situations.iter().map(|(situation, scenarios)| {
        json!({"rule": situation.rule, "situation": situation.name, "scenarios": scenarios})
    });
    json!({
        "format": 1,
        "caught": Value::from_iter(audit.caught.iter().map(|known| &*known.id)),
        "missed": Value::from_iter(audit.missed.iter().map(|(known, _)| &*known.id)),
        "missed_on_one_seat": Value::from_iter(audit.missed_on_one_seat.iter().map(ToString::to_string)),
        "wrong": Value::from_iter(audit.wrong.iter().map(|scenario| scenario.name.as_str())),
        "cases": Value::from_iter(situations),
        "mutants": {"total": audit.mutants.total, "missed": audit.mutants.missed},
        "suggested": examples,
    })
}

/// After the `examples` that would catch more, if there are any.
pub fn write_tables(
    out: &mut dyn Write,
    audit: &Audit,
    scenarios: usize,
    examples: &str,
) -> io::Result<()> {
    if !examples.is_empty() {
        let heading = "# These would catch the missed faults; `--out FILE` saves them.";
        writeln!(out, "{}\n{examples}", paint(STRONG, heading))?;
    }
    if !audit.situations.is_empty() {
        writeln!(out, "{}", paint(STRONG, "scenarios  rule          situation"))?;
    }
    for (situation, reached) in &audit.situations {
        let reached = paint(if *reached > 0 { GOOD } else { BAD }, format!("{reached:>9}"));
        writeln!(out, "{reached}  {:12}  {}", situation.rule, situation.name)?;
    }
    writeln!(out)?;
    for known in &audit.caught {
        let seats: Vec<_> = audit
            .missed_on_one_seat
            .iter()
            .filter(|fault| fault.known.id == known.id)
            .filter_map(|fault| fault.seat)
            .collect();
        let gap = if seats.is_empty() {
            String::new()
        } else {
            paint(WARNING, format!(", but not if only {} does it", seats.join(" or ")))
        };
        writeln!(out, "{} {}{gap}", paint(GOOD, "caught"), known.id)?;
    }
    for (known, _) in &audit.missed {
        writeln!(out, "{} {}: {}", paint(BAD.bold(), "MISSED"), known.id, known.symptom)?;
    }
    for scenario in &audit.wrong {
        let place = one_line(&format!("{}: {}", scenario.place(), scenario.name));
        writeln!(
            out,
            "{}  {place}: the reference fails it, so it does not count; see `gamespec check`",
            paint(BAD.bold(), "WRONG")
        )?;
    }
    if !audit.harmless.is_empty() {
        let ids: Vec<_> = audit.harmless.iter().map(|known| &*known.id).collect();
        writeln!(out, "No faults under these rules: {}", ids.join(", "))?;
    }
    let (mutants, missed) = (audit.mutants.total, &audit.mutants.missed);
    for alike in missed.chunk_by(|one, next| one.decision == next.decision) {
        let more =
            Some(alike.len() - 1).filter(|more| *more > 0).map(|more| format!(", and {more} more"));
        let first = String::from(alike[0].clone());
        writeln!(out, "{} `{first}`{}", paint(WARNING, "missed mutant"), more.unwrap_or_default())?;
    }
    let reached = audit.situations.iter().filter(|(_, scenarios)| *scenarios > 0).count();
    let (caught, faults) = (audit.caught.len(), audit.caught.len() + audit.missed.len());
    let shares = [
        (caught, faults, "known faults caught"),
        (mutants - missed.len(), mutants, "mutants caught"),
        (reached, audit.situations.len(), "situations reached"),
    ];
    let shares = shares.iter().filter(|(_, all, _)| *all > 0);
    let shares = Vec::from_iter(shares.map(|(some, all, what)| format!("{some} of {all} {what}")));
    writeln!(out, "\n{}: {}.", count(scenarios, "scenario"), shares.join(", "))
}
