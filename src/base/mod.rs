//! What any part may need, and that knows nothing of games.

pub mod error;
pub mod files;
pub mod packed;
pub mod panic;
pub mod parallel;
pub mod text;
pub mod traceback;
pub mod yaml;
