//! What comes from and goes back to the platforms, and code checks.

mod adjustments;
mod archive;
mod checks;
mod course;
mod exports;
mod gradebooks;
mod matching;
mod rosters;
mod term;

use crate::support::{Ran, Scratch};
use archive::zip;
use course::{CORRECT, HALF_RIGHT, course, scores};

/// Into `out`. Containment has its own tests, and not every system has it.
fn grade(scratch: &Scratch, class: &str) -> Ran {
    scratch.gamespec(["grade", "course/gamespec.yaml", class, "--out", "out", "--uncontained"])
}

const METADATA: &str = "---
submission_90017:
  :submitters:
  - :name: Ana Ruíz
    :sid: '0042'
    :email: aruiz@example.edu
  - :name: Cy Young
    :sid:
    :email: cyoung@example.edu
  :results:
    output: !binary |-
      /w==
  :history:
  - :submitters:
    - :name: Somebody Else
...
submission_90018:
  :created_at: 2026-03-02 18:20:11.000000000 Z
  :submitters:
  - :name: Bo Li
    :email: bli@example.edu
";
