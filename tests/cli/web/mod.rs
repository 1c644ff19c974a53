//! `gamespec serve` over plain HTTP, and `gamespec play`.

mod authoring;
mod guards;
mod links;
mod play;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use crate::support::{BINARY, Ran, Scratch};

/// South's pit 1 captures the five seeds of north's pit 5.
const CAPTURE: &str = "south=1,0,4,4,4,4&north=4,4,4,4,5,4&south_store=3&north_store=3&moves=1";

/// A server, which ends with the test.
struct Served {
    child: Child,
    address: String,
}

impl Served {
    fn start(scratch: &Scratch, flags: &[&str]) -> Self {
        let mut command = scratch.command(BINARY);
        command.args(["serve", "--port", "0"]).args(flags).stdout(Stdio::piped());
        let mut served =
            Self { child: command.stderr(Stdio::null()).spawn().unwrap(), address: String::new() };
        let mut url = String::new();
        BufReader::new(served.child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let port = url.trim().strip_prefix("http://127.0.0.1:").expect("a loopback URL");
        served.address = format!("127.0.0.1:{}", port.trim_end_matches('/'));
        served
    }

    fn get(&self, target: &str) -> Ran {
        self.send(&format!("GET {target}"), &[], "")
    }

    fn post(&self, path: &str, body: &str) -> Ran {
        self.send(&format!("POST {path}"), &[&format!("Origin: http://{}", self.address)], body)
    }

    /// The status stands in for the exit code.
    fn send(&self, request: &str, headers: &[&str], body: &str) -> Ran {
        let own_host = format!("Host: {}", self.address);
        let host =
            (!headers.iter().any(|header| header.starts_with("Host:"))).then_some(&*own_host);
        let headers: String =
            headers.iter().copied().chain(host).flat_map(|line| [line, "\r\n"]).collect();
        let length = body.len();
        let message = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        // A request that is too large may be answered before all of it is sent.
        let _ = stream.write_all(message.as_bytes());
        let _ = stream.read_to_end(&mut answer);
        let stdout = String::from_utf8_lossy(&answer).into_owned();
        Ran {
            code: stdout.split(' ').nth(1).and_then(|code| code.parse().ok()),
            stdout,
            stderr: String::new(),
        }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The text between the first `before` and the next `after`.
#[track_caller]
fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).and_then(|(_, rest)| rest.split_once(after)).expect(before).0
}

/// The text of an element or an attribute, as a browser reads it.
fn unescaped(markup: &str) -> String {
    markup.replace("&#39;", "'").replace("&#34;", "\"").replace("&#38;", "&")
}
