//! How to build and start a project in Java.

use std::cmp::Reverse;

use itertools::Itertools;

use super::project::{MOST_CONSOLES, MOST_MODULES, Program, Project, in_loading_order};
use super::source::{Source, identifiers, is_a_test};
use crate::base::text::{java_package, shell_word};
use crate::tool::mapping::FOLDER;
use crate::tool::mapping::host::has_a_stand_in;

/// A console is started for every game, so these flags and those of `javac` favour a quick start.
const JAVA: &str = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";
/// Java's pauses cannot be told from its other waits, so they are taken out of a copy.
const COPY: &str = "sed -E 's/(Thread|SECONDS)[.]sleep[(]/&0*/g'";
/// How the names begin of libraries that a course's own jar is unlikely to hold.
const LIBRARIES: [&str; 6] = ["android", "org.", "javafx.", "com.", "javax.", "jakarta."];
/// These come with Java.
const OWN: [&str; 4] = ["java.", "javax.swing", "javax.imageio", "javax.sound"];
const WINDOWS: [&str; 2] = ["javax.swing", "java.awt"];

/// The `jars` are those that came with it, such as a course's own.
pub fn java(own: &[&Source], jars: &[String]) -> Project {
    let path = shell_word(&[FOLDER.to_owned()].iter().chain(jars).join(":"));
    // A module would demand its libraries, and shut the host out.
    let own = Vec::from_iter(own.iter().copied().filter(|it| it.name() != "module-info"));
    let (own, doubts) = one_copy(&own);
    let classes = |it: &&Source| {
        let declared =
            it.text.lines().filter(|line| !line.starts_with([' ', '\t', '*', '/'])).filter_map(
                |line| {
                    let mut words = identifiers(line);
                    words.find(|word| ["class", "record"].contains(word))?;
                    words.next()
                },
            );
        Vec::from_iter(
            [class_of(it)]
                .into_iter()
                .chain(declared)
                .unique()
                .map(|name| java_package(&it.text) + name),
        )
    };
    let compile = |sources: &mut dyn Iterator<Item = &&Source>| {
        // An online editor may let a file have another name than its class, which `javac` does not.
        let (copied, named): (Vec<&&Source>, Vec<_>) =
            sources.partition(|it| class_of(it) != it.name() || it.has(&[".sleep("]));
        let copy = |it: &Source| shell_word(&format!("{FOLDER}/{}.java", class_of(it)));
        let copies =
            copied.iter().map(|it| format!("{COPY} {} > {} && ", it.word(), copy(it))).join("");
        let sources = named.iter().map(|it| it.word()).chain(copied.iter().map(|it| copy(it)));
        let sources = sources.sorted().join(" ");
        format!(
            "{copies}javac -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -nowarn -parameters -cp {path}:. -d {FOLDER} {FOLDER}/GamespecHost.java {sources}"
        )
    };
    let mains = own.iter().filter(|it| {
        it.has(&["void main"]) && own.iter().any(|it| it.has(&["System.in", "System.console"]))
    });
    let mains = mains.sorted_by_key(|it| (it.age(), !it.has(&["System.in"]))).take(MOST_CONSOLES);
    // A broken file does not matter to a program that never uses it.
    let alone = mains.clone().map(|main| {
        let root = shell_word(&format!("./{}", root(main)));
        format!("{} -sourcepath {root}", compile(&mut [main].into_iter()))
    });
    let begins = |name: &str, all: &[&str]| all.iter().any(|it| name.starts_with(it));
    let may_be_missing =
        |name: &str| !begins(name, &OWN) && (jars.is_empty() || begins(name, &LIBRARIES));
    let builds = [
        own.clone(),
        without(
            |name| may_be_missing(name) && !has_a_stand_in(name.trim_end_matches([';', ' '])),
            &own,
        ),
        without(may_be_missing, &own),
        without(|name| may_be_missing(name) || begins(name, &WINDOWS), &own),
    ];
    let builds = builds.map(|it| compile(&mut it.iter()));
    let latin = builds[0].replace("-nowarn", "-nowarn -encoding ISO-8859-1");
    Project {
        language: "Java",
        builds: builds
            .into_iter()
            .chain(own.iter().any(|it| !it.text.is_ascii()).then_some(latin))
            .chain([compile(&mut own.iter().filter(|it| !is_a_test(&it.path)))])
            .chain(alone)
            .unique()
            .collect(),
        consoles: mains
            .map(|it| {
                let class = shell_word(&(java_package(&it.text) + class_of(it)).replace('/', "."));
                Program::new("java", &format!("{JAVA} -cp {path}"), &class)
            })
            .collect(),
        host: Some(format!("{JAVA} -cp {path} GamespecHost")),
        modules: in_loading_order(&own).iter().flat_map(classes).take(MOST_MODULES).collect(),
        doubts,
        ..Project::default()
    }
}

