//! The HTML reports: one for each student, and one of the class for the instructor.

mod adjusted;
mod class;
mod repeat;
mod student;
mod trouble;

pub use adjusted::adjusted;
pub use class::class;
pub use student::student;

/// From 0 to 100. What is worth nothing counts as complete.
fn percent(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { (100.0 * part / whole).round() } else { 100.0 }
}
