//! The arena commands.
