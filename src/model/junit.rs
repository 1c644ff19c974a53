//! How a course writes a game's tests in Java, for `convert`.

use crate::base::error::Result;
use crate::engine::Exchange;

/// One test method.
pub struct Test {
    pub name: String,
    /// Each request with the reply that is expected. A state that is not asserted is empty.
    pub game: Vec<Exchange>,
}

pub trait Junit {
    /// Every test in a Java file, or else why it cannot be converted, at its offset in `source`.
    fn read(&self, source: &str) -> Vec<Result<Test>>;

    /// Why no test can play this game, if none can.
    fn obstacle(&self, game: &[Exchange]) -> Option<&'static str>;

    /// A whole Java file. The games have no obstacle, and whole states.
    fn write(&self, class: &str, tests: &[Test]) -> String;
}
