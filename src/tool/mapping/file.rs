//! A mapping as YAML, under `engine` in a `gamespec.yaml`.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Class, Console, Finale, Mapping, Picture, Pits, Places};
use crate::base::error::{Error, Result};
use crate::base::text::indent;
use crate::base::yaml::{Keys, Node, inline};
use crate::run::RunConfig;

/// Each key, with what a person who corrects it must know.
const CONSOLE: [(&str, &str); 9] = [
    ("answers", "typed before the first move"),
    ("board", "its lines that have numbers: s1 is south's first pit, S its store, _ any other"),
    ("rotates", "north sees its own row where south's is"),
    ("verb", "typed before each pit"),
    ("pits", "what is typed for them, in sowing order"),
    ("turn", "said when south is to move, and north"),
    ("winner", "what the result calls them"),
    ("ending", "what is shown of the last position: board, scores or winner"),
    ("reserved", "commands, which are never tried as bad pits"),
];
const CLASS: [(&str, &str); 16] = [
    ("new", "makes `game`; a call is a name and its arguments"),
    ("setup", "called on each new game"),
    ("move", "gives `result`"),
    ("legal", "asked before each move"),
    ("pass", "called when the other side is to move"),
    ("players", "$player, for south and north"),
    ("pits", "$pit, in sowing order"),
    ("board", "south's pits and store, then north's"),
    ("asks", "called after each move"),
    ("turn", "for south and north"),
    ("again", "the mover goes again"),
    ("over", "the game has ended"),
    ("finish", "called once it has"),
    ("winner", "south or north; anything else is a draw"),
    ("moves", "the legal ones"),
    ("accepts", "results of a legal move; any other refuses"),
];

impl Mapping {
    /// From the keys of a recipe.
    pub fn read(recipe: &Keys, config: &RunConfig) -> Result<Option<Self>> {
        let (node, is_console) = match (recipe.get("console"), recipe.get("class")) {
            (None, None) => return Ok(None),
            (Some(_), Some(class)) => {
                return Err(class.error("an engine is a `console` or a `class`, not both"));
            }
            (Some(node), None) => (node, true),
            (None, Some(node)) => (node, false),
        };
        let places = &node.blame(Places::required(config))?;
        Ok(Some(match is_console {
            true => Self::Console(Box::new(read_console(node, places)?)),
            false => Self::Class(Box::new(read_class(node, places)?)),
        }))
    }

    /// The lines under `engine`.
    pub fn to_yaml(&self) -> String {
        let (kind, fields, keys) = match self {
            Self::Console(console) => ("console", json!(console), &CONSOLE[..]),
            Self::Class(class) => ("class", json!(class), &CLASS[..]),
        };
        let line = |(key, meaning): &(&str, &str)| match &fields[key] {
            Value::Null => String::new(),
            Value::Array(items) if items.is_empty() => String::new(),
            Value::String(text) if text.contains('\n') => {
                format!("{key}: | # {meaning}\n{}", indent(text, "  "))
            }
            Value::Array(items) if *key == "board" => {
                let rows = items
                    .chunks(items.len() / 2)
                    .map(|row| format!("  - {}\n", inline(&row.into())));
                format!("{key}: # {meaning}\n{}", rows.collect::<String>())
            }
            value => format!("{key}: {} # {meaning}\n", inline(value)),
        };
        format!("{kind}:\n{}", indent(&keys.iter().map(line).collect::<String>(), "  "))
    }
}

fn read_console(node: &Node, places: &Places) -> Result<Console> {
    let names = CONSOLE.map(|(key, _)| key);
    let keys = node.keys("`console`", &names)?;
    let drawn = keys.require("board")?;
    let board = Picture::parse(&drawn.text()?);
    let wanted = places.names();
    if board.places().count() != wanted.len()
        || !wanted.iter().all(|name| board.places().any(|it| it == name))
    {
        let error = drawn.error(format!("`board` must name each of {} once", wanted.join(" ")));
        return Err(error
            .help("write `board: |`, and below it a line for each line of the program's board"));
    }
    let turn = both_sides(keys.require("turn")?)?;
    let ending = keys.read("ending", |node| node.word("ending", &["board", "scores", "winner"]))?;
    Ok(Console {
        answers: Error::collect(
            keys.items("answers").iter().map(|it| Ok(it.text()?.into_owned())),
        )?,
        board,
        rotates: keys.read("rotates", Node::flag)?.unwrap_or_default(),
        verb: keys.read("verb", Node::text)?.map(String::from),
        pits: pits(&keys, places)?,
        winner: keys.read("winner", both_sides)?.unwrap_or_else(|| turn.clone()),
        turn,
        ending: match ending {
            Some("board") => Finale::Board,
            Some("winner") => Finale::Winner,
            _ => Finale::Scores,
        },
        reserved: Error::collect(keys.items("reserved").iter().map(|it| Ok(it.number()? as i64)))?,
    })
}

fn read_class(node: &Node, places: &Places) -> Result<Class> {
    let names = CLASS.map(|(key, _)| key);
    let keys = node.keys("`class`", &names)?;
    let rows = keys.require("board")?;
    let paths = rows.items().iter().flat_map(Node::items).map(|it| Ok(it.text()?.into_owned()));
    let board = Error::collect(paths)?;
    if board.len() != places.count() {
        return Err(rows.error(format!(
            "`board` has {} paths, and needs {}",
            board.len(),
            places.count()
        )));
    }
    let calls = |key| Error::collect(keys.items(key).iter().map(call));
    let class = Class {
        new: call(keys.require("new")?)?,
        setup: calls("setup")?,
        play: call(keys.require("move")?)?,
        legal: keys.read("legal", data)?,
        pass: keys.read("pass", call)?,
        players: keys.read("players", data)?,
        pits: pits(&keys, places)?,
        board,
        asks: calls("asks")?,
        turn: keys.read("turn", data)?,
        again: keys.read("again", data)?,
        over: keys.read("over", data)?,
        finish: calls("finish")?,
        winner: keys.read("winner", data)?,
        moves: keys.read("moves", data)?,
        accepts: keys.items("accepts").iter().map(|it| crate::model::word(&it.value())).collect(),
    };
    match class.play.iter().any(|it| it == "$player") && class.players.is_none() {
        true => Err(node
            .error("`move` takes `$player`, so `players` must say what that is")
            .help("add `players: [1, 2]`")),
        false => Ok(class),
    }
}

fn call(node: &Node) -> Result<Vec<Value>> {
    let call: Vec<_> = node.items().iter().map(Node::value).collect();
    let is_named = call.first().is_some_and(Value::is_string);
    if is_named { Ok(call) } else { Err(node.expected("a call, such as `[game.play, $pit]`")) }
}

fn data<T: DeserializeOwned>(node: &Node) -> Result<T> {
    T::deserialize(node.value()).map_err(|error| node.error(error))
}

fn both_sides(node: &Node) -> Result<[String; 2]> {
    let words = Error::collect(node.items().iter().map(|it| Ok(it.text()?.into_owned())))?;
    words.try_into().map_err(|_| {
        node.expected("words for each of the two sides, such as `[Player 1, Player 2]`")
    })
}

fn pits(keys: &Keys, places: &Places) -> Result<Pits> {
    let node = keys.require("pits")?;
    let words = Error::collect(node.items().iter().map(Node::text))?;
    let pits: Pits = words.join(" ").parse().map_err(|why| node.error(why))?;
    match pits.count() == places.pits {
        true => Ok(pits),
        false => Err(node.error(format!(
            "these are {} pits a side, and the rules have {}",
            pits.count(),
            places.pits
        ))),
    }
}
