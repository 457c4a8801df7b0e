//! A save that crashes the page must not do so at every start.

use super::slots::{Place, TabNote};

/// Has a character for each crash since the page last ran soundly for a while. `public/crash.js` writes it.
const CRASHES: TabNote = TabNote("lunch-rush/crashes");

/// Whether this tab has crashed twice running, or the user has asked for a fresh start. It says so only once.
pub fn take_warning() -> bool {
    let is_due = CRASHES.get().is_some_and(|crashes| crashes.len() > 1);
    if is_due {
        CRASHES.set(None);
    }
    is_due
}

/// Moves a save, unread, to where no start in any tab looks. Gives the place where it now is.
pub fn set_aside(place: Place) -> Option<Place> {
    let (text, aside) = (place.text()?, Place::free_after_crash());
    // First, as there may be no room for two.
    place.clear();
    Some(if aside.write(&text).is_err() && place.write(&text).is_ok() { place } else { aside })
}
