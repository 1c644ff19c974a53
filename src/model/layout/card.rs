//! Playing cards, and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::text::shorten;

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SUITS: [char; 4] = ['C', 'D', 'H', 'S'];

/// One of the 52 cards. It is written, and parsed, as its rank and then its suit: `AS`, `10H`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    rank: u8,
    suit: char,
}

impl Card {
    /// All 52, from the twos up to the aces.
    pub fn deck() -> Vec<Self> {
        (2..=14).flat_map(|rank| SUITS.map(|suit| Self { rank, suit })).collect()
    }

    /// 2 to 10, then 11 for a jack, 12 for a queen, 13 for a king and 14 for an ace.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// `C`, `D`, `H` or `S`.
    pub fn suit(self) -> char {
        self.suit
    }

    /// With the sign of its suit: `10♥`.
    pub(crate) fn face(self) -> String {
        format!("{}{}", self.rank_name(), ['♣', '♦', '♥', '♠'][self.suit_rank()])
    }

    /// From 0 for clubs to 3 for spades.
    pub(crate) fn suit_rank(self) -> usize {
        SUITS.iter().take_while(|suit| **suit != self.suit).count()
    }

    fn rank_name(self) -> &'static str {
        RANKS[usize::from(self.rank - 2)]
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let with_suit = |suit: char| {
            let name = text.strip_suffix(suit)?;
            let (rank, _) = (2..).zip(RANKS).find(|(_, known)| *known == name)?;
            Some(Self { rank, suit })
        };
        let card = SUITS.into_iter().find_map(with_suit);
        card.ok_or_else(|| format!("{:?} is not a card", shorten(text, 20)))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.rank_name(), self.suit)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl TryFrom<String> for Card {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}
