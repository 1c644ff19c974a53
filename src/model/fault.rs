//! A fault is data: a decision of the rules, overridden when some facts hold.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::condition::{Condition, Fact};

/// The last decision about every request, with all of its facts. Only a fault makes it true.
pub const CRASHES: &str = "crashes";
/// Whether a move that the rules do not allow is reported as refused.
pub const REFUSES: &str = "refuses";

/// How an id spells an override, so that no shell or list takes it apart.
const SPELLINGS: [(&str, &str); 6] = [
    (" = ", "="),
    (" >= ", ".at-least."),
    (" <= ", ".at-most."),
    (" != ", ".is-not."),
    (" += ", ".plus."),
    (" ", "."),
];

/// `captures = false if wrapped`, or `cards-needed += 1`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Override {
    /// Or the name of a rule option.
    pub decision: String,
    pub effect: Effect,
    pub condition: Condition,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// A word that names a fact stands for that fact.
    Set(Fact),
    Add(i64),
}

/// A mistake in a student's words: one that real engines make, or one that was inferred.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownFault {
    pub id: String,
    /// The rule that it breaks.
    pub rule: String,
    /// The rule options under which its words are true.
    #[serde(default)]
    pub only: Condition,
    /// Where several apply to one decision, the first counts.
    pub overrides: Vec<Override>,
    /// What the student did, addressed to them.
    pub symptom: String,
    /// Where to look, without giving away code.
    pub hint: String,
}

#[derive(Clone)]
pub struct Fault {
    /// Borrowed from the game's catalogue, or made for one engine.
    pub known: Cow<'static, KnownFault>,
    /// The one side whose moves it affects, or `None` for all.
    pub seat: Option<&'static str>,
}

impl Override {
    /// `captures=false.if.last-pit=6`
    pub fn id(&self) -> String {
        let spell = |text: String, (plain, spelt): &(&str, &str)| text.replace(plain, spelt);
        SPELLINGS.iter().fold(self.clone().into(), spell)
    }

    pub fn from_id(id: &str) -> Result<Self, String> {
        let read = |text: String, (plain, spelt): &(&str, &str)| text.replace(spelt, plain);
        SPELLINGS.iter().fold(id.to_owned(), read).try_into()
    }
}

impl Fault {
    pub fn catalogued(known: &'static KnownFault, seat: Option<&'static str>) -> Self {
        Self { known: Cow::Borrowed(known), seat }
    }

    /// One that has no words yet.
    pub fn inferred(change: Override, seat: Option<&'static str>) -> Self {
        let [rule, symptom, hint] = Default::default();
        let (id, only) = (change.id(), Condition::default());
        let known = KnownFault { id, rule, only, overrides: vec![change], symptom, hint };
        Self { known: Cow::Owned(known), seat }
    }

    /// The one override of a fault that is not in the catalogue.
    pub fn inference(&self) -> Option<&Override> {
        matches!(self.known, Cow::Owned(_)).then(|| &self.known.overrides[0])
    }
}

impl KnownFault {
    /// The rule option and value under which this is no fault at all.
    pub fn variant(&self) -> Option<(&str, String)> {
        match &self.overrides[..] {
            [Override { decision, effect: Effect::Set(value), condition }] => {
                condition.is_always().then(|| (&**decision, value.to_string()))
            }
            _ => None,
        }
    }
}

impl TryFrom<String> for Override {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (change, condition) = text.split_once(" if ").unwrap_or((&text, ""));
        let misread =
            || format!("`{change}` is neither `DECISION = VALUE` nor `DECISION += NUMBER`");
        let (decision, effect) = match change.split_whitespace().collect::<Vec<_>>()[..] {
            [decision, "=", value] => (decision, Effect::Set(Fact::read(value))),
            [decision, "+=", step] => (decision, Effect::Add(step.parse().map_err(|_| misread())?)),
            _ => return Err(misread()),
        };
        let condition = condition.to_owned().try_into()?;
        Ok(Self { decision: decision.to_owned(), effect, condition })
    }
}

impl From<Override> for String {
    fn from(Override { decision, effect, condition }: Override) -> Self {
        let change = match effect {
            Effect::Set(value) => format!("{decision} = {value}"),
            Effect::Add(step) => format!("{decision} += {step}"),
        };
        if condition.is_always() {
            change
        } else {
            format!("{change} if {}", Self::from(condition))
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.known.id)?;
        self.seat.map_or(Ok(()), |seat| write!(out, "@{seat}"))
    }
}

#[cfg(test)]
mod tests {
    use super::Override;

    #[rstest::rstest]
    #[case("captures = false if last-pit = 6", "captures=false.if.last-pit=6")]
    #[case(
        "hand += -1 if seeds >= 13 and not wrapped",
        "hand.plus.-1.if.seeds.at-least.13.and.not.wrapped"
    )]
    #[case(
        "ends = true if pit <= 2 or lands != own-pit",
        "ends=true.if.pit.at-most.2.or.lands.is-not.own-pit"
    )]
    fn an_id_is_one_word_that_reads_back(#[case] text: &str, #[case] id: &str) {
        assert_eq!(Override::try_from(text.to_owned()).unwrap().id(), id);
        assert_eq!(String::from(Override::from_id(id).unwrap()), text);
    }
}
