//! Misbehaviour and containment that take a real interpreter or compiler to show.

mod misbehaviour;

use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    misbehaviour::tests()
}
