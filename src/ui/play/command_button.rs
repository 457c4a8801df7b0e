//! A command in a lesson's text, as a button that runs it on the board.

use leptos::prelude::*;

use super::{Play, console::reveal_terminal, gate::Gate, printout::Printout};
use crate::{
    course::play::script::Command,
    ui::{
        platform::dom,
        widgets::{
            icons::{Icon, icon},
            text::t,
        },
    },
};

pub fn command_button(written: String) -> AnyView {
    let play = use_context::<Play>();
    let command = Command::of(&written);
    let gate = play.map(Gate::of);
    let printed = RwSignal::new(None);
    let script = Memo::new(move |_| play.map_or(written.clone(), |play| play.cluster(|cluster| command.text(cluster))));
    let has_run = Memo::new(move |_| play.is_some_and(|play| play.session(|session| session.has_run(&script.get()))));
    let button = NodeRef::<leptos::html::Button>::new();
    // A command that fails on purpose never counts as run, and must not hold up a presenter's clicker.
    let is_pressed = RwSignal::new(false);
    let show_result = move |play: Play, version_before| {
        // The text may have left the page while the command ran.
        if printed.is_disposed() {
            return;
        }
        if Printout::since(play, version_before).is_some() {
            printed.set(None);
            reveal_terminal();
        } else if play.is_sandbox {
            dom::reveal_soon(".stalls");
        } else if !play.dialogs.is_console_open.get_untracked() {
            // The board shows the result, and keeps its room. The few words that kubectl said go under the button.
            printed.set(Printout::latest(play));
            // Safari does not focus a button that is tapped.
            if let Some(button) = button.get_untracked() {
                button.focus().ok();
            }
            dom::reveal_soon(".command:focus + .printout");
        }
    };
    let run = move |_| {
        is_pressed.set(true);
        let (Some(play), Some(gate)) = (play, gate) else { return };
        if gate.allows(&script.get()) {
            let before = play.peek(|session| session.cluster().version());
            play.run_then(&script.get(), move || show_result(play, before));
        }
    };
    view! {
        <button
            type="button"
            class="command"
            data-command=move || script.get()
            node_ref=button
            class:has-run=has_run
            data-pressed=is_pressed
            on:click=run
        >
            <span class="command-run">
                {move || icon(if has_run.get() { Icon::Tick } else { Icon::Play })} {t!("console-run")}
            </span>
            " "
            <code>{move || words(&script.get())}</code>
        </button>
        {move || printed.get().map(Printout::view)}
    }
    .into_any()
}

/// Lets a command break between its words, and not after a flag's dashes.
fn words(command: &str) -> AnyView {
    command
        .split(' ')
        .map(|word| {
            view! {
                <span class="word">{word.to_string()}</span>
                " "
            }
        })
        .collect_view()
        .into_any()
}
