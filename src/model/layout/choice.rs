//! The `layout` of a schema.

use serde::{Deserialize, Serialize};

use super::{Board, Grid, Piles, Rows};
use crate::base::error::{Error, Result};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// A state is drawn as a list of its fields.
    #[default]
    Free,
    Rows(Rows),
    Grid(Grid),
    Piles,
}

impl Layout {
    pub fn board(&self) -> &dyn Board {
        match self {
            Self::Free => &(),
            Self::Rows(rows) => rows,
            Self::Grid(grid) => grid,
            Self::Piles => &Piles,
        }
    }

    /// Tells a board for two who its sides are.
    pub fn seat(&mut self, sides: &[String]) -> Result<()> {
        let pair = <[String; 2]>::try_from(sides.to_vec());
        let pair = pair.map_err(|_| Error::new("this layout needs two `sides`"));
        match self {
            Self::Rows(rows) => pair.map(|pair| rows.sides = pair),
            Self::Grid(grid) => grid.seat(pair?),
            Self::Free | Self::Piles => Ok(()),
        }
    }
}
