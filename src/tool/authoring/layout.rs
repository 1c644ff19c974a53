//! Works out the edits that add to or change a YAML text in the style that it already has.
//!
//! The parser says only where things start, and YAML has many corners. So these edits are
//! proposals: whoever makes them must read the result back before saving it.

use serde_json::Value;

use super::edit::Edit;
use crate::base::text::{canonical, indent};
use crate::base::yaml::{Entry, Kind, Node, inline};
use crate::engine::State;
use crate::model::GameSchema;
use crate::scenario::write;

/// The entry of a mapping with this key, in any letter case.
pub fn entry<'a>(map: &'a Node, key: &str) -> Option<&'a Entry> {
    let spelt = |entry: &&Entry| canonical(&entry.key) == canonical(key);
    let entries = map.entries("").ok()?;
    entries.iter().find(|entry| entry.key == key).or_else(|| entries.iter().find(spelt))
}

/// The scenarios of all `documents`, in the order in which they are read.
pub fn scenarios(documents: &[Node]) -> impl Iterator<Item = &Node> {
    let lists = documents.iter().filter_map(|document| entry(document, "scenarios"));
    lists.flat_map(|list| list.value.items())
}

/// Gives `scenario` a `then` as its last key.
pub fn add_then(text: &str, scenario: &Node, schema: &GameSchema, then: &State) -> Edit {
    let start = with_quote(text, scenario.offset);
    let margin = " ".repeat(column(text, start));
    if !is_in_braces(text, start) {
        let lines = indent(&write::block(schema, "then", then), &margin);
        return Edit::insert_lines(text, block_end(text, scenario, margin.len()), &lines);
    }
    let end = flow_end(text, start, &[]);
    let comma = if text[..end].ends_with(',') { "" } else { "," };
    let has_own_line = text[..start].ends_with(&format!("\n{margin}"));
    let gap = if has_own_line { format!("\n{margin}") } else { " ".to_owned() };
    // JSON stays JSON.
    let then = match text[start..].starts_with('"') {
        true => format!("\"then\": {}", Value::from(then.clone())),
        false => format!("then: {}", write::flow(schema, then)),
    };
    Edit::insert(end, format!("{comma}{gap}{then}"))
}

/// Adds `item`, as [`write::scenario`] makes it, to the list that `last` ends.
pub fn add_scenario(text: &str, last: &Node, item: &str) -> Option<Edit> {
    let start = with_quote(text, last.offset);
    let dash = text[..start].trim_end_matches([' ', '{']).strip_suffix('-')?.len();
    let item: Vec<_> = item.lines().map(|line| line.strip_prefix("  ").unwrap_or(line)).collect();
    let lines = indent(&item.join("\n"), &" ".repeat(column(text, dash)));
    let end = block_end(text, last, column(text, dash) + 1);
    Some(Edit::insert_lines(text, end, &format!("\n{lines}")))
}

/// Changes as little of an entry's value as makes it `new`. `None` if that would lose a comment.
pub fn change_value(text: &str, entry: &Entry, new: &Value) -> Option<Vec<Edit>> {
    let key_end = entry.offset + entry.key.len();
    let after_colon = key_end + text.get(key_end..)?.find(':')? + 1;
    let start = text.len() - text[after_colon..].trim_start_matches(' ').len();
    if !text[start..].starts_with(['\n', '#']) {
        return change(text, &entry.value, start, new);
    }
    change_parts(text, &entry.value, new).or_else(|| {
        let end = block_end(text, &entry.value, column(text, entry.offset) + 1);
        replace(text, after_colon, text[..end].trim_end().len(), format!(" {}", inline(new)))
    })
}

fn change(text: &str, old: &Node, start: usize, new: &Value) -> Option<Vec<Edit>> {
    if old.value() == *new {
        return Some(Vec::new());
    }
    let parts = if text[start..].starts_with('*') { None } else { change_parts(text, old, new) };
    parts.or_else(|| {
        let end = match &old.kind {
            Kind::Text(plain) if text[start..].starts_with(&**plain) => start + plain.len(),
            _ => flow_end(text, start, &[',', '\n']),
        };
        let is_quoted = text[start..].starts_with('"');
        replace(text, start, end, if is_quoted { new.to_string() } else { inline(new) })
    })
}

