//! War.

use crate::engine::Driver;
use crate::game::{Fault, Outline, Rulebook, Variant};

/// The game.
pub struct War;

impl Rulebook for War {
    fn name(&self) -> &str {
        "war"
    }

    fn outline(&self) -> &Outline {
        &Outline::FREE
    }

    fn reference(&self, _: &Variant, _: &[Fault]) -> Option<Box<dyn Driver>> {
        None
    }
}
