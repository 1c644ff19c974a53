//! Mistakes that real engines make, which the reference can make on purpose.

use std::fmt;

use super::GameSchema;
use crate::base::error::{Result, choose};

pub struct KnownFault {
    pub id: &'static str,
    /// The rule that it breaks.
    pub rule: &'static str,
    /// What the student did, addressed to them.
    pub symptom: &'static str,
    /// Where to look, without giving away code.
    pub hint: &'static str,
    /// The rule option and value under which this is no fault at all.
    pub variant: Option<(&'static str, &'static str)>,
}

impl KnownFault {
    pub const fn new(
        id: &'static str,
        rule: &'static str,
        symptom: &'static str,
        hint: &'static str,
    ) -> Self {
        Self { id, rule, symptom, hint, variant: None }
    }
}

#[derive(Clone, Copy)]
pub struct Fault {
    pub known: &'static KnownFault,
    /// The one side whose moves it affects, or `None` for all.
    pub seat: Option<&'static str>,
}

impl Fault {
    /// Reads `ID` or `ID@SIDE`.
    pub fn parse(schema: &GameSchema, text: &str) -> Result<Self> {
        let (id, seat) = text.split_once('@').map_or((text, None), |(id, seat)| (id, Some(seat)));
        let ids: Vec<_> = schema.faults.iter().map(|known| known.id).collect();
        let id = choose("fault", id, &ids)?;
        let known = schema.faults.iter().find(|known| known.id == id);
        Ok(Self {
            known: known.expect("the id was chosen among these"),
            seat: seat.map(|seat| choose("side", seat, schema.sides)).transpose()?,
        })
    }

    pub fn affects(&self, side: &str) -> bool {
        self.seat.is_none_or(|seat| seat == side)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.known.id)?;
        self.seat.map_or(Ok(()), |seat| write!(out, "@{seat}"))
    }
}
