//! The custom lessons that this page knows: the visitor's, the host's, and the list that is being followed.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    api::Text,
    course::{Custom, Lesson, catalogue},
    exchange::{
        library::{self, MAX_LESSONS},
        link::{self, Entry, List, Shared},
    },
    manifest::Unusable,
    text::{Message, msg},
    ui::platform::{app_context, host},
};

const KEY: &str = "lunch-rush/lessons";
const LIST_KEY: &str = "lunch-rush/list";
const HOSTS_FOLDER: &str = "custom/";
const HOSTS_LIST: &str = "lessons.json";

#[derive(Clone, Copy, Default)]
pub struct Library {
    pub own: RwSignal<Vec<Custom>>,
    /// In the order of the host's list. `None` is a lesson that is still loading, and an error is a sentence.
    pub hosted: RwSignal<Vec<Option<Result<Custom, Message>>>>,
    /// The list that was opened last in this tab, and its link.
    pub list: RwSignal<Option<(List, String)>>,
    /// Why the last change to the visitor's lessons could not be stored.
    pub notice: RwSignal<Option<Message>>,
}

#[derive(Clone)]
struct Loaded;

impl Library {
    pub fn load_once(self) {
        app_context::get_or_init(|| {
            self.load();
            Loaded
        });
    }

    fn load(self) {
        let texts = read_stored().map(|(_, texts)| texts).unwrap_or_default();
        self.own.set(texts.iter().filter_map(|text| Custom::read(text).ok()).collect());
        let link = host::session_storage().and_then(|storage| storage.get_item(LIST_KEY).ok()?).unwrap_or_default();
        if let Ok(Shared::List(list)) = link::read(&link) {
            self.list.set(Some((list, link)));
        }
        self.ask_host();
    }

    /// Starts to load the host's list, and then each lesson in it.
    pub fn ask_host(self) {
        self.hosted.set(vec![None]);
        host::read_beside(&format!("{HOSTS_FOLDER}{HOSTS_LIST}"), move |text| {
            // A host need not have a list.
            match names_in_hosts_list(&text.unwrap_or_default()) {
                Ok(names) => {
                    self.hosted.set(vec![None; names.len()]);
                    for (index, name) in names.into_iter().enumerate() {
                        self.fetch(index, name);
                    }
                }
                Err(why) => self.set_hosted(0, HOSTS_LIST, Err(why)),
            }
        });
    }

    fn fetch(self, index: usize, name: Text) {
        if !library::is_plain_name(&name) {
            self.set_hosted(index, &name, Err(msg!("share-hosted-bad-name")));
            return;
        }
        host::read_beside(&format!("{HOSTS_FOLDER}{name}"), move |text| {
            self.set_hosted(index, &name, self.read_hosted(text));
        });
    }

    fn read_hosted(self, text: Result<String, Message>) -> Result<Custom, Message> {
        let custom = text.and_then(|text| Custom::hosted(&text))?;
        if untrack(|| self.custom(&custom.lesson.id)).is_some() {
            return Err(msg!("share-hosted-same-id"));
        }
        Ok(custom)
    }

    /// Records what came of the host's file with this name. An error is a clause.
    fn set_hosted(self, index: usize, name: &str, outcome: Result<Custom, Message>) {
        let path = format!("{HOSTS_FOLDER}{name}");
        let outcome = outcome.map_err(|why| msg!("share-hosted-unusable", path, why));
        self.hosted.update(|all| {
            if let Some(entry) = all.get_mut(index) {
                *entry = Some(outcome);
            }
        });
    }

    /// The host's lessons, and then the visitor's.
    pub fn customs(self) -> Vec<Custom> {
        self.hosted.get().into_iter().flatten().flatten().chain(self.own.get()).collect()
    }

    pub fn custom(self, id: &str) -> Option<Custom> {
        self.customs().into_iter().find(|custom| custom.lesson.id == id)
    }

    /// Any lesson, built in or custom.
    pub fn lesson(self, id: &str) -> Option<Arc<Lesson>> {
        if Custom::is_id(id) { self.custom(id).map(|custom| custom.lesson) } else { catalogue::open(id).map(Arc::new) }
    }

    /// Whether this is a host's lesson that may still be loading. Only then does the caller depend on `hosted`.
    pub fn awaits(self, id: &str) -> bool {
        Custom::is_hosted_id(id)
            && untrack(|| self.custom(id)).is_none()
            && self.hosted.with(|all| all.iter().any(Option::is_none))
    }

    /// Puts a lesson on the world map. It never replaces another lesson of the same name.
    pub fn keep(self, custom: &Custom) {
        if untrack(|| self.custom(&custom.lesson.id)).is_none() {
            self.own.update(|own| own.push(custom.clone()));
            self.store(&|texts| {
                if !texts.contains(&custom.text) {
                    texts.push(custom.text.clone());
                }
            });
        }
    }

    pub fn remove(self, custom: &Custom) {
        self.own.update(|own| own.retain(|other| other.text != custom.text));
        self.store(&|texts| texts.retain(|text| *text != custom.text));
    }

    fn store(self, edit: &dyn Fn(&mut Vec<Text>)) {
        let notice = edit_stored(edit).err().map(|why| msg!("share-not-stored", why));
        self.notice.set(notice);
    }

    /// From now on, the end of a lesson leads to the next of this list.
    pub fn follow(self, list: &List, link: &str) {
        for entry in &list.entries {
            if let Entry::Carried(custom) = entry {
                self.keep(custom);
            }
        }
        self.list.set(Some((list.clone(), link.into())));
        if let Some(storage) = host::session_storage() {
            storage.set_item(LIST_KEY, link).ok();
        }
    }
}

/// The storage, and the text of each of the visitor's lessons. An error is a clause.
fn read_stored() -> Result<(web_sys::Storage, Vec<Text>), Message> {
    let blocked = || msg!("share-storage-blocked");
    let storage = host::local_storage().ok_or_else(blocked)?;
    let Some(text) = storage.get_item(KEY).map_err(|_| blocked())? else { return Ok((storage, Vec::new())) };
    match library::read(&text) {
        Ok(texts) => Ok((storage, texts)),
        Err(Unusable::Newer) => Err(msg!("share-stored-newer")),
        Err(Unusable::Damaged) => Err(msg!("share-stored-damaged")),
    }
}

/// Edits what is stored now, and not this tab's copy, so that two tabs keep each other's lessons.
fn edit_stored(edit: &dyn Fn(&mut Vec<Text>)) -> Result<(), Message> {
    let (storage, mut texts) = read_stored()?;
    edit(&mut texts);
    if texts.len() > MAX_LESSONS {
        return Err(msg!("share-too-many-lessons"));
    }
    storage.set_item(KEY, &library::write(&texts)).map_err(|_| msg!("share-storage-full"))
}

/// An error is a clause.
fn names_in_hosts_list(text: &str) -> Result<Vec<Text>, Message> {
    const EXAMPLE: &str = r#"{"format": 1, "lessons": ["first.yaml"]}"#;
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    library::read(text).map_err(|unusable| match unusable {
        Unusable::Newer => msg!("share-hosted-list-newer"),
        Unusable::Damaged => msg!("share-hosted-list-damaged", example = EXAMPLE, max = MAX_LESSONS),
    })
}
