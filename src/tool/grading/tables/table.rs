//! A CSV file that is only read, by the titles of its columns.

use std::path::Path;

use super::names::joined;
use super::sheet::{HEADER_WITHIN, Row, Sheet};
use crate::base::error::{Error, Result};
use crate::base::files;

pub struct Table {
    file: String,
    text: String,
    /// From the header on.
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    table: &'a Table,
    pub row: &'a Row,
}

impl Table {
    /// The header is the first row that has all titles of one of the `forms`. A blank file has none.
    pub fn read(path: &Path, forms: &[&[&str]]) -> Result<Self> {
        let bytes = files::read(path)?;
        let (file, text) = (path.to_string_lossy().into_owned(), files::decode(&bytes));
        let is_header = |row: &Row| {
            forms.iter().any(|form| form.iter().all(|title| position(row, title).is_some()))
        };
        let header = |sheet: &Sheet| sheet.rows.iter().take(HEADER_WITHIN).position(is_header);
        let rows = match Sheet::recognise(text.as_bytes(), header) {
            Ok(Some((mut sheet, header))) => Ok(sheet.rows.split_off(header)),
            Ok(None) if text.trim().is_empty() => Ok(Vec::new()),
            Ok(None) => Err(Error::new("this table has no row of titles that gamespec knows")
                .help(format!("start it with the line `{}`", forms[0].join(",")))),
            Err(error) => Err(error),
        };
        Ok(Self { rows: rows.map_err(|error| error.in_text(&file, ""))?, file, text })
    }

    pub fn header(&self) -> Option<Record<'_>> {
        self.rows.first().map(|row| Record { table: self, row })
    }

    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.rows.iter().skip(1).map(|row| Record { table: self, row })
    }
}

fn position(header: &Row, title: &str) -> Option<usize> {
    let title = joined(title);
    header.cells().position(|cell| joined(cell) == title)
}

impl<'a> Record<'a> {
    pub fn column(self, title: &str) -> Option<usize> {
        position(&self.table.rows[0], title)
    }

    /// Empty if there is no such column.
    pub fn get(self, title: &str) -> &'a str {
        self.column(title).map_or("", |at| self.row.get(at))
    }

    pub fn line(self) -> usize {
        self.table.text[..self.row.offset(0)].matches('\n').count() + 1
    }

    /// Points at the cell under `title`.
    pub fn blame(self, title: &str, error: Error) -> Error {
        let offset = self.row.offset(self.column(title).unwrap_or(0));
        error.at(offset).in_text(&self.table.file, &self.table.text)
    }
}
