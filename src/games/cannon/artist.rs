//! Cannon on a page.

impl crate::game::artist::Artist for super::Cannon {}
