//! The start and end of a program's output, in bounded memory.

use crate::base::text::printable;

/// Bytes kept at each end.
const KEPT: usize = 2000;

#[derive(Default)]
pub struct Log {
    start: Vec<u8>,
    end: Vec<u8>,
    total: u64,
}

impl Log {
    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (first, rest) = bytes.split_at(bytes.len().min(KEPT - self.start.len()));
        self.start.extend_from_slice(first);
        self.end.extend_from_slice(last(rest));
        if self.end.len() > 2 * KEPT {
            self.end.drain(..self.end.len() - KEPT);
        }
    }

    /// Empties the log into text that is safe to show.
    pub fn take(&mut self) -> String {
        let Self { start, end, total } = std::mem::take(self);
        let end = last(&end);
        if total == (start.len() + end.len()) as u64 {
            return readable(&[&start, end].concat());
        }
        // Cut at line ends, unless that loses much.
        let newline = |byte: &u8| *byte == b'\n';
        let cut = start.iter().rposition(newline).filter(|at| *at > KEPT / 2);
        let start = &start[..cut.unwrap_or(KEPT)];
        let cut = end.iter().position(newline).filter(|at| *at < KEPT / 2);
        let end = &end[cut.map_or(0, |at| at + 1)..];
        let left_out = total - (start.len() + end.len()) as u64;
        format!("{}\n[... {left_out} bytes left out ...]\n{}", readable(start), readable(end))
    }
}

fn last(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.len().saturating_sub(KEPT)..]
}

pub fn readable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    printable(&text.split_inclusive('\n').filter(|line| !is_our_doing(line)).collect::<String>())
}

/// Java announces the options that a sandbox gives it, and `clear` complains of what it is not given.
pub fn is_our_doing(line: &str) -> bool {
    ["Picked up JAVA_TOOL_OPTIONS", "TERM environment variable not set"]
        .iter()
        .any(|it| line.starts_with(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_that_fits_is_kept_whole_even_with_a_letter_across_the_middle() {
        let text = format!("a{}", "é".repeat(KEPT - 1));
        let mut log = Log::default();
        text.as_bytes().chunks(7).for_each(|chunk| log.push(chunk));
        assert_eq!(log.take(), text);
        assert_eq!(log.take(), "");
    }

    #[test]
    fn what_a_sandbox_causes_is_left_out() {
        let output = b"TERM environment variable not set.\r\nYour move\n";
        assert_eq!(readable(output), "Your move\n");
    }

    #[test]
    fn a_long_log_keeps_whole_lines_from_both_ends() {
        let mut log = Log::default();
        (0..100_000).for_each(|number| log.push(format!("line {number}\n").as_bytes()));
        let text = log.take();
        assert!(text.starts_with("line 0\n") && text.ends_with("line 99999\n"));
        assert_eq!(text.lines().filter(|line| !line.starts_with("line ")).count(), 1);
        assert!(text.len() < 2 * KEPT + 50);
    }
}
