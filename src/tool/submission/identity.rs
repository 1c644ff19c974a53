//! Whose a submission is.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{archive, marks};
use crate::tool::project::Time;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    /// Unique in its class.
    pub name: String,
    pub platform: Platform,
    /// The platform's user id, Moodle's participant id or Gradescope's submission id.
    pub id: Option<String>,
    /// Canvas's id as it could also be read, where the download does not decide.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_id: Option<String>,
    pub people: Vec<Person>,
    /// The platform marks it as late.
    pub late: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handed_in: Option<Time>,
    /// What the platform put before the name of its latest file, and knows a returned file by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Platform {
    #[default]
    Folder,
    Canvas,
    Moodle,
    Gradescope,
    Blackboard,
    Brightspace,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub name: String,
    pub student_number: Option<String>,
    pub email: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub login: Option<String>,
}

impl Identity {
    /// A submission on Gradescope is named after its submitters, or else its `folder`.
    pub fn on_gradescope(folder: &str, people: Vec<Person>, handed_in: Option<Time>) -> Self {
        let names = people.iter().map(|one| &one.name).filter(|name| !name.is_empty()).join(" & ");
        Self {
            name: if names.is_empty() { folder.to_owned() } else { names },
            platform: Platform::Gradescope,
            id: Some(folder.trim_start_matches("submission_").to_owned()),
            people,
            handed_in,
            ..Self::default()
        }
    }

    /// The name without what tells a second hand-in from the first: `ana` for `ana (1)` or `ana.zip`.
    pub fn plain_name(&self) -> String {
        let name = archive::stem(&self.name).unwrap_or(&self.name).trim_end_matches('_');
        marks::originals(name, marks::NO_COUNTERS).last().unwrap_or_else(|| name.to_owned())
    }
}
