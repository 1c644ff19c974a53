//! An instructor's own engine, standing in for the reference of a game that is not built in.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::base::parallel::lock;
use crate::engine::protocol::Hello;
use crate::engine::{Driver, EngineError, Reply, Request};
use crate::model::OwnGame;
use crate::tool::process::Launch;

/// Running engines that nobody is using, each with the rules that it was greeted with.
type Idle = Arc<Mutex<Vec<(String, Box<dyn Driver + Send>)>>>;

/// A reference is asked for often and briefly, so its processes are lent out and taken back.
pub fn own_game(reference: Launch, timeout: Duration) -> OwnGame {
    let idle = Idle::default();
    let lend = move |hello: Hello| -> Box<dyn Driver> {
        let key = format!("{} {}", hello.game, hello.rules);
        let mut waiting = lock(&idle);
        let ready =
            waiting.iter().position(|(other, _)| *other == key).map(|at| waiting.swap_remove(at));
        let loan = ready.unwrap_or_else(|| (key, reference.engine(hello, timeout)));
        Box::new(Lent { loan: Some(loan), idle: Arc::clone(&idle) })
    };
    OwnGame { reference: Some(Arc::new(lend)), ..OwnGame::default() }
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
