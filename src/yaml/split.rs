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
    let lines = text.split_inclusive('\n').map(|line| {
        offset += line.len();
        (offset - line.len(), line.trim_end())
    });
    let mut lines =
        lines.filter(|(_, line)| !line.is_empty() && !line.trim_start().starts_with('#'));
    lines.find(|(_, line)| line.strip_prefix(key) == Some(":"))?;
    let (mut starts, mut margin, mut end) = (Vec::new(), None, text.len());
    for (start, line) in lines {
        let content = line.trim_start_matches(' ');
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
