//! Grades a class: `grader` scores each submission by the `rubric`, and `results` stores the grades.

pub mod gradebook;
pub mod gradescope;

mod adjust;
mod batch;
mod carry;
mod cause;
mod changes;
mod class;
mod dry_run;
mod feedback;
mod folder;
mod grade;
mod grader;
mod handback;
mod merge;
mod monitored;
mod pages;
mod points;
mod reference_check;
mod results;
mod review;
mod rubric;
mod search;
mod summary;
mod symptoms;
mod tables;

pub use batch::Batch;
pub use class::Row;
pub use dry_run::dry_run;
pub use folder::Folder;
pub use grade::{Grade, Part};
pub use grader::Grader;
pub use handback::hand_back;
pub use results::{REVIEW, Results};
pub use summary::summarise;
