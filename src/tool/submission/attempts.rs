//! Reads the downloads of Blackboard and Brightspace, which hold every attempt, and keeps the latest.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::item::Item;
use super::marks::is_number;
use super::names::{self, common_prefix};
use super::{Identity, Notes, Part, Person, Platform, Submission, kinds};
use crate::tool::project::Time;

/// A file or folder of one attempt.
pub struct Entry {
    /// Its `label` and `handed_in` tell the attempt.
    identity: Identity,
    /// Nothing for a receipt.
    part: Option<Part>,
}

/// One for each item that is from Blackboard.
pub fn blackboard(items: &[Item]) -> Vec<Option<Entry>> {
    let read = items.iter().map(|item| names::blackboard(&item.name)).collect_vec();
    let named = || items.iter().zip(&read).filter_map(|(item, read)| Some((item, (*read)?)));
    let receipts = named().filter(|(_, (.., rest))| *rest == ".txt");
    let receipts: BTreeMap<_, _> =
        receipts.map(|(item, (owner, time, _))| ((owner, time), item.text())).collect();
    let signed: BTreeMap<_, _> =
        receipts.iter().filter_map(|((owner, _), text)| Some((*owner, signer(text)?))).collect();
    // Both the title and a username may hold `_`. A receipt tells them apart, or what all share.
    let owners = named().map(|(_, (owner, ..))| owner).unique().collect_vec();
    let title = signed.iter().find_map(|(owner, (_, login))| owner.strip_suffix(login));
    let title = title.filter(|title| title.ends_with('_')).unwrap_or_else(|| match owners[..] {
        [only] => only.trim_end_matches(|letter| letter != '_'),
        _ => common_prefix(&owners, &['_']),
    });
    let entry = |item: &Item, (owner, time, rest): (&str, &str, &str)| {
        let login = owner.strip_prefix(title).unwrap_or(owner).to_owned();
        let name = signed.get(owner).map_or("", |(name, _)| name).to_owned();
        let receipt = receipts.get(&(owner, time));
        let file = receipt.and_then(|text| original_name(text, &item.name));
        let file = file.or(rest.strip_prefix('_')).unwrap_or_default();
        Entry {
            identity: Identity {
                name: login.clone(),
                platform: Platform::Blackboard,
                id: Some(login.clone()),
                people: vec![Person { name, login: Some(login), ..Person::default() }],
                handed_in: Time::read(time).ok(),
                label: Some(format!("{owner}_attempt_{time}_")),
                ..Identity::default()
            },
            part: (rest != ".txt").then(|| Part::named(item, file)),
        }
    };
    items.iter().zip(&read).map(|(item, read)| Some(entry(item, (*read)?))).collect()
}

/// The name and username in a receipt's first line, `Name: Ana Ruiz (aruiz)`, in any language.
fn signer(receipt: &str) -> Option<(&str, &str)> {
    let (_, signed) = receipt.lines().next()?.split_once(':')?;
    let (name, login) = signed.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim(), login))
}

/// Blackboard changes some letters of a file's name. Its receipt has the student's on the line above.
fn original_name<'a>(receipt: &'a str, entry: &str) -> Option<&'a str> {
    let values = receipt.lines().map(|line| line.split_once(':').map(|(_, value)| value.trim()));
    let (original, _) = values.tuple_windows().find(|(_, stored)| *stored == Some(entry))?;
    original?.rsplit(['/', '\\']).next().filter(|name| !name.is_empty())
}

/// `4411-902 - Ana Ruiz - Mar 2, 2026 915 PM`, followed by ` - Board.java` in a flat download.
pub fn brightspace(item: &Item) -> Option<Entry> {
    let pieces = item.name.split(" - ").collect_vec();
    let (id, _) = pieces[0].split_once('-').filter(|(id, of)| is_number(id) && is_number(of))?;
    let has_year = |piece: &str| {
        piece.split(|letter: char| !letter.is_ascii_digit()).any(|number| number.len() == 4)
    };
    let find = |is_time: &dyn Fn(&str) -> bool| (2..pieces.len()).find(|at| is_time(pieces[*at]));
    let at = find(&|piece| Time::read(piece).is_ok()).or_else(|| find(&has_year))?;
    let (name, file) = (pieces[1..at].join(" "), pieces[at + 1..].join(" - "));
    let label = match file.is_empty() {
        true => format!("{}/", item.stem()),
        false => format!("{} - ", pieces[..=at].join(" - ")),
    };
    let identity = Identity {
        name: format!("{name}_{id}"),
        platform: Platform::Brightspace,
        id: Some(id.to_owned()),
        people: vec![Person { name, ..Person::default() }],
        handed_in: Time::read(pieces[at]).ok(),
        label: Some(label),
        ..Identity::default()
    };
    Some(Entry { identity, part: Some(Part::named(item, &file)) })
}

/// One submission for each student.
pub fn latest(entries: impl Iterator<Item = Entry>) -> Vec<Submission> {
    let mut students = BTreeMap::<_, BTreeMap<_, Submission>>::new();
    for Entry { identity, part } in entries {
        let attempts = students.entry(identity.name.clone()).or_default();
        let attempt = attempts.entry((identity.handed_in, identity.label.clone()));
        attempt.or_insert_with(|| Submission::of(identity, Vec::new())).parts.extend(part);
    }
    let choose = |attempts: BTreeMap<_, Submission>| {
        let mut earlier = attempts.into_values().collect_vec();
        let last = earlier.pop()?;
        Some(Submission { notes: explain(&last, &earlier), ..last })
    };
    students.into_values().filter_map(choose).collect()
}

fn explain(last: &Submission, earlier: &[Submission]) -> Notes {
    let mut notes = Notes::default();
    if earlier.is_empty() {
        return notes;
    }
    let attempts = earlier.len() + 1;
    let are_dated = earlier.iter().all(|attempt| attempt.identity.handed_in.is_some());
    let Some(time) = last.identity.handed_in.filter(|_| are_dated) else {
        let label = last.identity.label.as_deref().unwrap_or_default();
        notes.doubtful.push(format!(
            "the times of its {attempts} attempts cannot be read, and {label} may not be the latest"
        ));
        return notes;
    };
    let choice = format!("graded the latest of {attempts} attempts, handed in at {time}");
    // Students hand in a forgotten file by itself.
    let size = |attempt: &Submission| {
        let inside = |Part { item, .. }: &Part| match item.is_folder {
            true => item.children().unwrap_or_default(),
            false => vec![item.clone()],
        };
        let items = attempt.parts.iter().flat_map(inside).collect_vec();
        let is_whole = items.iter().any(|item| item.is_folder || item.is_archive());
        let loose = items.iter().filter(|item| !kinds::is_document(&item.name)).count();
        (!is_whole).then_some(loose)
    };
    let is_smaller = |own| earlier.iter().any(|other| size(other).unwrap_or(1) > own);
    match size(last).is_some_and(is_smaller) {
        true => notes.doubtful.push(format!("{choice}, though an earlier one has more files")),
        false => notes.routine.push(choice),
    }
    notes
}
