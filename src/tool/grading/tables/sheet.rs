//! A CSV file in which single cells can be replaced while every other byte stays as it was.

use std::collections::BTreeMap;
use std::ops::Range;

use encoding::{EncoderTrap, EncodingRef};

use crate::base::error::{Error, Result};
use crate::base::files;

pub const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b':'];
/// A title may have been put above the header.
pub const HEADER_WITHIN: usize = 10;

pub struct Sheet {
    /// The file itself, or as UTF-8 if it is in UTF-16.
    bytes: Vec<u8>,
    utf16: Option<EncodingRef>,
    separator: u8,
    pub rows: Vec<Row>,
    /// By where the cell starts: where it ends, and what replaces it.
    changes: BTreeMap<usize, (usize, String)>,
}

pub struct Row(Vec<Cell>);

struct Cell {
    text: String,
    /// With its quotes.
    span: Range<usize>,
}

impl Row {
    /// Empty past the end of the row.
    pub fn get(&self, column: usize) -> &str {
        self.0.get(column).map_or("", |cell| &cell.text)
    }

    /// Where the cell starts, or else the row.
    pub fn offset(&self, column: usize) -> usize {
        self.0.get(column).unwrap_or(&self.0[0]).span.start
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|cell| &*cell.text)
    }
}

impl Sheet {
    /// With the first separator under which `find` finds something.
    pub fn recognise<T>(
        file: &[u8],
        find: impl Fn(&Self) -> Option<T>,
    ) -> Result<Option<(Self, T)>> {
        if file.starts_with(b"PK\x03\x04") {
            let help = "save it as CSV";
            return Err(Error::new("this is a zip or a spreadsheet, not a CSV file").help(help));
        }
        let mut outcome = Ok(None);
        for separator in SEPARATORS {
            match Self::parse(file, separator).map(|sheet| (find(&sheet), sheet)) {
                Ok((Some(found), sheet)) => return Ok(Some((sheet, found))),
                Ok(_) => {}
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }

    fn parse(file: &[u8], separator: u8) -> Result<Self> {
        let (text, encoding) = files::decode_as_saved(file);
        let utf16 = (encoding.name() != "utf-8").then_some(encoding);
        let mark = if file.first().is_some_and(u8::is_ascii) { "" } else { "\u{feff}" };
        let bytes = if utf16.is_some() { format!("{mark}{text}").into() } else { file.to_vec() };
        let rows = rows(&bytes, separator)?;
        Ok(Self { bytes, utf16, separator, rows, changes: BTreeMap::new() })
    }

    /// `number` holds no quote.
    pub fn set(&mut self, row: usize, column: usize, number: &str) {
        let cells = &self.rows[row].0;
        // A spreadsheet may have dropped the empty cells at the end of the row.
        let end = cells.last().map_or(0, |cell| cell.span.end);
        let span = cells.get(column).map_or(end..end, |cell| cell.span.clone());
        let separator = char::from(self.separator);
        let gap = separator.to_string().repeat((column + 1).saturating_sub(cells.len()));
        let is_quoted = self.bytes[span.clone()].starts_with(b"\"") || number.contains(separator);
        let quote = if is_quoted { "\"" } else { "" };
        self.changes.insert(span.start, (span.end, format!("{gap}{quote}{number}{quote}")));
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for (start, (end, text)) in &self.changes {
            bytes.extend(self.bytes[copied..*start].iter().chain(text.as_bytes()));
            copied = *end;
        }
        bytes.extend(&self.bytes[copied..]);
        match self.utf16 {
            Some(utf16) => utf16
                .encode(&String::from_utf8_lossy(&bytes), EncoderTrap::Strict)
                .expect("UTF-16 has every letter"),
            None => bytes,
        }
    }
}

/// The `csv` crate does not say where a cell lies.
fn rows(bytes: &[u8], separator: u8) -> Result<Vec<Row>> {
    let (mut rows, mut cells) = (Vec::new(), Vec::new());
    let mut at = if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
    while at <= bytes.len() {
        let (start, mut text) = (at, Vec::new());
        let padding = bytes[at..].iter().take_while(|byte| **byte == b' ').count();
        if bytes.get(at + padding) == Some(&b'"') {
            at = unquote(bytes, at + padding + 1, &mut text).ok_or_else(|| {
                let line = bytes[..start].iter().filter(|byte| **byte == b'\n').count() + 1;
                Error::new(format!("the quote on line {line} is never closed"))
            })?;
        }
        let rest = bytes[at..].iter().take_while(|byte| ![separator, b'\r', b'\n'].contains(byte));
        at += rest.clone().count();
        text.extend(rest);
        cells.push(Cell { text: files::decode(&text).trim().to_owned(), span: start..at });
        if bytes.get(at) != Some(&separator) {
            let row = Row(std::mem::take(&mut cells));
            if row.cells().any(|cell| !cell.is_empty()) {
                rows.push(row);
            }
        }
        at += 1;
    }
    Ok(rows)
}

/// Reads up to the closing quote, and gives the place after it.
fn unquote(bytes: &[u8], mut at: usize, text: &mut Vec<u8>) -> Option<usize> {
    loop {
        match bytes.get(at..)? {
            [b'"', b'"', ..] => at += 1,
            [b'"', ..] => return Some(at + 1),
            _ => {}
        }
        text.push(*bytes.get(at)?);
        at += 1;
    }
}

/// A number as any locale writes it. As for Canvas, the last `.` or `,` is the decimal mark.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    let whole = whole.replace(|mark: char| ".,'’".contains(mark) || mark.is_whitespace(), "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| !whole.is_empty())
}
