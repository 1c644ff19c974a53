//! Cannon for the built-in bot.

impl crate::game::strategy::Strategy for super::Cannon {}
