//! Fix the YAML: one file of the shell in an editor, and the button that saves and applies it.

use leptos::{ev, prelude::*};

use super::player::Player;
use crate::{
    course::play::script::{self, Command},
    text::Message,
    ui::{
        platform::dom,
        widgets::{
            editor::yaml_field,
            icons::{Icon, icon},
            text::t,
        },
    },
};

/// Runs the commands one after another. `failure` is the error output of the first that failed.
fn run_in_turn(player: Player, mut commands: std::vec::IntoIter<Command>, failure: Option<String>) {
    let play = player.play;
    let Some(command) = commands.next() else {
        match failure {
            // Saving the file is a change, so the news would not tell of a refusal.
            Some(failure) => play.say(Message::verbatim(failure), true),
            None => close(player),
        }
        return;
    };
    play.run_then(&play.peek(|session| command.text(session.cluster())), move || {
        let last = play.peek(|session| session.transcript().last().map(|entry| entry.outcome.clone()));
        let refusal = last.filter(|last| last.exit != 0).map(|last| last.stderr.trim().chars().take(300).collect());
        run_in_turn(player, commands, failure.or(refusal));
    });
}

fn close(player: Player) {
    if player.shows_editor.try_get_untracked() == Some(true) {
        player.shows_editor.set(false);
        dom::focus_soon(&[".solved .next", ".edit-button"]);
    }
}

/// Opens the editor's sheet on a phone.
pub fn edit_button(player: Player) -> AnyView {
    let toggle = move |_| {
        player.play.dialogs.is_console_open.set(false);
        player.shows_editor.update(|is_shown| *is_shown = !*is_shown);
        // Not the field itself, whose keyboard would cover the file before it has been read.
        dom::focus_soon(&[".fix.open"]);
    };
    view! {
        <button
            type="button"
            class="button edit-button"
            class:primary=move || !player.solved.get() && !player.shows_editor.get()
            aria-expanded=move || player.shows_editor.get().to_string()
            on:click=toggle
        >
            {icon(Icon::Pencil)}
            <span>{t!("player-fix-open")}</span>
        </button>
    }
    .into_any()
}

pub fn editor(player: Player) -> AnyView {
    let Some(edit) = player.part().task().and_then(|task| task.edit.clone()) else { return ().into_any() };
    let play = player.play;
    let name = Message::verbatim(&edit.file);
    let command = Command::of(&edit.apply());
    let edit = StoredValue::new(edit);
    let stored = Memo::new(move |_| play.session(|session| edit.with_value(|edit| edit.text(session.shell()).ok())));
    let draft = RwSignal::new(player.work.edited.get().or(stored.get()).unwrap_or_default());
    // Undo, Reset and the solution all change the file, and the editor follows.
    let file = move || {
        player.start.track();
        stored.get()
    };
    // An edit that was never applied is in no step of undo, so it is kept here, with the file that it was made from.
    let replaced = RwSignal::new(None::<(String, String)>);
    let follow_file = move |file: &Option<String>, old: Option<&Option<String>>, _| {
        let Some(file) = file else { return };
        let edited = draft.get_untracked();
        if let Some(Some(old)) = old
            && ![old.trim_end(), file.trim_end()].contains(&edited.trim_end())
        {
            replaced.set(Some((old.clone(), edited)));
        }
        draft.set(file.clone());
    };
    Effect::watch(file, follow_file, false);
    let bring_back = move || {
        if let Some((_, edited)) = replaced.try_update(Option::take).flatten() {
            draft.set(edited);
        }
    };
    let undo_depth = Memo::new(move |_| play.session(|session| session.undo_depth()));
    let after_undo = move |depth: &usize, old: Option<&usize>, _| {
        let base = replaced.get_untracked().map(|(base, _)| base);
        if old.is_some_and(|old| depth < old) && base == stored.get_untracked() {
            // After the editor has followed the file.
            request_animation_frame(bring_back);
        }
    };
    Effect::watch(move || undo_depth.get(), after_undo, false);
    Effect::new(move || {
        let edited = Some(draft.get()).filter(|text| stored.get().as_ref() != Some(text));
        if !player.is_outdated() {
            player.work.edited.set(edited);
        }
    });
    let problems =
        Memo::new(move |_| draft.with(|text| play.peek(|session| edit.read_value().problems(session.shell(), text))));
    let apply = move |_| {
        let saving = draft.with(|text| edit.with_value(|edit| edit.script(text)));
        run_in_turn(player, script::commands(&saving).into_iter(), None);
    };
    let shown = play.peek(|session| command.text(session.cluster()));
    // There is room for one sheet.
    Effect::new(move || {
        if play.dialogs.is_console_open.get() {
            player.shows_editor.set(false);
        }
    });
    let escape = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && dom::find("dialog[open]").is_none() {
            close(player);
        }
    });
    on_cleanup(move || escape.remove());
    view! {
        <section class="fix" class:open=player.shows_editor tabindex="-1" aria-label=t!("player-fix")>
            {yaml_field(name, draft, problems.into())}
            <div class="fix-foot">
                <code>{shown.lines().next().unwrap_or_default().to_string()}</code>
                <button
                    type="button"
                    class="link"
                    hidden=move || replaced.with(Option::is_none)
                    on:click=move |_| bring_back()
                >
                    {t!("player-fix-bring-back")}
                </button>
                <button type="button" class="button put-away" on:click=move |_| close(player)>
                    {t!("app-close")}
                </button>
                <button type="button" class="button primary" on:click=apply>
                    {t!("player-fix-apply")}
                </button>
            </div>
        </section>
    }
    .into_any()
}
