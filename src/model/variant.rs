//! The rule set of a run: a preset, with some of its options overridden.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::condition::Fact;
use super::schema::{GameSchema, Preset};
use crate::base::error::{Error, Result, choose};
use crate::base::text::canonical;
use crate::engine::protocol::Hello;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Variant {
    /// As `--rules` takes it: `classroom,capture=always`.
    pub name: String,
    pub options: BTreeMap<String, String>,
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
            variant = variant.with(schema, option.trim(), value.trim())?;
        }
        Ok(variant)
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
        Ok(Self { name: name.to_owned(), options: options.collect() })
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

    /// Every combination of the game's options.
    pub fn all(schema: &GameSchema) -> Vec<Self> {
        schema.options.iter().fold(
            Self::parse(schema, "").into_iter().collect(),
            |variants: Vec<Self>, option| {
                let pairs = variants
                    .iter()
                    .flat_map(|variant| option.values.iter().map(move |value| (variant, value)));
                pairs
                    .filter_map(|(variant, value)| {
                        variant.clone().with(schema, &option.name, value).ok()
                    })
                    .collect()
            },
        )
    }

    pub fn hello(&self, game: &str) -> Hello {
        Hello { game: game.to_owned(), rules: self.name.clone(), options: self.options.clone() }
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
