//! Toolchains work in the sandbox, and the calls that a shell cannot make are stopped too.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::os::unix::process::CommandExt;
use std::process::Command;

use libtest_mimic::Trial;

use super::class::{IN_THE_BUILD, IN_THE_ENGINE, assert_stopped, class, grade, records};
use crate::support::{BINARY, Ran, Scratch};

const NOBODY: u32 = 65534;

/// A tool, and a script that makes it print 42.
const TOOLS: [(&str, &str); 7] = [
    (
        "python3",
        "python3 -c 'import asyncio, subprocess, tempfile; tempfile.mkstemp(); print(asyncio.run(asyncio.sleep(0, 42)))'",
    ),
    ("node", r#"node -e 'process.stdout.write(require("child_process").execSync("echo 42"))'"#),
    (
        "javac",
        r#"echo 'class A { public static void main(String[] é) throws Exception { java.io.File.createTempFile("abc", ""); System.out.println(42); } }' >A.java; javac A.java; java A"#,
    ),
    (
        "gcc",
        r#"echo 'int puts(const char *); int main(void) { puts("42"); }' >a.c; gcc a.c; ./a.out"#,
    ),
    (
        "g++",
        r"printf '#include <iostream>\nint main() { std::cout << 42; }' >a.cpp; g++ a.cpp; ./a.out",
    ),
    ("ghc", "echo 'main = print 42' >A.hs; ghc -v0 A.hs; ./A"),
    (
        "cargo",
        r#"cargo init -q --vcs none --name a; echo 'fn main() { println!("42") }' >src/main.rs; cargo run -q"#,
    ),
];

pub fn tests() -> Vec<Trial> {
    let mut tests = vec![
        crate::test(
            "process::a_submission_reaches_no_listener",
            &["python3"],
            no_listener_is_reached,
        ),
        crate::test(
            "process::a_submission_finds_no_way_round_the_file_rules",
            &["python3"],
            no_way_round,
        ),
        crate::test("process::a_fork_bomb_is_stopped", &["gcc"], fork_bomb),
        crate::test(
            "process::a_virtual_environment_works_in_the_cage",
            &["python3"],
            virtual_environment,
        ),
    ];
    for (tool, script) in TOOLS {
        let name = format!("process::{tool}_works_in_the_cage_for_any_user");
        tests.push(crate::test(name, &[tool], move || works_for_any_user(tool, script)));
    }
    tests
}

fn works_for_any_user(tool: &str, script: &str) {
    let script = format!("answer=$({script}); test \"$answer\" = 42");
    let scratch = class(IN_THE_BUILD, "", &[(tool, &script)]);
    assert_eq!(grade(&scratch, &mut scratch.command(BINARY), &[]), [tool], "{}", records(&scratch));
    if fs::metadata(scratch.path("")).unwrap().uid() != 0 {
        return;
    }
    // Root's own toolchains are out of another user's reach, so it gets the system's, or a copy.
    let scratch =
        class(IN_THE_BUILD, "", &[(tool, &script), ("spy", "cat $T/class/spy/script.sh")]);
    fs::copy(BINARY, scratch.path("tool/bin/gamespec")).unwrap();
    let rust = r#"r=$(rustc --print sysroot); cp -al "$r/bin" "$r/lib" tool || cp -af "$r/bin" "$r/lib" tool"#;
    let set_up = format!("chown -R {NOBODY} .; {}", if tool == "cargo" { rust } else { ":" });
    Ran::of(scratch.command("sh").args(["-c", &set_up])).exits(0);
    let mut gamespec = Command::new("sh");
    gamespec.args(["-c", r#"exec gamespec "$@""#, "sh"]).current_dir(scratch.path(""));
    gamespec.env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin").uid(NOBODY).gid(NOBODY);
    assert_eq!(grade(&scratch, &mut gamespec, &[]), [tool], "{}", records(&scratch));
}

fn virtual_environment() {
    let scratch = class(IN_THE_BUILD, "", &[("python", "python3 -c 'import course_library'")]);
    let set_up = "python3 -m venv --without-pip tool && cd tool/lib/python3*/site-packages && touch course_library.py";
    Ran::of(scratch.command("sh").args(["-c", set_up])).exits(0);
    assert_eq!(
        grade(&scratch, &mut scratch.command(BINARY), &[]),
        ["python"],
        "{}",
        records(&scratch)
    );
}

/// Each attempt is a line of Python, in which `library` is a file that may only be read.
fn assert_python_stopped(attempts: &[(&str, String)]) {
    let script = |line| {
        format!(
            "python3 - $T/tool/lib/library <<'END'\nfrom socket import *\nimport os, sys\nlibrary = sys.argv[1]\n{line}\nEND"
        )
    };
    let scripts: Vec<_> = attempts.iter().map(|(name, line)| (*name, script(line))).collect();
    let scripts: Vec<_> = scripts.iter().map(|(name, script)| (*name, script.as_str())).collect();
    assert_stopped(IN_THE_ENGINE, &scripts, |scratch| scratch.command(BINARY));
}

fn no_listener_is_reached() {
    let place = Scratch::new();
    let (stream, datagram) = (place.path("stream"), place.path("datagram"));
    let name = format!("gamespec-test-{}", std::process::id());
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _listening = (
        UnixListener::bind(&stream).unwrap(),
        UnixDatagram::bind(&datagram).unwrap(),
        UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap(),
    );
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    assert_python_stopped(&[
        ("tcp", format!("socket().connect(('127.0.0.1', {tcp_port}))")),
        ("udp", format!("socket(type=SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))")),
        ("unix", format!("socket(AF_UNIX).connect({stream:?})")),
        ("abstract", format!("socket(AF_UNIX).connect('\\0{name}')")),
        ("pair", format!("socketpair(type=SOCK_DGRAM)[0].sendto(b'x', {datagram:?})")),
    ]);
}

fn no_way_round() {
    let attempts = [
        ("truncate", "os.truncate(library, 0)"),
        ("open-to-truncate", "os.open(library, os.O_RDONLY | os.O_TRUNC)"),
        ("mode", "os.fchmod(os.open(library, os.O_RDONLY), 0o700)"),
        ("times", "os.utime(os.open(library, os.O_RDONLY), (0, 0))"),
        ("locked-folder", "os.mkdir('locked', 0o300); os.rmdir('locked')"),
        ("locking-umask", "os.umask(0o700); assert os.umask(0) == 0o700"),
        ("unmeasured-memory", "os.memfd_create('store')"),
    ];
    assert_python_stopped(&attempts.map(|(name, line)| (name, line.to_owned())));
}

/// It doubles nine times and no more, so it is harmless even if nothing stops it.
fn fork_bomb() {
    let bomb = r"printf '#include <unistd.h>\nint main(void) { for (int i = 0; i < 9; i++) { fork(); setsid(); } sleep(60); }' >a.c; gcc a.c; ./a.out";
    let scratch = class(IN_THE_BUILD, "", &[("bomb", bomb), ("honest", "true")]);
    assert_eq!(grade(&scratch, &mut scratch.command(BINARY), &[]), ["honest"]);
    assert!(records(&scratch).contains("limit of 64 processes"), "{}", records(&scratch));
}
