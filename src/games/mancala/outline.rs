//! The names that Mancala's files and flags use.

use include_dir::{Dir, include_dir};

use super::faults::FAULTS;
use super::rules::{Capture, End, Rules};
use crate::model::{Field, GameSchema, Presence, Preset, Rule, RuleOption, Shape, Variant};

/// Far above any real game, and low enough that sowing seed by seed stays instant.
pub const MOST_SEEDS: i64 = 100_000;

const SIDES: &[&str] = &["south", "north"];
const ROW: Shape = Shape::Counts { length: 6, most: MOST_SEEDS };
const STORE: Shape = Shape::Count { least: 0, most: MOST_SEEDS };

static SUITE: Dir = include_dir!("$CARGO_MANIFEST_DIR/specs/mancala");

pub static OUTLINE: GameSchema = GameSchema {
    rules: &[
        Rule {
            name: "start",
            sentence: "Every pit starts with the same number of seeds, the stores start empty, and the chosen side moves first.",
        },
        Rule {
            name: "sow",
            sentence: "The mover lifts all seeds of a pit and drops one in each following place, counter-clockwise, including their own store but not the other.",
        },
        Rule {
            name: "capture",
            sentence: "When the last seed lands in an empty pit of the mover's own, facing a pit with seeds, both go to the mover's store.",
        },
        Rule {
            name: "extra-turn",
            sentence: "When the last seed lands in the mover's own store, the same side moves again.",
        },
        Rule {
            name: "end-turn",
            sentence: "When the last seed lands in a pit, the turn passes to the other side, after a capture too.",
        },
        Rule {
            name: "invalid-move",
            sentence: "An empty pit, a pit outside 1 to 6, and a move out of turn or after the end are refused, and nothing changes.",
        },
        Rule {
            name: "end-game",
            sentence: "As soon as a move leaves either row empty, each side's remaining seeds go to its own store, and the fuller store wins.",
        },
    ],
    options: &[
        RuleOption { name: "capture", values: &["needs-opposite", "always", "none"] },
        RuleOption { name: "end", values: &["row-empty", "mover-stuck", "board-empty"] },
        RuleOption { name: "sweep", values: &["to-owner", "none"] },
        RuleOption { name: "illegal", values: &["refuse", "forfeit"] },
    ],
    presets: &[
        Preset {
            name: "classroom",
            values: &["needs-opposite", "row-empty", "to-owner", "refuse"],
        },
        Preset { name: "no-capture", values: &["none", "row-empty", "none", "refuse"] },
        Preset { name: "forfeit", values: &["always", "board-empty", "to-owner", "forfeit"] },
    ],
    sides: SIDES,
    fields: &[
        Field { name: "south", shape: ROW, presence: Presence::Required },
        Field { name: "north", shape: ROW, presence: Presence::Required },
        Field { name: "south_store", shape: STORE, presence: Presence::Required },
        Field { name: "north_store", shape: STORE, presence: Presence::Required },
        Field { name: "turn", shape: Shape::WordOrNull(SIDES), presence: Presence::Required },
        Field {
            name: "winner",
            shape: Shape::WordOrNull(&["south", "north", "draw"]),
            presence: Presence::Default("null"),
        },
    ],
    start_options: &[
        Field {
            name: "seeds",
            shape: Shape::Count { least: 1, most: MOST_SEEDS / 12 },
            presence: Presence::Default("4"),
        },
        Field {
            name: "first",
            shape: Shape::Word(SIDES),
            presence: Presence::Default("\"south\""),
        },
    ],
    faults: FAULTS,
    suite: Some(&SUITE),
};

impl Rules {
    pub fn of(variant: &Variant) -> Self {
        Self {
            capture: match variant.get("capture") {
                "always" => Capture::Always,
                "none" => Capture::None,
                _ => Capture::NeedsOpposite,
            },
            end: match variant.get("end") {
                "mover-stuck" => End::MoverStuck,
                "board-empty" => End::BoardEmpty,
                _ => End::RowEmpty,
            },
            sweep: variant.get("sweep") != "none",
            forfeit: variant.get("illegal") == "forfeit",
        }
    }

    /// The rule in a sentence, where these options make it differ from the classroom's.
    pub fn sentence(self, rule: &str) -> Option<&'static str> {
        Some(match (rule, self.capture, self.end, self.sweep) {
            ("capture", Capture::Always, ..) => {
                "When the last seed lands in an empty pit of the mover's own, it goes to the mover's store, along with any seeds in the facing pit."
            }
            ("capture", Capture::None, ..) => {
                "There are no captures: a last seed in an empty pit stays there."
            }
            ("invalid-move", ..) if self.forfeit => {
                "An empty pit or a pit outside 1 to 6 forfeits: every seed goes to the opponent, who wins. A move out of turn or after the end is only refused."
            }
            ("end-game", _, End::RowEmpty, false) => {
                "As soon as a move leaves either row empty, the fuller store wins. Seeds left in pits stay there and count for nobody."
            }
            ("end-game", _, End::MoverStuck, true) => {
                "When the side to move has no seeds, the other side's remaining seeds go to its own store, and the fuller store wins."
            }
            ("end-game", _, End::MoverStuck, false) => {
                "When the side to move has no seeds, the fuller store wins. Seeds left in pits stay there and count for nobody."
            }
            ("end-game", _, End::BoardEmpty, _) => {
                "A side without seeds is passed over. When both rows are empty, the fuller store wins."
            }
            _ => return None,
        })
    }
}
