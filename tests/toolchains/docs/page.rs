//! A Markdown page, and its parts.

use std::fs;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Page {
    pub path: PathBuf,
    pub text: String,
}

pub struct Block {
    pub language: String,
    pub text: String,
}

impl Page {
    pub fn read(path: PathBuf) -> Self {
        Self { text: fs::read_to_string(&path).unwrap(), path }
    }

    pub fn blocks(&self) -> Vec<Block> {
        self.text.split("```").skip(1).step_by(2).map(Block::parse).collect()
    }

    /// The stretches between the blocks.
    pub fn prose(&self) -> impl Iterator<Item = &str> {
        self.text.split("```").step_by(2)
    }

    /// Whether a link can end in `#anchor`, as GitHub spells a heading.
    pub fn has_anchor(&self, anchor: &str) -> bool {
        let headings = self.prose().flat_map(str::lines).filter(|line| line.starts_with('#'));
        headings.map(|line| line.trim_start_matches(['#', ' '])).any(|heading| {
            let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
            heading.to_lowercase().replace(is_dropped, "").replace(' ', "-") == anchor
        })
    }
}

impl Block {
    fn parse(fenced: &str) -> Self {
        let (language, text) = fenced.split_once('\n').unwrap();
        let margin = &text[text.rfind('\n').unwrap() + 1..];
        let lines =
            text.lines().map(|line| format!("{}\n", line.strip_prefix(margin).unwrap_or(line)));
        Self { language: language.to_owned(), text: lines.collect() }
    }

    /// The file that its opening comment names.
    pub fn file(&self) -> Option<&str> {
        let first = self.text.lines().next()?;
        let comment = first.strip_prefix("# ").or(first.strip_prefix("// "))?;
        (comment.contains('.') && !comment.contains(' ')).then_some(comment)
    }

    pub fn has_line(&self, start: &str) -> bool {
        self.text.lines().any(|line| line.starts_with(start))
    }
}
