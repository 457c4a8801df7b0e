//! Saving the playground: automatically, under a name, or as a file.

mod autosave;
mod crashes;
mod earlier;
mod list;
mod notices;
mod scene;
mod slots;
mod startup;

pub use autosave::{finish_restoring, keep, offer_way_back};
pub use list::dialog;
pub use notices::{backup_offer, notices};
pub use scene::{of as scene_of, open, restore, set_view, stored_board, track};

use crate::{
    exchange::save::Save,
    ui::platform::{background, files},
};

/// Downloads the text of a save, in a file that is named after `name`. The name may be empty.
fn download(name: &str, text: &str) {
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "playground".into() } else { words.join("-").to_lowercase() };
    files::download(&format!("{stem}.lunch-rush.json"), text);
}

/// Like `download`, for a save that is not written yet.
fn write_and_download(name: String, save: Save) {
    background::enqueue(Box::pin(async move { download(&name, &save.writing().await) }));
}
