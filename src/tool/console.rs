//! Standard output, for the report, and standard error, for all else.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use crate::base::error::{Error, Result};
use crate::base::text::printable;

/// Writes to standard output, in colour where that is wanted. Unlike `println!`, a closed pipe or
/// a full disk is an error and not a panic.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let colour = anstream::AutoStream::choice(&io::stdout());
    // Buffered beneath the colour filter, which would otherwise write every fragment by itself.
    let buffered: Box<dyn Write> = Box::new(BufWriter::new(io::stdout().lock()));
    let mut out = anstream::AutoStream::new(buffered, colour);
    let written = write(&mut out).and_then(|()| out.flush());
    written.map_err(|cause| Error::new(format!("cannot write the output: {cause}")))
}

/// A line on standard error, which leaves standard output to the report.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}
