//! Writes scenarios as the YAML that a person would.

use serde_json::Value;

use super::Step;
use crate::base::text::indent;
use crate::base::yaml::{inline, scalar};
use crate::engine::{Request, State};
use crate::model::{Field, GameSchema, Rulebook, Variant, is_grid};

/// The top of a file, down to `scenarios:`. Unless `variant` is the default, it goes into `only`.
pub fn header(game: &Rulebook, rule: &str, variant: &Variant) -> String {
    let is_default =
        Variant::parse(game.schema(), "").is_ok_and(|usual| usual.options == variant.options);
    let options =
        variant.options.iter().map(|(option, value)| (option.clone(), Value::from(value.as_str())));
    let only =
        if is_default { String::new() } else { format!("only: {}\n", inline(&options.collect())) };
    format!("game: {}\nrule: {}\n{only}scenarios:\n", scalar(game.name()), scalar(rule))
}

/// One item of `scenarios`. The last step's `then` becomes the scenario's.
pub fn scenario(game: &Rulebook, name: &str, steps: &[Step]) -> String {
    limited_scenario(game, name, &State::new(), steps)
}

/// [`scenario`], with conditions of its own unless `only` is empty.
pub fn limited_scenario(game: &Rulebook, name: &str, only: &State, steps: &[Step]) -> String {
    let schema = game.schema();
    let mut body = String::new();
    if !only.is_empty() {
        body += &format!("only: {}\n", flow(schema, only));
    }
    body.extend(steps.first().map(|step| given(schema, step)));
    let moves = steps.iter().enumerate().skip(1);
    let moves: Vec<_> =
        moves.map(|(at, step)| one_move(schema, step, at + 1 < steps.len())).collect();
    match &moves[..] {
        [] => {}
        [only] => body += &format!("when: {only}\n"),
        _ if moves.iter().all(|step| !step.starts_with('{')) => {
            body += &format!("when: [{}]\n", moves.join(", "))
        }
        _ => body += &format!("when:\n{}", indent(&moves.join("\n"), "  - ")),
    }
    if let Some(last) = steps.last().filter(|last| !last.then.is_empty()) {
        body += &block(schema, "then", &last.then);
    }
    format!("  - name: {}\n{}", scalar(name), indent(&body, "    "))
}

/// `key:` with one field a line beneath it, in the game's own order, and a grid a row a line.
pub fn block(schema: &GameSchema, key: &str, state: &State) -> String {
    let field = |(name, value): (&String, &Value)| match value {
        Value::Array(rows) if name != "moves" && is_grid(rows) => {
            // Quoted alike, so that the columns line up.
            let row = |row: &Value| match inline(row) {
                plain if row.is_string() && !plain.starts_with('"') => {
                    format!("    - \"{plain}\"\n")
                }
                row => format!("    - {row}\n"),
            };
            let rows: String = rows.iter().map(row).collect();
            format!("  {}:\n{rows}", scalar(name))
        }
        _ => format!("  {}: {}\n", scalar(name), inline(value)),
    };
    format!("{key}:\n{}", in_order(&schema.fields, state).map(field).collect::<String>())
}

/// The fields in braces, on one line.
pub fn flow(schema: &GameSchema, state: &State) -> String {
    format!("{{{}}}", fields(&schema.fields, state).join(", "))
}

fn in_order<'a>(order: &[Field], state: &'a State) -> std::vec::IntoIter<(&'a String, &'a Value)> {
    let mut entries: Vec<_> = state.iter().collect();
    entries.sort_by_key(|(name, _)| {
        order.iter().position(|field| field.name == **name).unwrap_or(usize::MAX)
    });
    entries.into_iter()
}

fn fields(order: &[Field], state: &State) -> Vec<String> {
    let field = |(name, value): (&String, &Value)| format!("{}: {}", scalar(name), inline(value));
    in_order(order, state).map(field).collect()
}

fn given(schema: &GameSchema, step: &Step) -> String {
    let without_defaults = |known: &[Field], state: &State| {
        let (defaults, mut state) = (Field::defaults(known), state.clone());
        state.retain(|name, value| defaults.get(name) != Some(value));
        state
    };
    match &step.request {
        Request::Start(options) => {
            match fields(&schema.start_options, &without_defaults(&schema.start_options, options)) {
                none if none.is_empty() && step.legal => "given: start\n".to_owned(),
                options => {
                    let refused = if step.legal { "" } else { ", legal: false" };
                    format!("given: {{start: {{{}}}{refused}}}\n", options.join(", "))
                }
            }
        }
        Request::Set(state) => block(schema, "given", &without_defaults(&schema.fields, state)),
        _ => String::new(),
    }
}

fn one_move(schema: &GameSchema, step: &Step, with_then: bool) -> String {
    let Request::Move { by, choice } = &step.request else { return String::new() };
    let details = [
        (!by.is_null()).then(|| format!(", by: {}", inline(by))),
        (!step.legal).then(|| ", legal: false".to_owned()),
        (with_then && !step.then.is_empty())
            .then(|| format!(", then: {}", flow(schema, &step.then))),
    ];
    match details.into_iter().flatten().collect::<String>() {
        none if none.is_empty() && !choice.is_array() && !choice.is_object() => inline(choice),
        details => format!("{{move: {}{details}}}", inline(choice)),
    }
}
