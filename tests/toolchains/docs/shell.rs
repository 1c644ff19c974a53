//! Runs the `$` lines of a `console` block. Each must exit 0, or as its closing `# exits N` says.
//! It must print the lines that follow it, where `...` stands for any others, and nothing may panic.
//! One that closes with `# until Ctrl-C` must come up and stay up.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::support::{Ran, Scratch, downstream_cargo};

/// Stands in for Slurm: runs the command at once, for each number of its array.
const SBATCH: &str = r#"sbatch() {
    local last=1 flag
    for flag; do [[ $flag != --array=* ]] || last=${flag##*-}; done
    for task in $(seq "$last"); do SLURM_ARRAY_TASK_ID=$task sh -c "${*: -1}" >&2 || return; done
}"#;

const PANIC: &str = "panicked at";

pub struct Shell<'a> {
    scratch: &'a Scratch,
    pub folder: PathBuf,
    /// What the page's links ask of a plain `gamespec serve`.
    pub links: Vec<String>,
}

impl<'a> Shell<'a> {
    pub fn new(scratch: &'a Scratch) -> Self {
        Self { scratch, folder: scratch.path(""), links: Vec::new() }
    }

    /// Each block starts at the top of the repository.
    pub fn run_block(&mut self, text: &str) {
        self.folder = self.scratch.path("");
        let text = text.replace("\\\n", " ");
        let commands = text.strip_prefix("$ ").expect("a `console` block opens with a command");
        for command in commands.split("\n$ ") {
            let mut lines = command.lines();
            let line = lines.next().unwrap();
            let shown: Vec<_> = lines.map(str::trim).filter(|shown| *shown != "...").collect();
            if let Some(inner) = line.strip_prefix("cd ").filter(|inner| !inner.contains(' ')) {
                self.folder.push(inner);
            } else if let Some(line) = line.strip_suffix("# until Ctrl-C") {
                self.start_and_stop(line.trim());
            } else {
                let code = line.rsplit_once("# exits ").map(|(_, code)| code.parse().unwrap());
                self.run(line, code.unwrap_or(0), &shown);
            }
        }
    }

    pub fn run(&self, line: &str, code: i32, shown: &[&str]) {
        let ran = Ran::of(&mut self.command(line));
        let printed = ran.both();
        assert_eq!(ran.code, Some(code), "{line}\n{printed}");
        assert!(!printed.contains(PANIC), "{line}\n{printed}");
        let mut rest = printed.lines().map(str::trim);
        for shown in shown {
            let is_printed = rest.any(|said| said.starts_with(shown));
            assert!(is_printed, "{line}\ndoes not go on with: {shown}\n{printed}");
        }
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.scratch.command("bash");
        command.current_dir(&self.folder).envs(downstream_cargo());
        command.args(["-o", "pipefail", "-c", &format!("{SBATCH}\n{line}")]);
        command
    }

    fn start_and_stop(&self, line: &str) {
        let mut command = self.command(&format!("exec {line} 2>&1"));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut printed = Vec::new();
        let is_up = output.any(|said| {
            printed.push(said.clone());
            said.contains("Ctrl-C ends")
        });
        let url = printed.iter().find(|said| said.starts_with("http://127.0.0.1:"));
        let has_page = url.is_some() == line.starts_with("gamespec serve");
        let links = self.links.iter().filter(|_| line == "gamespec serve").map(String::as_str);
        let is_broken = |link: &String| {
            let fetch = format!("curl --silent --fail --globoff --noproxy '*' '{link}'");
            Ran::of(&mut self.command(&fetch)).code != Some(0)
        };
        let links =
            [""].into_iter().chain(links).filter_map(|link| Some(format!("{}{link}", url?)));
        let broken: Vec<_> = links.filter(is_broken).collect();
        let has_ended = child.try_wait().unwrap().is_some();
        let _ = child.kill();
        child.wait().unwrap();
        printed.extend(output);
        let has_error =
            printed.iter().any(|said| said.starts_with("error") || said.contains(PANIC));
        assert!(is_up && has_page && !has_ended && !has_error, "{line}\n{}", printed.join("\n"));
        assert_eq!(broken, [""; 0], "{line}");
    }
}
