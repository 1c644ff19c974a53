//! Finds the compilers and interpreters that a sandbox must let in, without the secrets beside them.

use std::collections::BTreeSet;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use super::Sandbox;
use crate::base::files;
use crate::tool::process::programs::{find_program, search_path};

#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store", "/snap",
    "/var/lib/ghc", "/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup", "/sys/kernel/mm",
    "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf",
];

/// How the readable names in `/etc` start. The rest may hold passwords and keys.
#[rustfmt::skip]
const SETTINGS: &[&str] = &[
    "alternatives", "clang", "crypto-policies", "fonts", "group", "hosts", "java", "ld.so", "ld-musl",
    "locale", "localtime", "maven", "mime.types", "mono", "nsswitch.conf", "os-release", "passwd",
    "perl", "php", "python", "terminfo", "timezone",
];

/// What an installation keeps beside its `bin`.
#[rustfmt::skip]
const BESIDE_BIN: &[&str] = &[
    "lib", "lib64", "libexec", "include", "share", "pyvenv.cfg", "boot", "conf", "jmods", "jre",
    "release", "pkg", "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu",
];

/// Version managers: the variable that names the folder, and its usual place in the home folder.
const MANAGERS: &[(&str, &str)] = &[
    ("PYENV_ROOT", ".pyenv"),
    ("RUSTUP_HOME", ".rustup"),
    ("NVM_DIR", ".nvm"),
    ("VOLTA_HOME", ".volta"),
    ("SDKMAN_DIR", ".sdkman"),
    ("ASDF_DATA_DIR", ".asdf"),
    ("MISE_DATA_DIR", ".local/share/mise"),
    ("UV_PYTHON_INSTALL_DIR", ".local/share/uv/python"),
];
const IN_HOME: &[&str] =
    &[".local/lib", ".ghcup", ".stack/programs", ".cabal/store", ".local/state/cabal/store"];

/// Programs that may be links into an installation that is not itself on `PATH`.
const TOOLS: &[&str] =
    &["python3", "python", "java", "javac", "node", "gcc", "cc", "clang", "ghc", "cargo", "lizard"];

/// Variables that are passed on.
#[rustfmt::skip]
const PASSED_ON: &[&str] = &[
    "PATH", "TZ", "JAVA_HOME", "CLASSPATH", "PYTHONPATH", "PYENV_VERSION", "VIRTUAL_ENV",
    "CONDA_PREFIX", "NODE_PATH", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH",
];

static FOUND: LazyLock<BTreeSet<PathBuf>> = LazyLock::new(discover);

pub fn equip(sandbox: &mut Sandbox, programs: &[String]) {
    let mut readable = FOUND.clone();
    for program in programs.iter().filter(|word| word.starts_with('/') || !word.contains('/')) {
        readable.extend(find_program(program).iter().flat_map(|path| installation_of(path)));
    }
    sandbox.readable.extend(readable.into_iter().filter(|path| path.exists()));
    // It may lie under a system folder, as `/usr/home` does.
    sandbox
        .hidden
        .extend(env::home_dir().filter(|home| !SYSTEM.iter().any(|path| home == Path::new(path))));
    sandbox.environment.splice(..0, environment(sandbox));
}

fn discover() -> BTreeSet<PathBuf> {
    let mut found: BTreeSet<PathBuf> = SYSTEM.iter().map(PathBuf::from).collect();
    let is_setting = |name: &str| SETTINGS.iter().any(|start| name.starts_with(start));
    found.extend(files::entries(Path::new("/etc")).filter(|path| is_setting(&files::name(path))));
    found.extend(env::current_exe());
    found.extend(
        env::var_os("JAVA_HOME").iter().flat_map(|java| installation(&Path::new(java).join("bin"))),
    );
    found.extend(search_path().iter().flat_map(|folder| installation(folder)));
    found.extend(
        TOOLS.iter().filter_map(|tool| find_program(tool)).flat_map(|tool| installation_of(&tool)),
    );
    found.extend(managers().map(|(_, folder)| folder));
    found.extend(IN_HOME.iter().map(|folder| home().join(folder)));
    found.extend(package_caches().into_iter().map(|(_, cache)| cache));
    found.retain(|path| path.is_absolute() && path.exists());
    found
}

