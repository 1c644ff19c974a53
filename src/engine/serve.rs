//! The engine's side of the protocol.

use std::io::{self, BufRead, Write};

use serde::Deserialize;
use serde_json::{Value, json};

use super::protocol::{Hello, OPS, Request, VERSION};
use super::{Driver, Forced};
use crate::base::error::Result;

/// Answers standard input until it ends. `greet` makes the engine that a
/// `hello` asks for.
pub fn serve(greet: impl Fn(&Hello) -> Result<Box<dyn Driver>>) -> io::Result<()> {
    let mut engine = None;
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let message: Value = serde_json::from_slice(&line).unwrap_or_default();
        let id = message["id"].clone();
        let reply = if message["op"] == "hello" {
            let hello = Hello::deserialize(&message).map_err(|error| error.to_string());
            hello.and_then(|hello| greet(&hello).map_err(|error| error.brief())).map(|greeted| {
                let mut reply = json!({"protocol": VERSION, "ops": OPS});
                engine.insert(greeted).schema().into_iter().for_each(|it| reply["schema"] = it);
                reply
            })
        } else {
            answer(message, &mut engine, &greet)
        };
        let mut reply = reply.unwrap_or_else(|error| json!({"error": error}));
        reply["id"] = id;
        let mut out = io::stdout().lock();
        out.write_all(format!("{reply}\n").as_bytes())?;
        out.flush()?;
    }
    Ok(())
}

fn answer(
    message: Value,
    engine: &mut Option<Box<dyn Driver>>,
    greet: impl Fn(&Hello) -> Result<Box<dyn Driver>>,
) -> Result<Value, String> {
    let op = message["op"].as_str().ok_or("a request is a JSON object with an `op`")?.to_owned();
    let forced = Vec::<Forced>::deserialize(&message["overrides"]).ok();
    let Some(request) = Request::from_wire(message) else {
        return Ok(json!({"unsupported": op}));
    };
    let engine = match engine {
        Some(engine) => engine,
        None => engine.insert(greet(&Hello::default()).map_err(|error| error.brief())?),
    };
    let Some(forced) = forced else {
        return Ok(engine.ask(&request).map_err(|error| error.message)?.into_wire(&request));
    };
    let (reply, events) = engine.trace(&request, &forced);
    let mut reply =
        reply.map_or_else(|it| json!({"error": it.message}), |it| it.into_wire(&request));
    reply["trace"] = json!(events);
    Ok(reply)
}
