//! Tools for those who write scenarios. `docs/authoring.md` describes them.

pub mod audit;
pub mod bless;
pub mod bless_all;
pub mod book;
pub mod confirm;
pub mod convert;
pub mod destination;
pub mod draft;
mod edit;
mod example;
pub mod first_suite;
pub mod found;
pub mod generated;
pub mod junit;
pub mod known_failures;
mod layout;
pub mod rehearsal;
pub mod schema;
pub mod solution;
pub mod test_run;
pub mod watch;
pub mod wish;
