//! Cuts a long list into parts that parse alone.
//!
//! `serde_yaml` holds all of a document's events at once, which takes twenty times its size.
//! Parts keep that small, and can be parsed in parallel.

use std::ops::Range;

const PART_BYTES: usize = 32 << 10;

/// The block list under the top-level `key`, when it is long. What comes before the first part
/// and after the last is the rest of the document. A long item is a part by itself.
///
/// A cut inside quotes or brackets, or between an anchor and its alias, leaves a part that does
/// not parse: then parse the text whole.
pub fn split_list(text: &str, key: &str) -> Option<Vec<Range<usize>>> {
    if text.len() < 4 * PART_BYTES {
        return None;
    }
    let mut offset = 0;
    let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let mut lines = line_ends.filter_map(|end| {
        let start = std::mem::replace(&mut offset, end + 1);
        let line = text[start..end].trim_ascii_end();
        let content = line.trim_ascii_start();
        (!content.is_empty() && !content.starts_with('#')).then_some((start, line, content))
    });
    lines.find(|(_, line, _)| line.strip_prefix(key) == Some(":"))?;
    let (mut starts, mut margin, mut end) = (Vec::new(), None, text.len());
    for (start, line, content) in lines {
        let indent = line.len() - content.len();
        let margin = *margin.get_or_insert(indent);
        if line.starts_with(char::is_alphabetic) {
            end = start;
            break;
        } else if indent < margin
            || (indent == margin && content != "-" && !content.starts_with("- "))
        {
            return None;
        }
        starts.extend((indent == margin).then_some(start));
    }
    let mut parts: Vec<Range<usize>> = Vec::new();
    for (start, end) in starts.iter().zip(starts.iter().skip(1).chain([&end])) {
        match parts.last_mut() {
            Some(part) if end - part.start <= PART_BYTES => part.end = *end,
            _ => parts.push(*start..*end),
        }
    }
    Some(parts)
}
