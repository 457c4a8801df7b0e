//! What an unquoted YAML word means to kubectl, which follows YAML 1.1: `yes` is a boolean and `010` is 8.

use crate::api::Json;

pub fn resolve(word: &str) -> Json {
    match word {
        "" | "~" | "null" | "Null" | "NULL" => Json::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => true.into(),
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => false.into(),
        _ if word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) => {
            number(&word.replace('_', "")).unwrap_or_else(|| word.into())
        }
        _ => word.into(),
    }
}

pub fn is_text(word: &str) -> bool {
    matches!(resolve(word), Json::Str(_))
}

fn number(word: &str) -> Option<Json> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    let prefixed = [("0x", 16), ("0X", 16), ("0o", 8), ("0b", 2), ("0", 8), ("", 10)];
    let whole = prefixed.into_iter().find_map(|(prefix, radix)| {
        let rest = digits.strip_prefix(prefix).filter(|rest| !rest.starts_with(['+', '-']))?;
        i64::from_str_radix(rest, radix).ok()
    });
    if let Some(whole) = whole {
        return Some(Json::Int(if word.starts_with('-') { -whole } else { whole }));
    }
    // Rust would also take `inf` and `nan`, which are no JSON numbers.
    word.parse::<f64>().ok().filter(|number| number.is_finite()).map(Json::from)
}
