//! The worlds, and the lessons that are compiled in. A lesson is read in full only when it is needed.

use super::Lesson;
use crate::{api::Text, manifest::Written};

pub struct World {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
}

pub const WORLDS: [World; 4] = [
    World { id: "locks", title: "Locks and keys", summary: "Who may come in, and who is sent where." },
    World { id: "closing", title: "Closing time", summary: "Who has to leave, when, and how gently." },
    World { id: "spread", title: "Spread", summary: "Never all the trays in one place." },
    World { id: "on-call", title: "On call", summary: "Something is broken, and nobody tells you what." },
];

macro_rules! lessons {
    ($($id:literal,)*) => { &[$(($id, include_str!(concat!("../../public/lessons/", $id, ".yaml")))),*] };
}

/// In the order of the course.
const LESSONS: &[(&str, &str)] = lessons![
    // Locks and keys
    "lunch-rush",
    "key-fit",
    "no-room",
    "signs",
    "key-is-not-a-sign",
    "soft-locks",
    "reserved",
    "not-security",
    // Closing time
    "everybody-out",
    "last-orders",
    "stall-goes-dark",
    "closing-gently",
    "one-in-every-stall",
    // Spread
    "skew-by-hand",
    "rule-or-wish",
    "locked-stall-counts",
    "zones-and-racks",
    "drift",
    // On call
    "pending-despite-a-key",
    "locked-everything",
    "bad-stall",
    "endless-drain",
    "who-goes-first",
    "new-stalls-locked",
];

/// What the world map shows of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub id: Text,
    pub world: Text,
    pub title: Text,
    pub summary: Text,
    pub minutes: i64,
}

impl Heading {
    pub fn of(lesson: &Lesson) -> Heading {
        let [id, world, title, summary] =
            [&lesson.id, &lesson.world, &lesson.title, &lesson.summary].map(|text| text.trim().into());
        Heading { id, world, title, summary, minutes: lesson.minutes.into() }
    }

    /// Parses only the lines before the first blank one, which is much cheaper than reading the whole lesson.
    pub fn read(text: &str) -> Heading {
        let head: Vec<&str> = text.lines().take_while(|line| !line.trim().is_empty()).collect();
        let tree = Written::read(&head.join("\n")).map(|written| written.tree).unwrap_or_default();
        Heading {
            id: tree["id"].text(),
            world: tree["world"].some_text().unwrap_or_else(|| WORLDS[0].id.into()),
            title: tree["title"].text(),
            summary: tree["summary"].text(),
            minutes: tree["minutes"].str().parse().unwrap_or(0),
        }
    }
}

pub fn headings() -> Vec<Heading> {
    LESSONS.iter().map(|(_, text)| Heading::read(text)).collect()
}

pub fn open(id: &str) -> Option<Lesson> {
    LESSONS.iter().find(|(known, _)| *known == id).and_then(|(_, text)| Lesson::read(text).ok())
}

pub fn after(id: &str) -> Option<Heading> {
    LESSONS.iter().skip_while(|(known, _)| *known != id).nth(1).map(|(_, text)| Heading::read(text))
}
