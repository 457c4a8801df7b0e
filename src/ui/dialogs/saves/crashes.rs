//! A save that crashes the page must not do so at every start.

use super::slots::{Slot, TabValue};

/// Has a character for each crash since the page last ran for a while without one. `public/crash.js` writes it.
const CRASHES: TabValue = TabValue("lunch-rush/crashes");

/// Whether this tab has crashed twice in a row, or the user has asked for a fresh start. It is true only once.
pub fn take_fresh_start() -> bool {
    let is_due = CRASHES.get().is_some_and(|crashes| crashes.len() > 1);
    if is_due {
        CRASHES.clear();
    }
    is_due
}

/// Moves a save, without parsing it, to a slot that no tab opens at its start. Returns the slot where it now is.
pub fn set_aside(slot: Slot) -> Option<Slot> {
    let text = slot.text()?;
    let aside = Slot::free_after_crash();
    // Clear the old slot first: the storage may have no room for two copies.
    slot.clear();
    if aside.write(&text).is_ok() {
        return Some(aside);
    }
    let is_put_back = slot.write(&text).is_ok();
    Some(if is_put_back { slot } else { aside })
}
