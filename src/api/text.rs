//! Strings as trees hold them.

use std::{cell::RefCell, sync::Arc};

pub type Text = Arc<str>;

const LONGEST_SHARED: usize = 40;
const SLOTS: usize = 4096;

thread_local! {
    /// The last short string with each hash.
    static RECENT: RefCell<Vec<Text>> = RefCell::new(vec![Text::default(); SLOTS]);
}

/// The same few hundred field names and values make up most of every object. Taking the copy that was last seen
/// spares an allocation for each, and keeps them in the processor's cache.
pub fn shared(text: &str) -> Text {
    if text.len() > LONGEST_SHARED {
        return text.into();
    }
    let hash = text.bytes().fold(0_usize, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    RECENT.with_borrow_mut(|recent| {
        let slot = &mut recent[hash % SLOTS];
        if **slot != *text {
            *slot = text.into();
        }
        slot.clone()
    })
}
