fn main() {
    // Only for `rstest`'s `#[files]`, which lists the folder at compile time.
    println!("cargo::rerun-if-changed=specs");
}
