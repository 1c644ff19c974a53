//! How a bot looks ahead in a game.

pub trait Strategy {}
