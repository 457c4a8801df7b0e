//! What a trainer asks a class to do. A link and a file hold the same JSON.

use super::one_line;
use crate::{
    api::{Json, KubernetesVersion, fingerprint, object},
    course::{Custom, MAX_LESSON_BYTES, slug},
    drills::{Mode, Seed},
    exchange::link::{self, Entry, Fault},
    manifest::{Unusable, read_versioned},
    text::{Message, msg},
};

const FORMAT: i64 = 1;
/// The value of the file's `app` field.
const APP: &str = "lunch-rush-assignment";
pub const MAX_ITEMS: usize = 60;
pub const MAX_QUESTIONS: u32 = 50;
pub const MAX_TITLE_LENGTH: usize = 60;
const MAX_TAG_LENGTH: usize = 35;
const MAX_FOLLOWED: usize = 10;

#[derive(Clone, Default)]
pub struct Assignment {
    pub title: String,
    pub items: Vec<Item>,
    pub kubernetes: Option<KubernetesVersion>,
    /// A language tag, such as `pt-BR`.
    pub language: Option<String>,
}

#[derive(Clone)]
pub enum Item {
    Lesson(Entry),
    /// `questions` counts only for a round of questions.
    Drill {
        mode: Mode,
        seed: Seed,
        questions: u32,
    },
    /// A level of the game Lunch service, by its id.
    Level(String),
}

pub fn lesson_key(id: &str) -> String {
    format!("lessons/{id}")
}

pub fn drill_key(mode: Mode, seed: &Seed) -> String {
    format!("drills/{}/{seed}", mode.id())
}

pub fn level_key(id: &str) -> String {
    format!("levels/{id}")
}

impl Item {
    /// Its name in the work log. No two items of an assignment have the same.
    pub fn key(&self) -> String {
        match self {
            Item::Lesson(entry) => lesson_key(entry.id()),
            Item::Drill { mode, seed, .. } => drill_key(*mode, seed),
            Item::Level(id) => level_key(id),
        }
    }

    /// Whether it has a cluster on which the assignment's version of Kubernetes can show.
    pub fn follows_version(&self) -> bool {
        match self {
            Item::Lesson(_) => true,
            Item::Drill { mode, .. } => mode.follows_version(),
            Item::Level(_) => false,
        }
    }

    fn tree(&self) -> Json {
        match self {
            Item::Lesson(entry) => object! { "lesson" => entry.tree() },
            Item::Level(id) => object! { "level" => id.as_str() },
            Item::Drill { mode, seed, questions } => object! {
                "drill" => mode.id(),
                "seed" => seed.to_string(),
                "questions" => matches!(mode, Mode::Questions(_)).then_some(i64::from(*questions)),
            },
        }
    }

    fn of(tree: &Json) -> Result<Item, Fault> {
        if let Some(lesson) = tree.get("lesson") {
            return Entry::of(lesson).map(Item::Lesson);
        }
        if let Some(id) = tree["level"].some_text() {
            return Ok(Item::Level(slug(&id)));
        }
        // A later version may have other kinds of item, and other drills.
        let mode = Mode::named(tree["drill"].str()).ok_or(Fault::Newer)?;
        let seed = Seed::read(tree["seed"].str()).map_err(Fault::Refused)?;
        let questions = tree["questions"].count().clamp(1, MAX_QUESTIONS.into()) as u32;
        Ok(Item::Drill { mode, seed, questions })
    }
}

impl Assignment {
    /// The same for the same content, so that hand-ins find their assignment on any computer.
    pub fn id(&self) -> u32 {
        fingerprint(self.write().as_bytes())
    }

    pub fn name(&self) -> Message {
        name_of(&self.title)
    }

    /// The address of its checklist, in a browser that has opened it.
    pub fn address(&self) -> String {
        format!("#/assignment/{:08x}", self.id())
    }

