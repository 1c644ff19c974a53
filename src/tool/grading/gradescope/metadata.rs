//! What Gradescope tells an autograder about the submission.

use std::path::Path;

use chrono::DateTime;
use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::tool::project::Time;
use crate::tool::submission::{Identity, Person};

pub fn read(root: &Path) -> Result<Identity> {
    let path = root.join("submission_metadata.json");
    let metadata: Value = serde_json::from_str(&files::read_text(&path)?)
        .map_err(|cause| Error::io("read", &path, cause))?;
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let person = |user: &Value| Person {
        name: text(&user["name"]).unwrap_or_default(),
        student_number: text(&user["sid"]),
        email: text(&user["email"]),
        login: None,
    };
    let people = metadata["users"].as_array().into_iter().flatten().map(person).collect();
    let handed_in = text(&metadata["created_at"]).and_then(|time| Time::read(&time).ok());
    // In minutes, as `due` is read.
    let minute =
        |time: &Value| Some(DateTime::parse_from_rfc3339(time.as_str()?).ok()?.timestamp() / 60);
    let times = minute(&metadata["created_at"]).zip(minute(&metadata["assignment"]["due_date"]));
    let identity =
        Identity::on_gradescope(&format!("submission_{}", metadata["id"]), people, handed_in);
    Ok(Identity { late: times.is_some_and(|(handed_in, due)| handed_in > due), ..identity })
}
