//! Grades a class: `intake` finds the submissions, `workshop` builds each one, `grader` scores it
//! by the `rubric`, and `results` stores the grades.

pub mod gradebook;
pub mod gradescope;
pub mod intake;

mod batch;
mod carry;
mod class;
mod feedback;
mod fingerprint;
mod grade;
mod grader;
mod pages;
mod proctor;
mod results;
mod review;
mod rubric;
mod search;
mod symptoms;
mod workshop;
mod yardstick;

pub use batch::{Batch, Progress};
pub use grade::{Grade, Part, Status};
pub use grader::Grader;
pub use results::{CLASS_PAGE, Folder, GRADES, REPORTS, REVIEW, Results};
pub use review::Row;
pub use workshop::{Workshop, Workspace, real};
