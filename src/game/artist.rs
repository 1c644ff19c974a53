//! How a game looks on a page.

pub trait Artist {}
