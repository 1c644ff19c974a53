//! War on a page.

impl crate::game::artist::Artist for super::War {}
