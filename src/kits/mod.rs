//! The kits commands.
