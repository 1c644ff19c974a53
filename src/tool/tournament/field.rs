//! Who takes part in a tournament.

use indicatif::ProgressBar;

use super::Entrant;
use super::schedule::Bot;
use super::standings::Absent;
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::base::text::one_line;
use crate::tool::console::note;
use crate::tool::submission::build::{Builder, SubmissionError, Workspace};
use crate::tool::submission::{Status, Submission};

pub struct Field {
    pub entrants: Vec<Entrant>,
    pub absent: Vec<Absent>,
    /// A workspace is removed when it is dropped, so these are kept to the last game.
    workspaces: Vec<Workspace>,
}

impl Field {
    pub fn new(entrants: Vec<Entrant>) -> Self {
        Self { entrants, absent: Vec::new(), workspaces: Vec::new() }
    }

    /// Builds each submission's bot.
    pub fn add_class(
        &mut self,
        builder: &Builder,
        class: &[Submission],
        jobs: usize,
    ) -> Result<()> {
        let bar = ProgressBar::new(class.len() as u64);
        let prepared = parallel::map(class, jobs, |one| (prepare(builder, one), bar.inc(1)).0);
        bar.finish_and_clear();
        for (submission, prepared) in class.iter().zip(prepared) {
            let name = submission.identity.name.clone();
            match prepared {
                Ok(workspace) => {
                    self.entrants.push(Entrant {
                        name,
                        bot: Bot::Command(workspace.engine().launch.into()),
                    });
                    self.workspaces.push(workspace);
                }
                Err(SubmissionError { status: Status::NotGraded, message, .. }) => {
                    return Err(Error::new(format!("cannot build `{name}`: {message}")));
                }
                Err(SubmissionError { message, output, .. }) => {
                    self.absent.push(Absent { name, message, output });
                }
            }
        }
        Ok(())
    }

    /// Checks that there can be a tournament.
    pub fn close(&mut self) -> Result<()> {
        // So that the order of the flags changes nothing.
        self.entrants.sort_by(|one, other| one.name.cmp(&other.name));
        if let Some(pair) = self.entrants.windows(2).find(|pair| pair[0].name == pair[1].name) {
            return Err(Error::new(format!("two bots are called `{}`", pair[0].name))
                .help("give each its own name, as in `--bot second=random`"));
        }
        if self.entrants.len() >= 2 {
            return Ok(());
        }
        for Absent { name, message, .. } in &self.absent {
            note(format_args!("note: {} cannot play: {message}", one_line(name)));
        }
        Err(Error::new("a tournament needs at least two bots")
            .help("add one with `--bot NAME=CMD`, or `--bot random` for a built-in one"))
    }
}

fn prepare(builder: &Builder, submission: &Submission) -> Result<Workspace, SubmissionError> {
    let mut workspace = builder.unpack(submission)?;
    if !workspace.speaks_protocol() {
        let why = "it has no adapter, and a connected project cannot be asked to choose a move";
        return Err(SubmissionError::new(Status::NoEngine, why.to_owned()));
    }
    workspace.build().map(|()| workspace)
}
