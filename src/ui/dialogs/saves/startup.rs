//! Finds the save with which the playground starts.

use leptos::prelude::*;

use super::{
    autosave::{Notice, OWN_SLOT, UNSAVED},
    crashes, scene,
    slots::Slot,
};
use crate::{
    exchange::{attempt::StoredBoard, save::Save},
    text::msg,
    ui::play::Play,
};

/// A save that can be opened.
pub struct FoundSave {
    pub slot: Slot,
    pub text: String,
    pub save: Save,
}

pub fn restore(play: Play, save: Save) {
    let status = if save.view["wasRewound"].is_true() { msg!("saves-restored-latest") } else { msg!("saves-restored") };
    let is_demo = save.view["demo"].is_true();
    scene::restore(play, StoredBoard { save, transcript: Vec::new() });
    play.is_demo.set(is_demo);
    if is_demo {
        play.say(msg!("playground-welcome"), false);
    } else {
        play.mark_as_work();
        play.say(status, false);
    }
}

/// The save to start with: this tab's own if it has one, or else the last automatic save that can be read.
pub async fn find_save(notices: &mut Vec<Notice>) -> Option<FoundSave> {
    let mut slots = Slot::all_automatic().unwrap_or_else(|error| {
        notices.push(Notice::NotSaved(error));
        Vec::new()
    });
    let own_slot = OWN_SLOT.get().map(Slot);
    if crashes::take_fresh_start() {
        // A tab with a slot of its own leaves the other tabs' saves alone.
        let suspects = own_slot.map_or(slots, |own| vec![own]);
        for slot in suspects {
            if let Some(aside) = crashes::set_aside(slot) {
                notices.push(Notice::SetAside(aside, msg!("saves-crashed")));
            }
        }
        OWN_SLOT.clear();
        return None;
    }

    slots.extend(own_slot);
    let mut found = None;
    for slot in slots.into_iter().rev() {
        let Some(text) = slot.text() else { continue };
        match Save::reading(&text).await {
            Err(why) => notices.push(Notice::SetAside(slot, why.message(msg!("saves-subject-playground")))),
            Ok(save) if found.is_none() => found = Some(FoundSave { slot, text, save }),
            Ok(_) => {}
        }
    }
    if notices.is_empty() && UNSAVED.get().is_some() {
        notices.push(Notice::Outdated);
    }
    UNSAVED.clear();
    found
}
