//! One model of a game: [`Rules`] that explain themselves through a [`Trace`], a [`GameSchema`],
//! and all that follows from the two. The games themselves are in `games`.

mod condition;
mod describe;
mod fault;
mod field;
mod generator;
mod handwritten;
pub mod layout;
mod reference;
mod registry;
mod remote;
mod rulebook;
mod rules;
mod schema;
mod script;
mod situation;
mod strategy;
mod trace;
mod variant;

pub use condition::{Clause, Condition, Fact};
pub use describe::{is_grid, list_fields, standing, word};
pub use fault::{CRASHES, Effect, Fault, KnownFault, Override, REFUSES};
pub use field::{Field, Origin, Shape};
pub use generator::Generator;
pub use handwritten::Handwritten;
pub use layout::BadMove;
pub use registry::Registry;
pub use remote::described;
pub use rulebook::{AnyGame, MakeReference, OwnGame, Rulebook};
pub use rules::Rules;
pub use schema::{GameSchema, Sequel, Situation, TourPlan};
pub use script::Script;
pub use strategy::{Strategy, WIN};
pub use trace::{Frame, Refusal, Seated, Trace, Visit, Visits};
pub use variant::Variant;
