//! Makes a save of a board's signals, and sets them from a save.

use leptos::prelude::*;

use crate::{
    api::{Json, object},
    board::Rack,
    course::presets,
    exchange::{attempt::StoredBoard, save::Save},
    kubectl::Outcome,
    session::{Session, drafts::Drafts},
    text::{Message, msg},
    ui::{play::Play, widgets::vocabulary},
};

/// Makes the caller depend on all that a save holds.
pub fn track(play: Play) {
    play.session(|_| ());
    play.is_demo.track();
    view(play);
}

/// The `view` field of a save.
pub fn view(play: Play) -> Json {
    object! {
        "groupBy" => play.layout.domain_label.get(),
        "watched" => play.layout.watched.get(),
        "preset" => play.preset.get().map(|preset| preset.id),
        "words" => play.layout.words.get().map(vocabulary::name),
        "paused" => play.clock.paused.get(),
        "speed" => i64::from(play.clock.speed.get()),
        "rack" => play.rack.with(Rack::tree),
        "drafts" => play.drafts.with(Drafts::tree),
    }
}

/// The moment that the board shows.
pub fn of(play: Play) -> Save {
    Save { shell: play.peek(|session| session.shell().clone()), view: untrack(|| view(play)) }
}

/// What an automatic save holds: all the work, also while the timeline shows an earlier moment.
pub fn latest(play: Play) -> Save {
    let mut save = Save { shell: play.peek(Session::latest), view: untrack(|| view(play)) };
    if play.peek(|session| session.timeline().left_ahead().is_some()) {
        save.view.set("paused", false);
        save.view.set("wasRewound", true);
    }
    save.view.set("demo", play.is_demo.get_untracked().then_some(true));
    save
}

pub fn stored_board(play: Play) -> StoredBoard {
    let transcript = play.peek(|session| session.transcript().map(|entry| Outcome::clone(&entry.outcome)).collect());
    StoredBoard { save: latest(play), transcript }
}

/// Puts a board back as it was stored, with no past.
pub fn restore(play: Play, StoredBoard { save, transcript }: StoredBoard) {
    play.restart(save.shell);
    play.restore_transcript(transcript);
    set_view(play, &save.view);
    play.drafts.set(Drafts::of(&save.view["drafts"]));
}

/// Replaces the board's scene, as one step of undo. `name` is what that step calls the save.
pub fn open(play: Play, save: Save, name: Message) {
    play.replace(save.shell, msg!("saves-step-opened", name));
    set_view(play, &save.view);
    play.drafts.update(|drafts| drafts.fill_from(Drafts::of(&save.view["drafts"])));
}

pub fn set_view(play: Play, view: &Json) {
    play.layout.domain_label.set(view["groupBy"].some_text());
    play.layout.watched.set(view["watched"].some_text());
    play.preset.set(presets::find(view["preset"].str()));
    play.layout.words.set(vocabulary::named(view["words"].str()));
    play.clock.paused.set(view["paused"].is_true());
    play.clock.speed.set(match view["speed"].count() {
        10 => 10,
        60 => 60,
        _ => 1,
    });
    if let Some(saved) = view.get("rack") {
        play.set_rack(Rack::of(saved));
    }
}
