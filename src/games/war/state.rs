//! A position: the players with their piles, and the table.

use serde::{Deserialize, Serialize};

use crate::model::layout::Card;
use crate::model::word;

/// The only move there is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// One showdown: a battle, or one round of a war.
    Play,
}

/// The options of a new game.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Start {
    /// The names, in the order in which they register. They may break the rules.
    pub players: Vec<String>,
    /// The cards in the order in which to deal them. With `None`, shuffle all 52.
    pub deck: Option<Vec<Card>>,
}

/// The part that a player has in the next showdown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Takes part in it.
    Player,
    /// Holds cards, but waits for the others' war to end.
    Bystander,
    /// Is out of the game.
    Viewer,
}

/// Someone who has registered.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    /// As registered.
    pub name: String,
    /// The top card first.
    pub pile: Vec<Card>,
    /// How many cards the pile has.
    pub count: usize,
    /// Their part in the next showdown.
    pub role: Role,
}

/// A position.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    /// In the order in which they registered.
    pub players: Vec<Player>,
    /// The cards at stake, in any order. It is empty unless a war is going on.
    pub table: Vec<Card>,
    /// The winner's name; `None` during play.
    pub winner: Option<String>,
}

/// A place in [`State::players`].
pub(crate) type Seat = usize;

impl Role {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Bystander => "bystander",
            Self::Viewer => "viewer",
        }
    }
}

impl State {
    pub(crate) fn is_at_war(&self) -> bool {
        !self.table.is_empty()
    }

    pub(crate) fn seats(&self, mut wanted: impl FnMut(&Player) -> bool) -> Vec<Seat> {
        (0..self.players.len()).filter(|seat| wanted(&self.players[*seat])).collect()
    }

    /// Those who hold cards.
    pub(crate) fn holders(&self) -> Vec<Seat> {
        self.seats(|player| !player.pile.is_empty())
    }

    /// Those who are at war, if a war is going on.
    pub(crate) fn warriors(&self) -> Vec<Seat> {
        self.seats(|player| player.role == Role::Player)
    }

    /// Moves up to this many `cards` from the top of a pile to the table.
    pub(crate) fn lay(&mut self, seat: Seat, cards: usize) {
        let player = &mut self.players[seat];
        let cards = cards.min(player.pile.len());
        player.count = player.count.saturating_sub(cards);
        self.table.extend(player.pile.drain(..cards));
    }

    /// Fit for a sentence.
    pub(crate) fn name(&self, seat: Seat) -> String {
        word(&self.players[seat].name.as_str().into())
    }

    pub(crate) fn held(&self, seat: Seat) -> usize {
        self.players[seat].pile.len()
    }
}
