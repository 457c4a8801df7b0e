//! Scenes that the playground has left. Undo does not outlast a reload, so each is stored when it is replaced.

use super::slots::{Slot, StorageError};

pub const MAX_SCENES: usize = 30;
/// For all of them together: about a fifth of what a browser stores for a site. The newest is kept whatever its size.
const MAX_BYTES: usize = 1_000_000;

/// Stores the text of a save as the newest scene. Deletes older copies of it, and the scenes that are past a limit.
pub fn store(text: &str) -> Result<Slot, StorageError> {
    let older = Slot::all_earlier();
    let slot = Slot::earlier_after(older.first());
    slot.write(text)?;
    let mut bytes = text.len();
    for (index, old) in older.iter().enumerate() {
        let old_text = old.text().unwrap_or_default();
        bytes += old_text.len();
        if old_text == text || index + 1 >= MAX_SCENES || bytes > MAX_BYTES {
            old.clear();
        }
    }
    Ok(slot)
}
