//! Finds a grid in a program's output, by the look of one of its rows.

use itertools::iproduct;
use serde::{Deserialize, Serialize};

use super::dialogue::Dialogue;
use super::places::pieces;

pub const CELL: &str = "#";
pub const ANY: &str = "?";
const BARS: [char; 5] = ['|', '│', '║', '┃', '⏐'];
/// In a hundred cells. More, and it is a legend or no board. Fewer may be hints.
const MOST_STRANGE: usize = 40;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    /// Cut as a line is, with [`CELL`] and [`ANY`].
    pub row: String,
    pub cut: Cut,
    /// Lines from one row to the next.
    #[serde(default = "one")]
    pub every: usize,
    pub marks: [String; 2],
    pub empty: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turned: Vec<Turn>,
    /// A coloured disc reads as the initial of its colour.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub colours: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cut {
    /// Between bars, or in a line without any between spaces, commas and brackets.
    Words,
    Letters,
    Tabs,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Turn {
    UpsideDown,
    Mirrored,
    Transposed,
}

pub struct Sighting {
    pub board: Vec<i64>,
    /// Cells that hold no mark, and do not look empty either. They are read as empty.
    pub strange: usize,
}

fn one() -> usize {
    1
}

/// Where each of our cells lies, as a row and a column, once the board is `turned`.
pub fn positions([rows, columns]: [usize; 2], turned: &[Turn]) -> Vec<[usize; 2]> {
    let position = |(row, column)| {
        let row = if turned.contains(&Turn::UpsideDown) { rows - 1 - row } else { row };
        let column = if turned.contains(&Turn::Mirrored) { columns - 1 - column } else { column };
        if turned.contains(&Turn::Transposed) { [column, row] } else { [row, column] }
    };
    iproduct!(0..rows, 0..columns).map(position).collect()
}

impl Cut {
    pub fn line(self, line: &str) -> Vec<&str> {
        match self {
            Self::Words if line.contains(BARS) => line.split(BARS).map(str::trim).collect(),
            Self::Words => {
                let words = line.split(|it: char| it.is_whitespace() || ",[]".contains(it));
                words.filter(|word| !word.is_empty()).collect()
            }
            Self::Tabs => line.split('\t').map(str::trim).collect(),
            // Some emoji carry a selector, which takes no room.
            Self::Letters => line.matches(|letter| letter != '\u{fe0f}').map(str::trim).collect(),
        }
    }
}

impl Drawing {
    /// All that the program has just drawn, in order.
    pub fn sightings(&self, dialogue: &Dialogue, shape: [usize; 2]) -> Vec<Sighting> {
        let text = if self.colours { dialogue.painted() } else { dialogue.text() };
        let pattern = self.cut.line(&self.row);
        let cells = |line| {
            let mut own = self.cut.line(line);
            if self.cut == Cut::Letters {
                own.resize(pattern.len(), "");
            }
            let pairs = pattern.iter().zip(&own);
            let fits = !str::is_empty(line)
                && own.len() == pattern.len()
                && pairs.clone().all(|(due, own)| [CELL, ANY, own].contains(due));
            fits.then(|| Vec::from_iter(pairs.filter(|it| *it.0 == CELL).map(|it| *it.1)))
        };
        let (lines, positions) =
            (Vec::from_iter(text.lines().map(cells)), positions(shape, &self.turned));
        let from = |top: usize| {
            let mut seen = Sighting { board: Vec::new(), strange: 0 };
            for [row, column] in &positions {
                let line = top.checked_add(row.checked_mul(self.every)?)?;
                let look = lines.get(line)?.as_ref()?.get(*column)?;
                let seat = self.marks.iter().position(|mark| mark == look);
                seen.strange +=
                    usize::from(seat.is_none() && !self.empty.iter().any(|it| it == look));
                seen.board.push(seat.map_or(0, |seat| seat as i64 + 1));
            }
            Some(seen).filter(|seen| 100 * seen.strange <= MOST_STRANGE * positions.len())
        };
        (0..lines.len()).filter_map(from).collect()
    }

    /// Pieces are never taken off, so an emptier board is an earlier one, or that of the next game.
    pub fn read(&self, dialogue: &Dialogue, shape: [usize; 2]) -> Option<Sighting> {
        let all = self.sightings(dialogue, shape).into_iter();
        all.max_by_key(|seen| pieces(&seen.board) as isize - seen.strange as isize)
    }
}
