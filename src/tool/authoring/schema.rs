//! JSON Schemas for editors, built from the games' schemas.
//!
//! They describe the standard spelling. The readers are the judges: they forgive more, such as
//! other letter case, and check more, such as whether a position is possible.

use serde_json::{Map, Value, json};

use crate::games;
use crate::model::{Field, GameSchema, Shape};

/// The newest draft that the YAML support of common editors knows in full.
const DRAFT: &str = "http://json-schema.org/draft-07/schema#";

pub fn scenario_file() -> Value {
    let file = |schema: &GameSchema| {
        let rules =
            schema.rules.iter().map(|rule| described(json!({"const": rule.name}), &rule.sentence));
        let rule =
            if schema.is_free() { text() } else { json!({"anyOf": rules.collect::<Vec<_>>()}) };
        let own = [
            ("game", game(), "The game that these scenarios are for."),
            ("rule", rule, "The one rule that they test. Grades are counted by rule."),
            (
                "scenarios",
                json!({"type": "array", "minItems": 1, "items": scenario(schema)}),
                "The scenarios.",
            ),
        ];
        object(own.into_iter().chain(shared_keys(schema)), &["game", "rule", "scenarios"])
    };
    for_each_game("gamespec scenario file", file)
}

fn scenario(schema: &GameSchema) -> Value {
    let step = step(schema);
    let when = json!({"if": {"type": "array"}, "then": {"items": step}, "else": step});
    let own = [
        ("name", text(), "What the scenario shows. Unique in its file."),
        ("given", given(schema), "`start`, `{start: OPTIONS}` or a position."),
        ("when", when, "One step, or a list of them."),
        ("then", then(schema), "The fields that are checked at the end."),
    ];
    object(own.into_iter().chain(shared_keys(schema)), &["name", "given"])
}

/// What both a file and a scenario may have.
fn shared_keys(schema: &GameSchema) -> [Key<'static>; 4] {
    let options = schema.options.iter().map(|option| {
        (
            &*option.name,
            one_or_more(json!({"enum": option.values})),
            "The values under which it applies.",
        )
    });
    let only = if schema.is_free() { json!({"type": "object"}) } else { object(options, &[]) };
    // The user's own game may have two sides, in a schema that is not at hand here.
    let has_two = schema.sides.len() == 2 || schema.is_free();
    let both_seats = if has_two { json!({"type": "boolean"}) } else { json!({"const": false}) };
    [
        ("description", text(), "Shown with a failure, and in the rule book."),
        ("tags", texts(), "Words for `--tag` to choose by."),
        ("only", only, "The rule options under which this applies."),
        ("both_seats", both_seats, "Also run with the sides swapped."),
    ]
}

fn given(schema: &GameSchema) -> Value {
    let whole = |fields: &[Field]| {
        let required = fields.iter().filter(|field| field.is_required);
        let required: Vec<_> = required.map(|field| &*field.name).collect();
        if schema.is_free() {
            json!({"type": "object"})
        } else {
            object(fields.iter().map(field), &required)
        }
    };
    let options = json!({"anyOf": [whole(&schema.start_options), {"type": "null"}]});
    let start = [("start", options, "A new game, with these options."), legal()];
    json!({"anyOf": [{"const": "start"}, object(start, &["start"]), whole(&schema.fields)]})
}

fn step(schema: &GameSchema) -> Value {
    let by = if schema.sides.is_empty() { json!({}) } else { json!({"enum": schema.sides}) };
    let keys = [
        ("move", json!({}), "The move."),
        ("by", by, "Who makes it. The default is the side whose turn it should be."),
        legal(),
        ("then", then(schema), "The fields that are checked after this step."),
    ];
    let has_a_key = keys.iter().map(|(key, ..)| json!({"required": [key]})).collect::<Vec<_>>();
    let is_long = match schema.allows_mapping_as_move() {
        true => json!({"type": "object", "anyOf": has_a_key}),
        false => json!({"type": "object"}),
    };
    json!({"if": is_long, "then": object(keys, &["move"])})
}

fn legal() -> Key<'static> {
    ("legal", json!({"type": "boolean"}), "With `false`, the engine must refuse.")
}

