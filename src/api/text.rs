//! Strings as trees hold them.

use std::{cell::RefCell, sync::Arc};

pub type Text = Arc<str>;

const MAX_SHARED_LENGTH: usize = 40;
const SLOTS: usize = 4096;

thread_local! {
    /// The last short string with each hash.
    static RECENT: RefCell<Vec<Text>> = RefCell::new(vec![Text::default(); SLOTS]);
}

/// The same few hundred field names and values make up most of every object. Taking the copy that was last seen
/// spares an allocation for each, and keeps them in the processor's cache.
pub fn shared(text: &str) -> Text {
    if text.len() > MAX_SHARED_LENGTH {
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

/// FNV-1a. Generated names, stored progress and the drills' seeds count on it.
pub fn fingerprint(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193))
}
