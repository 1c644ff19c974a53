//! The authoring commands.