/// For values of the same shape, so that a grid keeps its rows and their comments.
fn change_parts(text: &str, old: &Node, new: &Value) -> Option<Vec<Edit>> {
    let edits: Option<Vec<_>> = match (&old.kind, new) {
        (Kind::List(old), Value::Array(new)) if old.len() == new.len() => {
            let pairs = old.iter().zip(new);
            pairs.map(|(old, new)| change(text, old, with_quote(text, old.offset), new)).collect()
        }
        (Kind::Map(old), Value::Object(new)) if old.len() == new.len() => {
            old.iter().map(|entry| change_value(text, entry, new.get(&*entry.key)?)).collect()
        }
        _ => None,
    };
    Some(edits?.into_iter().flatten().collect())
}

fn replace(text: &str, start: usize, end: usize, new: String) -> Option<Vec<Edit>> {
    let old = text.get(start..end)?;
    let has_comment = old.contains(" #") || old.contains("\n#");
    (!has_comment).then(|| vec![Edit { range: start..end, text: new }])
}

/// The parser places quoted text after its opening quote.
fn with_quote(text: &str, offset: usize) -> usize {
    offset - usize::from(text[..offset].ends_with(['"', '\'']))
}

fn column(text: &str, offset: usize) -> usize {
    text[..offset].chars().rev().take_while(|letter| *letter != '\n').count()
}

fn is_in_braces(text: &str, first_key: usize) -> bool {
    let lines = text[..first_key].lines().rev();
    let mut code = lines.map(|line| line.split(" #").next().unwrap_or(line).trim());
    code.find(|line| !line.is_empty() && !line.starts_with('#'))
        .is_some_and(|line| line.ends_with('{'))
}

/// The start of the first line after `node`, whose lines are indented by `margin` or more.
/// Blank lines and outdented comments at its end are left to whatever follows.
fn block_end(text: &str, node: &Node, margin: usize) -> usize {
    let mut at = last_offset(node);
    let mut lines = text[at..].split_inclusive('\n');
    at += lines.next().map_or(0, str::len);
    let mut end = at;
    for line in lines {
        at += line.len();
        let content = line.trim_start();
        if content.is_empty() {
            continue;
        } else if line.len() - content.len() >= margin || content.starts_with([']', '}']) {
            end = at;
        } else if !content.starts_with('#') {
            break;
        }
    }
    end
}

fn last_offset(node: &Node) -> usize {
    let inner = match &node.kind {
        Kind::List(items) => items.iter().map(last_offset).max(),
        Kind::Map(entries) => {
            entries.iter().map(|entry| entry.offset.max(last_offset(&entry.value))).max()
        }
        _ => None,
    };
    inner.unwrap_or(node.offset)
}

/// Just past the last character before the bracket that closes around `start`, or before one of
/// `stops` outside inner brackets. Quoted text is passed over, and comments do not count.
fn flow_end(text: &str, start: usize, stops: &[char]) -> usize {
    let mut letters = text[start..].char_indices().map(|(at, letter)| (start + at, letter));
    let (mut depth, mut end) = (0, start);
    while let Some((mut at, letter)) = letters.next() {
        let starts_value = end == start || text[..end].ends_with(['[', '{', ',', ':', letter]);
        match letter {
            _ if depth == 0 && (stops.contains(&letter) || "]}".contains(letter)) => break,
            ' ' | '\t' | '\n' => continue,
            '#' if at > end && depth == 0 && stops.contains(&'\n') => break,
            '#' if at > end => {
                letters.find(|(_, letter)| *letter == '\n');
                continue;
            }
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            '"' | '\'' if starts_value => {
                let mut escaped = false;
                let closing = letters.find(|(_, next)| {
                    let closes = *next == letter && !escaped;
                    escaped = letter == '"' && *next == '\\' && !escaped;
                    closes
                });
                at = closing.map_or(at, |(at, _)| at);
            }
            _ => {}
        }
        end = at + letter.len_utf8();
    }
    end
}
