//! Reads the names in Canvas's download: `NAME[_LATE]_USER_ATTACHMENT_FILE`.
//!
//! A group's name may end in a number and a file's may start with one, so one entry can have two
//! readings: `team_5_5128_79_a.py` is user 5128's, and `ruizana_5120_71_2_a.py` is user 5120's.
//! The other entries decide.

use std::collections::{BTreeMap, BTreeSet};

use super::archive;
use super::marks::{USUAL_COUNTERS, is_number, originals};
use super::names::{Upload, blackboard};

/// One for each entry, unless the entries as a whole are not from Canvas.
pub fn uploads<'a>(entries: &[&'a str]) -> Option<Vec<Option<Upload<'a>>>> {
    let readings: Vec<_> = entries.iter().map(|entry| readings(entry)).collect();
    let all: Vec<_> = readings.iter().filter(|readings| !readings.is_empty()).collect();
    let uploads: Vec<_> = readings.iter().map(|own| choose(own, &all)).collect();
    are_personal(uploads.iter().flatten()).then_some(uploads)
}

fn is_id(word: &str) -> bool {
    is_number(word) && !word.starts_with('0')
}

/// At most two, the one with the shorter name first.
pub fn readings(entry: &str) -> Vec<Upload<'_>> {
    let upload = |person, late, id, rest| {
        let uploaded = str::split_once(rest, '_').filter(|(number, _)| is_id(number));
        let typed = ["text.html", "link.html"].contains(&rest).then_some(("", rest));
        let (attachment, file) = uploaded.or(typed).filter(|(_, file)| !file.is_empty())?;
        Some(Upload { person, id, late, attachment, file, other_id: None })
    };
    let on_time = entry.strip_prefix("LATE_").unwrap_or(entry);
    if let Some((id, rest)) = on_time.strip_prefix("anon_").and_then(|rest| rest.split_once('_')) {
        return upload("anon", on_time != entry, id, rest).into_iter().collect();
    }
    let number_at = |at: usize| entry[at + 1..].split_once('_').filter(|(id, _)| is_number(id));
    let mut joints = entry.match_indices('_').map(|(at, _)| at);
    let Some((first, (number, rest))) = joints.find_map(|at| Some((at, number_at(at)?))) else {
        return Vec::new();
    };
    // Only a number at the very end of a name keeps its `_`.
    let (name, second) = (&entry[..first], first + 1 + number.len());
    let second = if rest.starts_with("LATE_") { second + "_LATE".len() } else { second };
    if blackboard(entry).is_some() {
        return Vec::new();
    }
    // A quiz's is `NAMEUSER_question_QUESTION_ATTACHMENT_FILE`.
    if let Some(owner) = name.strip_suffix("_question") {
        let person = owner.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let id = Some(&owner[person.len()..]).filter(|id| is_id(id));
        return id.and_then(|id| upload(person, false, id, rest)).into_iter().collect();
    }
    let read = |at: usize| {
        let (before, (id, rest)) = (&entry[..at], number_at(at).filter(|(id, _)| is_id(id))?);
        let late = before.strip_suffix("_LATE").or_else(|| before.strip_suffix("_late"));
        upload(late.unwrap_or(before), late.is_some(), id, rest)
    };
    read(first).into_iter().chain(read(second).filter(|_| !name.ends_with("_LATE"))).collect()
}

/// `all` are the readings of every entry.
fn choose<'a>(own: &[Upload<'a>], all: &[&Vec<Upload<'a>>]) -> Option<Upload<'a>> {
    let &[short, long] = own else { return own.first().copied() };
    let owner = |upload: &Upload<'a>| (upload.person, upload.id);
    // The files of one submission have one owner, and each its own attachment.
    let fellows: Vec<_> = all
        .iter()
        .filter(|other| other.iter().any(|one| [owner(&short), owner(&long)].contains(&owner(one))))
        .collect();
    let fits = |reading: &Upload<'a>| {
        let mut attachments = BTreeSet::new();
        fellows.iter().all(|fellow| {
            fellow
                .iter()
                .any(|one| owner(one) == owner(reading) && attachments.insert(one.attachment))
        })
    };
    // The ids of one course are about as long as one another, and so are its attachments.
    let certain: Vec<_> =
        all.iter().filter(|other| other.len() == 1).map(|other| other[0]).collect();
    let oddness = |reading: &Upload| {
        let distance = |other: &Upload| {
            let is_typed = other.attachment.is_empty() || reading.attachment.is_empty();
            let attachments = other.attachment.len().abs_diff(reading.attachment.len());
            other.id.len().abs_diff(reading.id.len()) + if is_typed { 0 } else { attachments }
        };
        certain.iter().map(distance).min().unwrap_or(0)
    };
    let is_one_of_a_series = all.iter().any(|other| {
        other.len() == 2 && other[0].person == short.person && other[0].id != short.id
    });
    Some(match (fits(&short), fits(&long)) {
        (true, false) => short,
        (false, true) => long,
        _ if oddness(&short) + 1 < oddness(&long) => short,
        _ if oddness(&long) + 1 < oddness(&short) || is_one_of_a_series => long,
        // Groups are seldom numbered beyond 99.
        _ if short.id.len() < 3 => Upload { other_id: Some(short.id), ..long },
        _ => Upload { other_id: Some(long.id), ..short },
    })
}

/// `ana_2026_11_x.zip` beside `bo_2026_11_x.zip` is not from Canvas, and neither is
/// `hw_2_1_ana.zip` beside `hw_2_2_bo.zip`. Taking them for it would make two students one.
fn are_personal<'a>(uploads: impl Iterator<Item = &'a Upload<'a>>) -> bool {
    let (mut owners, mut files, mut attachments) =
        (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    let (mut projects, mut has_twins) = (BTreeSet::new(), false);
    for upload in uploads {
        let project = archive::stem(upload.file);
        projects.extend(
            project.map(|stem| originals(stem, USUAL_COUNTERS).last().unwrap_or(stem.into())),
        );
        if *owners.entry(upload.id).or_insert(upload.person) != upload.person
            || (project.is_some() && !attachments.insert((upload.id, upload.attachment)))
        {
            return false;
        }
        has_twins |= !files.insert((upload.id, upload.file));
    }
    let people: BTreeSet<_> = owners.values().collect();
    people.len() > 1 || (!has_twins && (owners.len() > 1 || projects.len() < 2))
}
