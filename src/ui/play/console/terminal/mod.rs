//! The terminal: a transcript of commands, typed or made by gestures, and the prompt.

mod prompt;

use leptos::{html, prelude::*};

use crate::{
    kubectl::is_simulator_command,
    session::Entry,
    ui::{play::Play, widgets::text::t},
};

/// A long here-document is folded, so that its result stays in view.
const MAX_COMMAND_LINES: usize = 3;

/// A hidden screen cannot scroll, so it must know when it is shown.
pub fn terminal(play: Play, is_shown: Signal<bool>) -> AnyView {
    let screen = NodeRef::<html::Div>::new();
    let entries = Memo::new(move |_| play.session(|session| session.transcript().cloned().collect::<Vec<_>>()));
    Effect::new(move || {
        entries.track();
        if let Some(screen) = screen.get()
            && is_shown.get()
        {
            request_animation_frame(move || screen.set_scroll_top(screen.scroll_height()));
        }
    });
    // The status strip announces what a gesture did, so a screen reader need not read its command as well.
    let is_typing = RwSignal::new(false);
    view! {
        <div
            class="terminal"
            on:focusin=move |_| is_typing.set(true)
            on:focusout=move |_| {
                is_typing.try_set(false);
            }
        >
            <div
                class="screen"
                node_ref=screen
                tabindex=move || if is_shown.get() { "0" } else { "-1" }
                role="log"
                aria-busy=move || play.has_long_command().then_some("true")
                aria-live=move || if is_typing.get() { "polite" } else { "off" }
                aria-label=t!("console-transcript")
            >
                <Show when=move || entries.with(Vec::is_empty)>
                    <div class="hint">"# " {t!("console-transcript-empty")}</div>
                </Show>
                <For each=move || entries.get() key=|entry| entry.id children=entry />
            </div>
            {prompt::prompt(play, is_shown)}
        </div>
    }
    .into_any()
}

/// kubectl heads its tables in capitals. Their lines must not wrap.
pub fn is_table(output: &str) -> bool {
    output.lines().next().is_some_and(|head| !head.contains(char::is_lowercase))
}

fn entry(Entry { outcome, .. }: Entry) -> AnyView {
    let note = is_simulator_command(&outcome.command).then(|| t!("console-simulator-only"));
    let command = match outcome.command.split_once('\n') {
        Some((first, rest)) if outcome.command.lines().count() > MAX_COMMAND_LINES => view! {
            <details class="typed">
                <summary data-unfold=t!("console-unfold")>{first.to_string()}</summary>
                {rest.to_string()}
            </details>
        }
        .into_any(),
        _ => (!outcome.command.is_empty())
            .then(|| {
                view! {
                    <div class="typed" data-note=note>
                        {outcome.command.clone()}
                    </div>
                }
            })
            .into_any(),
    };
    let part = |class: &'static str, text: &str| {
        (!text.is_empty()).then(|| view! { <div class=class>{text.trim_end().to_string()}</div> })
    };
    let printed = |(is_error, text): (bool, &str)| match is_error {
        true => part("error", text),
        false => part(if is_table(text) { "output columns" } else { "output" }, text),
    };
    view! {
        <div class="entry">
            {command} {outcome.printed().into_iter().map(printed).collect_view()}
            {outcome
                .hints
                .iter()
                .map(|hint| part("hint", &format!("# {}", hint.trim_end().replace('\n', "\n# "))))
                .collect_view()}
        </div>
    }
    .into_any()
}
