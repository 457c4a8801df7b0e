//! The browser's storage, as places that each hold one save. `docs/formats.md` lists the keys.

use web_sys::Storage;

use crate::{
    exchange::save::{Save, Unreadable},
    ui::platform::host,
};

const AUTOMATIC: &str = "lunch-rush/playground";
const NAMED: &str = "lunch-rush/saves/";
const AFTER_CRASH: &str = "lunch-rush/crashed/";
const EARLIER: &str = "lunch-rush/earlier/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place(pub String);

fn storage() -> Result<Storage, Refusal> {
    host::local_storage().ok_or(Refusal::Blocked)
}

/// Every place whose key starts so and that holds something, by key.
fn filled(prefix: &str) -> Result<Vec<Place>, Refusal> {
    let storage = storage()?;
    let count = storage.length().map_err(|_| Refusal::Blocked)?;
    let mut keys: Vec<String> = (0..count).filter_map(|index| storage.key(index).ok()?).collect();
    keys.retain(|key| key.starts_with(prefix));
    keys.sort();
    Ok(keys.into_iter().map(Place).collect())
}

impl Place {
    pub fn named(name: &str) -> Place {
        Place(format!("{NAMED}{name}"))
    }

    pub fn all_named() -> Vec<Place> {
        filled(NAMED).unwrap_or_default()
    }

    /// There is more than one only beside a save that cannot be read.
    pub fn all_automatic() -> Result<Vec<Place>, Refusal> {
        filled(AUTOMATIC)
    }

    pub fn free_automatic() -> Place {
        Place::first_free(|number| Place(if number == 1 { AUTOMATIC.into() } else { format!("{AUTOMATIC}/{number}") }))
    }

    pub fn all_after_crash() -> Vec<Place> {
        filled(AFTER_CRASH).unwrap_or_default()
    }

    pub fn free_after_crash() -> Place {
        Place::first_free(|number| Place(format!("{AFTER_CRASH}{number}")))
    }

    /// The scenes that the playground has left, newest first.
    pub fn all_earlier() -> Vec<Place> {
        let mut places = filled(EARLIER).unwrap_or_default();
        places.sort_by_key(|place| std::cmp::Reverse(place.earlier_number()));
        places
    }

    pub fn earlier_after(newest: Option<&Place>) -> Place {
        Place(format!("{EARLIER}{}", newest.and_then(Place::earlier_number).unwrap_or(0).saturating_add(1)))
    }

    pub fn earlier_number(&self) -> Option<u32> {
        self.0.strip_prefix(EARLIER)?.parse().ok()
    }

    pub fn first_free(numbered: impl Fn(u32) -> Place) -> Place {
        (1..).map(&numbered).find(|place| place.text().is_none()).unwrap_or_else(|| numbered(1))
    }

    /// `None` for the playground's own.
    pub fn name(&self) -> Option<&str> {
        self.0.strip_prefix(NAMED)
    }

    pub fn text(&self) -> Option<String> {
        storage().ok()?.get_item(&self.0).ok()?
    }

    pub fn read(&self) -> Option<Result<Save, Unreadable>> {
        self.text().map(|text| Save::read(&text))
    }

    pub fn write(&self, text: &str) -> Result<(), Refusal> {
        let is_quota = |error| web_sys::js_sys::Error::from(error).name() == "QuotaExceededError";
        host::ask_to_persist();
        storage()?
            .set_item(&self.0, text)
            .map_err(|error| if is_quota(error) { Refusal::Full } else { Refusal::Blocked })
    }

    pub fn clear(&self) {
        storage().map(|storage| storage.remove_item(&self.0)).ok();
    }
}

/// A note that outlasts a reload of this tab, and that no other tab sees.
#[derive(Clone, Copy)]
pub struct TabNote(pub &'static str);

impl TabNote {
    pub fn get(self) -> Option<String> {
        host::session_storage()?.get_item(self.0).ok()?
    }

    pub fn set(self, value: Option<&str>) {
        if let Some(storage) = host::session_storage() {
            value.map_or_else(|| storage.remove_item(self.0), |value| storage.set_item(self.0, value)).ok();
        }
    }
}
