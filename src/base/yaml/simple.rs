//! A quick reader for the YAML that scenarios are usually written in: one document of mappings,
//! lists and one-line values, in blocks or brackets.
//!
//! It never rejects a text. At anything else, or any mistake, it gives up and `full` takes over.
//! Where it does answer, the answer must be `full`'s: the tests and a fuzz target compare the two.

use std::ops::Range;

use super::{Entry, Kind, Node, USUAL_LENGTH, repeated};

/// Both are well within what `full` allows.
const MOST_DEPTH: usize = 32;
const LONGEST_KEY: usize = 100;

/// The document in `part` of `text`.
pub fn read(text: &str, part: Range<usize>) -> Option<Node<'_>> {
    if !has_only_ordinary_characters(&text[part.clone()]) {
        return None;
    }
    let (text, at) = (&text[..part.end], part.start);
    let mut reader = Reader { text, at, line_start: at, depth: 0 };
    reader.skip_blanks();
    if reader.column() == Some(0) && text[reader.at..].starts_with("---\n") {
        reader.at += "---".len();
        reader.skip_blanks();
    }
    let document = if reader.peek(0) == b'{' { reader.rest_of_line() } else { reader.block() };
    document.filter(|_| reader.is_at_end())
}

/// No tab, no control character, and nothing but `\n` that YAML takes for a line end.
fn has_only_ordinary_characters(text: &str) -> bool {
    let is_ascii = |byte: u8| matches!(byte, b' '..=b'~' | b'\n');
    let is_ordinary = |letter: char| match letter {
        '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => false,
        _ => letter == '\n' || !letter.is_control(),
    };
    // Without an early exit, many bytes are tested at once.
    text.bytes().fold(true, |all, byte| all & is_ascii(byte)) || text.chars().all(is_ordinary)
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    line_start: usize,
    depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Block,
    Brackets,
}

impl<'a> Reader<'a> {
    /// The text is taken to end in line ends.
    fn peek(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(b'\n')
    }

    fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    /// `None` at the end, which is less than any column.
    fn column(&self) -> Option<usize> {
        (!self.is_at_end()).then(|| self.at - self.line_start)
    }

    /// Whether `mark` is here, with a space or the line's end after it.
    fn is_at(&self, mark: u8) -> bool {
        self.peek(0) == mark && matches!(self.peek(1), b' ' | b'\n')
    }

    /// Passes spaces, comments and line ends, and says whether it left the line.
    fn skip_blanks(&mut self) -> bool {
        let (from, line) = (self.at, self.line_start);
        while !self.is_at_end() {
            match self.peek(0) {
                b' ' => self.at += 1,
                b'\n' => (self.at, self.line_start) = (self.at + 1, self.at + 1),
                b'#' if self.at > from || self.at == line => {
                    self.at += self.text[self.at..].find('\n').unwrap_or(self.text.len() - self.at);
                }
                _ => return self.line_start != line,
            }
        }
        true
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Option<Node<'a>>) -> Option<Node<'a>> {
        self.depth += 1;
        let node = if self.depth <= MOST_DEPTH { read(self) } else { None };
        self.depth -= 1;
        node
    }

    /// A list or a mapping that starts here. Stops at whatever the next line holds.
    fn block(&mut self) -> Option<Node<'a>> {
        self.nested(if self.is_at(b'-') { Self::block_list } else { Self::block_map })
    }

