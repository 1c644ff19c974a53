//! Tells whether something has changed since it was graded.

use std::io::{self, Write};

use serde::Serialize;
use sha2::{Digest, Sha256};

#[derive(Clone, Default)]
pub struct Fingerprint(Sha256);

impl Fingerprint {
    pub fn add(&mut self, value: impl Serialize) -> &mut Self {
        self.add_bytes(&serde_json::to_vec(&value).unwrap_or_default())
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.update((bytes.len() as u64).to_le_bytes());
        self.0.update(bytes);
        self
    }

    /// 32 hexadecimal digits.
    pub fn finish(&self) -> String {
        self.0.clone().finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// For contents that are too large to hold. Add their length first.
impl Write for Fingerprint {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
