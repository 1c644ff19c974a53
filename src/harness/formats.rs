//! Test results for other programs to read, in the forms that Rust's own test harness has.

use std::time::Duration;

use serde_json::{Value, json};

use crate::base::text::printable;
use crate::report::style::plain;

pub struct Test {
    pub name: String,
    pub time: Duration,
    /// In colour.
    pub failure: Option<String>,
}

pub struct Results {
    /// After `--fail-fast`, fewer than were `chosen`.
    pub tests: Vec<Test>,
    pub chosen: usize,
    pub left_out: usize,
    pub time: Duration,
}

fn event(passed: bool) -> &'static str {
    if passed { "ok" } else { "failed" }
}

impl Results {
    pub fn failures(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tests.iter().filter_map(|test| Some((&*test.name, test.failure.as_deref()?)))
    }

    pub fn log(&self) -> String {
        let line = |test: &Test| format!("{} {}\n", event(test.failure.is_none()), test.name);
        self.tests.iter().map(line).collect()
    }

    pub fn json(&self, with_times: bool) -> Vec<Value> {
        let mut events =
            vec![json!({"type": "suite", "event": "started", "test_count": self.chosen})];
        for Test { name, time, failure } in &self.tests {
            let (event, text) = (event(failure.is_none()), plain(failure.as_deref().unwrap_or("")));
            let mut end = json!({"type": "test", "event": event, "name": name, "stdout": text});
            if with_times {
                end["exec_time"] = time.as_secs_f64().into();
            }
            events.extend([json!({"type": "test", "event": "started", "name": name}), end]);
        }
        let failed = self.failures().count();
        events.push(json!({
            "type": "suite", "event": event(failed == 0),
            "passed": self.tests.len() - failed, "failed": failed,
            "ignored": 0, "measured": 0, "filtered_out": self.left_out,
            "exec_time": self.time.as_secs_f64(),
        }));
        events
    }

    /// On one line, so that it can be told from what the engine printed.
    pub fn junit(&self) -> String {
        let case = |Test { name, time, failure }: &Test| {
            let (name, seconds) = (attribute(name), time.as_secs_f64());
            let failure = failure.as_ref().map_or_else(String::new, |text| {
                format!(r#"<failure type="assert" message="{}"/>"#, attribute(&plain(text)))
            });
            format!(
                r#"<testcase classname="integration" name="{name}" time="{seconds}">{failure}</testcase>"#
            )
        };
        format!(
            concat!(
                r#"<?xml version="1.0" encoding="UTF-8"?><testsuites>"#,
                r#"<testsuite name="test" package="test" id="0" errors="0" skipped="0" "#,
                r#"failures="{}" tests="{}">{}</testsuite></testsuites>"#
            ),
            self.failures().count(),
            self.tests.len(),
            self.tests.iter().map(case).collect::<String>()
        )
    }
}

fn attribute(text: &str) -> String {
    let escape = |letter| match letter {
        '&' | '<' | '"' | '\n' => format!("&#{};", u32::from(letter)),
        _ => letter.to_string(),
    };
    printable(text).chars().map(escape).collect()
}
