//! The browser's storage, as slots that each hold one save. `docs/formats.md` lists the keys.

use web_sys::Storage;

use crate::{
    text::{Message, msg},
    ui::platform::host,
};

const AUTOMATIC: &str = "lunch-rush/playground";
const NAMED: &str = "lunch-rush/saves/";
const AFTER_CRASH: &str = "lunch-rush/crashed/";
const EARLIER: &str = "lunch-rush/earlier/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StorageError {
    Blocked,
    Full,
}

/// A key in local storage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slot(pub String);

fn storage() -> Result<Storage, StorageError> {
    host::local_storage().ok_or(StorageError::Blocked)
}

/// The slots in use whose key has this prefix, sorted by key.
fn slots_with_prefix(prefix: &str) -> Result<Vec<Slot>, StorageError> {
    let storage = storage()?;
    let count = storage.length().map_err(|_| StorageError::Blocked)?;
    let mut keys: Vec<String> = (0..count).filter_map(|index| storage.key(index).ok()?).collect();
    keys.retain(|key| key.starts_with(prefix));
    keys.sort();
    Ok(keys.into_iter().map(Slot).collect())
}

impl Slot {
    pub fn named(name: &str) -> Slot {
        Slot(format!("{NAMED}{name}"))
    }

    pub fn all_named() -> Vec<Slot> {
        slots_with_prefix(NAMED).unwrap_or_default()
    }

    /// A named slot for a tab that has lost the automatic one to another tab.
    pub fn free_for_tab() -> Slot {
        Slot::first_free(|number| Slot::named(&msg!("saves-name-tab", number = number + 1).to_string()))
    }

    /// There is more than one only if an automatic save could not be read, and was left alone.
    pub fn all_automatic() -> Result<Vec<Slot>, StorageError> {
        slots_with_prefix(AUTOMATIC)
    }

    pub fn free_automatic() -> Slot {
        Slot::first_free(|number| Slot(if number == 1 { AUTOMATIC.into() } else { format!("{AUTOMATIC}/{number}") }))
    }

    pub fn all_after_crash() -> Vec<Slot> {
        slots_with_prefix(AFTER_CRASH).unwrap_or_default()
    }

    pub fn free_after_crash() -> Slot {
        Slot::first_free(|number| Slot(format!("{AFTER_CRASH}{number}")))
    }

    /// The scenes that the playground has left, newest first.
    pub fn all_earlier() -> Vec<Slot> {
        let mut slots = slots_with_prefix(EARLIER).unwrap_or_default();
        slots.sort_by_key(|slot| std::cmp::Reverse(slot.earlier_number()));
        slots
    }

    /// The slot for the next earlier scene.
    pub fn earlier_after(newest: Option<&Slot>) -> Slot {
        let last_number = newest.and_then(Slot::earlier_number).unwrap_or(0);
        Slot(format!("{EARLIER}{}", last_number.saturating_add(1)))
    }

    fn earlier_number(&self) -> Option<u32> {
        self.0.strip_prefix(EARLIER)?.parse().ok()
    }

    fn first_free(numbered: impl Fn(u32) -> Slot) -> Slot {
        let mut number = 1;
        while numbered(number).text().is_some() {
            number += 1;
        }
        numbered(number)
    }

    /// Its name in the list of saves.
    pub fn title(&self) -> Message {
        if let Some(number) = self.earlier_number() {
            msg!("saves-name-earlier-scene", number)
        } else if let Some(name) = self.0.strip_prefix(NAMED) {
            Message::verbatim(name)
        } else {
            msg!("saves-name-earlier-playground")
        }
    }

    pub fn text(&self) -> Option<String> {
        storage().ok()?.get_item(&self.0).ok()?
    }

    pub fn write(&self, text: &str) -> Result<(), StorageError> {
        let is_quota = |error| web_sys::js_sys::Error::from(error).name() == "QuotaExceededError";
        host::ask_to_persist();
        storage()?
            .set_item(&self.0, text)
            .map_err(|error| if is_quota(error) { StorageError::Full } else { StorageError::Blocked })
    }

    pub fn clear(&self) {
        if let Ok(storage) = storage() {
            storage.remove_item(&self.0).ok();
        }
    }
}

/// A key in session storage: its value outlasts a reload of this tab, and no other tab sees it.
#[derive(Clone, Copy)]
pub struct TabValue(pub &'static str);

impl TabValue {
    pub fn get(self) -> Option<String> {
        host::session_storage()?.get_item(self.0).ok()?
    }

    pub fn set(self, value: &str) {
        if let Some(storage) = host::session_storage() {
            storage.set_item(self.0, value).ok();
        }
    }

    pub fn clear(self) {
        if let Some(storage) = host::session_storage() {
            storage.remove_item(self.0).ok();
        }
    }
}
