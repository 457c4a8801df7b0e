//! The terminal: a transcript of commands, typed or made by gestures, and the input.

use leptos::{ev::KeyboardEvent, html, prelude::*};

use super::{dom::as_typed, play::Play};
use crate::{kubectl::is_incomplete, workspace::Entry};

/// A long here-document is folded, so that its result stays in view.
const MOST_COMMAND_LINES: usize = 3;

#[component]
pub fn Terminal(play: Play) -> impl IntoView {
    let (screen, input) = (NodeRef::<html::Div>::new(), NodeRef::<html::Textarea>::new());
    let (draft, history, recalled) =
        (RwSignal::new(String::new()), StoredValue::new(Vec::<String>::new()), StoredValue::new(0_usize));
    let entries = Memo::new(move |_| play.session(|session| session.transcript().cloned().collect::<Vec<_>>()));
    Effect::new(move || {
        entries.track();
        let screen = screen.get();
        request_animation_frame(move || {
            screen.into_iter().for_each(|screen| screen.set_scroll_top(screen.scroll_height()))
        });
    });

    let submit = move || {
        let script = draft.get_untracked();
        if script.trim().is_empty() || play.frozen.get_untracked() {
            return;
        }
        if script.trim() == "clear" {
            play.clear_transcript()
        } else {
            play.run(&script)
        }
        history.update_value(|history| history.push(script));
        recalled.set_value(0);
        draft.set(String::new());
    };
    let recall = move |older: bool| {
        let steps = if older { recalled.get_value() + 1 } else { recalled.get_value().saturating_sub(1) };
        let line = history.with_value(|history| {
            history.len().checked_sub(steps).map(|index| history.get(index).cloned().unwrap_or_default())
        });
        if let Some(line) = line {
            recalled.set_value(steps);
            draft.set(line);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let text = draft.get_untracked();
        // The arrows belong to the text once it has several lines, and never replace something newly typed.
        let browses = text.is_empty() || (recalled.get_value() > 0 && !text.contains('\n'));
        match &*event.key() {
            "Enter" if !event.shift_key() && !event.is_composing() && !is_incomplete(&text) => submit(),
            key @ ("ArrowUp" | "ArrowDown") if browses => recall(key == "ArrowUp"),
            "c" if event.ctrl_key()
                && input.get_untracked().is_some_and(|input| input.selection_start() == input.selection_end()) =>
            {
                draft.set(String::new())
            }
            _ => return,
        }
        event.prevent_default();
    };
    let placeholder =
        move || if play.frozen.get() { "Answer the question first" } else { "Type a kubectl command, or help" };
    view! {
        <section class="terminal" aria-label="Command line">
            <div class="screen" node_ref=screen tabindex="0" role="log" aria-label="Command output">
                <Show when=move || entries.with(Vec::is_empty)><div class="hint">"# What you do on the board shows up here, in kubectl."</div></Show>
                <For each=move || entries.get() key=|entry| entry.id children=entry />
            </div>
            <div class="prompt">
                <span aria-hidden="true">"$"</span>
                <textarea
                    node_ref=input
                    aria-label="Terminal"
                    rows=move || draft.with(|text| text.split('\n').count().min(8))
                    placeholder=placeholder
                    disabled=move || play.frozen.get()
                    enterkeyhint="go"
                    prop:value=draft
                    on:input=move |event| draft.set(event_target_value(&event))
                    on:keydown=on_key
                    use:as_typed
                />
                <Show when=move || draft.with(|text| !text.is_empty())>
                    <button type="button" class="send" on:click=move |_| { submit(); input.get().map(|input| input.focus()); }>"Run"</button>
                </Show>
            </div>
        </section>
    }
    .into_any()
}

fn entry(Entry { outcome, .. }: Entry) -> AnyView {
    let command =
        match outcome.command.split_once('\n').filter(|_| outcome.command.lines().count() > MOST_COMMAND_LINES) {
            Some((first, rest)) => {
                view! { <details class="typed"><summary>{first.to_string()}</summary> {rest.to_string()}</details> }
                    .into_any()
            }
            None => (!outcome.command.is_empty())
                .then(|| view! { <div class="typed">{outcome.command.clone()}</div> })
                .into_any(),
        };
    let part = |class: &'static str, text: &str| {
        (!text.is_empty()).then(|| view! { <div class=class>{text.trim_end().to_string()}</div> })
    };
    view! {
        <div class="entry">
            {command}
            {part("output", &outcome.stdout)}
            {part("error", &outcome.stderr)}
            {outcome.hints.iter().map(|hint| part("hint", &format!("# {hint}"))).collect_view()}
        </div>
    }
    .into_any()
}
