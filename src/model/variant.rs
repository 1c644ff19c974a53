//! The rule set of a run: a preset, with some of its options overridden.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::condition::Fact;
use super::schema::{GameSchema, Preset};
use crate::base::error::{Error, Result, choose};
use crate::base::text::canonical;
use crate::engine::protocol::Hello;

/// Each has a suite of its own.
const MOST_READINGS: usize = 32;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Variant {
    /// As `--rules` takes it: `classroom,capture=always`.
    pub name: String,
    /// Where there are readings, the one in force.
    pub options: BTreeMap<String, String>,
    /// The options that may have any of several values.
    pub readings: BTreeMap<String, Vec<String>>,
}

impl Variant {
    /// Reads what `--rules` takes. Empty text is the default preset.
    pub fn parse(schema: &GameSchema, text: &str) -> Result<Self> {
        let mut parts = text.split(',').map(str::trim).filter(|part| !part.is_empty()).peekable();
        let preset = parts.next_if(|part| !part.contains('='));
        let mut variant = Self::preset(schema, preset)?;
        for part in parts {
            let Some((option, value)) = part.split_once('=') else {
                let message = format!("`{part}` is not of the form OPTION=VALUE");
                return Err(Error::new(message)
                    .help("give one preset first, then overrides: PRESET,OPTION=VALUE"));
            };
            variant = variant.with_any(schema, option.trim(), value)?;
        }
        if variant.readings.values().fold(1_usize, |all, one| all.saturating_mul(one.len()))
            > MOST_READINGS
        {
            let message = format!("these readings make over {MOST_READINGS} rule sets");
            return Err(Error::new(message).help("settle one of the options"));
        }
        Ok(variant)
    }

    /// `values` has a bar between readings.
    fn with_any(mut self, schema: &GameSchema, option: &str, values: &str) -> Result<Self> {
        let option = schema.option_name(option)?;
        let values = values.split('|').map(|value| schema.option_value(option, value.trim()));
        let (mut values, mut seen) = (Error::collect(values)?, BTreeSet::new());
        values.retain(|value| seen.insert(*value));
        if values.len() == 1 && !self.readings.contains_key(option) {
            return self.with(schema, option, values[0]);
        }
        if schema.size_option() == Some(option) {
            let message = format!("`{option}` cannot have readings: each value is another board");
            return Err(Error::new(message).help("choose one value"));
        }
        self.name = format!("{},{option}={}", self.name, values.join("|"));
        self.options.insert(option.to_owned(), values[0].to_owned());
        self.readings.insert(option.to_owned(), values.into_iter().map(str::to_owned).collect());
        self.readings.retain(|_, values| values.len() > 1);
        Ok(self)
    }

    fn preset(schema: &GameSchema, name: Option<&str>) -> Result<Self> {
        let names: Vec<_> = schema.presets.iter().map(|preset| &*preset.name).collect();
        let name = match name {
            None => names.first().copied().unwrap_or("default"),
            Some(name) if schema.is_free() => name,
            Some(name) if schema.rule(&canonical(name)).is_some() => {
                let help = format!(
                    "`{name}` is a rule, which `--rule` selects. The presets are: {}",
                    names.join(", ")
                );
                return Err(Error::unknown("preset", name, &names).help(help));
            }
            Some(name) => {
                choose("preset", name, if names.is_empty() { &["default"] } else { &names })?
            }
        };
        let values = schema
            .presets
            .iter()
            .filter(|preset| preset.name == name)
            .flat_map(|preset| &preset.values);
        let options = schema.options.iter().zip(values);
        let options = options.map(|(option, value)| (option.name.to_owned(), (*value).to_owned()));
        Ok(Self { name: name.to_owned(), options: options.collect(), ..Self::default() })
    }

    pub fn with(mut self, schema: &GameSchema, option: &str, value: &str) -> Result<Self> {
        let option = schema.option_name(option)?;
        let value = schema.option_value(option, value)?;
        if self.get(option) != value {
            self.name = format!("{},{option}={value}", self.name);
            self.options.insert(option.to_owned(), value.to_owned());
        }
        Ok(self)
    }

