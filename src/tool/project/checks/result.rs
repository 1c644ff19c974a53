//! What a check found.

#[derive(Default)]
pub struct CheckResult {
    /// Of the points, from 0 to 1.
    pub(super) share: f64,
    pub summary: String,
    /// One line for each offending function or file.
    pub findings: Vec<String>,
    /// What a failed command printed.
    pub output: String,
    pub timed_out: bool,
    /// It did not run, for want of a file that may only be misplaced.
    pub lacks_file: bool,
}

impl CheckResult {
    pub(super) fn failed(summary: String) -> Self {
        Self { summary, ..Self::default() }
    }
}
