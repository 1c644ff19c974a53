//! The exit codes.

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Passed = 0,
    /// The engine or the suite fell short.
    FellShort = 1,
    /// The user's input or set-up is wrong.
    BadInput = 2,
}

impl Exit {
    pub fn passed_if(all_is_well: bool) -> Self {
        if all_is_well { Self::Passed } else { Self::FellShort }
    }
}