    pub fn get(&self, option: &str) -> &str {
        self.options.get(option).map_or("", String::as_str)
    }

    /// An option, as conditions see it.
    pub fn fact<'a>(&self, option: &str) -> Option<Cow<'a, Fact>> {
        self.options.get(option).map(|value| Cow::Owned(Fact::read(value)))
    }

    /// Every rule set that the readings allow, the first values first. They keep this name.
    pub fn each_reading(&self) -> Vec<Self> {
        self.combinations(self.readings.iter())
    }

    /// Every combination of options on the same board, with no name.
    pub fn relatives(&self, schema: &GameSchema) -> Vec<Self> {
        let options = schema.options.iter().filter(|option| !option.resizes);
        let bare = Self { options: self.options.clone(), ..Self::default() };
        bare.combinations(options.map(|option| (&option.name, &option.values)))
    }

    fn combinations<'a>(
        &self,
        choices: impl Iterator<Item = (&'a String, &'a Vec<String>)>,
    ) -> Vec<Self> {
        choices.fold(vec![self.clone()], |variants, (option, values)| {
            let each =
                |variant: Self| values.iter().map(move |value| variant.setting(option, value));
            variants.into_iter().flat_map(each).collect()
        })
    }

    /// With one option changed, and not the name.
    pub fn setting(&self, option: &str, value: &str) -> Self {
        let mut changed = self.clone();
        changed.options.insert(option.to_owned(), value.to_owned());
        changed
    }

    /// The readings in force, as `--rules` takes them. `None` where there is no choice.
    pub fn reading(&self) -> Option<String> {
        let values = self.readings.keys().map(|option| format!("{option}={}", self.get(option)));
        (!self.readings.is_empty()).then(|| values.collect::<Vec<_>>().join(","))
    }

    pub fn hello(&self, game: &str) -> Hello {
        let preset = self.name.split(',').next().unwrap_or_default();
        Hello { game: game.to_owned(), rules: preset.to_owned(), options: self.options.clone() }
    }

    /// The shortest name for these options, so that two spellings of one rule set share it.
    pub fn shortest_name(&self, schema: &GameSchema) -> String {
        let from = |preset: &Preset| {
            let pairs = schema.options.iter().zip(&preset.values);
            let changed = pairs.filter(|(option, value)| self.get(&option.name) != **value);
            let overrides =
                changed.map(|(option, _)| format!("{}={}", option.name, self.get(&option.name)));
            [preset.name.to_owned()].into_iter().chain(overrides).collect::<Vec<_>>()
        };
        let shortest = schema.presets.iter().map(from).min_by_key(Vec::len);
        shortest.map_or_else(|| self.name.clone(), |parts| parts.join(","))
    }
}

impl GameSchema {
    pub(crate) fn size_option(&self) -> Option<&str> {
        self.options.iter().find(|option| option.resizes).map(|option| &*option.name)
    }

    /// In the default preset.
    pub(crate) fn usual_value(&self, option: &str) -> &str {
        let at = self.options.iter().position(|known| known.name == option);
        at.and_then(|at| self.presets.first()?.values.get(at)).map_or("", String::as_str)
    }

    pub(crate) fn option_name<'a>(&'a self, name: &'a str) -> Result<&'a str> {
        let names: Vec<_> = self.options.iter().map(|option| &*option.name).collect();
        if self.is_free() { Ok(name) } else { choose("option", name, &names) }
    }

    pub(crate) fn option_value<'a>(&'a self, option: &str, value: &'a str) -> Result<&'a str> {
        let known = self.options.iter().find(|known| known.name == option);
        known.map_or(Ok(value), |known| {
            let values: Vec<_> = known.values.iter().map(String::as_str).collect();
            choose(&format!("value for `{option}`:"), value, &values)
        })
    }
}
