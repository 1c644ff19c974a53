//! A program of our own that answers in the protocol's form, but to other requests.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Launch;
use super::log::Log;
use super::replies::Message;
use super::session::Session;
use crate::engine::protocol::Sent;
use crate::engine::{Cause, EngineError};

/// It starts at the first request, and again at the first after an error.
pub struct Peer {
    launch: Launch,
    session: Option<Session>,
    last_id: u64,
    pub log: Log,
}

impl Peer {
    pub fn new(launch: Launch) -> Self {
        Self { launch, session: None, last_id: 0, log: Log::default() }
    }

    pub fn ask<T: DeserializeOwned>(
        &mut self,
        op: &'static str,
        fields: impl IntoIterator<Item = (&'static str, Value)>,
        limit: Duration,
    ) -> Result<T, EngineError> {
        let mut session =
            self.session.take().map_or_else(|| Session::start(&self.launch, 0), Ok)?;
        self.last_id += 1;
        let read = |message: Message| {
            T::deserialize(message)
                .map_err(|why| EngineError::new(Cause::BadReply, why.to_string()))
        };
        let reply =
            session.ask(&Sent::new(self.last_id, op, fields), &read, limit, &mut self.log)?;
        self.session = Some(session);
        Ok(reply)
    }
}