/// Whether `javac` has this `error` for an import.
pub fn lacks_a_library(error: &str) -> bool {
    error.ends_with("does not exist")
}

/// Whether `java` has `said` that of a class which the build left out.
pub fn is_an_unbuilt_class(said: &str) -> bool {
    said.contains("Could not find or load main class")
}

/// The folder above that of its package, with the slash.
fn root(source: &Source) -> &str {
    source.stem().strip_suffix(&(java_package(&source.text) + source.name())).unwrap_or_default()
}

/// Of each class that is in several folders, the likeliest copy. With a doubt if another differs.
fn one_copy<'a>(own: &[&'a Source]) -> (Vec<&'a Source>, Vec<String>) {
    let sizes = own.iter().copied().counts_by(root);
    let consoles = own.iter().copied().filter(|it| it.has(&["System.in"])).counts_by(root);
    let rank = |source: &&'a Source| {
        let root = root(source);
        (source.age(), !consoles.contains_key(root), Reverse(sizes[root]), root)
    };
    let name = |it: &&Source| java_package(&it.text) + class_of(it);
    let copies = own.iter().copied().sorted_by_cached_key(rank).into_group_map_by(name);
    let chosen = |it: &&'a Source| copies[&name(it)][0];
    let rival = own.iter().find(|it| !it.text.lines().eq(chosen(it).text.lines()));
    let doubt = rival.map(|it| format!("`{}` was graded, and not `{}`", chosen(it).path, it.path));
    (own.iter().copied().filter(|it| chosen(it).path == it.path).collect(), Vec::from_iter(doubt))
}

/// The name of its public class.
fn class_of(source: &Source) -> &str {
    let declared = source.text.lines().filter_map(|line| line.strip_prefix("public class "));
    let names = declared.filter_map(|it| identifiers(it).next());
    let is_named = identifiers(&source.text).contains(source.name());
    names.exactly_one().ok().filter(|_| !is_named).unwrap_or(source.name())
}

/// Those that import no library that `is_unwanted`, and name no class or whole package that is left out.
fn without<'a>(is_unwanted: impl Fn(&str) -> bool, own: &[&'a Source]) -> Vec<&'a Source> {
    let packages = Vec::from_iter(own.iter().map(|it| java_package(&it.text).replace('/', ".")));
    let is_library = |line: &str| {
        let in_full = line.split_whitespace().find(|it| it.starts_with("javafx.scene."));
        let Some(name) = line.strip_prefix("import ").or(in_full) else { return false };
        let name = name.trim_start().trim_start_matches("static ");
        is_unwanted(name) && !packages.iter().any(|it| !it.is_empty() && name.starts_with(it))
    };
    let (mut left_out, mut kept): (Vec<&Source>, Vec<_>) =
        own.iter().partition(|it| it.text.lines().any(is_library));
    while let Some(gone) = left_out.pop() {
        let package = java_package(&gone.text);
        let is_emptied = kept.iter().all(|it| java_package(&it.text) != package);
        let whole = format!("import {}*", package.replace('/', "."));
        let names_it = |it: &mut &Source| {
            let code = it.text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
            code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric())).contains(gone.name())
                || is_emptied && it.has(&[&whole])
        };
        left_out.extend(kept.extract_if(.., names_it));
    }
    kept
}
