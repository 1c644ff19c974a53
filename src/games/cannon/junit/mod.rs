//! The course's JUnit style: `startGame`, `assertMove` and `assertGameState`.

mod java;
mod read;
mod write;

use super::Cannon;
use crate::base::error::Result;
use crate::engine::Exchange;
use crate::model::junit::{Junit, Test};

impl Junit for Cannon {
    fn read(&self, source: &str) -> Vec<Result<Test>> {
        read::tests(source)
    }

    fn obstacle(&self, game: &[Exchange]) -> Option<&'static str> {
        game.iter().find_map(|exchange| write::call(exchange, false).err())
    }

    fn write(&self, class: &str, tests: &[Test]) -> String {
        write::class(class, tests)
    }
}