fn then(schema: &GameSchema) -> Value {
    let moves = ("moves", json!({}), "The legal moves, in any order.");
    let choice = if schema.is_free() { json!({}) } else { json!({"const": "legal"}) };
    let choice = ("choice", choice, "With `legal`, a bot must choose a legal move.");
    let mut then = object(schema.fields.iter().map(field).chain([moves, choice]), &[]);
    then["minProperties"] = 1.into();
    then["additionalProperties"] = schema.is_free().into();
    then
}

fn field(field: &Field) -> Key<'_> {
    let count = |least, most| json!({"type": "integer", "minimum": least, "maximum": most});
    let mut schema = match &field.shape {
        Shape::Count { least, most } => count(*least, *most),
        Shape::Counts { length, most } => {
            json!({"type": "array", "minItems": length, "maxItems": length, "items": count(0, *most)})
        }
        Shape::Word(words) => json!({"enum": words}),
        Shape::WordOrNull(words) => {
            json!({"enum": words.iter().map(Some).chain([None]).collect::<Vec<_>>()})
        }
        Shape::Other(_) => json!({}),
    };
    if let Some(default) = field.default.clone() {
        schema["default"] = default;
    }
    (&field.name, schema, "")
}

pub fn assignment_file() -> Value {
    for_each_game("gamespec assignment", |schema| object(assignment_keys(schema), &["game"]))
}

fn assignment_keys(schema: &GameSchema) -> Vec<Key<'static>> {
    let presets: Vec<_> = schema.presets.iter().map(|preset| &preset.name).collect();
    let waivable =
        [Field::names(&schema.fields), vec!["set", "moves"], Field::names(&schema.start_options)];
    let engine = [
        (
            "when",
            texts(),
            "File patterns, one of which a submission must match to get this recipe.",
        ),
        ("overlay", texts(), "Files and folders laid over the submissions that get this recipe."),
        ("build", texts(), "Shell lines, run in a private copy of the submission."),
        ("run", texts(), "The shell line that starts the engine."),
        (
            "console",
            json!({"type": "object"}),
            "How to play the console program that `run` starts.",
        ),
        ("class", json!({"type": "object"}), "How to call the code that `run` loads."),
    ];
    let recipe = object(engine, &["run"]);
    let engine = json!({"anyOf": [{"type": "array", "items": recipe}, recipe, {"const": "auto"}]});
    let limits = [
        ("memory_mib", whole_from(1), "Memory, for all of a submission's processes."),
        ("processes", whole_from(1), "How many processes it may have at once."),
        ("file_mib", whole_from(1), "The largest file that it may write."),
        ("disk_mib", whole_from(1), "All that it may write."),
        ("build_seconds", seconds(), "The time for its build."),
        ("run_seconds", seconds(), "The time for its scenarios."),
    ];
    let explore = [
        ("points", points(), "For agreeing with the reference throughout."),
        ("seed", whole_from(0), "The same seed gives the same search."),
        ("requests", whole_from(100), "How long to search."),
    ];
    let percent = json!({"type": ["number", "string"], "minimum": 0, "maximum": 100});
    let late = [
        ("penalty", percent.clone(), "The percentage of its score that late work loses."),
        ("per_day", percent, "The same, for each day begun after `due`."),
        ("due", text(), "The deadline, such as 2026-03-02 23:59, in no time zone."),
        ("times", text(), "A CSV file of when each was handed in, if the download does not say."),
    ];
    let mut late = object(late, &[]);
    late["oneOf"] = json!([{"required": ["penalty"]}, {"required": ["per_day", "due"]}]);
    let mut by_rule =
        object(schema.rules.iter().map(|rule| (&*rule.name, points(), &*rule.sentence)), &[]);
    if schema.is_free() {
        by_rule["additionalProperties"] = points();
    }
    vec![
        ("game", game(), "The game that is graded."),
        (
            "rules",
            json!({"type": "string", "examples": presets}),
            "A preset with any overrides: PRESET,OPTION=VALUE.",
        ),
        ("engine", engine, "How an engine is built and started. `auto` finds that out for each."),
        ("schema", text(), "The schema of a game that is not built in, without its reference."),
        (
            "reference",
            text(),
            "For a game that is not built in, the shell line that starts your own engine.",
        ),
        ("specs", texts(), "Scenario files and folders. `built-in` is the embedded suite."),
        ("hidden", texts(), "Scenarios that count, but that students are not shown."),
        (
            "waive",
            one_or_more(json!({"type": "string", "examples": waivable.concat()})),
            "What the course does not ask for.",
        ),
        ("leave_out", texts(), "Scenarios that do not count, by name or by tag."),
        ("points", by_rule, "What each rule is worth. Without this they share 100 points."),
        ("timeout", seconds(), "The seconds allowed for each request."),
        ("title", text(), "The heading of the reports."),
        ("overlay", texts(), "Files and folders laid over every submission."),
        (
            "adapters",
            text(),
            "A folder whose subfolders are each laid over the submission of that name.",
        ),
        ("readable", texts(), "What a submission may read, besides its copy and the toolchain."),
        ("limits", object(limits, &[]), "What a submission may use."),
        ("explore", object(explore, &["points"]), "Points for surviving `gamespec explore`."),
        ("checks", one_or_more(check()), "Points for the code itself."),
        ("template", texts(), "The code that was handed out. Checks skip what is unchanged."),
        (
            "scoring",
            json!({"enum": ["share", "cause"]}),
            "A rule earns the share of its scenarios that pass, or loses only for its own bugs.",
        ),
        ("late", late, "What late work loses."),
        ("overrides", text(), "A CSV file with the columns submission,score,late,comment."),
    ]
}

