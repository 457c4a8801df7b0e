//! Parses invalid YAML again, with the first line indented or with a stray dash removed.

use crate::{
    api::Json,
    manifest::{ReadError, read_value},
    paste::{
        Source,
        line::{self, indent},
    },
};

pub struct Retried {
    pub text: String,
    pub tree: Json,
    /// The line of the text that had a dash too many.
    pub dash: Option<usize>,
}

pub fn retry(text: &str, error: &ReadError) -> Option<Retried> {
    let lines = Source::new("", text);
    let parse_with_line = |number: usize, new: String, dash: Option<usize>| {
        let text = format!("{}{new}\n{}", &lines.text[..lines.start(number)], &lines.text[lines.start(number + 1)..]);
        Some(Retried { tree: read_value(&text).ok()?, text, dash })
    };
    let without_dash = || {
        let number = error.line?;
        let (margin, content) = lines.line(number).split_at(indent(lines.line(number)));
        // Without its dash, a real item would become fields of the item before it.
        let rest = line::item(content)
            .filter(|rest| line::field(rest).is_none_or(|(name, _)| !matches!(name, "key" | "name")))?;
        ["", "  "].iter().find_map(|gap| parse_with_line(number, format!("{margin}{gap}{rest}"), Some(number)))
    };
    // Copied text often lacks the indentation of its first line.
    let with_margin = || {
        let rest = (2..=lines.line_count()).map(|number| lines.line(number)).filter(|line| !line.trim().is_empty());
        let margin = rest.map(indent).min().filter(|margin| *margin > indent(lines.line(1)) + 2)?;
        parse_with_line(1, format!("{}{}", " ".repeat(margin), lines.line(1).trim_start()), None)
    };
    with_margin().or_else(without_dash)
}
