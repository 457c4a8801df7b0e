//! What follows `#/drills/` in an address. `docs/formats.md` describes it.

use std::fmt;

use super::questions::Topic;
use crate::api::fingerprint;

/// The version covers the generators too: any change to what a seed generates needs a new version.
const VERSION: u32 = 1;
const MAX_SEED_LENGTH: usize = 32;
const MAX_QUESTION_NUMBER: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Questions on one topic, or with `None` on all topics.
    Questions(Option<Topic>),
    Exam,
    Rush,
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Mode> {
        let topics = Topic::ALL.into_iter().map(|topic| Mode::Questions(Some(topic)));
        [Mode::Questions(None)].into_iter().chain(topics).chain([Mode::Exam, Mode::Rush])
    }

    pub fn named(id: &str) -> Option<Mode> {
        Mode::all().find(|mode| mode.id() == id)
    }

    pub fn id(self) -> &'static str {
        match self {
            Mode::Questions(topic) => topic.map_or("mixed", Topic::id),
            Mode::Exam => "exam",
            Mode::Rush => "rush",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Mode::Questions(topic) => topic.map_or("A bit of everything", Topic::title),
            Mode::Exam => "Exam practice",
            Mode::Rush => "Rush",
        }
    }
}

/// A seed as a short word, so that a speaker can say it aloud to a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    pub fn read(text: &str) -> Result<Seed, String> {
        let word = text.trim().to_ascii_lowercase();
        let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !is_plain || !(1..=MAX_SEED_LENGTH).contains(&word.len()) {
            return Err(format!("A seed is 1 to {MAX_SEED_LENGTH} letters from a to z, digits or dashes."));
        }
        Ok(Seed(word))
    }

    pub fn from_noise(noise: u32) -> Seed {
        Seed((10_000 + noise % 90_000).to_string())
    }

    pub fn number(&self) -> u32 {
        fingerprint(self.0.as_bytes())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Menu,
    /// The questions that this visitor missed.
    Missed,
    /// Questions at the visitor's own level, or an exam or a game with a fresh seed.
    Own(Mode),
    /// The same for everybody, from the question with this number on.
    Shared(Mode, Seed, u32),
}

impl Link {
    /// Reads a whole fragment, such as `#/drills/1/mixed/4821`.
    pub fn read(fragment: &str) -> Result<Link, String> {
        let damaged = |why: &str| format!("This link is damaged. {why}");
        let mode = |id: &str| {
            let known: Vec<&str> = Mode::all().map(Mode::id).collect();
            Mode::named(id).ok_or_else(|| damaged(&format!("It names none of the drills: {}.", known.join(", "))))
        };
        let parts: Vec<&str> = fragment.trim_start_matches('#').trim_matches('/').split('/').skip(1).collect();
        let version = parts.first().and_then(|version| version.parse::<u64>().ok());
        match (version, &parts[..]) {
            (_, []) => Ok(Link::Menu),
            (_, ["missed"]) => Ok(Link::Missed),
            (None, [id]) => mode(id).map(Link::Own),
            (Some(version), _) if version > VERSION.into() => Err(format!(
                "This link comes from a newer Lunch Rush: it has version {version}, and this one reads version \
                 {VERSION}. Reload the page, or open the link on the site where it was made."
            )),
            (Some(1), [_, id, seed, rest @ ..]) => {
                let number = match rest {
                    [] => Some(1),
                    [number] => number.parse().ok().filter(|number| (1..=MAX_QUESTION_NUMBER).contains(number)),
                    _ => None,
                };
                let mode = mode(id)?;
                let seed = Seed::read(seed).map_err(|why| damaged(&why))?;
                let number = number.ok_or_else(|| damaged("Only a question's number may follow the seed."))?;
                Ok(Link::Shared(mode, seed, number))
            }
            (Some(1), _) => {
                Err("This link was cut short. It needs a version, a drill and a seed, as in #/drills/1/mixed/4821."
                    .into())
            }
            _ => Err(damaged("It needs a version, a drill and a seed, as in #/drills/1/mixed/4821.")),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/drills")?;
        match self {
            Link::Menu => Ok(()),
            Link::Missed => f.write_str("/missed"),
            Link::Own(mode) => write!(f, "/{}", mode.id()),
            Link::Shared(mode, seed, 1) => write!(f, "/{VERSION}/{}/{seed}", mode.id()),
            Link::Shared(mode, seed, number) => write!(f, "/{VERSION}/{}/{seed}/{number}", mode.id()),
        }
    }
}
