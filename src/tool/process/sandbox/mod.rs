//! Contains a program. `docs/containment.md` describes it.

#[cfg(target_os = "linux")]
mod broker;
#[cfg(target_os = "linux")]
mod calls;
#[cfg(unix)]
#[cfg_attr(not(target_os = "linux"), path = "guard_absent.rs")]
mod guard;
#[cfg(target_os = "linux")]
mod journal;
#[cfg(target_os = "linux")]
mod meter;
#[cfg(target_os = "linux")]
mod paths;
#[cfg(target_os = "linux")]
mod toolchains;

mod rights;

pub use rights::{Limits, Sandbox};

#[cfg(target_os = "linux")]
pub use calls::skip_pauses;
#[cfg(unix)]
pub use guard::Guard;

impl Sandbox {
    /// Adds the toolchains, and those of the `programs` that a shell line calls.
    #[cfg_attr(not(target_os = "linux"), allow(unused_mut, unused_variables))]
    pub(super) fn equipped(mut self, programs: &[String]) -> Self {
        #[cfg(target_os = "linux")]
        toolchains::equip(&mut self, programs);
        self
    }
}
