//! Links. All that one holds is in its fragment, which reaches no server. `docs/sharing.md` describes the format.

mod list;
mod packing;
pub mod secrets;
#[cfg(test)]
mod tests;
mod ways;

use std::fmt;

pub use list::{Entry, List};
pub use ways::Ways;

use super::save::{Save, Unreadable};
use crate::course::Custom;

const VERSION: u64 = 1;
const MOST_BYTES: usize = crate::api::limits::MOST_ADDED_BYTES;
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
            Fault::TooLarge => write!(f, "It inflates past the limit of {} MiB.", MOST_BYTES >> 20),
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

/// The fragment of the link in a pasted text, without the line breaks that mail puts in.
pub fn fragment_in(text: &str) -> Option<String> {
    let (address, rest) = text.trim_start_matches('\u{feff}').trim().split_once("#/")?;
    (!address.contains(char::is_whitespace)).then(|| format!("#/{}", rest.split_whitespace().collect::<String>()))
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
    let text = packing::unpack(whole(data, length.parse().map_err(|_| Fault::Damaged)?)?, MOST_BYTES)?;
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
