//! Finds the reply to one request among everything else that an engine prints.

use std::ops::Range;

use serde_json::{Deserializer, Map, Value};

use super::log::{Log, readable};
use crate::base::text::{one_line, shorten};
use crate::engine::protocol::Sent;
use crate::engine::{Cause, EngineError};

/// Bytes. Parsed JSON takes up to eighty times the room of its text.
const LONGEST_REPLY: usize = 128 << 10;
/// Bytes spent on the broken objects of one line, so that no line takes long to search.
const SEARCH_BUDGET: usize = 1 << 22;

pub type Message = Map<String, Value>;

/// Reads a message that carries the right id. [`Cause::BadReply`] means "this is not it".
pub type Reader<'a, T> = &'a dyn Fn(Message) -> Result<T, EngineError>;

/// The search for one reply. Anything may be a debug print, so a line that is nearly a reply is
/// only held against the engine if no proper one follows.
pub struct Search<'a, T> {
    pub request: &'a Sent,
    read: Reader<'a, T>,
    pub found: Option<Result<T, EngineError>>,
    /// What was wrong with the latest line that was nearly a reply.
    pub near_miss: Option<String>,
}

impl<'a, T> Search<'a, T> {
    pub fn new(request: &'a Sent, read: Reader<'a, T>) -> Self {
        Self { request, read, found: None, near_miss: None }
    }

    /// Takes in standard output. `line` holds the unfinished line from one call to the next.
    pub fn feed(&mut self, bytes: &[u8], line: &mut Vec<u8>, log: &mut Log) {
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            line.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.finish_line(line, log);
            } else if line.len() > 2 * LONGEST_REPLY {
                // A reply may still be glued to the end of this.
                let excess = line.len() - LONGEST_REPLY - 1;
                if mentions_id(line) {
                    self.near_miss = Some(self.too_long());
                }
                log.push(line.drain(..excess).as_slice());
            }
        }
    }

    /// Takes `line` as complete, and logs whatever in it is not the reply.
    pub fn finish_line(&mut self, line: &mut Vec<u8>, log: &mut Log) {
        match self.found.is_none().then(|| self.scan(line)).flatten() {
            Some(reply) => {
                line.drain(reply);
                if !line.trim_ascii().is_empty() {
                    log.push(line);
                }
            }
            None => log.push(line),
        }
        line.clear();
    }

    /// Tries each JSON object on the line, as a print without a newline may come before the reply.
    fn scan(&mut self, line: &[u8]) -> Option<Range<usize>> {
        if !mentions_id(line) {
            let keys = [r#""state""#, r#""ops""#, r#""moves""#, r#""legal""#, r#""error""#];
            if line.starts_with(b"{") && keys.iter().any(|key| holds(line, key)) {
                self.near_miss.get_or_insert(format!(
                    "the engine's reply to `{}` has no `id`: copy it from the request",
                    self.request.op
                ));
            }
            return None;
        }
        let mut at = line.len().saturating_sub(LONGEST_REPLY);
        let mut fault = (at > 0).then(|| self.too_long());
        let mut budget = SEARCH_BUDGET;
        while let Some(skipped) = line[at..].iter().position(|byte| *byte == b'{') {
            let start = at + skipped;
            let mut objects = Deserializer::from_slice(&line[start..]).into_iter::<Message>();
            match objects.next()? {
                Ok(message) => {
                    at = start + objects.byte_offset();
                    fault = self.consider(message).or(fault);
                    if self.found.is_some() {
                        return Some(start..at);
                    }
                }
                Err(error) => {
                    at = start + 1;
                    fault = fault.or_else(|| Some(self.malformed(line, &error.to_string())));
                    let cost = if error.line() == 1 { error.column() } else { line.len() - start };
                    let Some(left) = budget.checked_sub(cost) else { break };
                    budget = left;
                }
            }
        }
        if fault.is_none() && line.trim_ascii_start().starts_with(b"\"id\"") {
            fault = Some(self.malformed(line, "it is spread over several lines"));
        }
        self.near_miss = fault.or(self.near_miss.take());
        None
    }

    /// Keeps the message if it is the reply, or says what stops it from being that.
    fn consider(&mut self, message: Message) -> Option<String> {
        let (id, wanted) = (message.get("id")?, self.request.id);
        let is_echo = message.contains_key("op")
            && serde_json::from_slice(&self.request.line)
                .is_ok_and(|sent: Message| sent == message);
        if is_echo {
            return None;
        }
        // Some JSON libraries write every number as a fraction.
        if id.as_f64() != Some(wanted as f64) {
            return Some(format!(
                "the engine's reply to `{}` has id {}, but the request had id {wanted}: \
                 answer each request once, with that request's id",
                self.request.op,
                shorten(&id.to_string(), 40),
            ));
        }
        match (self.read)(message) {
            Err(EngineError { cause: Cause::BadReply, message }) => return Some(message),
            reply => self.found = Some(reply),
        }
        None
    }

    fn too_long(&self) -> String {
        let (op, limit) = (self.request.op, LONGEST_REPLY >> 10);
        format!(
            "the engine's reply to `{op}` is longer than the limit of {limit} KiB: look for a list that keeps growing"
        )
    }

    fn malformed(&self, line: &[u8], reason: &str) -> String {
        let excerpt = shorten(&one_line(&readable(line[..line.len().min(400)].trim_ascii())), 80);
        let reason = reason.split(" at line ").next().unwrap_or(reason);
        format!(
            "the engine's reply to `{}` is not one line of valid JSON ({reason}): {excerpt}",
            self.request.op
        )
    }
}

/// Single quotes are what Python prints for a dictionary.
fn mentions_id(line: &[u8]) -> bool {
    holds(line, "\"id\"") || holds(line, "'id'")
}

fn holds(line: &[u8], word: &str) -> bool {
    line.windows(word.len()).any(|window| window == word.as_bytes())
}
