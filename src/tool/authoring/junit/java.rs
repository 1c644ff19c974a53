//! Just enough Java to find a file's fields and methods, and the statements in them.

use crate::base::error::{Error, Result};
use crate::base::text::quoted_length;

/// A word, a string or character literal with its quotes, or one other character.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
}

#[derive(Default)]
pub struct Members<'t, 'a> {
    /// Each without its `;`.
    pub fields: Vec<&'t [Token<'a>]>,
    pub methods: Vec<Method<'t, 'a>>,
}

pub struct Method<'t, 'a> {
    pub name: Token<'a>,
    /// Its annotations, modifiers and type.
    head: &'t [Token<'a>],
    pub has_parameters: bool,
    pub body: &'t [Token<'a>],
}

impl Method<'_, '_> {
    pub fn is_marked(&self, annotations: &[&str]) -> bool {
        self.head
            .windows(2)
            .any(|pair| matches!(pair[0].text, "@" | ".") && annotations.contains(&pair[1].text))
    }

    pub fn expects_exception(&self) -> bool {
        self.head.iter().any(|token| token.text == "expected")
    }
}

impl Token<'_> {
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::new(message).at(self.offset)
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_in_word)
    }

    /// The value of a string literal.
    pub fn string(&self) -> Option<String> {
        let mut letters = self.text.strip_prefix('"')?.strip_suffix('"')?.chars();
        let mut value = String::new();
        while let Some(letter) = letters.next() {
            value.push(match (letter == '\\').then(|| letters.next()) {
                None if letter == '"' => return None,
                None => letter,
                Some(Some('u')) => {
                    let digits: String = letters.by_ref().take(4).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                }
                Some(escape) => {
                    "\n\t\r\u{8}\u{c} \"'\\".chars().nth("ntrbfs\"'\\".find(escape?)?)?
                }
            });
        }
        Some(value)
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

/// Leaves out comments and white space.
pub fn tokens(source: &str) -> Result<Vec<Token<'_>>> {
    let (mut tokens, mut offset) = (Vec::new(), 0);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let closed_by = |from: usize, end: &str| Some(from + rest[from..].find(end)? + end.len());
        let length = match first {
            _ if rest.starts_with("//") => closed_by(2, "\n").or(Some(rest.len())),
            _ if rest.starts_with("/*") => closed_by(2, "*/"),
            _ if rest.starts_with("\"\"\"") => closed_by(3, "\"\"\""),
            '"' | '\'' => quoted_length(rest),
            _ if is_in_word(first) => rest.find(|it| !is_in_word(it)).or(Some(rest.len())),
            _ => Some(first.len_utf8()),
        };
        let length = length.ok_or_else(|| Error::new("this is never closed").at(offset))?;
        let is_comment = first == '/' && length > 1;
        if !is_comment && !first.is_whitespace() {
            tokens.push(Token { text: &rest[..length], offset });
        }
        offset += length;
    }
    Ok(tokens)
}

/// The position of the bracket that closes the one at `opening`.
pub fn closing(tokens: &[Token], opening: usize) -> Result<usize> {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i32::from(matches!(token.text, "(" | "{"));
        depth -= i32::from(matches!(token.text, ")" | "}"));
        depth == 0
    };
    let length = tokens[opening..].iter().position(closes);
    length
        .map(|length| opening + length)
        .ok_or_else(|| tokens[opening].error("this is never closed"))
}

/// The members of every class in the file, nested ones included.
pub fn members<'t, 'a>(tokens: &'t [Token<'a>]) -> Result<Members<'t, 'a>> {
    let (mut members, mut start, mut at) = (Members::default(), 0, 0);
    // The last brackets of this member so far, which in a method hold the parameters.
    let mut brackets = None;
    while let Some(token) = tokens.get(at) {
        let is_class = || {
            tokens[start..at].windows(2).any(|pair| pair[0].text == "class" && pair[1].is_word())
        };
        match (token.text, brackets) {
            ("(", _) => {
                let opening = at;
                at = closing(tokens, opening)?;
                brackets = (opening > start).then_some((opening, at));
            }
            (";", _) => members.fields.push(&tokens[start..at]),
            ("{", Some((opening, end))) if !is_class() => {
                let first = at + 1;
                at = closing(tokens, at)?;
                members.methods.push(Method {
                    name: tokens[opening - 1],
                    head: &tokens[start..opening - 1],
                    has_parameters: end > opening + 1,
                    body: &tokens[first..at],
                });
            }
            _ => {}
        }
        at += 1;
        if matches!(token.text, ";" | "{" | "}") {
            (start, brackets) = (at, None);
        }
    }
    Ok(members)
}
