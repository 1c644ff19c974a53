//! Changes parts of a user's file, and leaves every other byte as it was saved.

use std::ops::Range;
use std::path::Path;

use encoding::all::WINDOWS_1252;
use encoding::{EncoderTrap, EncodingRef};

use crate::base::error::Result;
use crate::base::files;
use crate::base::yaml;

/// A replacement for a range of [`Saved::text`]. An empty range inserts.
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn insert(at: usize, text: String) -> Self {
        Self { range: at..at, text }
    }

    /// Adds whole lines at the start of a line, or after a last line that was never ended.
    pub fn insert_lines(within: &str, at: usize, lines: &str) -> Self {
        let is_open = at > 0 && !within[..at].ends_with('\n');
        Self::insert(at, format!("{}{lines}", if is_open { "\n" } else { "" }))
    }
}

pub struct Saved {
    /// As the readers see it: no byte-order mark, and `\n` line ends.
    pub text: String,
    bytes: Vec<u8>,
    encoding: EncodingRef,
}

impl Saved {
    pub fn read(path: &Path) -> Result<Self> {
        files::read(path).map(Self::new)
    }

    pub fn new(bytes: Vec<u8>) -> Self {
        let encoding = match files::decode_as_saved(&bytes).1 {
            // New letters must be of a piece with the old ones, or no editor could show both.
            named if named.name() == "utf-8" && str::from_utf8(&bytes).is_err() => WINDOWS_1252,
            named => named,
        };
        Self { text: yaml::tidy(files::decode(&bytes)), bytes, encoding }
    }

    /// The file with `edits` made, or `None` if two of them overlap.
    pub fn edited(&self, edits: &[Edit]) -> Option<Self> {
        let mark = self.encode("\u{feff}");
        let mark = if self.bytes.starts_with(&mark) { &mark[..] } else { &[] };
        let lines = self.lines(&self.bytes[mark.len()..]);
        let is_first_end = |end: &&str| lines[0].1.ends_with(&self.encode(end));
        let line_end = ["\r\n", "\r"].into_iter().find(is_first_end).unwrap_or("\n");
        let encode = |text: &str| self.encode(&text.replace('\n', line_end));

        let mut edits: Vec<_> = edits.iter().collect();
        edits.sort_by_key(|edit| edit.range.start);
        let last = Edit::insert(self.text.len(), String::new());
        let (mut bytes, mut at) = (mark.to_vec(), 0);
        for edit in edits.into_iter().chain([&last]) {
            while at < edit.range.start {
                let (line, saved) = lines.get(lines.partition_point(|(line, _)| line.end <= at))?;
                let kept = at..line.end.min(edit.range.start);
                at = kept.end;
                bytes.extend(if kept == *line { saved.to_vec() } else { encode(&self.text[kept]) });
            }
            if at > edit.range.start {
                return None;
            }
            bytes.extend(encode(&edit.text));
            at = edit.range.end;
        }
        Some(Self::new(bytes))
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        files::write(path, &self.bytes)
    }

    /// A letter that the encoding lacks is written as UTF-8, which the reader accepts beside it.
    fn encode(&self, text: &str) -> Vec<u8> {
        let as_utf8 = EncoderTrap::Call(|_, letters, bytes| {
            bytes.write_bytes(letters.as_bytes());
            true
        });
        self.encoding.encode(text, as_utf8).expect("the trap takes every letter")
    }

    /// Each line's range in `text`, with its bytes as saved. There is at least one.
    fn lines<'a>(&self, body: &'a [u8]) -> Vec<(Range<usize>, &'a [u8])> {
        let (feed, carriage) = (self.encode("\n"), self.encode("\r"));
        let ends = (feed.len()..body.len()).step_by(feed.len()).filter(|at| {
            let (before, after) = body.split_at(*at);
            before.ends_with(&feed) || (before.ends_with(&carriage) && !after.starts_with(&feed))
        });
        let mut lengths = self.text.split_inclusive('\n').map(str::len);
        let (mut in_text, mut in_body) = (0, 0);
        let line = |end| {
            let line = (in_text..in_text + lengths.next().unwrap_or(0), &body[in_body..end]);
            (in_text, in_body) = (line.0.end, end);
            line
        };
        ends.chain([body.len()]).map(line).collect()
    }
}
