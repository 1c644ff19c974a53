//! How to build a project in C or C++.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use itertools::Itertools;

use super::project::{COMPUTER, MOST_CONSOLES, Project, compiled};
use super::source::{Source, identifiers, weight};
use crate::base::files;
use crate::base::text::shell_word;
use crate::tool::mapping::FOLDER;
use crate::tool::mapping::words::{has_any, plain};

/// A library does not matter to a program that never reaches the calls to it.
const UNREACHED: &str = "-ffunction-sections -Wl,--gc-sections";
/// What other C++ compilers allow, or bring along with any header.
const LENIENT: &str = " -std=gnu++20 -fpermissive";
const HEADERS: &str =
    "algorithm array climits cmath cstring limits memory sstream stdexcept vector";
/// Visual C++ allows a `void main()`, and GCC only a function of another name.
const RENAMED: &str = " -Dmain=theirs -Wl,--defsym=main=_Z6theirsv";
/// What a compiler for Windows knows without a header.
const WINDOWS: &str = " -D'Sleep(time)=0' -Dscanf_s=scanf -include limits.h";
/// In the headers of libraries for windows.
const LIBRARIES: [&str; 8] =
    ["SDL", "SFML/", "gtk", "raylib", "allegro", "GL/", "wx/", "#include <Q"];

/// A file may keep one in a comment, for trying it out.
fn has_main(source: &Source) -> bool {
    let mut parts = source.text.split("/*");
    let first = parts.next();
    let later = parts.map(|it| it.split_once("*/").map_or(it, |(_, code)| code));
    first.into_iter().chain(later).flat_map(str::lines).any(begins_main)
}

fn begins_main(line: &str) -> bool {
    let code = line.split("//").next().unwrap_or_default().replace("main (", "main(");
    let before = code.split_once("main(").map(|(before, _)| before);
    before.is_some_and(|it| {
        it.is_empty()
            || ["int", "void", "auto", "signed", "int32_t"]
                .iter()
                .any(|kind| it.trim_end().ends_with(kind))
    })
}

/// The flags that let a compiler find the `headers`, and the stand-ins that `all` the files want.
fn includes(headers: &[Source], all: &[Source]) -> String {
    let own = headers
        .iter()
        // A header may be named with its folder.
        .flat_map(|it| it.path.rmatch_indices('/').take(2).map(|(at, _)| &it.path[..at]))
        .map(|folder| format!(" -I {}", shell_word(folder)))
        .unique()
        .join("");
    let is_for_windows = all.iter().any(|it| it.has(&["conio.h", "indows.h", "stdafx.h", "pch.h"]));
    if is_for_windows { format!("{own} -idirafter {FOLDER}") } else { own }
}

/// Each `main` with all files that have none, with those of its folder, and then alone, as when it includes the others.
pub fn c_family<'a>(own: &[&'a Source], all: &[Source]) -> Project {
    let is_c = own.iter().all(|it| it.path.ends_with(".c"));
    let (mut mains, parts): (Vec<&Source>, Vec<_>) = own.iter().partition(|it| has_main(it));
    let beside = |main: &Source| {
        let folder = Path::new(&main.path).parent();
        Vec::from_iter(parts.iter().copied().filter(|it| Path::new(&it.path).parent() == folder))
    };
    mains.sort_by_cached_key(|main| {
        let whole = beside(main).into_iter().chain([*main]).map(|it| weight(&it.text));
        let is_aside = (main.has(&LIBRARIES), has_any(&plain(&main.path), COMPUTER));
        (is_aside, main.age(), Reverse(whole.sum::<usize>()))
    });
    let headers = all.iter().filter(|it| files::has_ending(Path::new(&it.path), &["h", "hpp"]));
    let headers = Vec::from_iter(headers.cloned());
    let includes = includes(&headers, all);
    let compiler = if is_c { "cc -w -fcommon" } else { "c++ -w" };
    let compile = |sources: &[&Source]| {
        format!(
            "{compiler}{includes} -o {FOLDER}/program {} -lm",
            sources.iter().map(|it| it.word()).join(" ")
        )
    };
    let each = |main: &&'a Source| {
        [parts.clone(), beside(main), Vec::new()].map(|parts| [vec![*main], parts].concat())
    };
    let sets = mains.iter().take(MOST_CONSOLES).flat_map(each);
    let sets = sets.chain(mains.is_empty().then(|| own.to_vec()));
    let mut builds = sets.map(|it| compile(&it)).unique().collect_vec();
    // A file that its Makefile leaves out may be a draft of another.
    let makefiles =
        all.iter().filter(|it| has_any(&it.name().to_lowercase(), "makefile cmakelists"));
    let named = HashSet::<_>::from_iter(makefiles.flat_map(|it| identifiers(&it.text)));
    let made = Vec::from_iter(own.iter().copied().filter(|it| named.contains(it.name())));
    builds.extend((made.len() > 1).then(|| compile(&made)));
    let plain_parts = parts.iter().copied().filter(|it| !it.has(&LIBRARIES));
    let without_windows = mains.iter().find(|it| !it.has(&LIBRARIES));
    let without_windows =
        without_windows.map(|it| compile(&[vec![*it], plain_parts.collect()].concat()));
    let flags = match is_c {
        true => WINDOWS.to_owned(),
        false => format!("{LENIENT} -include {}", HEADERS.replace(' ', " -include ")),
    };
    let is_void = !is_c && mains.first().is_some_and(|it| it.has(&["void main"]));
    let renamed = if is_void { RENAMED } else { "" };
    let lenient = |line| format!("{line} {UNREACHED}{flags}{renamed}");
    builds.extend([builds[0].clone()].into_iter().chain(without_windows).unique().map(lenient));
    // Clang takes a `const` for the size of a global array, as C++ does.
    builds.extend(is_c.then(|| builds[0].replace(compiler, "c++ -w -fpermissive")));
    let likeliest = mains.first().map_or(vec![own.to_vec()], |main| each(main).to_vec());
    let library = |sources: &Vec<&Source>| {
        let files = sources.iter().map(|it| it.word()).join(" ");
        format!("python3 -B {FOLDER}/native/library.py {compiler}{includes}{flags} -- {files}")
    };
    // With no `main`, there is no program to build.
    builds.retain(|_| !mains.is_empty());
    Project {
        host: Some(format!("python3 -B {FOLDER}/native/host.py")),
        modules: vec!["program".to_owned()],
        host_builds: likeliest.iter().map(library).unique().collect(),
        sources: headers,
        ..compiled(if is_c { "C" } else { "C++" }, builds)
    }
}
