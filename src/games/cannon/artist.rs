//! Cannon on a page.

use serde::Deserialize;
use serde_json::Value;

use super::Cannon;
use super::draw::board_of;
use super::geometry::{Move, Point};
use super::notation::read_move;
use super::rules::{Kind, Rules};
use super::state::{Piece, Side};
use crate::base::text::count;
use crate::engine::{Request, State};
use crate::model::Variant;
use crate::model::artist::{Artist, Frame, Picture, Place, Played};

/// What a point can hold: in words, and as a class.
const CONTENTS: [(Option<Piece>, &str, &str); 5] = [
    (Some(Piece::Soldier(Side::White)), "white soldier", "w"),
    (Some(Piece::Soldier(Side::Black)), "black soldier", "b"),
    (Some(Piece::City(Side::White)), "white city", "w city"),
    (Some(Piece::City(Side::Black)), "black city", "b city"),
    (None, "empty", ""),
];

impl Artist for Cannon {
    fn style(&self) -> &'static str {
        include_str!("board.css")
    }

    fn picture(&self, state: &State) -> Picture {
        let board = board_of(state);
        if board.is_none() && state.contains_key("board") {
            return Picture { summary: "not a valid FEN".to_owned(), places: Vec::new() };
        }
        let place = |point: Point| {
            let known = CONTENTS
                .iter()
                .find(|(piece, ..)| board.is_some_and(|board| board[point] == *piece));
            let (holds, class) =
                known.map_or(("not reported", ""), |(_, words, class)| (words, class));
            Place { name: point.to_string(), holds: holds.to_owned(), class, inside: String::new() }
        };
        Picture {
            summary: board.map_or("no board".to_owned(), |board| board.to_string()),
            places: (0..10).rev().flat_map(Point::rank).map(place).collect(),
        }
    }

    fn scores(&self, state: &State) -> Vec<(String, String)> {
        let board = board_of(state).unwrap_or_default();
        let soldiers = |side| count(board.find(Piece::Soldier(side)).count(), "soldier");
        Side::BOTH.map(|side| (side.name().to_owned(), soldiers(side))).into()
    }

    fn story(&self, variant: &Variant, played: &Played) -> Vec<Frame> {
        story(Rules::of(variant), played).unwrap_or_default()
    }

    fn move_at(&self, from: Option<&str>, place: &str) -> Option<Request> {
        let choice = format!("{}-{place}", from.unwrap_or(place));
        Some(Request::Move { by: Value::Null, choice: choice.into() })
    }

    fn brushes(&self) -> Vec<&'static str> {
        CONTENTS.map(|(_, words, _)| words).into()
    }

    fn paint(&self, state: &mut State, place: &str, brush: &str) {
        let point = Point::all().find(|point| point.to_string() == place);
        let piece = CONTENTS.iter().find(|(_, words, _)| *words == brush).map(|(piece, ..)| *piece);
        let (Some(mut board), Some(point), Some(piece)) = (board_of(state), point, piece) else {
            return;
        };
        let was_there = board[point] == piece;
        if let Some(Piece::City(side)) = piece
            && let Some(old) = board.city(side)
        {
            board[old] = None;
        }
        board[point] = piece.filter(|_| !was_there);
        state.insert("board".to_owned(), board.to_string().into());
    }
}

fn story(rules: Rules, played: &Played) -> Option<Vec<Frame>> {
    let (board, mover) = (board_of(played.before)?, Side::deserialize(played.by).ok()?);
    let choice @ Move { from, to } = read_move(played.choice.as_str()?).ok()?;
    let takes_city = matches!(board[to], Some(Piece::City(_)));
    let target = if takes_city { "the city" } else { "a soldier" };
    let deed = match rules.judge(&board, mover, choice).ok()? {
        Kind::PlaceCity => format!("places its city on {to}"),
        Kind::Step => format!("steps from {from} to {to}"),
        Kind::Capture => format!("captures {target} on {to}, from {from}"),
        Kind::Retreat => format!("retreats from {from} to {to}"),
        Kind::Slide => format!("slides a cannon from {from} to {to}"),
        Kind::Shot => format!("shoots {target} on {to}, from {from}"),
    };
    let is_stuck = !takes_city && played.after.get("winner").is_some_and(Value::is_string);
    let ending = if is_stuck {
        format!(", and {} has no move left", mover.other().name())
    } else {
        String::new()
    };
    let active = vec![from.to_string(), to.to_string()];
    let caption = Some(format!("{} {deed}{ending}.", mover.name()));
    Some(vec![
        Frame { state: played.before.clone(), active: active.clone(), caption: None },
        Frame { state: played.after.clone(), active, caption },
    ])
}
