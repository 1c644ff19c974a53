//! The page in a real browser. Each script holds the tests of one topic.

use libtest_mimic::Trial;

use crate::support::{Ran, Scratch, repository};

const NEEDS: &[&str] = &["chromium", "python3", "test -d .ci/node_modules/playwright-core"];

pub fn tests() -> Vec<Trial> {
    let script = |topic: &'static str| {
        crate::test(format!("web::{topic}_in_a_browser"), NEEDS, move || {
            let script = repository(&format!("tests/toolchains/web/{topic}.mjs"));
            Ran::of(Scratch::new().command("node").arg(script)).exits(0);
        })
    };
    [
        "games",
        "grids",
        "controls",
        "engines",
        "scenarios",
        "guards",
        "reports",
        "books",
        "tournaments",
    ]
    .map(script)
    .into()
}
