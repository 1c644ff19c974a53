//! A mapping as YAML, under `engine` in a `gamespec.yaml`.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::drawing::{CELL, Turn};
use super::{
    Class, Console, Drawing, Finale, Mapping, Names, Picture, Pits, Places, Shown, mentions,
};
use crate::base::error::{Error, Result};
use crate::base::text::indent;
use crate::base::yaml::{Keys, Node, inline};
use crate::model::layout::{BAD_CELL, TAKEN_CELL};
use crate::model::word;
use crate::run::{AFTER_END, RunConfig};

/// Each key, with what a person who corrects it must know. `{0}` and `{1}` are the sides, and a key
/// that begins with `pits ` or `grid ` is only for such a board.
const CONSOLE: [(&str, &str); 17] = [
    ("answers", "typed before the first move"),
    ("grid begins", "it is started again until it says this"),
    (
        "pits board",
        "its lines that have numbers: s1 is south's first pit, S its store, _ any other",
    ),
    ("grid board", "in its row, # is a cell and ? anything; the marks of {0} and {1}"),
    ("pits rotates", "north sees its own row where south's is"),
    ("verb", "typed before each move"),
    ("pits pits", "what is typed for them, in sowing order"),
    ("grid cells", "what is typed, with the first label of each kind; `;` is Enter"),
    ("resume", "typed when it has refused a move, and waits before it asks again"),
    ("grid stuck", "said when a side has no move"),
    ("grid pass", "typed for a side that has no move"),
    ("turn", "said when {0} is to move, and {1}"),
    ("grid alternates", "the sides always take turns, even when one has no move"),
    ("winner", "what the result calls them"),
    ("results", "said when {0} has won, when {1} has, and after a draw"),
    ("pits ending", "what is shown of the last position: board, scores or winner"),
    ("reserved", "commands, which are never tried as bad moves"),
];
const CLASS: [(&str, &str); 28] = [
    ("new", "makes `game`; a call is a name and its arguments"),
    ("setup", "called on each new game"),
    ("grid begins", "a game is made again until this holds"),
    ("move", "gives `result`"),
    ("grid then", "called after a move that was taken"),
    ("grid landing", "gives $landing, the row in which a disc comes to rest"),
    ("legal", "asked before each move"),
    ("grid unchecked", "bad moves that its caller rules out, and that are never sent"),
    ("grid silent", "a move that changes no cell counts as refused"),
    ("pass", "called when the other side is to move"),
    ("grid handover", "called while its turn does not name the side that is to move"),
    ("players", "$player, for {0} and {1}"),
    ("pits pits", "$pit, in sowing order"),
    ("grid cells", "$cell, with the first label of each kind; `;` parts $row from $column"),
    ("grid read", "called for each row and column from 0, and gives read.ROW.COLUMN"),
    ("pits board", "south's pits and store, then north's"),
    ("grid board", "from the top left; a first * is the row, and a second the column"),
    ("grid marks", "in a cell, for {0} and {1}"),
    ("asks", "called after each move"),
    ("turn", "for {0} and {1}"),
    ("pits again", "the mover goes again"),
    ("over", "the game has ended"),
    ("grid drawn", "it has ended too, and without a winner is a draw"),
    ("grid leaves_draws", "to its caller, so they are not asked about"),
    ("finish", "called once it has"),
    ("winner", "{0} or {1}; anything else is a draw"),
    ("moves", "the legal ones"),
    ("accepts", "results of a legal move; any other refuses"),
];

