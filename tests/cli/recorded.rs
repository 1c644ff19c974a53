//! Compares everything that a command printed with a snapshot.

use std::cell::Cell;
use std::thread;

use crate::support::{BINARY, Ran};

thread_local! {
    /// How many outputs this test has compared. Each test has a thread of its own, named after it.
    static COMPARED: Cell<usize> = const { Cell::new(0) };
}

impl Ran {
    /// Asserts that both streams are as in `snapshots/MODULE/TEST.snap`, or `TEST-2.snap` for the
    /// test's second output. `cargo insta review` shows a change, and accepts it.
    pub fn prints_as_before(self) -> Self {
        let test = thread::current().name().unwrap().to_owned();
        let (module, name) = test.split_once("::").unwrap();
        let name = match COMPARED.replace(COMPARED.get() + 1) {
            0 => name.replace("::", "__"),
            earlier => format!("{}-{}", name.replace("::", "__"), earlier + 1),
        };
        let streams = [("stdout", &self.stdout), ("stderr", &self.stderr)];
        let used = streams.iter().filter(|(_, text)| !text.is_empty());
        let output: String = used.map(|(stream, text)| format!("[{stream}]\n{text}")).collect();
        let folder = format!("snapshots/{module}");
        insta::with_settings!(
            { snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true },
            { insta::assert_snapshot!(name, output.replace(BINARY, "gamespec")) }
        );
        self
    }
}
