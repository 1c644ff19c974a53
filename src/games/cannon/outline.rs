//! The names that Cannon's files and flags use.

use include_dir::{Dir, include_dir};
use serde_json::Value;

use super::faults::FAULTS;
use super::notation::{check_cities, read_fen};
use super::rules::Rules;
use crate::base::error::Result;
use crate::base::text::shorten;
use crate::model::{
    Field, GameSchema, Origin, Presence, Preset, Rule, RuleOption, Shape, Variant, word,
};

/// Of a malformed FEN, in characters.
const LONGEST_KEPT: usize = 300;
const SIDES: &[&str] = &["white", "black"];

static SUITE: Dir = include_dir!("$CARGO_MANIFEST_DIR/specs/cannon");

pub static OUTLINE: GameSchema = GameSchema {
    rules: &[
        Rule {
            name: "start",
            sentence: "White's soldiers start on ranks 6 to 8 of files b, d, f, h and j, black's on ranks 1 to 3 of files a, c, e, g and i, and white moves first.",
        },
        Rule {
            name: "place-city",
            sentence: "A side without a city must place it, on an empty point of its home rank other than the corners. A city never moves.",
        },
        Rule {
            name: "step",
            sentence: "A soldier goes one point forward or diagonally forward, to an empty point.",
        },
        Rule {
            name: "capture",
            sentence: "A soldier takes an adjacent enemy piece forward, diagonally forward or sideways, and stands in its place.",
        },
        Rule {
            name: "retreat",
            sentence: "A soldier next to an enemy soldier, in any of the eight directions, may go two points straight or diagonally back, if both are empty.",
        },
        Rule {
            name: "slide",
            sentence: "Three own soldiers side by side on a rank, file or diagonal are a cannon. The soldier at either end may go to the empty point just past the other end.",
        },
        Rule {
            name: "shot",
            sentence: "With the point past its front empty, a cannon removes an enemy piece two or three points past its front, and stays where it is. The move starts at its rear soldier.",
        },
        Rule {
            name: "invalid-move",
            sentence: "A move that no rule allows, a malformed move, and a move out of turn or after the end are refused, and nothing changes.",
        },
        Rule {
            name: "end-game",
            sentence: "Taking or shooting the enemy city wins, and so does leaving the opponent without a legal move.",
        },
    ],
    options: &[
        RuleOption { name: "retreat", values: &["near-soldier", "near-piece"] },
        RuleOption { name: "long-shot", values: &["over-pieces", "needs-clear"] },
    ],
    presets: &[
        Preset { name: "course", values: &["near-soldier", "over-pieces"] },
        Preset { name: "official", values: &["near-piece", "over-pieces"] },
    ],
    sides: SIDES,
    fields: &[
        Field { name: "board", shape: Shape::Other(standard_fen), presence: Presence::Required },
        Field { name: "turn", shape: Shape::WordOrNull(SIDES), presence: Presence::Required },
        Field {
            name: "winner",
            // No game is drawn, but an engine that says so has given a wrong answer, not a bad reply.
            shape: Shape::WordOrNull(&["white", "black", "draw"]),
            presence: Presence::Default("null"),
        },
    ],
    start_options: &[],
    faults: FAULTS,
    suite: Some(&SUITE),
};

/// Every way to write a position becomes the same text, so boards compare as positions.
fn standard_fen(value: &Value, origin: Origin) -> Result<Value> {
    match (read_fen(value), origin, value) {
        (Ok(board), Origin::Engine, _) => Ok(board.to_string().into()),
        (board, Origin::File, _) => {
            let board = board?;
            check_cities(value.as_str().unwrap_or_default()).map(|()| board.to_string().into())
        }
        // Writing the FEN is part of an engine's task, so a malformed one is a wrong answer.
        (Err(_), _, Value::String(text)) => Ok(shorten(text, LONGEST_KEPT).into()),
        (Err(_), _, Value::Array(_) | Value::Object(_)) => Ok(word(value).into()),
        (Err(_), ..) => Ok(value.clone()),
    }
}

impl Rules {
    pub fn of(variant: &Variant) -> Self {
        Self {
            city_allows_retreat: variant.get("retreat") == "near-piece",
            long_shot_needs_clear: variant.get("long-shot") == "needs-clear",
        }
    }

    /// The rule in a sentence, where these options make it differ from the course's.
    pub fn sentence(self, rule: &str) -> Option<&'static str> {
        match rule {
            "retreat" if self.city_allows_retreat => Some(
                "A soldier next to an enemy soldier or city, in any of the eight directions, may go two points straight or diagonally back, if both are empty.",
            ),
            "shot" if self.long_shot_needs_clear => Some(
                "With nothing in between, a cannon removes an enemy piece two or three points past its front, and stays where it is. The move starts at its rear soldier.",
            ),
            _ => None,
        }
    }
}