/// Those that are for this kind of board.
fn own_keys(all: &[(&'static str, &str)], places: &Places) -> Vec<(&'static str, String)> {
    let kind = if places.grid.is_some() { "grid " } else { "pits " };
    let worded = |it: &str| it.replace("{0}", &places.sides[0]).replace("{1}", &places.sides[1]);
    let all = all.iter().map(|(key, meaning)| (key.trim_start_matches(kind), worded(meaning)));
    all.filter(|(key, _)| !key.contains(' ')).collect()
}

/// The paths of a grid, from one in which `*` is the cell, or the row and then the column.
fn spelt_out(pattern: &str, places: &Places) -> Vec<String> {
    let path = |at: usize| match (pattern.matches('*').count(), places.shape()) {
        (2, [_, columns]) => pattern
            .replacen('*', &(at / columns).to_string(), 1)
            .replace('*', &(at % columns).to_string()),
        _ => pattern.replace('*', &at.to_string()),
    };
    (0..places.count()).map(path).collect()
}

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
    pub fn to_yaml(&self, places: &Places) -> String {
        let (kind, mut fields, keys) = match self {
            Self::Console(console) => ("console", json!(console), &CONSOLE[..]),
            Self::Class(class) => ("class", json!(class), &CLASS[..]),
        };
        if !fields["results"].is_null() {
            fields["winner"].take();
        }
        if let (Self::Class(class), Some(_)) = (self, places.grid) {
            let pattern = class.board[0].replace(".0", ".*");
            if spelt_out(&pattern, places) == class.board {
                fields["board"] = pattern.into();
            }
        }
        let line = |(key, meaning): &(&str, String)| match &fields[key] {
            Value::Null => String::new(),
            Value::Array(items) if items.is_empty() => String::new(),
            Value::String(text) if text.contains('\n') => {
                format!("{key}: | # {meaning}\n{}", indent(text, "  "))
            }
            Value::Array(items) if *key == "board" => {
                let rows = items
                    .chunks(items.len() / places.shape()[0].max(2))
                    .map(|row| format!("  - {}\n", inline(&row.into())));
                format!("{key}: # {meaning}\n{}", rows.collect::<String>())
            }
            Value::Object(parts) if *key == "board" => {
                let parts = parts.iter().map(|(name, it)| format!("  {name}: {}\n", inline(it)));
                format!("{key}: # {meaning}\n{}", parts.collect::<String>())
            }
            value => format!("{key}: {} # {meaning}\n", inline(value)),
        };
        let lines: String = own_keys(keys, places).iter().map(line).collect();
        format!("{kind}:\n{}", indent(&lines, "  "))
    }
}

fn drawing(node: &Node, places: &Places) -> Result<Drawing> {
    // A mark such as 1 is text too.
    let mut parts = node.value();
    for key in ["marks", "empty"] {
        let looks = parts.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten();
        looks.for_each(|look| *look = word(look).trim().into());
    }
    let drawing = Drawing::deserialize(parts).map_err(|error| node.error(error))?;
    let wanted = places.shape()[usize::from(!drawing.turned.contains(&Turn::Transposed))];
    match drawing.row.matches(CELL).count() {
        cells if cells == wanted => Ok(drawing),
        cells => Err(node.error(format!("`row` has {cells} of `{CELL}`, and needs {wanted}"))),
    }
}

fn picture(drawn: &Node, places: &Places) -> Result<Picture> {
    let board = Picture::parse(&drawn.text()?);
    let wanted = places.names();
    if board.places().count() != wanted.len()
        || !wanted.iter().all(|name| board.places().any(|it| it == name))
    {
        let error = drawn.error(format!("`board` must name each of {} once", wanted.join(" ")));
        return Err(error
            .help("write `board: |`, and below it a line for each line of the program's board"));
    }
    Ok(board)
}

fn read_console(node: &Node, places: &Places) -> Result<Console> {
    let known = Vec::from_iter(own_keys(&CONSOLE, places).into_iter().map(|(key, _)| key));
    let keys = node.keys("`console`", &known)?;
    let (board, turn) = match (keys.require("board")?, places.grid) {
        (board, Some(_)) => (Shown::Marks(drawing(board, places)?), keys.get("turn")),
        (board, None) => (Shown::Numbers(picture(board, places)?), Some(keys.require("turn")?)),
    };
    let results = keys.read("results", |node| {
        phrases(node, "words for each side's win and for a draw, such as `[X won, O won, Draw]`")
    })?;
    let winner = match keys.get("winner").or(turn) {
        None if results.is_some() => Default::default(),
        node => both_sides(node.map_or_else(|| keys.require("winner"), Ok)?)?,
    };
    let ending = keys.read("ending", |node| node.word("ending", &["board", "scores", "winner"]))?;
    Ok(Console {
        answers: Error::collect(
            keys.items("answers").iter().map(|it| Ok(it.text()?.into_owned())),
        )?,
        board,
        begins: keys.read("begins", Node::text)?.map(String::from),
        rotates: keys.read("rotates", Node::flag)?.unwrap_or_default(),
        verb: keys.read("verb", Node::text)?.map(String::from),
        names: names(&keys, places)?,
        resume: keys.read("resume", Node::text)?.map(String::from),
        stuck: keys.read("stuck", Node::text)?.map(String::from),
        pass: keys.read("pass", Node::text)?.map(String::from),
        turn: turn.map(both_sides).transpose()?,
        alternates: keys.read("alternates", Node::flag)?.unwrap_or_default(),
        winner,
        results,
        ending: ending.map(|ending| match ending {
            "board" => Finale::Board,
            "winner" => Finale::Winner,
            _ => Finale::Scores,
        }),
        reserved: Error::collect(keys.items("reserved").iter().map(|it| Ok(it.number()? as i64)))?,
    })
}

fn read_class(node: &Node, places: &Places) -> Result<Class> {
    let known = Vec::from_iter(own_keys(&CLASS, places).into_iter().map(|(key, _)| key));
    let keys = node.keys("`class`", &known)?;
    let rows = keys.require("board")?;
    let paths = rows.items().iter().flat_map(Node::items).map(|it| Ok(it.text()?.into_owned()));
    let board = match &Error::collect(paths)?[..] {
        [pattern] if pattern.contains('*') => spelt_out(pattern, places),
        paths => paths.to_vec(),
    };
    if board.len() != places.count() {
        return Err(rows.error(format!(
            "`board` has {} paths, and needs {}",
            board.len(),
            places.count()
        )));
    }
    let calls = |key| Error::collect(keys.items(key).iter().map(call));
    let bad_move =
        |node: &Node| node.word("bad move", &[BAD_CELL.name, TAKEN_CELL.name, AFTER_END.name]);
    let class = Class {
        new: call(keys.require("new")?)?,
        setup: calls("setup")?,
        begins: keys.read("begins", data)?,
        play: call(keys.require("move")?)?,
        then: keys.read("then", call)?,
        landing: keys.read("landing", call)?,
        legal: keys.read("legal", data)?,
        unchecked: Error::collect(keys.items("unchecked").iter().map(bad_move))?,
        silent: keys.read("silent", Node::flag)?.unwrap_or_default(),
        pass: keys.read("pass", call)?,
        handover: keys.read("handover", data)?,
        players: keys.read("players", data)?,
        names: names(&keys, places)?,
        read: keys.read("read", call)?,
        board,
        marks: places.grid.map(|_| data(keys.require("marks")?)).transpose()?,
        asks: calls("asks")?,
        turn: keys.read("turn", data)?,
        again: keys.read("again", data)?,
        over: keys.read("over", data)?,
        drawn: keys.read("drawn", data)?,
        leaves_draws: keys.read("leaves_draws", Node::flag)?.unwrap_or_default(),
        finish: calls("finish")?,
        winner: keys.read("winner", data)?,
        moves: keys.read("moves", data)?,
        accepts: keys.items("accepts").iter().map(|it| word(&it.value())).collect(),
    };
    match mentions(&class.play, "$player") && class.players.is_none() {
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
    phrases(node, "words for each of the two sides, such as `[Player 1, Player 2]`")
}

fn phrases<const N: usize>(node: &Node, wanted: &str) -> Result<[String; N]> {
    let words = Error::collect(node.items().iter().map(|it| Ok(it.text()?.into_owned())))?;
    words.try_into().map_err(|_| node.expected(wanted))
}

fn names(keys: &Keys, places: &Places) -> Result<Names> {
    if places.grid.is_some() {
        let node = keys.require("cells")?;
        return node.text()?.parse().map(Names::Cells).map_err(|why| node.error(why));
    }
    let node = keys.require("pits")?;
    let words = Error::collect(node.items().iter().map(Node::text))?;
    let pits: Pits = words.join(" ").parse().map_err(|why| node.error(why))?;
    match pits.count() == places.pits {
        true => Ok(Names::Pits(pits)),
        false => Err(node.error(format!(
            "these are {} pits a side, and the rules have {}",
            pits.count(),
            places.pits
        ))),
    }
}
