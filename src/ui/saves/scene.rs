//! Between the playground's signals and a save's `view`.

use leptos::prelude::*;

use crate::{
    api::{Json, Taint, Toleration, object},
    course::presets,
    ui::play::Play,
    workspace::{drafts::Drafts, rules::Rule, save::Save},
};

const MOST_ON_RACK: usize = 200;

/// Makes the caller depend on all that a save holds.
pub fn track(play: Play) {
    play.session(|_| ());
    view(play);
}

fn view(play: Play) -> Json {
    let rack = play.rack.with(|rack| {
        object! {
            "tolerations" => rack.keys.iter().map(Toleration::tree).collect::<Vec<_>>(),
            "taints" => rack.locks.iter().map(Taint::tree).collect::<Vec<_>>(),
            "rules" => rack.rules.iter().map(Rule::as_spec).collect::<Vec<_>>(),
        }
    });
    object! {
        "groupBy" => play.halls.get(),
        "watched" => play.watched.get(),
        "preset" => play.preset.get().map(|preset| preset.id),
        "paused" => play.paused.get(),
        "speed" => i64::from(play.speed.get()),
        "rack" => rack,
        "drafts" => play.drafts.with(Drafts::tree),
    }
}

pub fn of(play: Play) -> Save {
    Save { shell: play.peek(|session| session.shell().clone()), view: untrack(|| view(play)) }
}

/// As one step of undo. The save's drafts come in only where nothing is being typed.
pub fn open(play: Play, save: Save, name: &str) {
    play.replace(save.shell, &format!("Opened {name}"));
    set_view(play, &save.view);
    let saved = Drafts::of(&save.view["drafts"]);
    play.drafts.update(|drafts| {
        if drafts.manifest.trim().is_empty() {
            drafts.manifest = saved.manifest;
        }
        if drafts.open.is_empty() {
            drafts.open = saved.open;
        }
    });
}

pub fn set_view(play: Play, view: &Json) {
    play.halls.set(view["groupBy"].some_text());
    play.watched.set(view["watched"].some_text());
    play.preset.set(presets::find(view["preset"].str()));
    play.paused.set(view["paused"].is_true());
    play.speed.set([10, 60].into_iter().find(|speed| view["speed"].count() == i64::from(*speed)).unwrap_or(1));
    if let Some(saved) = view.get("rack") {
        let listed = |name: &str| saved[name].items().iter().take(MOST_ON_RACK);
        play.rack.update(|rack| {
            rack.keys = listed("tolerations").map(Toleration::of).collect();
            rack.locks = listed("taints").filter_map(Taint::of).collect();
            rack.rules = listed("rules").flat_map(Rule::all_of).take(MOST_ON_RACK).collect();
        });
    }
}

pub fn set_drafts(play: Play, view: &Json) {
    play.drafts.set(Drafts::of(&view["drafts"]));
}
