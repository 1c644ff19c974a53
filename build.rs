fn main() {
    // Embedded folders: without this, cargo would miss a file that is added to one.
    for folder in ["specs", "kits", "src"] {
        if std::path::Path::new(folder).is_dir() {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
