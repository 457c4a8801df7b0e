//! Between the playground's signals and a save's `view`.

use leptos::prelude::*;

use crate::{
    api::{Json, object},
    course::presets,
    ui::play::Play,
    workspace::{drafts::Drafts, rack::Rack, save::Save},
};

/// Makes the caller depend on all that a save holds.
pub fn track(play: Play) {
    play.session(|_| ());
    view(play);
}

fn view(play: Play) -> Json {
    object! {
        "groupBy" => play.halls.get(),
        "watched" => play.watched.get(),
        "preset" => play.preset.get().map(|preset| preset.id),
        "paused" => play.paused.get(),
        "speed" => i64::from(play.speed.get()),
        "rack" => play.rack.with(Rack::tree),
        "drafts" => play.drafts.with(Drafts::tree),
    }
}

pub fn of(play: Play) -> Save {
    Save { shell: play.peek(|session| session.shell().clone()), view: untrack(|| view(play)) }
}

/// As one step of undo.
pub fn open(play: Play, save: Save, name: &str) {
    play.replace(save.shell, &format!("Opened {name}"));
    play.set_rack_aside();
    set_view(play, &save.view);
    play.drafts.update(|drafts| drafts.fill_from(Drafts::of(&save.view["drafts"])));
}

pub fn set_view(play: Play, view: &Json) {
    play.halls.set(view["groupBy"].some_text());
    play.watched.set(view["watched"].some_text());
    play.preset.set(presets::find(view["preset"].str()));
    play.paused.set(view["paused"].is_true());
    play.speed.set([10, 60].into_iter().find(|speed| view["speed"].count() == i64::from(*speed)).unwrap_or(1));
    if let Some(saved) = view.get("rack") {
        play.rack.set(Rack::of(saved));
    }
}

pub fn set_drafts(play: Play, view: &Json) {
    play.drafts.set(Drafts::of(&view["drafts"]));
}
