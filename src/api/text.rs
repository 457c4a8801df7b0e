//! The shared string type of trees, and a small cache that interns short strings.

use std::{cell::RefCell, sync::Arc};

pub type Text = Arc<str>;

const MAX_INTERNED_BYTES: usize = 40;
const SLOTS: usize = 4096;

thread_local! {
    /// The last short string with each hash.
    static RECENT: RefCell<Vec<Text>> = RefCell::new(vec![Text::default(); SLOTS]);
}

/// The same few hundred field names and values make up most of every object. Reusing the copy that was last seen
/// saves an allocation for each, and keeps them in the processor's cache.
pub fn intern(text: &str) -> Text {
    if text.len() > MAX_INTERNED_BYTES {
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

/// The FNV-1a hash. It must not change: generated names, stored progress and the drills' seeds depend on it.
pub fn fingerprint(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193))
}
