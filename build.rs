use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

fn main() {
    let mut sources = DefaultHasher::new();
    for path in ["specs", "kits", "src"] {
        // Without this, cargo would miss a file that is added to an embedded folder.
        println!("cargo::rerun-if-changed={path}");
        add(Path::new(path), &mut sources);
    }
    // Tells results of this build from those of any other, alike on every machine.
    println!("cargo::rustc-env=GAMESPEC_BUILD={:016x}", sources.finish());
}

fn add(path: &Path, sources: &mut DefaultHasher) {
    let Ok(entries) = fs::read_dir(path) else { return fs::read(path).ok().hash(sources) };
    let mut entries: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    entries.sort();
    entries.retain(|entry| !entry.ends_with("__pycache__"));
    entries.iter().for_each(|entry| add(entry, sources));
}
