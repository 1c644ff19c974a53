//! Grades a class: `grader` scores each submission by the `rubric`, and `results` stores the grades.

pub mod gradebook;
pub mod gradescope;

mod batch;
mod carry;
mod class;
mod feedback;
mod grade;
mod grader;
mod monitored;
mod pages;
mod reference_check;
mod results;
mod review;
mod rubric;
mod search;
mod symptoms;

pub use batch::{Batch, Progress};
pub use grade::{Grade, Part};
pub use grader::Grader;
pub use results::{CLASS_PAGE, Folder, GRADES, REPORTS, REVIEW, Results};
pub use review::Row;
