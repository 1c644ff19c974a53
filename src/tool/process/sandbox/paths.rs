//! Turns a sandbox's paths into Landlock rules.

use std::io;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};

use super::Sandbox;
use crate::base::files::entries;

/// The first that lets a file move between folders, as compilers need.
const OLDEST: ABI = ABI::V2;
/// Its further rights are enforced where the kernel has them; `calls` covers them elsewhere.
const NEWEST: ABI = ABI::V6;
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

pub fn ruleset(sandbox: &Sandbox) -> io::Result<RulesetCreated> {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let required = required.handle_access(AccessFs::from_all(OLDEST)).map_err(|_| {
        io::Error::other("Landlock is missing: it needs Linux 5.19 or later, with `landlock` among the kernel's security modules and allowed by any container around it")
    })?;
    let hidden: Vec<_> = real(&sandbox.hidden).collect();
    let mut readable = Vec::new();
    real(&sandbox.readable).for_each(|path| carve(path, &hidden, &mut readable));
    let everything = AccessFs::from_all(NEWEST);
    let build = || {
        required
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(everything)?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
            .add_rules(path_beneath_rules(sandbox.own_folders(), everything))
    };
    build().map_err(io::Error::other)
}

fn real(paths: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    paths.iter().filter_map(|path| path.canonicalize().ok())
}

/// Landlock can only allow. So a folder that holds something hidden is allowed entry by entry.
fn carve(path: PathBuf, hidden: &[PathBuf], allowed: &mut Vec<PathBuf>) {
    if !hidden.iter().any(|secret| secret.starts_with(&path)) {
        allowed.push(path);
    } else if !hidden.contains(&path) {
        // A link needs no rule, and a rule would follow it.
        let entries = entries(&path).filter(|entry| !entry.is_symlink());
        entries.for_each(|entry| carve(entry, hidden, allowed));
    }
}
