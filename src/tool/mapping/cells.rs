//! What a project calls the cells of a grid, or its columns.

use std::str::FromStr;

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::Places;

const AXES: [&str; 3] = ["row", "column", "cell"];
const MIRRORED: &str = " mirrored";

/// Written `<cell 1>`, `<row 0>,<column 0>` or `<column a><row 1>`, each with its first label, or with
/// all as in `<row top/middle/bottom>`. A `;` parts two lines or arguments.
#[derive(Clone, PartialEq)]
pub struct Cells {
    form: String,
    /// Its first column is our last.
    pub is_mirrored: bool,
}

/// `<row 0>` as the place among [`AXES`], the first label or all of them, and the text that follows.
fn blank(after_bracket: &str) -> Option<(usize, &str, &str)> {
    let (inside, rest) = after_bracket.split_once('>')?;
    let (axis, labels) = inside.split_once(' ')?;
    let is_known = ["0", "1", "a", "A"].contains(&labels) || labels.contains('/');
    Some((AXES.iter().position(|it| *it == axis).filter(|_| is_known)?, labels, rest))
}

impl Cells {
    pub fn new(form: &str, is_mirrored: bool) -> Self {
        Self { form: form.to_owned(), is_mirrored }
    }

    /// With its rows for columns, if it names both.
    pub fn transposed(&self) -> Option<Self> {
        let parts = self.form.split("<row").map(|part| part.replace("<column", "<row"));
        let form = parts.collect_vec().join("<column");
        (self.form.contains("<row") && !self.is_mirrored).then(|| Self::new(&form, false))
    }

    /// Its form with 1 as the first number, if that is 0.
    pub fn counted_from_one(&self) -> Option<String> {
        self.form.contains(" 0>").then(|| self.form.replace(" 0>", " 1>"))
    }

    /// For our `choice`, which need not exist. One that does not never becomes a `reserved` number.
    pub fn theirs(&self, places: &Places, choice: &Value, reserved: &[i64]) -> Value {
        let [rows, columns] = places.shape().map(|it| it as i64);
        let own = |column| if self.is_mirrored { columns - 1 - column } else { column };
        let offsets = match places.index(choice).map(|at| at as i64) {
            Some(at) => {
                let (row, column) = (at / columns, own(at % columns));
                [row, column, row * columns + column]
            }
            None => {
                let [row, column, cell] = places.beyond(choice);
                [row, if (0..columns).contains(&column) { own(column) } else { column }, cell]
            }
        };
        let mut pieces = self.form.split('<');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (axis, labels, rest) in pieces.filter_map(blank) {
            let (offset, count) = (offsets[axis], [rows, columns, rows * columns][axis]);
            let is_on_board = (0..count).contains(&offset);
            match labels.parse().ok().map(|first| offset.saturating_add(first)) {
                // With nothing between the two, a sign would make it no pair at all.
                Some(..0) if self.form.contains("><") => text.push('9'),
                Some(mut number) => {
                    while !is_on_board && reserved.contains(&number) {
                        number += offset.signum();
                    }
                    text += &number.to_string();
                }
                None if labels.len() > 1 => {
                    let other = if labels.split('/').contains(&"z") { "zz" } else { "z" };
                    text += labels.split('/').nth(offset as usize).unwrap_or(other);
                }
                // The letter after the last may be a command.
                None => text.push(char::from(
                    labels.as_bytes()[0] + if is_on_board { offset as u8 } else { 25 },
                )),
            }
            text += rest;
        }
        let part = |part: &str| {
            let number = part.parse::<i64>().ok().filter(|it| it.to_string() == part);
            number.map_or_else(|| part.into(), Value::from)
        };
        if text.contains(';') { text.split(';').map(part).collect() } else { part(&text) }
    }
}

impl FromStr for Cells {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cells = Self::new(text.trim_end_matches(MIRRORED), text.ends_with(MIRRORED));
        let is_sound = text.contains('<') && text.split('<').skip(1).all(|it| blank(it).is_some());
        is_sound.then_some(cells).ok_or(
            "cells are written as `<cell 1>`, `<column 0>`, `<row 0> <column 0>` or `<column a><row 1>`",
        )
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!(
            "{}{}",
            self.form,
            if self.is_mirrored { MIRRORED } else { "" }
        ))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;
    use crate::run::RunConfig;

    #[rstest]
    #[case("connect-four", "<column 0>", json!(7), json!(6))]
    #[case("connect-four", "<column 0>", json!(0), json!(-2))]
    #[case("connect-four", "<column A>", json!(8), json!("Z"))]
    #[case("tic-tac-toe", "<row 1>;<column 1>", json!(6), json!([2, 3]))]
    #[case("tic-tac-toe", "<row 0> <column 0>", json!(10), json!("3 0"))]
    #[case("tic-tac-toe", "<row 0><column 0>", json!(2), json!("01"))]
    #[case("othello", "<row 1><column A>", json!("d3"), json!("3D"))]
    #[case("othello", "<cell 0> mirrored", json!("d3"), json!(20))]
    #[case("othello", "<column a><row 1>", json!("d9"), json!("d9"))]
    #[case("othello", "<row 0>;<column 0> mirrored", json!("d0"), json!([-2, 4]))]
    #[case("othello", "<row 1> <column 1>", json!("i4"), json!("4 9"))]
    fn a_move_is_renamed_and_a_bad_one_is_no_cell_or_command(
        #[case] game: &str,
        #[case] cells: Cells,
        #[case] choice: Value,
        #[case] name: Value,
    ) {
        let game = crate::games::named_or_first(Some(game)).unwrap();
        let places = Places::of(&RunConfig::new(game, "").unwrap()).unwrap();
        assert_eq!(cells.theirs(&places, &choice, &[-1]), name);
    }
}
