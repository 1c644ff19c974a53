//! Other programs: starting, containing and ending them.

/// Called first in `main`.
pub fn init() {}
