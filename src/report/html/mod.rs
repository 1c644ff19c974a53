//! The parts that the page and the HTML reports share. Each function returns markup in which all
//! text is escaped already, so a template takes it with `|safe`.

mod board;
mod boards;
mod failure;

use askama::Template;

use crate::run::Status;

pub use board::{board, board_with_refusals, figure, live_board, prose, stock, text};
pub use boards::{escape, story, view};
pub use failure::{example, failure, failure_card, findings};

/// A whole document that needs no other file. `body` is markup, and may hold a `<style>`.
pub fn page(title: &str, body: &str) -> String {
    #[derive(Template)]
    #[template(path = "report/html/page.html")]
    struct Page<'a> {
        title: &'a str,
        style: &'a str,
        body: &'a str,
    }
    Page { title, style: &[include_str!("style.css"), boards::STYLES].concat(), body }.to_string()
}

pub fn badge(status: Status) -> &'static str {
    match status {
        Status::Passed => r#"<span class="badge good">✓ passed</span>"#,
        Status::Failed => r#"<span class="badge bad">✗ failed</span>"#,
        Status::Crashed => r#"<span class="badge bad">✗ crashed</span>"#,
        Status::TimedOut => r#"<span class="badge bad">✗ timed out</span>"#,
        Status::Skipped => r#"<span class="badge warning">– skipped</span>"#,
    }
}
