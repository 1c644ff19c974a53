//! Decides which students of a gradebook a submission belongs to. The evidence must name one
//! student, and none of it may point elsewhere.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::layout::{Layout, Student};
use crate::tool::grading::tables::names::{agree, joined, key, orders, share_a_word, words};
use crate::tool::submission::{Identity, Person, Platform};

/// Places in the layout's `students`.
type Places = BTreeSet<usize>;

pub enum Miss {
    Nobody,
    /// It fits several students, or the evidence is at odds.
    Doubt(String),
}

pub struct Matcher<'a> {
    layout: &'a Layout,
    ids: HashMap<String, Places>,
    keys: HashMap<String, Places>,
    names: HashMap<String, Places>,
}

impl<'a> Matcher<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let index = |spellings: &dyn Fn(&Student) -> Vec<String>| {
            let mut index = HashMap::<_, Places>::new();
            for (place, student) in layout.students.iter().enumerate() {
                for spelling in spellings(student).into_iter().filter(|word| !word.is_empty()) {
                    index.entry(spelling).or_default().insert(place);
                }
            }
            index
        };
        let with_login = |cell: &String| [key(cell), key(login(cell))];
        Self {
            layout,
            ids: index(&|student| vec![key(&student.id)]),
            keys: index(&|student| student.keys.iter().flat_map(with_login).collect()),
            names: index(&|student| orders(&student.name)),
        }
    }

    /// One result for each person who handed it in. `prefix` starts every submission's name, as in
    /// the clones `mancala-ana` and `mancala-bo`.
    pub fn owners(&self, identity: &Identity, prefix: &str) -> Vec<Result<Vec<usize>, Miss>> {
        let one = |found: Result<usize, Miss>| found.map(|place| vec![place]);
        match (identity.platform, &identity.people[..]) {
            (_, []) => vec![one(self.by_folder(identity, prefix))],
            (Platform::Canvas, _) if self.layout.platform == Platform::Canvas => {
                vec![one(self.on_canvas(identity))]
            }
            (Platform::Moodle, _) if self.layout.platform == Platform::Moodle => {
                vec![self.on_moodle(identity)]
            }
            (Platform::Blackboard, [person]) if self.layout.platform == Platform::Blackboard => {
                vec![one(self.only(person.login.as_ref().and_then(|it| self.ids.get(&key(it)))))]
            }
            (Platform::Brightspace, [person]) => vec![one(self.on_brightspace(person))],
            (_, [person]) => vec![one(self.by_person(person))],
            (_, people) => {
                let member = |person: &Person| {
                    let named =
                        |miss: Miss| Miss::Doubt(format!("{}: {}", person.name, miss.reason()));
                    one(self.by_person(person).map_err(named))
                };
                people.iter().map(member).collect()
            }
        }
    }

    /// The place of a student whom a roster names.
    pub fn listed(&self, student: &Identity) -> Result<Vec<usize>, Miss> {
        let found = self.owners(student, "").remove(0);
        found.map_err(|miss| {
            Miss::Doubt(format!("the roster has {}: {}", student.name, miss.reason()))
        })
    }

    /// Whether only Canvas's id connects the two, as for a group or after a change of name.
    pub fn rests_on_id(&self, identity: &Identity, place: usize) -> bool {
        (identity.platform, self.layout.platform) == (Platform::Canvas, Platform::Canvas)
            && !agree(&self.student(place).name, exported_name(identity))
    }

    fn student(&self, place: usize) -> &Student {
        &self.layout.students[place]
    }

    fn on_canvas(&self, identity: &Identity) -> Result<usize, Miss> {
        // The number at the end of a name may be the id, by the other reading.
        let name = exported_name(identity).trim_end_matches(|letter: char| letter.is_ascii_digit());
        let ids: Vec<_> = identity.id.iter().chain(&identity.other_id).collect();
        let found: Places =
            ids.iter().filter_map(|id| self.ids.get(*id)).flatten().copied().collect();
        let named: Places =
            found.iter().copied().filter(|at| agree(&self.student(*at).name, name)).collect();
        if found.is_empty() {
            return Err(Miss::Nobody);
        } else if !named.is_empty() {
            return self.only([&named]);
        }
        let namesakes = self.names.get(&joined(exported_name(identity)));
        let place = self.only(namesakes.into_iter().chain([&found]))?;
        // Where no name agrees it is a group's, and then the longer id is the likelier.
        let longest = ids.iter().map(|id| id.len()).max().unwrap_or(0);
        match self.student(place).id.len() == longest {
            true => Ok(place),
            false => Err(Miss::Doubt(format!(
                "its file names fit both the id {} and {}",
                ids[0], ids[1]
            ))),
        }
    }

    /// Its download has a number that its gradebook lacks. Some sites put the login before the name.
    fn on_brightspace(&self, person: &Person) -> Result<usize, Miss> {
        let is_login =
            |word: &str| !word.starts_with(char::is_uppercase) || word.contains(char::is_numeric);
        match (self.by_person(person), person.name.split_once(' ')) {
            (Err(Miss::Nobody), Some((login, name))) if is_login(login) => {
                let (name, login) = (name.to_owned(), Some(login.to_owned()));
                self.by_person(&Person { name, login, ..Person::default() })
            }
            (found, _) => found,
        }
    }

    fn on_moodle(&self, identity: &Identity) -> Result<Vec<usize>, Miss> {
        let (name, id) = (exported_name(identity), identity.id.as_deref().unwrap_or_default());
        let found = self.only(self.ids.get(id));
        let listed = found.as_ref().map_or("", |place| &self.student(*place).name);
        if words(listed) == words(name) {
            return found.map(|place| vec![place]);
        }
        // A team's number is the group's, and may be some student's too.
        match (self.team(name)?, found) {
            (members, _) if !members.is_empty() => Ok(members),
            (_, Ok(_)) if !listed.is_empty() && !agree(listed, name) => {
                Err(Miss::Doubt(format!("the id {id} belongs to {listed} here")))
            }
            (_, found) => found.map(|place| vec![place]),
        }
    }

    /// Moodle changes some of a name's punctuation in a download, so teams can come out alike.
    fn team(&self, name: &str) -> Result<Vec<usize>, Miss> {
        let students = self.layout.students.iter().enumerate();
        let cells = students
            .flat_map(|(place, student)| student.keys.iter().map(move |cell| (place, cell)));
        let mut members: Vec<_> = cells
            .filter(|(_, cell)| joined(cell) == joined(name) && !joined(name).is_empty())
            .collect();
        let is_exact = |(_, cell): &(usize, &String)| cell.replace('_', " ") == name;
        if members.iter().any(is_exact) {
            members.retain(is_exact);
        }
        members.dedup_by_key(|(place, _)| *place);
        match members.iter().map(|(_, cell)| cell).sorted().dedup().next_tuple() {
            Some((one, other)) => {
                Err(Miss::Doubt(format!("it fits both the group {one} and {other}")))
            }
            None => Ok(members.into_iter().map(|(place, _)| place).collect()),
        }
    }

    /// The first form of the folder's name that means anybody decides.
    fn by_folder(&self, identity: &Identity, prefix: &str) -> Result<usize, Miss> {
        let whole = [identity.name.clone(), identity.plain_name()];
        let short = whole.iter().filter_map(|name| name.strip_prefix(prefix));
        // `team-2` is not the student with the id 2.
        let short =
            short.filter(|rest| rest.len() > 3 || !rest.bytes().all(|byte| byte.is_ascii_digit()));
        let clues = |name: &str| [self.keys.get(&key(name)), self.names.get(&joined(name))];
        let mut forms = whole.iter().map(String::as_str).chain(short).map(clues);
        self.only(
            forms.find(|clues| clues.iter().any(Option::is_some)).into_iter().flatten().flatten(),
        )
    }

    fn by_person(&self, person: &Person) -> Result<usize, Miss> {
        let [number, email] =
            [person.student_number.as_ref().or(person.login.as_ref()), person.email.as_ref()]
                .map(|clue| self.keys.get(&key(clue?)));
        let agrees = |place: &usize| share_a_word(&self.student(*place).name, &person.name);
        // The start of a private address may be somebody else's login, so the name must agree.
        let by_login = person.email.as_ref().and_then(|email| self.keys.get(&key(login(email))));
        let by_login = by_login.filter(|places| places.iter().all(agrees));
        let place = self.only(
            [number, email, self.names.get(&joined(&person.name)), by_login].into_iter().flatten(),
        )?;
        let student = self.student(place);
        let domain = |email: &str| email.split_once('@').map(|(_, domain)| key(domain));
        let has_other_address =
            person.email.as_deref().and_then(domain).is_some_and(|own| {
                student.keys.iter().any(|cell| domain(cell).as_ref() == Some(&own))
            });
        let has_other_number = person.student_number.is_some() && !student.number.is_empty();
        let doubt = match (number, email.or(by_login)) {
            (Some(_), None) if !person.name.is_empty() && !agrees(&place) => "another name",
            (None, None) if has_other_number => "another student number",
            (None, None) if has_other_address => "another address",
            _ => return Ok(place),
        };
        Err(Miss::Doubt(format!("it comes close to {}, who has {doubt}", student.describe())))
    }

    /// The one student whom all the clues fit.
    fn only<'b>(&self, clues: impl IntoIterator<Item = &'b Places>) -> Result<usize, Miss> {
        let clues: Vec<_> = clues.into_iter().collect();
        let all: Places = clues.iter().copied().flatten().copied().collect();
        let fitting: Vec<_> =
            all.iter().filter(|place| clues.iter().all(|clue| clue.contains(place))).collect();
        let list = |places: Vec<&usize>| {
            places.iter().take(5).map(|place| self.student(**place).describe()).join("; ")
        };
        match fitting[..] {
            [place] => Ok(*place),
            [] if all.is_empty() => Err(Miss::Nobody),
            [] => Err(Miss::Doubt(format!(
                "its details point to different students: {}",
                list(all.iter().collect())
            ))),
            _ => Err(Miss::Doubt(format!("it fits several students: {}", list(fitting)))),
        }
    }
}

impl Miss {
    pub fn reason(&self) -> &str {
        match self {
            Self::Nobody => "no such student",
            Self::Doubt(why) => why,
        }
    }
}

fn exported_name(identity: &Identity) -> &str {
    identity.people.first().map_or("", |person| &person.name)
}

fn login(email: &str) -> &str {
    email.split('@').next().unwrap_or(email)
}
