//! What comes of making a private copy.

use crate::base::error::Error;

/// What was changed on the way to the private copy.
#[derive(Default, Clone)]
pub struct Notes {
    pub routine: Vec<String>,
    /// Whatever was renamed, chosen or passed over, which a person should see.
    pub doubtful: Vec<String>,
}

/// Why there is no private copy.
#[derive(Debug)]
pub enum Unusable {
    Empty(String),
    /// It is corrupt or too large, or reaches outside its folder.
    Rejected(String),
    /// Not the student's fault.
    Machine(Error),
}

impl Unusable {
    pub(super) fn into_error(self) -> Error {
        match self {
            Self::Empty(why) | Self::Rejected(why) => Error::new(why),
            Self::Machine(error) => error,
        }
    }
}
