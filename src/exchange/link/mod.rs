//! Links. All that one holds is in its fragment, which reaches no server. `docs/formats.md` describes the format.

mod channels;
mod list;
mod packing;
pub mod redacted;
#[cfg(test)]
mod tests;

use std::fmt;

pub use channels::Ways;
pub use list::{Entry, List};

use super::save::{Save, Unreadable};
use crate::course::Custom;

const VERSION: u64 = 1;
const MAX_BYTES: usize = crate::api::limits::MAX_ADDED_BYTES;
const START: &str = "#/s/";
/// Chat apps take a last `-` or `_` for punctuation.
const END: char = 'z';
const ELLIPSIS: &str = "%E2%80%A6";

pub enum Shared {
    Scene(Box<Save>),
    /// With the place to open it at: nothing, `STEP` or `STEP/PART`.
    Lesson(Custom, String),
    List(List),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// How many characters of its data are there and how many should be, if that much is left.
    CutShort(Option<(usize, usize)>),
    Damaged,
    Newer,
    TooLarge,
    /// The link is whole, but what it holds is refused. A sentence.
    Refused(String),
}

impl Fault {
    pub fn headline(&self) -> &'static str {
        match self {
            Fault::CutShort(_) => "This link was cut short",
            Fault::Damaged => "This link is damaged",
            Fault::Newer => "This link comes from a newer Lunch Rush",
            Fault::TooLarge => "This link holds too much",
            Fault::Refused(_) => "This link cannot be opened",
        }
    }
}

/// Follows the headline.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::CutShort(counts) => {
                counts.map_or(Ok(()), |(has, needs)| write!(f, "Only {has} of its {needs} characters arrived. "))?;
                f.write_str("Chat apps do that to long links. Copy the whole of it, or ask the sender for a file.")
            }
            Fault::Damaged => {
                f.write_str("Some of its characters were changed on the way. Ask the sender for it again.")
            }
            Fault::Newer => f.write_str("Reload the page to update, or open the link on the site where it was made."),
            Fault::TooLarge => write!(f, "It inflates past the limit of {} MiB.", MAX_BYTES >> 20),
            Fault::Refused(why) => f.write_str(why),
        }
    }
}

pub fn write(kind: &str, text: &str) -> String {
    let data = packing::pack(text);
    format!("{START}{VERSION}/{kind}/{}/{data}{END}", data.len())
}

/// `save` is the text of one.
pub fn scene_link(save: &str) -> String {
    write("scene", save)
}

pub fn lesson_link(text: &str) -> String {
    write("lesson", text)
}

/// The fragment of the link in a pasted message, without the line breaks that mail puts in. A lesson is no message,
/// whatever links it holds.
pub fn fragment_in(text: &str) -> Option<String> {
    let is_field = |line: &str| {
        let line = line.trim_start_matches(['\u{feff}', ' ', '{', '"']);
        line.strip_prefix("format").is_some_and(|rest| rest.starts_with([':', '"']))
    };
    if text.lines().any(is_field) {
        return None;
    }
    let mut words = text[text.find("#/")?..].split_whitespace();
    let mut fragment = words.next()?.to_string();
    while lacks_data(&fragment) {
        let Some(word) = words.next() else { break };
        fragment += word;
    }
    Some(without_punctuation(&fragment).into())
}

/// Whether it is a link that holds data, and ends before that data does.
fn lacks_data(fragment: &str) -> bool {
    let Some(rest) = fragment.strip_prefix(START) else { return false };
    match rest.splitn(4, '/').collect::<Vec<_>>()[..] {
        [_, _, length, data] => length.parse().is_ok_and(|length: usize| data.len() <= length),
        _ => true,
    }
}

/// A fragment without the punctuation of the sentence around its link. A browser has escaped some of that.
pub fn without_punctuation(mut fragment: &str) -> &str {
    // An ellipsis in the data tells that the link was cut.
    if lacks_data(fragment) || fragment.ends_with(ELLIPSIS) && fragment.starts_with(START) {
        return fragment;
    }
    loop {
        fragment = fragment.trim_end_matches(|last: char| !last.is_ascii_alphanumeric() && !"-/#".contains(last));
        match fragment.rsplit_once('%') {
            Some((rest, escape)) if escape.len() == 2 => fragment = rest,
            _ => return fragment,
        }
    }
}

/// Reads a whole fragment that starts with `#/s/`.
pub fn read(fragment: &str) -> Result<Shared, Fault> {
    let unwrapped = ["%20", "%0A", "%0D"].iter().fold(fragment.to_string(), |text, gap| text.replace(gap, ""));
    let mut parts = unwrapped.strip_prefix(START).unwrap_or_default().splitn(5, '/');
    let mut next = || parts.next().filter(|part| !part.is_empty()).ok_or(Fault::CutShort(None));
    match next()?.parse::<u64>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(Fault::Newer),
        _ => return Err(Fault::Damaged),
    }
    let (kind, length, data) = (next()?, next()?, next()?);
    let text = packing::unpack(whole(data, length.parse().map_err(|_| Fault::Damaged)?)?, MAX_BYTES)?;
    match kind {
        "scene" => Save::read(&text).map(Box::new).map(Shared::Scene).map_err(|why| match why {
            Unreadable::Newer(_) => Fault::Newer,
            why => Fault::Refused(format!("Its scene {why}.")),
        }),
        "lesson" => Ok(Shared::Lesson(lesson_in(&text)?, next().unwrap_or_default().into())),
        "list" => List::read(&text).map(Shared::List),
        _ => Err(Fault::Damaged),
    }
}

fn lesson_in(text: &str) -> Result<Custom, Fault> {
    Custom::read(text).map_err(|why| Fault::Refused(format!("A lesson in it is refused: {why}.")))
}

/// The first `length` characters. What follows them may be the end of a sentence.
fn whole(data: &str, length: usize) -> Result<&str, Fault> {
    let sound = data.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    match data.get(..length) {
        Some(data) if sound >= length => Ok(data),
        _ if data.len() > length && data.ends_with(END) && !data.contains(ELLIPSIS) => Err(Fault::Damaged),
        _ => Err(Fault::CutShort(Some((sound, length)))),
    }
}