fn check() -> Value {
    let limits = [
        ("lines", whole_from(0), "The most lines in a function."),
        ("complexity", whole_from(0), "The highest McCabe complexity of a function."),
        ("nesting", whole_from(0), "The deepest nesting in a function."),
        ("parameters", whole_from(0), "The most parameters of a function."),
    ];
    let coverage = [
        ("report", text(), "The file that `run` writes."),
        ("branches", text(), "The percentage of branches that must be covered."),
        (
            "proportional",
            json!({"type": "boolean"}),
            "Less coverage earns its share of the points.",
        ),
    ];
    let keys = [
        ("name", text(), "What reports call this check."),
        ("points", points(), "What it is worth."),
        ("limits", object(limits, &[]), "Limits that every function must keep."),
        ("run", text(), "A shell line that must succeed."),
        (
            "coverage",
            object(coverage, &["report", "branches"]),
            "The coverage that `run` must reach.",
        ),
        ("needs", texts(), "Files that the submission must hold to earn these points."),
        ("ignore", texts(), "Patterns of files that are not measured."),
        ("timeout", seconds(), "The seconds allowed for this check."),
    ];
    object(keys, &["name", "points"])
}

fn whole_from(least: u32) -> Value {
    json!({"type": "integer", "minimum": least})
}

fn seconds() -> Value {
    json!({"type": "number", "exclusiveMinimum": 0})
}

fn points() -> Value {
    json!({"type": "number", "minimum": 0})
}

/// A mapping's key, the schema of its value, and what an editor says about it.
type Key<'a> = (&'a str, Value, &'a str);

/// Chooses by `game`. Any name that is not built in is a game of the user's own.
fn for_each_game(title: &str, schema: impl Fn(&GameSchema) -> Value) -> Value {
    let own = schema(&GameSchema::default());
    let mut choice = games::built_in().iter().rev().fold(own.clone(), |otherwise, game| {
        let is_game = json!({"properties": {"game": {"const": game.name()}}, "required": ["game"]});
        let mut built_in = schema(game.schema());
        if games::registry(None).is_contested(game.name()) {
            built_in = json!({"anyOf": [built_in, own]});
        }
        json!({"if": is_game, "then": built_in, "else": otherwise})
    });
    (choice["$schema"], choice["title"]) = (DRAFT.into(), title.into());
    choice
}

fn game() -> Value {
    let games = games::built_in();
    json!({"type": "string", "examples": games.iter().map(|game| game.name()).collect::<Vec<_>>()})
}

fn object<'a>(keys: impl IntoIterator<Item = Key<'a>>, required: &[&str]) -> Value {
    let property = |(key, schema, about): Key| (key.to_owned(), described(schema, about));
    let properties: Map<_, _> = keys.into_iter().map(property).collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

fn described(mut schema: Value, description: &str) -> Value {
    if !description.is_empty() {
        schema["description"] = description.into();
    }
    schema
}

/// `name: 13` is a name too.
fn text() -> Value {
    json!({"type": ["string", "number"]})
}

fn texts() -> Value {
    one_or_more(text())
}

fn one_or_more(item: Value) -> Value {
    json!({"anyOf": [{"type": "array", "items": item}, item]})
}
