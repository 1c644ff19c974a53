//! All that is data about a game: its names, its board, its situations and its known faults.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::condition::{Clause, Condition, Fact};
use super::fault::{CRASHES, Fault, KnownFault, Override, REFUSES};
use super::field::{Field, Shape};
use super::layout::{Layout, Notation};
use crate::base::error::{Error, Result, choose};
use crate::base::yaml::tidy;
use crate::engine::{Request, State};

/// A game's names, board, situations and known faults. Parse one from YAML, as
/// `docs/adding-a-game.md` describes.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct GameSchema {
    /// The values of `turn` and `by`. Empty when the players do not take turns.
    pub(crate) sides: Vec<String>,
    #[serde(with = "serde_yaml::with::singleton_map")]
    pub(crate) layout: Layout,
    #[serde(rename = "fields")]
    own_fields: Vec<Field>,
    #[serde(rename = "start")]
    own_start_options: Vec<Field>,
    pub(crate) options: Vec<RuleOption>,
    /// The first is the default.
    pub(crate) presets: Vec<Preset>,
    /// Facts, each of whose values derived scenarios reach in every situation.
    pub(crate) breadth: Vec<String>,
    /// Moves to try besides the legal ones and those that the layout knows.
    pub(crate) odd_moves: Vec<Value>,
    pub(crate) tour: Option<TourPlan>,
    /// In teaching order.
    pub(crate) rules: Vec<Rule>,
    /// The plainest first. Of those in a move, the last says most about it.
    pub(crate) situations: Vec<Situation>,
    pub(crate) faults: Vec<KnownFault>,
    /// For each rule, or `any`: the ways in which a decision goes wrong, in a student's words.
    pub(crate) slips: BTreeMap<String, BTreeMap<String, String>>,
    /// Decisions whose slips guess at how the code works, where others only tell what it does.
    pub(crate) inner: Vec<String>,
    /// Clauses of conditions, in a student's words.
    pub(crate) circumstances: BTreeMap<String, String>,

    /// The layout's, and then the game's own. Without any, a state may hold whatever it likes.
    #[serde(skip)]
    pub(crate) fields: Vec<Field>,
    #[serde(skip)]
    pub(crate) start_options: Vec<Field>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub name: String,
    /// Shown with each failure.
    pub sentence: String,
    /// Sentences for other rule options. The first that applies is used.
    #[serde(default)]
    pub otherwise: Vec<Rewording>,
    /// Further sentences. All that apply are added.
    #[serde(default)]
    pub also: Vec<Rewording>,
    /// `None` for a rule about the move itself.
    pub settles: Option<Sequel>,
}

/// The whole games that stand in for the suite when `set` is waived.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TourPlan {
    pub games: usize,
    /// Moves from the start that lead to situations which chance does not.
    #[serde(default)]
    pub openings: Vec<Vec<Value>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewording {
    pub when: Condition,
    pub sentence: String,
}

/// What a rule decides once the move itself has been made.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sequel {
    Board,
    Turn,
    Winner,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleOption {
    pub name: String,
    pub values: Vec<String>,
    /// The values for which the game's suite was not written, so that scenarios are derived.
    #[serde(default)]
    pub derived: Vec<String>,
    /// Each value is another board.
    #[serde(default)]
    pub resizes: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    pub name: String,
    /// One for each of the game's options, in their order.
    pub values: Vec<String>,
}

/// Something that a rule covers, such as a capture after going round the board.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    pub rule: String,
    pub name: String,
    pub when: Condition,
    /// The rule does nothing here, as it does everywhere in an engine that lacks it.
    #[serde(default, rename = "idle", skip_serializing_if = "std::ops::Not::not")]
    pub is_idle: bool,
    /// Makes one situation for each value of a fact, with its words in place of `{}` in the name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    each: BTreeMap<String, Vec<(String, String)>>,
}

impl GameSchema {
    /// Reads one that comes without Rust types. Nothing there shows which start options two rows of
    /// pits usually have, so it has only those that it lists.
    pub(crate) fn standalone(yaml: &str) -> Result<Self> {
        let mut schema: Self = tidy(yaml.to_owned()).parse().map_err(Error::new)?;
        if let Layout::Rows(_) = schema.layout {
            schema.start_options.clone_from(&schema.own_start_options);
        }
        Ok(schema)
    }

    /// What [`Self::standalone`] reads as this schema.
    pub(crate) fn to_standalone(&self) -> Value {
        let mut schema = self.clone();
        if let Layout::Rows(_) = schema.layout {
            schema.own_start_options.clone_from(&self.start_options);
        }
        serde_json::to_value(schema).unwrap_or_default()
    }

    pub(crate) fn is_free(&self) -> bool {
        self.fields.is_empty()
    }

    /// Every layout has plain moves.
    pub(crate) fn allows_mapping_as_move(&self) -> bool {
        matches!(self.layout, Layout::Free)
    }

    /// The start options of a usual game.
    pub(crate) fn usual_options(&self) -> State {
        Field::defaults(&self.start_options)
    }

    pub(crate) fn usual_start(&self) -> Request {
        Request::Start(self.usual_options())
    }

    pub(crate) fn side_names(&self) -> Vec<&str> {
        self.sides.iter().map(String::as_str).collect()
    }

    pub(crate) fn rule_names(&self) -> Vec<&str> {
        self.rules.iter().map(|rule| &*rule.name).collect()
    }

