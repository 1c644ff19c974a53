//! What a value without quotes stands for.

use serde_json::Number;

use super::Kind;

/// `None` if it is just text.
pub fn meaning(text: &str) -> Option<Kind> {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Some(Kind::Null),
        "true" | "True" | "TRUE" => Some(Kind::Bool(true)),
        "false" | "False" | "FALSE" => Some(Kind::Bool(false)),
        _ => number(text).map(Kind::Number),
    }
}

fn number(text: &str) -> Option<Number> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (digits, radix) = match unsigned.as_bytes() {
        [b'0', b'x', ..] => (&unsigned[2..], 16),
        [b'0', b'o', ..] => (&unsigned[2..], 8),
        [b'0', b'b', ..] => (&unsigned[2..], 2),
        // `007` may be a student number, and some programs would take it for octal.
        [b'0', rest @ ..] if !rest.is_empty() && rest.iter().all(u8::is_ascii_digit) => {
            return None;
        }
        _ => (unsigned, 10),
    };
    match i128::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with(['+', '-'])) {
        Some(size) => {
            let whole = if text.starts_with('-') { -size } else { size };
            Number::from_i128(whole).or_else(|| Number::from_f64(whole as f64))
        }
        None => Number::from_f64(text.parse().ok()?),
    }
}
