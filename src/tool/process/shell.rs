//! Reads just enough of a shell line to tell which programs it needs.

/// Words that a shell understands without a program of that name.
pub const SHELL_WORDS: [&str; 40] = [
    "!", ".", ":", "[", "{", "}", "alias", "break", "case", "cd", "command", "continue", "do",
    "done", "echo", "elif", "else", "esac", "eval", "exec", "exit", "export", "false", "fi", "for",
    "if", "kill", "read", "set", "test", "then", "trap", "true", "type", "ulimit", "umask",
    "unset", "until", "wait", "while",
];

/// After one of these, what runs and where it is found can no longer be read off the line.
const UNSURE: [&str; 9] = ["if", "case", "while", "until", "for", "{", ".", "source", "eval"];

pub fn names_a_program(word: &str) -> bool {
    let plain = |letter: char| letter.is_alphanumeric() || "-_./+@ ".contains(letter);
    !word.is_empty() && word.chars().all(plain) && !SHELL_WORDS.contains(&word)
}

/// The first word of each command that a line is sure to reach if all goes well. It stops at
/// anything conditional, such as `if` or `||`, which may be there to cope with a missing tool.
pub fn called_programs(line: &str) -> Vec<String> {
    let mut programs = Vec::new();
    let commands = commands(line);
    for (index, (command, has_fallback)) in commands.iter().enumerate() {
        let words = shell_words::split(command).unwrap_or_default();
        // A setting such as `A=$(b c)` is several words here, and one to the shell.
        let is_setting = |word: &String| word.contains('=') && !word.contains(['(', '`']);
        let Some(first) = words.into_iter().find(|word| !is_setting(word) && word != "exec") else {
            continue;
        };
        let gives_up =
            commands.get(index + 1).is_some_and(|(next, _)| next.trim().starts_with("exit"));
        if UNSURE.contains(&first.as_str()) || first.ends_with("()") || (*has_fallback && !gives_up)
        {
            break;
        }
        programs.extend(Some(first).filter(|word| names_a_program(word)));
        if command.contains("<<") {
            break;
        }
    }
    programs
}

/// Splits outside quotes and brackets. Each command comes with whether `||` follows it.
fn commands(line: &str) -> Vec<(String, bool)> {
    let (mut commands, mut command) = (Vec::new(), String::new());
    let (mut quote, mut depth) = (None, 0);
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        match (letter, quote) {
            ('\\', None | Some('"')) => {
                command.extend([letter].into_iter().chain(letters.next()));
                continue;
            }
            (_, Some(open)) => quote = quote.filter(|_| letter != open),
            ('\'' | '"' | '`', None) => quote = Some(letter),
            ('(', None) => depth += 1,
            (')', None) => depth -= 1,
            ('#', None) if command.chars().last().is_none_or(char::is_whitespace) => {
                while letters.next_if(|next| *next != '\n').is_some() {}
                continue;
            }
            (';' | '\n' | '|' | '&', None) if depth == 0 && !command.ends_with('>') => {
                let is_doubled = letters.next_if_eq(&letter).is_some();
                commands.push((std::mem::take(&mut command), is_doubled && letter == '|'));
                continue;
            }
            _ => {}
        }
        command.push(letter);
    }
    commands.push((command, false));
    commands
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::called_programs;

    #[rstest]
    #[case("javac -d . *.java && java -cp . Main", &["javac", "java"])]
    #[case("cd src;CC=gcc make all 2>&1 | tee log", &["make", "tee"])]
    #[case("mkdir -p out\nexec ghc -o 'a && b' \\\n Main.hs", &["mkdir", "ghc"])]
    #[case("javac $(find src -name \"*.java\" | sort); jar cf a.jar .", &["javac", "jar"])]
    #[case("A=$(uname -m) B=`id -u`; find . -exec rm {} \\; -print", &["find"])]
    #[case("'/opt/my tools/cc' a.c || exit 1", &["/opt/my tools/cc"])]
    #[case("clang a.c || gcc a.c", &[])]
    #[case("make\nif test -f pom.xml; then mvn; fi\nant", &["make"])]
    #[case(". venv/bin/activate && ruff check", &[])]
    #[case("build() { gcc a.c; }; build", &[])]
    #[case("cat >a.py <<END\nimport b\nEND", &["cat"])]
    #[case("$CC a.c # it's gcc; tcc\nstrip a.out", &["strip"])]
    fn only_programs_that_a_line_surely_calls_are_required(
        #[case] line: &str,
        #[case] programs: &[&str],
    ) {
        assert_eq!(called_programs(line), programs);
    }
}
