//! The worlds, and the lessons that are compiled in. A lesson is read in full only when it is needed.

use std::cell::Cell;

use super::{Lesson, format::markup::plain};
use crate::{
    api::Text,
    manifest::Written,
    text::{Authored, Message, Overlays, msg},
};

pub struct World {
    pub id: &'static str,
    pub title: fn() -> Message,
    pub summary: fn() -> Message,
}

/// The world that has left the kitchen words behind.
pub const ON_CALL: &str = "on-call";

pub const WORLDS: [World; 5] = [
    World { id: "locks", title: || msg!("course-world-locks"), summary: || msg!("course-world-locks-summary") },
    World { id: "closing", title: || msg!("course-world-closing"), summary: || msg!("course-world-closing-summary") },
    World { id: "spread", title: || msg!("course-world-spread"), summary: || msg!("course-world-spread-summary") },
    World { id: ON_CALL, title: || msg!("course-world-on-call"), summary: || msg!("course-world-on-call-summary") },
    World { id: "growth", title: || msg!("course-world-growth"), summary: || msg!("course-world-growth-summary") },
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
    // Room to grow
    "pantry",
    "bind-now-or-later",
    "new-stall",
    "from-zero",
    "the-bill",
    "evening-out",
];

thread_local! {
    /// In a browser the lessons are in a later part of the wasm, so only `link_lessons` may name them there.
    static LINKED: Cell<&[(&str, &str)]> = const { Cell::new(if cfg!(target_family = "wasm") { &[] } else { LESSONS }) };
}

pub fn link_lessons() {
    LINKED.set(LESSONS);
}

/// Makes one lesson the whole course until `link_lessons`. It is the text of the file with that id.
pub fn link_lesson(id: String, text: String) {
    LINKED.set(vec![(&*id.leak(), &*text.leak())].leak());
}

/// What the world map shows of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub id: Text,
    pub world: Text,
    pub title: Authored,
    pub summary: Authored,
    pub minutes: i64,
}

impl Heading {
    pub fn of(lesson: &Lesson) -> Heading {
        Heading {
            id: lesson.id.trim().into(),
            world: lesson.world.trim().into(),
            title: lesson.title.trimmed(),
            summary: lesson.summary.trimmed(),
            minutes: lesson.minutes.into(),
        }
    }

    pub fn title(&self) -> Message {
        Message::from(&plain(&self.title))
    }

    /// Parses only the lines before the first blank one, which is much cheaper than reading the whole lesson.
    pub fn read(text: &str) -> Heading {
        let head: Vec<&str> = text.lines().take_while(|line| !line.trim().is_empty()).collect();
        let tree = Written::read(&head.join("\n")).map(|written| written.tree).unwrap_or_default();
        Heading {
            id: tree["id"].text(),
            world: tree["world"].some_text().unwrap_or_else(|| WORLDS[0].id.into()),
            title: tree["title"].str().into(),
            summary: tree["summary"].str().into(),
            minutes: tree["minutes"].str().parse().unwrap_or(0),
        }
    }
}

fn overlays(id: &str) -> Overlays {
    Overlays::BuiltIn(format!("lessons/{id}"))
}

fn read_heading((id, text): &(&str, &str)) -> Heading {
    overlays(id).apply_to(|| Heading::read(text))
}

fn read_lesson((id, text): &(&str, &str)) -> Option<Lesson> {
    overlays(id).apply_to(|| Lesson::read(text).ok())
}

pub fn headings() -> Vec<Heading> {
    LINKED.get().iter().map(read_heading).collect()
}

pub fn heading(id: &str) -> Option<Heading> {
    LINKED.get().iter().find(|(known, _)| *known == id).map(read_heading)
}

pub fn open(id: &str) -> Option<Lesson> {
    LINKED.get().iter().find(|(known, _)| *known == id).and_then(read_lesson)
}

pub fn of_world(world: &str) -> Vec<Lesson> {
    LINKED.get().iter().filter(|(_, text)| &*Heading::read(text).world == world).filter_map(read_lesson).collect()
}

pub fn after(id: &str) -> Option<Heading> {
    LINKED.get().iter().skip_while(|(known, _)| *known != id).nth(1).map(read_heading)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        api::Json,
        course::{format::overlay::is_text_field, presets},
        text::Vocabulary,
    };

    /// The first `~word~` in the text.
    fn first_mark(text: &str) -> Option<&str> {
        let (between, _) = text.split_once('~')?.1.rsplit_once('~')?;
        between.split('~').find(|word| !word.is_empty() && word.chars().all(char::is_alphabetic))
    }

    /// Gathers each `~word~` that would reach the screen or the shell with its tildes.
    fn gather_stray_marks(tree: &Json, field: &str, strays: &mut Vec<String>) {
        let is_prose = is_text_field(field);
        let shown = if is_prose { Authored::from(tree.str()).format(Vocabulary::Kitchen) } else { tree.str().into() };
        strays.extend(first_mark(&shown).map(|word| format!("{field}: ~{word}~")));
        for item in tree.items() {
            gather_stray_marks(item, field, strays);
        }
        for (field, value) in tree.entries() {
            gather_stray_marks(value, field, strays);
        }
    }

    fn stray_marks(lesson: &str) -> Vec<String> {
        let mut strays = Vec::new();
        gather_stray_marks(&Written::read(lesson).unwrap().tree, "", &mut strays);
        strays
    }

    #[test]
    fn every_mark_in_the_course_is_on_a_term_in_prose() {
        for (id, text) in LESSONS {
            assert_eq!(stray_marks(text), [""; 0], "in {id}; drop the tildes, or add the term to terms.ftl");
        }
        for preset in &presets::ALL {
            assert_eq!(first_mark(&preset.steps().to_string()), None, "in the preset {}", preset.id);
        }
    }

    #[test]
    fn each_lesson_opens_with_a_task_is_mostly_tasks_and_says_little_first() {
        for (id, _) in LESSONS {
            let lesson = open(id).unwrap();
            let is_task: Vec<bool> = lesson.parts().map(|(_, part)| part.task().is_some()).collect();
            assert!(is_task[0] && is_task.iter().filter(|is_task| **is_task).count() * 2 >= is_task.len(), "{id}");
            for (_, part) in lesson.parts() {
                let words = part.say.source().split("```").step_by(2).flat_map(str::split_whitespace).count();
                assert!(words <= 40, "{id}: {} has {words} words before its action", part.id);
            }
        }
    }

    #[test]
    fn a_mark_on_another_word_or_in_code_is_stray() {
        assert_eq!(stray_marks("say: A ~tray~ waits ~5 s in ~/.kube."), [""; 0]);
        assert_eq!(stray_marks("hints: [A ~tray~ and an ~oven~]"), ["hints: ~oven~"]);
        assert_eq!(stray_marks("say: Write `~key~`."), ["say: ~key~"]);
        assert_eq!(stray_marks("script: echo ~tray~"), ["script: ~tray~"]);
    }
}
