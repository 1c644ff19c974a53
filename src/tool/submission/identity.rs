//! Whose a submission is.

use serde::{Deserialize, Serialize};

use super::{archive, marks};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    /// Unique in its class.
    pub name: String,
    pub platform: Platform,
    /// Canvas's user id, Moodle's participant id or Gradescope's submission id.
    pub id: Option<String>,
    /// Canvas's id as it could also be read, where the download does not decide.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_id: Option<String>,
    pub people: Vec<Person>,
    pub late: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Platform {
    #[default]
    Folder,
    Canvas,
    Moodle,
    Gradescope,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub name: String,
    pub student_number: Option<String>,
    pub email: Option<String>,
}

impl Identity {
    /// The name without what tells a second hand-in from the first: `ana` for `ana (1)` or `ana.zip`.
    pub fn plain_name(&self) -> String {
        let name = archive::stem(&self.name).unwrap_or(&self.name).trim_end_matches('_');
        marks::originals(name, marks::NO_COUNTERS).last().unwrap_or_else(|| name.to_owned())
    }
}
