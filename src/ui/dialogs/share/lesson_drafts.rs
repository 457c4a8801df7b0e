//! The lessons that are being built. Each is stored as its YAML, unless it came from the doctor and its author has
//! not agreed.

use leptos::prelude::*;
use web_sys::js_sys::Date;

use crate::{
    course::Custom,
    exchange::authoring::LessonDraft,
    text::{Message, msg},
    ui::platform::{attempts, host},
};

const PREFIX: &str = "lunch-rush/lesson-drafts/";
/// Holds the id of the draft that was open last.
const OPEN_KEY: &str = "lunch-rush/lesson-draft";

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// The time at which it was begun, in milliseconds since 1970.
    pub id: u64,
    pub lesson: LessonDraft,
    /// Whether it holds a cluster from the doctor that must not be stored yet.
    pub is_private: bool,
}

/// A step whose start was opened in the playground.
#[derive(Clone)]
pub struct OpenedStep {
    pub draft: u64,
    /// The step's id.
    pub step: String,
    /// The playground's scene that it became.
    pub scene: u64,
}

#[derive(Clone, Copy)]
pub struct LessonDrafts {
    /// The open draft is the first. It is empty until `load`.
    all: RwSignal<Vec<Draft>>,
    /// The ids of the drafts that have changed since they were stored.
    changed: RwSignal<Vec<u64>>,
    /// Why the last change could not be stored.
    pub notice: RwSignal<Option<Message>>,
    pub opened_step: RwSignal<Option<OpenedStep>>,
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id}")
}

fn read_stored() -> Vec<Draft> {
    let Some(storage) = host::local_storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let draft = |key: String| {
        let id = key.strip_prefix(PREFIX)?.parse().ok()?;
        Some(Draft { id, lesson: LessonDraft::read(&storage.get_item(&key).ok()??)?, is_private: false })
    };
    let mut drafts: Vec<Draft> = keys.filter_map(draft).collect();
    let open = storage.get_item(OPEN_KEY).ok().flatten().and_then(|id| id.parse().ok());
    drafts.sort_by_key(|draft| (Some(draft.id) != open, std::cmp::Reverse(draft.id)));
    drafts
}

impl LessonDrafts {
    /// Call it once, in the app's body.
    pub fn provide() {
        let drafts = LessonDrafts {
            all: RwSignal::default(),
            changed: RwSignal::default(),
            notice: RwSignal::default(),
            opened_step: RwSignal::default(),
        };
        attempts::autosave(move || drafts.changed.track(), move || drafts.store());
        provide_context(drafts);
    }

    /// Takes up what is stored, also by other tabs. What this tab has not been able or allowed to store stays.
    pub fn load(self) {
        self.store();
        let changed = self.changed.get_untracked();
        self.all.update(|all| {
            let open = all.first().map(|draft| draft.id);
            all.retain(|draft| changed.contains(&draft.id));
            let stored = read_stored().into_iter().filter(|draft| !changed.contains(&draft.id));
            all.extend(stored);
            all.sort_by_key(|draft| Some(draft.id) != open);
        });
        if self.all.with_untracked(Vec::is_empty) {
            self.begin(LessonDraft::default());
        }
    }

    /// Writes only what has changed in this tab, so that another tab's work on other drafts stays.
    fn store(self) {
        if host::has_crashed() {
            return;
        }
        let all = self.all.get_untracked();
        let mut has_failed = false;
        let mut is_stored = |id: u64| {
            let draft = all.iter().find(|draft| draft.id == id);
            if draft.is_some_and(|draft| draft.is_private) {
                return false;
            }
            let written =
                host::local_storage().and_then(|storage| match draft.filter(|draft| !draft.lesson.is_blank()) {
                    Some(draft) => storage.set_item(&key(id), &draft.lesson.stored()).ok(),
                    None => storage.remove_item(&key(id)).ok(),
                });
            has_failed |= written.is_none();
            written.is_some()
        };
        self.changed.update_untracked(|changed| changed.retain(|id| !is_stored(*id)));
        self.notice.set(has_failed.then(|| msg!("builder-not-saved")));
    }

    fn mark_changed(self, id: u64) {
        self.changed.update(|changed| {
            if !changed.contains(&id) {
                changed.push(id);
            }
        });
    }

    pub fn with_open<T>(self, read: impl FnOnce(&Draft) -> T) -> Option<T> {
        self.all.with(|all| all.first().map(read))
    }

    /// The id and the title of each draft but the open one.
    pub fn others(self) -> Vec<(u64, Message)> {
        let listed = |draft: &Draft| (!draft.lesson.is_blank()).then(|| (draft.id, draft.lesson.title()));
        self.all.with(|all| all.iter().skip(1).filter_map(listed).collect())
    }

    /// Each draft that can be read as a lesson and may leave the browser, with the draft's id.
    pub fn lessons(self) -> Vec<(u64, Custom)> {
        self.load();
        let lesson = |draft: &Draft| Some((draft.id, Custom::read(&draft.lesson.text()).ok()?));
        self.all.with_untracked(|all| all.iter().filter(|draft| !draft.is_private).filter_map(lesson).collect())
    }

    /// The index of the open draft's step that the playground's scene began as, if a new step can replace it.
    pub fn step_in_scene(self, scene: u64) -> Option<usize> {
        let opened = self.opened_step.get().filter(|opened| opened.scene == scene)?;
        self.with_open(|draft| draft.lesson.replaceable_step(&opened.step).filter(|_| draft.id == opened.draft))?
    }

    pub fn edit(self, edit: impl FnOnce(&mut Draft)) {
        let edited = self.all.try_update(|all| {
            let open = all.first_mut()?;
            edit(open);
            Some(open.id)
        });
        if let Some(id) = edited.flatten() {
            self.mark_changed(id);
        }
    }

    /// Opens the draft that has this lesson, or a new one. The draft that was open stays among the others.
    pub fn begin(self, lesson: LessonDraft) {
        let same =
            self.all.with_untracked(|all| all.iter().find(|own| own.lesson.text() == lesson.text()).map(|own| own.id));
        let id = same.unwrap_or_else(|| {
            let newest = self.all.with_untracked(|all| all.iter().map(|draft| draft.id).max().unwrap_or(0));
            let id = (Date::now() as u64).max(newest + 1);
            self.all.update(|all| all.push(Draft { id, lesson, is_private: false }));
            self.mark_changed(id);
            id
        });
        self.open(id);
    }

    pub fn open(self, id: u64) {
        self.all.update(|all| all.sort_by_key(|draft| draft.id != id));
        if let Some(storage) = host::local_storage() {
            storage.set_item(OPEN_KEY, &id.to_string()).ok();
        }
    }

    /// Opens a lesson's text, and goes to the builder.
    pub fn open_in_builder(self, text: &str) {
        self.load();
        if let Some(lesson) = LessonDraft::read(text) {
            self.begin(lesson);
        }
        window().location().set_hash("/builder").ok();
    }
}
