//! Cannon.

use crate::engine::Driver;
use crate::game::{Fault, Outline, Rulebook, Variant};

/// The game.
pub struct Cannon;

impl Rulebook for Cannon {
    fn name(&self) -> &str {
        "cannon"
    }

    fn outline(&self) -> &Outline {
        &Outline::FREE
    }

    fn reference(&self, _: &Variant, _: &[Fault]) -> Option<Box<dyn Driver>> {
        None
    }
}