    pub(crate) fn rule(&self, name: &str) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.name == name)
    }

    /// Sorts rules into teaching order.
    pub(crate) fn rule_rank(&self, rule: &str) -> usize {
        self.rules.iter().position(|known| known.name == rule).unwrap_or(usize::MAX)
    }

    /// The other of two sides. Anything else, such as `draw` or null, stays as it is.
    pub(crate) fn other_side(&self, side: &Value) -> Value {
        match &self.sides[..] {
            [first, second] if side == first => Value::from(&**second),
            [first, second] if side == second => Value::from(&**first),
            _ => side.clone(),
        }
    }

    /// Reads `ID` or `ID@SIDE`.
    pub(crate) fn fault(&'static self, text: &str) -> Result<Fault> {
        let (id, seat) = text.split_once('@').map_or((text, None), |(id, seat)| (id, Some(seat)));
        let seat = seat.map(|seat| choose("side", seat, &self.side_names())).transpose()?;
        if id.contains(['=', '.']) {
            let misread = |why| Error::new(format!("`{id}` spells out no fault: {why}"));
            let mut change = Override::from_id(id).map_err(misread)?;
            if !self.slips.is_empty() {
                change.decision = choose("decision", &change.decision, &self.decisions())?.into();
            }
            return Ok(Fault::inferred(change, seat));
        }
        let ids: Vec<_> = self.faults.iter().map(|known| &*known.id).collect();
        let id = choose("fault", id, &ids)?;
        let known = self.faults.iter().find(|known| known.id == id);
        Ok(Fault::catalogued(known.expect("the id was chosen among these"), seat))
    }

    /// All that a diagnosis can name, in a game that lists its slips.
    fn decisions(&self) -> Vec<&str> {
        let slips = self.slips.values().flat_map(BTreeMap::keys);
        let faults = self.faults.iter().flat_map(|known| &known.overrides);
        let all = slips
            .filter_map(|slip| slip.split(' ').next())
            .chain(faults.map(|change| &*change.decision))
            .chain(self.options.iter().map(|option| &*option.name))
            .chain([CRASHES, REFUSES]);
        all.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(crate) fn with_notation(mut self, notation: Notation) -> Self {
        if let Layout::Grid(grid) = &mut self.layout {
            grid.notation = Some(notation);
            self.fields.splice(..1, self.layout.board().fields());
        }
        self
    }

    /// Works out what follows from the parts that are written.
    fn derive(&mut self) -> Result<()> {
        self.layout.seat(&self.sides)?;
        let board = self.layout.board();
        let own = |field: &Field| Field { is_required: field.default.is_none(), ..field.clone() };
        self.fields = board.fields().into_iter().chain(self.own_fields.iter().map(own)).collect();
        self.start_options = [board.start_options(), self.own_start_options.clone()].concat();
        if !self.fields.is_empty() && !self.sides.is_empty() {
            let results = [&self.sides[..], &["draw".to_owned()]].concat();
            self.fields.push(Field::required("turn", Shape::WordOrNull(self.sides.clone())));
            self.fields.push(Field::with_default("winner", Shape::WordOrNull(results), ()));
        }
        self.situations = self.situations.iter().flat_map(Situation::spelt_out).collect();
        Ok(())
    }

    fn check(&self) -> Result<()> {
        let situations = self.situations.iter().map(|situation| &situation.rule);
        let slips = self.slips.keys().filter(|rule| *rule != "any");
        let mut named = situations.chain(self.faults.iter().map(|fault| &fault.rule)).chain(slips);
        for change in self.slips.values().flat_map(BTreeMap::keys) {
            Override::try_from(change.clone()).map_err(Error::new)?;
        }
        for decision in &self.inner {
            choose("decision", decision, &self.decisions())?;
        }
        if let Some(rule) = named.find(|rule| self.rule(rule).is_none()) {
            return Err(Error::unknown("rule", rule, &self.rule_names()));
        }
        let fits = |preset: &Preset| {
            let mut pairs = self.options.iter().zip(&preset.values);
            preset.values.len() == self.options.len()
                && pairs.all(|(option, value)| option.values.contains(value))
        };
        if self.presets.iter().all(fits) && (self.options.is_empty() || !self.presets.is_empty()) {
            return Ok(());
        }
        Err(Error::new("options need a preset, and a preset needs one value of each option"))
    }
}

impl Rule {
    /// In words, where `holds` tells which conditions the rule options meet.
    pub fn worded(&self, holds: impl Fn(&Condition) -> bool) -> String {
        let first = self.otherwise.iter().find(|other| holds(&other.when));
        let further = self.also.iter().filter(|more| holds(&more.when)).map(|more| &*more.sentence);
        let first = first.map_or(&*self.sentence, |other| &other.sentence);
        [first].into_iter().chain(further).collect::<Vec<_>>().join(" ")
    }
}

impl Situation {
    fn spelt_out(&self) -> Vec<Self> {
        let Some((fact, values)) = self.each.first_key_value() else { return vec![self.clone()] };
        let one = |(value, words): &(String, String)| Self {
            is_idle: self.is_idle,
            rule: self.rule.clone(),
            name: self.name.replace("{}", words),
            when: self.when.clone().and(&Clause::new(fact, "=", Fact::read(value))),
            each: BTreeMap::new(),
        };
        values.iter().map(one).collect()
    }
}

impl FromStr for GameSchema {
    type Err = String;

    fn from_str(yaml: &str) -> Result<Self, String> {
        serde_yaml::from_str(yaml).map_err(|error| error.to_string())
    }
}

impl<'de> Deserialize<'de> for GameSchema {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut schema = Self::deserialize(input)?;
        let checked = schema.derive().and_then(|()| schema.check());
        checked.map(|()| schema).map_err(|error| de::Error::custom(error.brief()))
    }
}

impl Serialize for GameSchema {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, output)
    }
}
