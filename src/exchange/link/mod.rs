//! Links. All that one holds is in its fragment, which reaches no server. `docs/formats.md` describes the format.
//!
//! ```text
//! #/s/VERSION/KIND/LENGTH/DATAz[/PLACE]
//! ```
//!
//! `KIND` is `scene`, `lesson`, `list`, `assignment`, `service` or `rush`. `DATA` is the packed text, `LENGTH` its
//! number of characters, and `z` the end mark. Only a lesson has a `PLACE`.

mod channels;
mod list;
mod packing;
pub mod redacted;
mod results;
#[cfg(test)]
mod tests;

use std::fmt;

pub use channels::Channels;
pub use list::{Entry, List};
pub use results::{RushResult, ServiceResult};

use super::{
    class::assignment::Assignment,
    save::{Save, Unreadable},
};
use crate::{
    course::Custom,
    task,
    text::{Message, msg},
};

const VERSION: u64 = 1;
const MAX_UNPACKED_BYTES: usize = crate::api::limits::MAX_ADDED_BYTES;
const START: &str = "#/s/";
pub const ASSIGNMENT_START: &str = "#/s/1/assignment/";
/// Follows the data, because chat apps drop a `-` or `_` at the end of a link as punctuation.
const END: char = 'z';
/// `…` as it stands in an address. Chat apps put it where they cut a link.
const ELLIPSIS: &str = "%E2%80%A6";

pub enum Shared {
    Scene(Box<Save>),
    Lesson {
        custom: Custom,
        /// Where to open it: empty, `STEP` or `STEP/PART`.
        place: String,
    },
    List(List),
    Assignment(Assignment),
    Service(ServiceResult),
    Rush(RushResult),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    CutBeforeData,
    CutInData {
        arrived: usize,
        length: usize,
    },
    Damaged,
    Newer,
    TooLarge,
    /// The link is whole, but what it holds is refused. A sentence.
    Refused(Message),
}

impl Fault {
    pub fn headline(&self) -> Message {
        match self {
            Fault::CutBeforeData | Fault::CutInData { .. } => msg!("share-link-cut"),
            Fault::Damaged => msg!("share-link-damaged"),
            Fault::Newer => msg!("share-link-newer"),
            Fault::TooLarge => msg!("share-link-too-large"),
            Fault::Refused(_) => msg!("share-link-refused"),
        }
    }

    /// The sentences that follow the headline.
    pub fn message(&self) -> Message {
        match self {
            Fault::CutBeforeData => msg!("share-link-cut-advice"),
            Fault::CutInData { arrived, length } => {
                msg!("share-link-cut-counts", arrived, length).then(msg!("share-link-cut-advice"))
            }
            Fault::Damaged => msg!("share-link-damaged-advice"),
            Fault::Newer => msg!("share-link-newer-advice"),
            Fault::TooLarge => msg!("share-link-limit", max = MAX_UNPACKED_BYTES >> 20),
            Fault::Refused(why) => why.clone(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

pub fn write(kind: &str, text: &str) -> String {
    task::block_on(writing(kind, text))
}

async fn writing(kind: &str, text: &str) -> String {
    let data = packing::pack(text).await;
    format!("{START}{VERSION}/{kind}/{}/{data}{END}", data.len())
}

/// `save` is the text of a save.
pub async fn scene_link(save: &str) -> String {
    writing("scene", save).await
}

pub fn lesson_link(text: &str) -> String {
    write("lesson", text)
}

pub fn assignment_link(text: &str) -> String {
    write("assignment", text)
}

/// The fragment of the link in a pasted message, without the line breaks that mail puts in. `None` for a lesson's
/// text, even if that holds a link.
pub fn fragment_in(text: &str) -> Option<String> {
    // Every lesson has a `format` field: `format:` in YAML, `"format"` in JSON.
    let is_format_field = |line: &str| {
        let line = line.trim_start_matches(['\u{feff}', ' ', '{', '"']);
        line.strip_prefix("format").is_some_and(|rest| rest.starts_with([':', '"']))
    };
    if text.lines().any(is_format_field) {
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
        // `length` does not count the end mark, so whole data is longer than it.
        [_version, _kind, length, data] => length.parse().is_ok_and(|length: usize| data.len() <= length),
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
    task::block_on(reading(fragment.into()))
}

/// `read` as a task that the page can pause.
pub async fn reading(fragment: String) -> Result<Shared, Fault> {
    let unwrapped = ["%20", "%0A", "%0D"].iter().fold(fragment, |text, gap| text.replace(gap, ""));
    let mut parts = unwrapped.strip_prefix(START).unwrap_or_default().splitn(5, '/');
    let mut required_part = || parts.next().filter(|part| !part.is_empty()).ok_or(Fault::CutBeforeData);
    match required_part()?.parse::<u64>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(Fault::Newer),
        _ => return Err(Fault::Damaged),
    }
    let kind = required_part()?;
    let length = required_part()?;
    let data = required_part()?;
    let place = parts.next().unwrap_or_default();
    let length = length.parse().map_err(|_| Fault::Damaged)?;
    let text = packing::unpack(checked_data(data, length)?, MAX_UNPACKED_BYTES).await?;
    match kind {
        "scene" => Ok(Shared::Scene(Box::new(read_scene(&text).await?))),
        "lesson" => Ok(Shared::Lesson { custom: read_lesson(&text)?, place: place.into() }),
        "list" => List::read(&text).map(Shared::List),
        "assignment" => Assignment::read(&text).map(Shared::Assignment),
        "service" => ServiceResult::read(&text).map(Shared::Service),
        "rush" => RushResult::read(&text).map(Shared::Rush),
        _ => Err(Fault::Damaged),
    }
}

async fn read_scene(text: &str) -> Result<Save, Fault> {
    Save::reading(text).await.map_err(|why| match why {
        Unreadable::Newer(_) => Fault::Newer,
        Unreadable::Damaged(_) => Fault::Refused(why.message(msg!("share-subject-its-scene"))),
    })
}

fn read_lesson(text: &str) -> Result<Custom, Fault> {
    Custom::read(text).map_err(|why| Fault::Refused(msg!("share-link-lesson-refused", why = why)))
}

/// The first `length` characters, if they are all base64. What follows them may be the end of a sentence.
fn checked_data(data: &str, length: usize) -> Result<&str, Fault> {
    let valid = data.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    if valid >= length {
        return Ok(&data[..length]);
    }
    // If the data is all there and no app has shortened it, the stray character is damage and not a cut.
    let reaches_end_mark = data.len() > length && data.ends_with(END);
    let was_shortened = data.contains(ELLIPSIS);
    Err(if reaches_end_mark && !was_shortened { Fault::Damaged } else { Fault::CutInData { arrived: valid, length } })
}
