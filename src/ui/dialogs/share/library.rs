//! The custom lessons that this page knows: the visitor's, the host's, and the list that is being followed.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    api::Text,
    course::{Custom, Lesson, catalogue},
    exchange::{
        library::{self, MAX_LESSONS},
        link::{self, Entry, List, Shared},
        progress::Unusable,
    },
    ui::platform::host,
};

const KEY: &str = "lunch-rush/lessons";
const LIST_KEY: &str = "lunch-rush/list";
const HOSTS_FOLDER: &str = "custom/";
const HOSTS_LIST: &str = "lessons.json";

#[derive(Clone, Copy, Default)]
pub struct Library {
    pub own: RwSignal<Vec<Custom>>,
    /// In the order of the host's list. `None` is still on its way, and an error is a sentence.
    pub hosted: RwSignal<Vec<Option<Result<Custom, String>>>>,
    /// The list that was opened last in this tab, and its link.
    pub list: RwSignal<Option<(List, String)>>,
    /// Why a lesson could not be stored or read back.
    pub notice: RwSignal<Option<String>>,
}

fn stored() -> Result<(web_sys::Storage, Vec<Text>), &'static str> {
    const BLOCKED: &str = "this browser is not letting Lunch Rush save";
    let storage = host::local_storage().ok_or(BLOCKED)?;
    let text = storage.get_item(KEY).map_err(|_| BLOCKED)?;
    let texts = text.map(|text| library::read(&text)).transpose().map_err(|unusable| match unusable {
        Unusable::Newer => "those that are stored come from a newer Lunch Rush, and are kept as they are",
        Unusable::Damaged => "those that are stored cannot be read, and are kept as they are",
    })?;
    Ok((storage, texts.unwrap_or_default()))
}

impl Library {
    pub fn load() -> Library {
        let library = Library::default();
        let texts = stored().map(|(_, texts)| texts).unwrap_or_default();
        library.own.set(texts.iter().filter_map(|text| Custom::read(text).ok()).collect());
        let link = host::session_storage().and_then(|storage| storage.get_item(LIST_KEY).ok()?).unwrap_or_default();
        if let Ok(Shared::List(list)) = link::read(&link) {
            library.list.set(Some((list, link)));
        }
        library.ask_host();
        library
    }

    pub fn ask_host(self) {
        self.hosted.set(vec![None]);
        host::read_beside(&format!("{HOSTS_FOLDER}{HOSTS_LIST}"), move |text| {
            // A host need not have a list.
            let names = text.ok().filter(|text| !text.trim().is_empty()).map(|text| library::read(&text));
            match names.unwrap_or(Ok(Vec::new())) {
                Ok(names) => {
                    self.hosted.set(vec![None; names.len()]);
                    names.into_iter().enumerate().for_each(|(index, name)| self.fetch(index, name));
                }
                Err(unusable) => {
                    let why = match unusable {
                        Unusable::Newer => "it comes from a newer Lunch Rush".into(),
                        Unusable::Damaged => format!(
                            r#"it must be JSON such as {{"format": 1, "lessons": ["first.yaml"]}}, with up to {MAX_LESSONS} names"#
                        ),
                    };
                    self.hosted.set(vec![Some(Err(hosts_fault(HOSTS_LIST, &why)))]);
                }
            }
        });
    }

    fn fetch(self, index: usize, name: Text) {
        let (path, is_plain) = (format!("{HOSTS_FOLDER}{name}"), library::is_plain_name(&name));
        let arrive = move |text: Result<String, String>| {
            let mut read = text.and_then(|text| Custom::hosted(&text));
            self.hosted.update(|all| {
                let id = read.as_ref().map(|custom| custom.lesson.id.clone()).unwrap_or_default();
                if all.iter().flatten().flatten().any(|other| other.lesson.id == id) {
                    read = Err("another lesson in the list has its id".into());
                }
                all.get_mut(index)
                    .into_iter()
                    .for_each(|slot| *slot = Some(read.clone().map_err(|why| hosts_fault(&name, &why))));
            });
        };
        match is_plain {
            true => host::read_beside(&path, arrive),
            false => arrive(Err("a name may have letters, digits, - _ . and /, and must stay in the folder".into())),
        }
    }

    /// The host's first.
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

    /// Makes the caller depend on the host's lessons only while this one may still come.
    pub fn awaits(self, id: &str) -> bool {
        Custom::is_hosted_id(id)
            && untrack(|| self.custom(id)).is_none()
            && self.hosted.with(|all| all.iter().any(Option::is_none))
    }

    /// Puts a lesson on the world map, beside any other of its name.
    pub fn keep(self, custom: &Custom) {
        if untrack(|| self.custom(&custom.lesson.id)).is_none() {
            self.own.update(|own| own.push(custom.clone()));
            self.store(&|texts| texts.extend((!texts.contains(&custom.text)).then(|| custom.text.clone())));
        }
    }

    pub fn remove(self, custom: &Custom) {
        self.own.update(|own| own.retain(|other| other.text != custom.text));
        self.store(&|texts| texts.retain(|text| *text != custom.text));
    }

    /// Edits what is stored now, so that two tabs keep each other's lessons.
    fn store(self, edit: &dyn Fn(&mut Vec<Text>)) {
        let written = stored().and_then(|(storage, mut texts)| {
            edit(&mut texts);
            match texts.len() > MAX_LESSONS {
                true => Err("there are too many; remove some on the world map"),
                false => storage.set_item(KEY, &library::write(&texts)).map_err(|_| "this browser's storage is full"),
            }
        });
        self.notice.set(
            written
                .err()
                .map(|why| format!("This change to your custom lessons lasts only until you leave the page: {why}.")),
        );
    }

    /// From now on, the end of a lesson leads to the next of this list.
    pub fn follow(self, list: &List, link: &str) {
        for entry in &list.entries {
            if let Entry::Carried(custom) = entry {
                self.keep(custom);
            }
        }
        self.list.set(Some((list.clone(), link.into())));
        host::session_storage().map(|storage| storage.set_item(LIST_KEY, link));
    }
}

fn hosts_fault(name: &str, why: &str) -> String {
    format!("This site's {HOSTS_FOLDER}{name} cannot be used: {}.", why.trim_end_matches('.'))
}