/// A program, and the installation that it or a link to it belongs to.
fn installation_of(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or_default();
    let folders = [program, &real].into_iter().filter_map(Path::parent);
    let mut found: Vec<_> =
        folders.filter(|folder| folder.ends_with("bin")).flat_map(installation).collect();
    found.push(real);
    found
}

/// A folder of programs, and what they need beside it.
fn installation(programs: &Path) -> Vec<PathBuf> {
    let home = home();
    if programs.is_relative() || home.starts_with(programs) || env::temp_dir().starts_with(programs)
    {
        return Vec::new();
    }
    let mut found = vec![programs.to_owned()];
    let Some(prefix) = programs.parent().filter(|_| programs.ends_with("bin")) else {
        return found;
    };
    // In these, `share` and the like are the user's own.
    let is_personal = home.starts_with(prefix) || prefix == home.join(".local");
    let parts = if is_personal { &["lib"] } else { BESIDE_BIN };
    found.extend(parts.iter().map(|part| prefix.join(part)));
    // A virtual environment borrows the rest of Python from the one that made it.
    let settings = fs::read_to_string(prefix.join("pyvenv.cfg")).unwrap_or_default();
    if let Some(base) = settings.lines().find_map(|line| line.strip_prefix("home = ")) {
        found.extend(["", "../lib", "../lib64"].map(|part| Path::new(base).join(part)));
    }
    found
}

fn home() -> PathBuf {
    env::home_dir().unwrap_or_else(|| "/".into())
}

fn managers() -> impl Iterator<Item = (&'static str, PathBuf)> {
    let located = MANAGERS.iter().map(|(name, usual)| {
        (*name, env::var_os(name).map_or_else(|| home().join(usual), PathBuf::from))
    });
    located.filter(|(_, folder)| folder.is_dir())
}

/// Downloaded packages: where a tool looks in the home folder, and where they really are.
pub fn package_caches() -> Vec<(&'static str, PathBuf)> {
    let cargo = env::var_os("CARGO_HOME").map_or_else(|| home().join(".cargo"), PathBuf::from);
    let mut caches = vec![
        (".cargo/registry", cargo.join("registry")),
        (".cargo/git", cargo.join("git")),
        (".m2/repository", home().join(".m2/repository")),
    ];
    // A mirror's packages are only found with the settings that name the mirror.
    let settings = cargo.join("config.toml");
    let is_harmless =
        |text: String| !["token", "password", "@", "[env"].iter().any(|mark| text.contains(mark));
    if fs::read_to_string(&settings)
        .is_ok_and(|text| text.contains("replace-with") && is_harmless(text))
    {
        caches.push((".cargo/config.toml", settings));
    }
    caches.retain(|(_, cache)| cache.exists());
    caches
}

/// A link that cannot be made only means that the tool finds no packages.
pub fn link_into(home: &Path, caches: &[(&str, PathBuf)]) {
    for (place, cache) in caches {
        let link = home.join(place);
        let _ = link.parent().map(fs::create_dir);
        let _ = symlink(cache, link);
    }
}

fn environment(sandbox: &Sandbox) -> Vec<(String, String)> {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let private = text(&sandbox.temporary);
    // Java ignores HOME and TMPDIR, and would size its heap for the whole machine.
    let heap = (sandbox.limits.memory_mib / 3 * 2).max(16);
    let java = format!(
        "-Xmx{heap}m -XX:-UsePerfData \"-Djava.io.tmpdir={private}\" \"-Duser.home={private}\""
    );
    let ours = [
        ("HOME", private.as_str()),
        ("TMPDIR", &private),
        // The same on every machine, so that a grade does not depend on whose it is.
        ("LANG", "C.UTF-8"),
        ("USER", "student"),
        ("JAVA_TOOL_OPTIONS", &java),
        ("PYTHONUSERBASE", &text(&home().join(".local"))),
        ("CARGO_NET_OFFLINE", "true"),
        // As many compilers as the machine has cores would go over the limits.
        ("CARGO_BUILD_JOBS", "2"),
        ("GIT_CONFIG_NOSYSTEM", "1"),
    ];
    let mut variables = Vec::from(ours.map(|(name, value)| (name.to_owned(), value.to_owned())));
    variables.extend(managers().map(|(name, folder)| (name.to_owned(), text(&folder))));
    let inherited = env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    variables.extend(inherited.filter(|(name, _)| PASSED_ON.contains(&name.as_str())));
    variables
}
