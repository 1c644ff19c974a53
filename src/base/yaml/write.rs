//! Values as YAML that reads back the same.

use serde_json::Value;

/// A value on one line: `[1, 2]`, `south`, `{move: 3}`.
pub fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Object(entries) => {
            let entry =
                |(key, value): (&String, &Value)| format!("{}: {}", scalar(key), inline(value));
            format!("{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

/// Text, quoted only where it could be taken for anything else.
pub fn scalar(text: &str) -> String {
    let simple = text.starts_with(char::is_alphabetic)
        && !text.ends_with(' ')
        && text.chars().all(|letter| letter.is_alphanumeric() || " -_'./".contains(letter));
    let keyword =
        ["null", "true", "false", "yes", "no", "on", "off"].contains(&&*text.to_lowercase());
    if simple && !keyword {
        return text.to_owned();
    }
    // JSON strings are YAML, but for a few characters that YAML wants escaped.
    let escape = |letter: char| match letter {
        '\u{7f}'..='\u{a0}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    Value::from(text).to_string().chars().map(escape).collect()
}
