//! An instructor's own engine, standing in for the reference of a game that is not built in.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;

use crate::base::error::Result;
use crate::base::files;
use crate::base::parallel::lock;
use crate::engine::protocol::Hello;
use crate::engine::{Driver, EngineError, Forced, Reply, Request, Traced};
use crate::model::{MakeReference, OwnGame, described};
use crate::tool::process::Launch;

/// Running engines that nobody is using, each with the rules that it was greeted with.
type Idle = Arc<Mutex<Vec<(String, Box<dyn Driver + Send>)>>>;

/// A reference is asked for often and briefly, so its processes are lent out and taken back.
pub fn own_game(reference: Launch, timeout: Duration) -> OwnGame {
    let idle = Idle::default();
    let lend = move |hello: Hello| -> Box<dyn Driver> {
        let key = format!("{hello:?}");
        let mut waiting = lock(&idle);
        let ready =
            waiting.iter().position(|(other, _)| *other == key).map(|at| waiting.swap_remove(at));
        let loan = ready.unwrap_or_else(|| (key, reference.engine(hello, timeout)));
        Box::new(Lent { loan: Some(loan), idle: Arc::clone(&idle) })
    };
    let reference: Arc<MakeReference> = Arc::new(lend);
    let (asked, known) = (Arc::clone(&reference), Mutex::new(HashMap::new()));
    let describe = move |name: &str| {
        let ask = || Ok(described(name, &asked)?.map(Arc::new));
        lock(&known).entry(name.to_owned()).or_insert_with(ask).clone()
    };
    OwnGame { reference: Some(reference), rulebook: Some(Arc::new(describe)), ..OwnGame::default() }
}

pub fn own_schema(name: &str, file: &Path) -> Result<OwnGame> {
    let own = OwnGame { is_certain: true, ..OwnGame::default() };
    own.with_schema(name, &files::read_text(file)?).map_err(|error| error.context(file.display()))
}

struct Lent {
    loan: Option<(String, Box<dyn Driver + Send>)>,
    idle: Idle,
}

impl Lent {
    fn engine(&mut self) -> &mut dyn Driver {
        &mut *self.loan.as_mut().expect("it is only taken on drop").1
    }
}

impl Driver for Lent {
    fn ask(&mut self, request: &Request) -> Result<Reply, EngineError> {
        self.engine().ask(request)
    }

    fn schema(&mut self) -> Option<Value> {
        self.engine().schema()
    }

    fn trace(&mut self, request: &Request, forced: &[Forced]) -> Traced {
        self.engine().trace(request, forced)
    }

    fn take_log(&mut self) -> String {
        self.engine().take_log()
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        if let Ok(mut idle) = self.idle.lock() {
            idle.extend(self.loan.take());
        }
    }
}
