//! The command line: the flags and the exit code of each command.

mod assignment;
mod audit;
mod bless;
mod book;
mod check;
mod completions;
mod connect;
mod convert;
mod doctor;
mod engine;
mod exit;
mod explore;
mod feedback;
mod fingerprint;
mod grade;
mod gradebook;
mod gradescope;
mod help;
mod init;
mod merge;
mod new;
mod options;
mod play;
mod run;
mod schema;
mod serve;
mod suite;
mod tournament;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use super::console::note;
use exit::Exit;

/// Check a game engine against its rules
#[derive(Parser)]
#[command(name = "gamespec", version, max_term_width = 100, help_template = help::template(Command::augment_subcommands))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run scenarios against an engine
    Run(run::Args),
    /// Work out how to drive a project that has no adapter
    Connect(connect::Args),
    /// Write a starter project, an adapter for an existing one, or a new game
    Init(init::Args),
    /// Test an adapter, and name its mistakes
    Doctor(doctor::Args),
    /// Search for moves on which an engine and the reference disagree
    Explore(explore::Args),
    /// Play and inspect games in the browser
    Serve(serve::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Write a commented assignment file to start from
    Assignment(assignment::Args),
    /// Print fingerprints that stand in for the code of an assignment's `template`
    Fingerprint(fingerprint::Args),
    /// Grade a class
    Grade(grade::Args),
    /// Join graded shards
    Merge(merge::Args),
    /// Fill in the gradebook of your platform
    Gradebook(gradebook::Args),
    /// Pack the students' reports as their platform takes them back
    Feedback(feedback::Args),
    /// Pack a Gradescope autograder
    Gradescope(gradescope::Args),
    /// Play a round robin among bots
    Tournament(tournament::Args),
    /// Write a scenario from a position and moves
    New(new::Args),
    /// Generate scenarios for each situation of the rules
    Suite(suite::Args),
    /// Fill in missing `then` blocks
    Bless(bless::Args),
    /// Validate scenario files against the reference
    Check(check::Args),
    /// Say which known faults a set of scenarios catches
    Audit(audit::Args),
    /// Render scenarios as an HTML rule book
    Book(book::Args),
    /// Convert scenarios to and from JUnit-style tests
    Convert(convert::Args),
    /// Print a JSON Schema, for completion in editors
    Schema(schema::Args),
    /// Serve the reference engine over the protocol
    Engine(engine::Args),
    /// Print shell completions
    Completions(completions::Args),
}

/// The `gamespec` program.
pub fn main() -> ExitCode {
    crate::tool::process::init();
    let exit = match &Cli::parse().command {
        Command::Run(args) => run::run(args),
        Command::Connect(args) => connect::run(args),
        Command::Init(args) => init::run(args),
        Command::Doctor(args) => doctor::run(args),
        Command::Explore(args) => explore::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Play(args) => play::run(args),
        Command::Assignment(args) => assignment::run(args),
        Command::Fingerprint(args) => fingerprint::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Gradebook(args) => gradebook::run(args),
        Command::Feedback(args) => feedback::run(args),
        Command::Gradescope(args) => gradescope::run(args),
        Command::Tournament(args) => tournament::run(args),
        Command::New(args) => new::run(args),
        Command::Suite(args) => suite::run(args),
        Command::Bless(args) => bless::run(args),
        Command::Check(args) => check::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Book(args) => book::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Engine(args) => engine::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
    };
    let exit = exit.unwrap_or_else(|error| {
        note(error);
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