    pub fn item(&self, key: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.key() == key)
    }

    /// The custom lessons whose text it holds.
    pub fn carried(&self) -> impl Iterator<Item = &Custom> {
        self.items.iter().filter_map(|item| match item {
            Item::Lesson(Entry::Carried(custom)) => Some(custom),
            _ => None,
        })
    }

    /// Adds the item at the end, or in the place of the one with the same key.
    pub fn put(&mut self, item: Item) {
        match self.items.iter_mut().find(|own| own.key() == item.key()) {
            Some(own) => *own = item,
            None => self.items.push(item),
        }
    }

    /// Puts the item in the place of the one with this key.
    pub fn replace(&mut self, key: &str, item: Item) {
        if let Some(index) = self.items.iter().position(|own| own.key() == key && self.item(&item.key()).is_none()) {
            self.items[index] = item;
        } else {
            self.items.retain(|own| own.key() != key);
            self.put(item);
        }
    }

    /// Why it cannot be handed out, as a sentence.
    pub fn check(&self) -> Result<(), Message> {
        if !(1..=MAX_ITEMS).contains(&self.items.len()) {
            return Err(msg!("assignment-length", max = MAX_ITEMS));
        }
        if self.carried().map(|custom| custom.text.len()).sum::<usize>() > MAX_LESSON_BYTES {
            return Err(msg!("assignment-size", max = MAX_LESSON_BYTES >> 20));
        }
        Ok(())
    }

    pub(super) fn tree(&self) -> Json {
        let has_effect = self.items.iter().any(Item::follows_version);
        object! {
            "app" => APP,
            "format" => FORMAT,
            "title" => one_line(&self.title, MAX_TITLE_LENGTH),
            "items" => self.items.iter().map(Item::tree).collect::<Vec<_>>(),
            "kubernetes" => self.kubernetes.filter(|_| has_effect).map(|version| version.to_string()),
            "language" => self.language.clone(),
        }
    }

    pub(super) fn of(tree: &Json) -> Result<Assignment, Fault> {
        let kubernetes = tree.get("kubernetes").map(|version| KubernetesVersion::read(&version.plain()));
        let mut assignment = Assignment {
            title: one_line(tree["title"].str(), MAX_TITLE_LENGTH),
            items: Vec::new(),
            kubernetes: kubernetes.transpose().map_err(|why| Fault::Refused(msg!("assignment-version", why)))?,
            language: tree["language"].some_text().map(|tag| one_line(&tag, MAX_TAG_LENGTH)),
        };
        // One more than the limit is enough for `check` to refuse it.
        for item in tree["items"].items().iter().take(MAX_ITEMS + 1) {
            assignment.put(Item::of(item)?);
        }
        Ok(assignment)
    }

    pub fn write(&self) -> String {
        self.tree().to_string()
    }

    /// One that is still being made, and so may be empty.
    pub fn read_draft(text: &str) -> Result<Assignment, Fault> {
        Assignment::of(&read_versioned(text, FORMAT)?)
    }

    pub fn read(text: &str) -> Result<Assignment, Fault> {
        let assignment = Assignment::read_draft(text)?;
        assignment.check().map_err(Fault::Refused)?;
        Ok(assignment)
    }

    /// Whether the text claims to be an assignment's file. It may still be damaged.
    pub fn is_claimed_by(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{') && text.contains(&format!("\"{APP}\""))
    }

    pub fn link(&self) -> String {
        link::assignment_link(&self.write())
    }

    /// The file name and the text for a download.
    pub fn file(&self) -> (String, String) {
        (format!("{}.json", slug(&format!("assignment {}", self.title))), self.write())
    }
}

pub fn name_of(title: &str) -> Message {
    if title.trim().is_empty() { msg!("assignment-untitled") } else { Message::verbatim(title) }
}

/// The assignments that a learner has opened, the latest first.
#[derive(Clone, Default)]
pub struct Followed(pub Vec<Assignment>);

impl Followed {
    pub fn read(text: &str) -> Result<Followed, Unusable> {
        read_list(&read_versioned(text, FORMAT)?["assignments"]).map(Followed)
    }

    pub fn write(&self) -> String {
        object! { "format" => FORMAT, "assignments" => self.0.iter().map(Assignment::tree).collect::<Vec<_>>() }
            .to_string()
    }

    pub fn follow(&mut self, assignment: Assignment) {
        self.leave(assignment.id());
        self.0.insert(0, assignment);
        self.0.truncate(MAX_FOLLOWED);
    }

    pub fn leave(&mut self, id: u32) {
        self.0.retain(|own| own.id() != id);
    }

    /// The latest that has the item with this key.
    pub fn having(&self, key: &str) -> Option<&Assignment> {
        self.0.iter().find(|assignment| assignment.item(key).is_some())
    }
}

pub(super) fn read_list(trees: &Json) -> Result<Vec<Assignment>, Unusable> {
    trees.items().iter().map(|tree| Ok(Assignment::of(tree)?)).collect()
}

impl From<Unusable> for Fault {
    fn from(unusable: Unusable) -> Fault {
        if unusable == Unusable::Newer { Fault::Newer } else { Fault::Damaged }
    }
}

impl From<Fault> for Unusable {
    fn from(fault: Fault) -> Unusable {
        if fault == Fault::Newer { Unusable::Newer } else { Unusable::Damaged }
    }
}
