//! Misbehaviour and containment that take a real interpreter or compiler to show.

#[cfg(target_os = "linux")]
#[path = "../../cli/process/class.rs"]
mod class;
#[cfg(target_os = "linux")]
mod containment;
mod misbehaviour;

use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    let areas = [
        misbehaviour::tests,
        #[cfg(target_os = "linux")]
        containment::tests,
    ];
    areas.iter().flat_map(|tests| tests()).collect()
}
