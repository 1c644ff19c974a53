//! A tournament's results as text: for a terminal, a program, a spreadsheet or a browser.

use std::collections::HashMap;
use std::fmt::Write;

use askama::Template;
use serde_json::{Value, json};

use super::standings::{Game, Standing};
use super::{Results, replay};
use crate::base::error::{Error, Result};
use crate::base::text::{cell, count, indent, one_line, printable, shorten};
use crate::report::html;
use crate::report::style::{BAD, FAINT, STRONG, paint};

/// A wider cross table would wrap in a terminal.
const MOST_COLUMNS: usize = 12;
const MOST_LOG_LINES: usize = 6;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Terminal,
    Json,
    Csv,
    Html,
}

pub fn render(results: &Results, format: Format) -> Result<String> {
    #[derive(Template)]
    #[template(path = "tool/tournament/report.html")]
    struct Page<'a> {
        results: &'a Results,
        /// Each row's cells: the points, and the replay of a game that the row's bot began.
        cross: Vec<Vec<(Option<f64>, Option<String>)>>,
    }
    Ok(match format {
        Format::Terminal => terminal(results),
        Format::Json => format!("{}\n", as_json(results)),
        Format::Csv => as_csv(results).map_err(Error::new)?,
        Format::Html => html::page(
            &format!("Tournament: {}", results.game),
            &Page { results, cross: linked_cross_table(results) }.to_string(),
        ),
    })
}

fn linked_cross_table(results: &Results) -> Vec<Vec<(Option<f64>, Option<String>)>> {
    let saved = results.games.iter().rev().filter(|game| game.file.is_some());
    let first: HashMap<_, _> = saved.map(|game| (game.names.each_ref(), game.number)).collect();
    let row = |(standing, against): (&Standing, &Vec<Option<f64>>)| {
        let link =
            |rival: &Standing| first.get(&[&standing.name, &rival.name]).copied().map(replay::file);
        against.iter().copied().zip(results.standings.iter().map(link)).collect()
    };
    results.rows().map(row).collect()
}

impl Results {
    fn summary(&self) -> String {
        let (games, bots) = (count(self.games.len(), "game"), count(self.standings.len(), "bot"));
        format!("{games} among {bots} ({}, {} rules, seed {})", self.game, self.rules, self.seed)
    }
}

/// ```text
/// rank    bot         points  wins  draws  losses     A     B
///    1  A alpha-beta       2     2      0       0     -     2
/// ```
fn terminal(results: &Results) -> String {
    let name = |standing: &Standing| shorten(&one_line(&standing.name), 30);
    let width = results.standings.iter().map(|one| name(one).chars().count()).fold(3, usize::max);
    let columns = Some(results.standings.len()).filter(|all| *all <= MOST_COLUMNS).unwrap_or(0);
    let letter = |at: usize| if columns > 0 { char::from(b'A' + at as u8) } else { ' ' };
    let rivals: String = (0..columns).map(|at| format!("{:>6}", letter(at))).collect();
    let heading = format!("rank    {:width$}  points  wins  draws  losses{rivals}", "bot");
    let mut text = paint(STRONG, heading) + "\n";
    for (at, (standing, against)) in results.rows().enumerate() {
        let Standing { rank, score, .. } = standing;
        let points = |points: &Option<f64>| points.map_or("-".to_owned(), |some| some.to_string());
        let against: String =
            against.iter().take(columns).map(|one| format!("{:>6}", points(one))).collect();
        let _ = writeln!(
            text,
            "{rank:>4}  {} {:width$}  {:>6}  {:>4}  {:>5}  {:>6}{against}",
            paint(FAINT, letter(at)),
            name(standing),
            score.points(),
            score.wins,
            score.draws,
            score.losses
        );
    }
    for (name, Game { number, result, .. }, games) in results.forfeits() {
        let heading = paint(BAD, format!("{} forfeited {}", one_line(name), count(games, "game")));
        let _ = writeln!(text, "\n{heading}. In game {number} {}", result.message);
        text += &excerpt(&result.log);
    }
    for absent in &results.absent {
        let heading = paint(BAD, format!("{} did not play", one_line(&absent.name)));
        let _ = writeln!(text, "\n{heading}: {}", one_line(&absent.message));
        text += &excerpt(&absent.output);
    }
    format!("{text}\n{}\n", one_line(&results.summary()))
}

fn excerpt(log: &str) -> String {
    let lines: Vec<_> = log.lines().take(MOST_LOG_LINES).map(|line| shorten(line, 200)).collect();
    indent(&printable(&lines.join("\n")), "    ")
}

fn as_json(results: &Results) -> Value {
    let standing = |Standing { name, score, .. }: &Standing| json!({"name": name, "wins": score.wins, "draws": score.draws, "losses": score.losses});
    let game = |game: &Game| {
        json!({
            "first": game.names[0],
            "second": game.names[1],
            "winner": game.winner(),
            "ending": game.result.ending,
            "message": game.forfeiter().map(|_| &game.result.message),
            "moves": game.moves,
            "file": game.file,
        })
    };
    json!({
        "format": 1,
        "game": results.game,
        "rules": results.rules,
        "seed": results.seed,
        "standings": results.standings.iter().map(standing).collect::<Value>(),
        "cross_table": results.cross_table,
        "games": results.games.iter().map(game).collect::<Value>(),
        "absent": results.absent,
    })
}

/// Whoever did not play has a row of empty cells, which no spreadsheet takes for zeros.
fn as_csv(results: &Results) -> Result<String, csv::Error> {
    let mut bytes = Vec::new();
    let mut table = csv::Writer::from_writer(&mut bytes);
    let fixed = ["rank", "name", "points", "wins", "draws", "losses"].map(str::to_owned);
    let rivals = results.standings.iter().map(|rival| format!("against {}", one_line(&rival.name)));
    let heading: Vec<_> = fixed.into_iter().chain(rivals).collect();
    table.write_record(&heading)?;
    for (Standing { rank, name, score }, against) in results.rows() {
        let fixed = [rank.to_string(), cell(name), score.points().to_string()];
        let counts = [score.wins, score.draws, score.losses].map(|games| games.to_string());
        let against =
            against.iter().map(|one| one.map(|some| some.to_string()).unwrap_or_default());
        table.write_record(fixed.into_iter().chain(counts).chain(against))?;
    }
    for absent in &results.absent {
        let mut row = vec![String::new(); heading.len()];
        row[1] = cell(&absent.name);
        table.write_record(row)?;
    }
    drop(table);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
