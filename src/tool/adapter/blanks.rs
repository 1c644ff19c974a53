//! Fills a game's schema into a template.
//!
//! The blanks are capitalised words, which are valid names or sit in strings or comments, so that
//! the templates can be linted as they are. So they are written for moves that are numbers: a line
//! that ends in the comment `NUMBERED` is for those alone, and one that is commented out with
//! `NAMED:` or `OTHER:` is for text or for any other value.

use serde_json::Value;

use super::templates::plain_grid;
use crate::base::error::Result;
use crate::base::text::capitalised;
use crate::engine::{Request, State};
use crate::model::layout::{Grid, Moves};
use crate::model::{Field, Shape, Variant};
use crate::run::RunConfig;
use crate::scenario;

const KINDS: [&str; 3] = ["NUMBERED", "NAMED: ", "OTHER: "];

pub struct Blanks<'a> {
    config: &'a RunConfig,
    /// A skeleton reports it, so that its failures are differences and not protocol errors.
    position: State,
    /// One of [`KINDS`].
    moves: &'static str,
}

impl<'a> Blanks<'a> {
    pub fn new(config: &'a RunConfig) -> Result<Self> {
        let start = config.game.schema().usual_start();
        let moves = match config.moves_after([&start]).first() {
            Some(Value::Number(_)) => KINDS[0],
            Some(Value::String(_)) => KINDS[1],
            _ => KINDS[2],
        };
        let position = match config.game.is_built_in() {
            true => shortest_position(config)?,
            false => config.rehearse([&start]).pop().and_then(|it| it.reply.into_state()),
        };
        Ok(Self { config, position: position.unwrap_or_default(), moves })
    }

    /// The templates are written for the default rules.
    pub fn with_rules(&self, template: &str) -> String {
        let RunConfig { game, variant, .. } = self.config;
        let (rules, mut text) = (&variant.name, template.to_owned());
        if Variant::parse(game.schema(), "").is_ok_and(|usual| usual != *variant) {
            text = text
                .replace("game: GAME_NAME\n", &format!("game: GAME_NAME\nrules: {rules}\n"))
                .replace("default).main()", &format!("default).rules(\"{rules}\").main()"));
        }
        let size = game.schema().size_option().map(|option| variant.get(option));
        let Some(pits) = size else { return text };
        ["PITS = ", "PITS: usize = ", "\"1-"]
            .iter()
            .fold(text, |text, lead| text.replace(&format!("{lead}6"), &format!("{lead}{pits}")))
    }

    pub fn fill(&self, template: &str) -> String {
        let game = &self.config.game;
        let (name, fields) = (game.name(), Field::names(&game.schema().fields));
        let lines = template.split_inclusive('\n').filter_map(|line| self.for_moves(line));
        let text = (self.for_each_field(&lines.collect::<String>()))
            .replace("GAME_MODULE", &name.replace('-', "_"))
            .replace("GAME_TYPE", &name.split('-').map(capitalised).collect::<String>())
            .replace("FIELD_LIST", &fields.join(", "))
            .replace("POSITION_JSON", &in_string(&self.position.clone().into()));
        plain_grid(game).into_iter().fold(text, with_grid)
    }

    fn for_moves(&self, line: &str) -> Option<String> {
        let split = |kind| Some((kind, line.split_once(kind)?));
        let Some((kind, (before, after))) = KINDS.into_iter().find_map(split) else {
            return Some(line.to_owned());
        };
        let code = before.trim_end().trim_end_matches(['#', '/', '-']);
        let code = if kind == KINDS[0] { code.trim_end() } else { code };
        (kind == self.moves).then(|| format!("{code}{after}"))
    }

    /// Repeats each run of lines that are about one field.
    fn for_each_field(&self, template: &str) -> String {
        let is_about = |line: &str| line.contains("FIELD_NAME") || line.contains("FIELD_TYPE");
        let one = |lines: &str, (name, value): (&String, &Value)| {
            let field = self.config.game.schema().fields.iter().find(|field| field.name == *name);
            let identifier = name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "_");
            (lines.replace("FIELD_NAME", name).replace("FIELD_VALUE", &in_string(value)))
                .replace("FIELD_IDENTIFIER", &identifier)
                .replace("FIELD_TYPE", rust_type(field.map(|field| &field.shape), value))
        };
        let lines: Vec<_> = template.split_inclusive('\n').collect();
        let run = |lines: &[&str]| match is_about(lines[0]) {
            true => self.position.iter().map(|field| one(&lines.concat(), field)).collect(),
            false => lines.concat(),
        };
        lines.chunk_by(|line, next| is_about(line) == is_about(next)).map(run).collect()
    }
}

fn with_grid(text: String, grid: &Grid) -> String {
    let (first, last) = (grid.place_name(0), grid.place_name(grid.size() - 1));
    let moves = match grid.moves {
        Moves::Column => format!("a column, from 1 at the left to {}", grid.columns.len()),
        Moves::Cell => format!("a cell, from 1 to {}, row by row from the top left", grid.size()),
        Moves::Square => format!("a square, from \"{first}\" at the top left to \"{last}\""),
        Moves::FromTo => format!("two squares, as in \"{first}-{last}\" from the top left"),
    };
    let marks = grid.pieces.iter().map(|it| format!("{} is {}'s {}", it.mark, it.side, it.name));
    let sizes = [("rows", grid.rows.len()), ("columns", grid.columns.len())];
    let sizes =
        sizes.into_iter().flat_map(|(it, size)| [(it.into(), size), (it.to_uppercase(), size)]);
    (sizes.fold(text, |text, (it, size)| {
        text.replace(&format!("{it} = 3"), &format!("{it} = {size}"))
    }))
    .replace("FIRST_SIDE", &grid.sides[0])
    .replace("SECOND_SIDE", &grid.sides[1])
    .replace("MOVE_WORDS", &format!("A move is {moves}. Refuse any other."))
    .replace("MARK_WORDS", &format!("{}, and . is empty.", Vec::from_iter(marks).join(", ")))
}

fn rust_type(shape: Option<&Shape>, value: &Value) -> &'static str {
    match shape {
        Some(Shape::Count { .. }) => "i64",
        Some(Shape::Counts { .. }) => "Vec<i64>",
        Some(Shape::Word(_)) => "String",
        Some(Shape::WordOrNull(_)) => "Option<String>",
        Some(Shape::Other(_)) if value[0].is_string() => "Vec<String>",
        _ => "Value",
    }
}

/// In the game's suite.
fn shortest_position(config: &RunConfig) -> Result<Option<State>> {
    let steps = scenario::embedded(&config.game)?.into_iter().flat_map(|scenario| scenario.steps());
    let positions = steps.filter_map(|step| match step.request {
        Request::Set(position) => Some(position),
        _ => None,
    });
    Ok(positions.min_by_key(|position| Value::from(position.clone()).to_string().len()))
}

/// JSON, escaped for a string literal in any of the languages.
fn in_string(value: &Value) -> String {
    value.to_string().replace('\\', r"\\").replace('"', r#"\""#)
}
