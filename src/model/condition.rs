//! Facts about a move, and conditions on them: `wrapped and lands = own-pit or seeds >= 13`.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

/// A flag, a whole number or a word.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Fact {
    Flag(bool),
    Number(i64),
    Word(Cow<'static, str>),
}

/// In the order in which they were first noted.
pub type Facts = Vec<(&'static str, Fact)>;

/// Alternatives, each of clauses that must all hold. Without any clause it always holds.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Condition(Vec<Vec<Clause>>);

/// It is false when its fact has not been noted, even under `not` or `!=`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Clause {
    pub fact: String,
    comparison: Comparison,
    pub value: Fact,
}

/// Its sign, and the orderings that it accepts.
type Comparison = (&'static str, &'static [Ordering]);

const EQUAL: Comparison = ("=", &[Ordering::Equal]);
const COMPARISONS: [Comparison; 6] = [
    EQUAL,
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<", &[Ordering::Less]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">", &[Ordering::Greater]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
];

impl Fact {
    pub fn read(text: &str) -> Self {
        let typed = text.parse().map(Self::Flag).ok().or(text.parse().map(Self::Number).ok());
        typed.unwrap_or_else(|| Self::Word(text.to_owned().into()))
    }
}

impl Condition {
    pub fn and(mut self, clause: &Clause) -> Self {
        self.0.resize(self.0.len().max(1), Vec::new());
        self.0.iter_mut().for_each(|clauses| clauses.push(clause.clone()));
        self
    }

    /// Of two conditions that do not always hold.
    pub fn or(self, other: &Self) -> Self {
        Self([self.0, other.0.clone()].concat())
    }

    pub fn alternatives(&self) -> &[Vec<Clause>] {
        &self.0
    }

    pub fn is_always(&self) -> bool {
        self.0.is_empty()
    }

    /// How many clauses it has.
    pub fn size(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn holds<'a>(&self, facts: impl Fn(&str) -> Option<Cow<'a, Fact>>) -> bool {
        self.judge(|clause| facts(&clause.fact).is_some_and(|fact| clause.accepts(&fact)))
    }

    /// Whether it could hold, when only some facts are known.
    pub fn may_hold<'a>(&self, facts: impl Fn(&str) -> Option<Cow<'a, Fact>>) -> bool {
        self.judge(|clause| facts(&clause.fact).is_none_or(|fact| clause.accepts(&fact)))
    }

    fn judge(&self, holds: impl Fn(&Clause) -> bool) -> bool {
        self.is_always() || self.0.iter().any(|clauses| clauses.iter().all(&holds))
    }
}

impl Clause {
    /// `sign` is one of `=`, `!=`, `<`, `<=`, `>` and `>=`.
    pub fn new(fact: &str, sign: &str, value: Fact) -> Self {
        let comparison = COMPARISONS.into_iter().find(|(known, _)| *known == sign);
        Self { fact: fact.to_owned(), comparison: comparison.unwrap_or(EQUAL), value }
    }

    pub fn sign(&self) -> &'static str {
        self.comparison.0
    }

    fn read(text: &str) -> Result<Self, String> {
        let (fact, sign, value) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [fact] => (fact, "=", "true"),
            ["not", fact] => (fact, "=", "false"),
            [fact, sign, value] => (fact, sign, value),
            _ => return Err(format!("`{text}` is none of `FACT`, `not FACT` and `FACT = VALUE`")),
        };
        let comparison = COMPARISONS.into_iter().find(|(known, _)| *known == sign);
        let comparison = comparison.ok_or(format!("`{sign}` in `{text}` is no comparison"))?;
        Ok(Self { fact: fact.to_owned(), comparison, value: Fact::read(value) })
    }

    pub fn accepts(&self, fact: &Fact) -> bool {
        self.comparison.1.contains(&fact.cmp(&self.value))
    }
}

impl TryFrom<String> for Condition {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let clauses = |all: &str| all.split(" and ").map(Clause::read).collect();
        let alternatives = text.split(" or ").filter(|all| !all.is_empty());
        alternatives.map(clauses).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Condition> for String {
    fn from(condition: Condition) -> Self {
        let all =
            |all: &Vec<Clause>| all.iter().map(Clause::to_string).collect::<Vec<_>>().join(" and ");
        condition.0.iter().map(all).collect::<Vec<_>>().join(" or ")
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { fact, comparison, value } = self;
        match (*comparison, value) {
            (EQUAL, Fact::Flag(true)) => write!(out, "{fact}"),
            (EQUAL, Fact::Flag(false)) => write!(out, "not {fact}"),
            ((sign, _), _) => write!(out, "{fact} {sign} {value}"),
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

impl From<bool> for Fact {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<&'static str> for Fact {
    fn from(word: &'static str) -> Self {
        Self::Word(word.into())
    }
}

macro_rules! numbers_are_facts {
    ($($type:ty),*) => {$(
        impl From<$type> for Fact {
            fn from(number: $type) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
numbers_are_facts!(i8, u8, i32, u32, i64, usize);
