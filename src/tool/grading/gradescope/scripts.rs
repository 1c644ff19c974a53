//! The two scripts that Gradescope looks for in an autograder.

use std::collections::BTreeSet;

use crate::base::error::Result;
use crate::base::text::shell_word;
use crate::tool::project::checks::lizard_requirement;
use crate::tool::project::{Assignment, Recipe};
use crate::tool::submission::{build, command_words};

const JDK: &str = "openjdk-17-jdk-headless";
/// Ubuntu 22.04's package for each program that an assignment may call.
const PACKAGES: [(&str, &str); 19] = [
    ("ant", "ant"),
    ("c++", "build-essential"),
    ("cabal", "cabal-install"),
    ("cargo", "cargo"),
    ("cc", "build-essential"),
    ("clang", "clang"),
    ("clang++", "clang"),
    ("cmake", "cmake"),
    ("g++", "build-essential"),
    ("gcc", "build-essential"),
    ("ghc", "ghc"),
    ("java", JDK),
    ("javac", JDK),
    ("make", "build-essential"),
    ("mvn", "maven"),
    ("node", "nodejs"),
    ("python3", "python3"),
    ("runghc", "ghc"),
    ("rustc", "rustc"),
];

/// Every word of the assignment's shell lines.
pub fn words(assignment: &Assignment) -> Result<BTreeSet<String>> {
    let recipes = build::recipes(assignment)?;
    let lines = recipes.iter().flat_map(Recipe::lines).chain(&assignment.reference);
    let checks = assignment.checks.iter().filter_map(|check| check.command());
    let lines = lines.map(String::as_str).chain(checks);
    let connected =
        ["python3", "javac", "node", "cc", "c++"].into_iter().filter(|_| assignment.is_auto);
    Ok(lines.flat_map(command_words).chain(connected).map(str::to_owned).collect())
}

/// Installs the toolchains that the assignment calls, and then runs the instructor's `own` script.
pub fn setup(assignment: &Assignment, own: Option<&str>) -> Result<String> {
    let mut words = words(assignment)?;
    // Ubuntu's Cargo is too old for the Rust starter. A failed build would be a zero, where a
    // missing tool leaves the submission ungraded.
    if assignment.recipes.is_empty() {
        words.remove("cargo");
    }
    let needed = PACKAGES.iter().filter(|(program, _)| words.contains(*program));
    let mut lines: Vec<_> =
        needed.map(|(program, package)| format!("need {program} {package}")).collect();
    if assignment.checks.iter().any(|check| check.needs_lizard()) {
        lines.push("need pip3 python3-pip".to_owned());
        lines.push(format!("pip3 install {}", shell_word(&lizard_requirement())));
    }
    lines.extend(own.map(|script| format!("bash {script}")));
    Ok(include_str!("setup.sh").replace("# @INSTALL@", &lines.join("\n")))
}

/// `assignment` is the file's path in the zip.
pub fn run_autograder(assignment: &str, minutes: f64) -> String {
    let assignment = shell_word(&format!("source/{assignment}"));
    let line = format!("gamespec gradescope {assignment} --minutes {minutes} --inside \"$PWD\"");
    include_str!("run_autograder").replace("# @GRADE@", &line)
}
