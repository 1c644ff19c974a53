//! Packs the students' reports under the names by which their platform takes them back.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::results::file_stem;
use super::{Folder, Results};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::text::{count, one_line};
use crate::tool::console::print;
use crate::tool::submission::marks::is_number;
use crate::tool::submission::{Identity, Platform};

const FILE: &str = "report.html";

/// Says what to do with the zip. Returns whether every report will find its student.
pub fn hand_back(results: &Results, folder: &Folder, out: &Path) -> Result<bool> {
    let failed = |cause| Error::io("write", out, cause);
    let (mut zip, mut left_out, mut by_hand) =
        (ZipWriter::new(Cursor::new(Vec::new())), vec![], vec![]);
    let mut platforms = Vec::new();
    for grade in &results.grades {
        let name = &grade.submission;
        if grade.score.is_none() {
            left_out.push(format!("{name}: {}", grade.message));
            continue;
        }
        let entry = entry(&grade.identity).unwrap_or_else(|| {
            by_hand.push(name.clone());
            file_stem(name) + ".html"
        });
        let page = files::read(&folder.report(name))?;
        zip.start_file(entry.replace('\\', "_"), SimpleFileOptions::default())
            .and_then(|()| Ok(zip.write_all(&page)?))
            .map_err(failed)?;
        platforms.push(grade.identity.platform);
    }
    files::write(out, zip.finish().map_err(failed)?.into_inner())?;
    print(|text| {
        writeln!(text, "Packed {} in {}", count(platforms.len(), "report"), out.display())?;
        let mut steps: Vec<_> = platforms.iter().map(|platform| next_step(*platform)).collect();
        steps.sort_unstable();
        steps.dedup();
        steps.iter().try_for_each(|step| writeln!(text, "{step}"))?;
        let lists = [
            ("Not graded, so left out", &left_out),
            (
                "No file of theirs is known that Canvas could match, so hand these back yourself",
                &by_hand,
            ),
        ];
        for (heading, lines) in lists.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            writeln!(text, "\n{heading}:")?;
            lines.iter().try_for_each(|line| writeln!(text, "  {}", one_line(line)))?;
        }
        Ok(())
    })?;
    Ok(left_out.is_empty() && by_hand.is_empty())
}

/// `None` where the platform would pass over any name.
fn entry(identity: &Identity) -> Option<String> {
    let label = identity.label.as_deref().unwrap_or_default();
    let person = identity.people.first().map_or("", |person| &person.name);
    let id = identity.id.as_ref().map(|id| format!("_{id}")).unwrap_or_default();
    Some(match identity.platform {
        Platform::Folder | Platform::Gradescope => file_stem(&identity.name) + ".html",
        Platform::Blackboard | Platform::Brightspace => format!("{label}{FILE}"),
        Platform::Moodle => {
            let end = if label.ends_with("_file_") { "_" } else { "" };
            format!("{}{id}_assignsubmission_file{end}/{FILE}", person.replace('_', " "))
        }
        // Canvas takes the first two numbers for the student and the file, so a name may have none.
        Platform::Canvas => {
            let attachment = label.strip_suffix('_')?.rsplit('_').next();
            let attachment = attachment.filter(|number| Some(*number) != identity.id.as_deref())?;
            let joint = if person.split('_').any(is_number) { "" } else { "_" };
            let person = Some(person.replace('_', joint)).filter(|name| !is_number(name));
            let person = person.as_deref().unwrap_or("group");
            let late = if identity.late { "_LATE" } else { "" };
            format!("{person}{late}{id}_{attachment}_{FILE}")
        }
    })
}

fn next_step(platform: Platform) -> &'static str {
    match platform {
        Platform::Canvas => "On the assignment's page in Canvas, give it to Re-Upload Submissions.",
        Platform::Moodle => "In Moodle, give it to Upload multiple feedback files in a zip.",
        Platform::Brightspace => "In Brightspace, give it to Add Feedback Files.",
        Platform::Blackboard => "Blackboard takes no zip back: attach each file to its attempt.",
        Platform::Folder | Platform::Gradescope => "Send each student the file with their name.",
    }
}
