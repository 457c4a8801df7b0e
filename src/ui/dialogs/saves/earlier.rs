//! Scenes that the playground has left. Undo does not outlast a reload, so each is stored as it goes.

use super::slots::{Place, Refusal};

const MAX_SCENES: usize = 30;
/// About a fifth of what a browser stores for a site. The newest scene is kept whatever its size.
const MAX_BYTES: usize = 1_000_000;

/// Stores the text of a save as the newest, and makes room by deleting the oldest.
pub fn keep(text: &str) -> Result<Place, Refusal> {
    let older = Place::all_earlier();
    let place = Place::earlier_after(older.first());
    place.write(text)?;
    let mut bytes = text.len();
    for (index, old) in older.iter().enumerate() {
        let old_text = old.text().unwrap_or_default();
        bytes += old_text.len();
        if old_text == text || index + 1 >= MAX_SCENES || bytes > MAX_BYTES {
            old.clear();
        }
    }
    Ok(place)
}