    fn block_list(&mut self) -> Option<Node<'a>> {
        let (column, mut offset) = (self.column(), None);
        let mut items = Vec::with_capacity(USUAL_LENGTH);
        while self.column() == column && self.is_at(b'-') {
            self.at += 1;
            if self.skip_blanks() {
                return None;
            }
            let start = self.at;
            offset.get_or_insert(start);
            let is_map = self.key(Context::Block).is_some();
            self.at = start;
            items.push(if is_map { self.block() } else { self.rest_of_line() }?);
        }
        (self.column() <= column).then_some(Node { offset: offset?, kind: Kind::List(items) })
    }

    fn block_map(&mut self) -> Option<Node<'a>> {
        let column = Some(self.column()?);
        let mut entries = Vec::with_capacity(USUAL_LENGTH);
        while self.column() == column {
            let (offset, key) = self.key(Context::Block)?;
            let value = if !self.skip_blanks() {
                self.rest_of_line()?
            } else if self.column() > column || (self.column() == column && self.is_at(b'-')) {
                self.block()?
            } else {
                return None;
            };
            entries.push(Entry { key: key.into(), offset, value });
        }
        mapping(entries, self.at).filter(|_| self.column() < column)
    }

    fn rest_of_line(&mut self) -> Option<Node<'a>> {
        self.value(Context::Block).filter(|_| self.skip_blanks())
    }

    fn value(&mut self, context: Context) -> Option<Node<'a>> {
        match self.peek(0) {
            b'[' => self.nested(Self::bracketed_list),
            b'{' => self.nested(Self::bracketed_map),
            _ => self.scalar(context),
        }
    }

    fn bracketed_list(&mut self) -> Option<Node<'a>> {
        let offset = self.at;
        let items = self.separated(b']', |reader| reader.value(Context::Brackets))?;
        Some(Node { offset, kind: Kind::List(items) })
    }

    fn bracketed_map(&mut self) -> Option<Node<'a>> {
        let start = self.at;
        let entry = |reader: &mut Self| {
            let (offset, key) = reader.key(Context::Brackets)?;
            reader.skip_blanks();
            Some(Entry { key: key.into(), offset, value: reader.value(Context::Brackets)? })
        };
        mapping(self.separated(b'}', entry)?, start)
    }

    /// From an opening bracket to its `closing` one, with commas between the items.
    fn separated<T>(
        &mut self,
        closing: u8,
        item: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut items = Vec::with_capacity(USUAL_LENGTH);
        while self.peek(0) != closing {
            self.at += 1;
            self.skip_blanks();
            if self.peek(0) != closing {
                items.push(item(self)?);
                self.skip_blanks();
                if ![b',', closing].contains(&self.peek(0)) {
                    return None;
                }
            }
        }
        self.at += 1;
        Some(items)
    }

    /// A key that is text, with its offset. Stops after the colon.
    fn key(&mut self, context: Context) -> Option<(usize, &'a str)> {
        let Node { offset, kind: Kind::Text(key) } = self.scalar(context)? else { return None };
        if !self.is_at(b':') || key.len() > LONGEST_KEY || key == "<<" {
            return None;
        }
        self.at += 1;
        Some((offset, &self.text[offset..offset + key.len()]))
    }

    fn scalar(&mut self, context: Context) -> Option<Node<'a>> {
        if let quote @ (b'"' | b'\'') = self.peek(0) {
            let offset = self.at + 1;
            let length = self.text[offset..].find([quote.into(), '\\', '\n'])?;
            self.at = offset + length + 1;
            let kind = Kind::Text(self.text[offset..offset + length].into());
            return (self.text.as_bytes()[offset + length] == quote)
                .then_some(Node { offset, kind });
        }
        let (offset, mut length) = (self.at, 0);
        for ahead in 0.. {
            match self.peek(ahead) {
                b' ' if self.peek(ahead + 1) != b'#' => {}
                b' ' | b'\n' => break,
                b':' if matches!(self.peek(ahead + 1), b' ' | b'\n') => break,
                b':' | b'?' | b',' | b'[' | b']' | b'{' | b'}' if context == Context::Brackets => {
                    break;
                }
                _ => length = ahead + 1,
            }
        }
        self.at += length;
        Some(Node { offset, kind: unquoted(self.text.get(offset..self.at)?)? })
    }
}

fn mapping(entries: Vec<Entry>, start: usize) -> Option<Node> {
    let offset = entries.first().map_or(start, |entry| entry.offset);
    repeated(&entries).is_none().then_some(Node { offset, kind: Kind::Map(entries) })
}

/// What a word without quotes stands for, where that is plain.
fn unquoted(word: &str) -> Option<Kind<'_>> {
    Some(match word.as_bytes() {
        b"null" | b"Null" | b"NULL" => Kind::Null,
        b"true" | b"True" | b"TRUE" => Kind::Bool(true),
        b"false" | b"False" | b"FALSE" => Kind::Bool(false),
        b"0" => Kind::Number(0.into()),
        [b'-', b'1'..=b'9', ..] | [b'1'..=b'9', ..] => match word.parse::<i64>() {
            Ok(number) => Kind::Number(number.into()),
            Err(_) => word.parse::<f64>().err().map(|_| Kind::Text(word.into()))?,
        },
        [b'a'..=b'z' | b'A'..=b'Z' | b'/' | 0x80.., ..] => Kind::Text(word.into()),
        _ => return None,
    })
}

/// Panics if this reader answers otherwise than `full`. Says whether it answered.
#[cfg(any(test, fuzzing))]
pub fn cross_check(text: &str) -> bool {
    /// `full` only estimates where other values stand.
    fn places(node: &Node) -> Vec<usize> {
        let of_entry = |entry: &Entry| [vec![entry.offset], places(&entry.value)].concat();
        match &node.kind {
            Kind::Text(_) => vec![node.offset],
            Kind::List(items) => items.iter().flat_map(places).collect(),
            Kind::Map(entries) => entries.iter().flat_map(of_entry).collect(),
            _ => Vec::new(),
        }
    }
    let Some(quick) = read(text, 0..text.len()) else { return false };
    let full = super::full::read(text, 0..text.len(), |node| (node.value(), places(&node)));
    let full = full.unwrap_or_else(|error| panic!("{text:?} is not YAML: {error}"));
    assert_eq!(vec![(quick.value(), places(&quick))], full, "{text:?}");
    true
}
