//! A class without a server: an assignment goes out as a link, and each learner's hand-in comes back as a code.
//! `docs/formats.md` describes the formats.

pub mod assignment;
pub mod code;
pub mod encoding;
pub mod hand_in;
pub mod roster;
#[cfg(test)]
pub mod tests;
pub mod work_log;

/// A name or a title as one line of at most `max_length` characters. It cannot reverse the text that follows it.
pub fn one_line(text: &str, max_length: usize) -> String {
    let sets_direction = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || sets_direction(c));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(max_length).collect::<String>().trim_end().into()
}
