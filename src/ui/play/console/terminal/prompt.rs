//! The prompt, with its history and completion.

use leptos::{ev::KeyboardEvent, html, prelude::*};

use crate::{
    kubectl::{Completion, complete, is_incomplete},
    session::drafts::HistoryCursor,
    text::msg,
    ui::{
        platform::dom::{self, as_typed},
        play::{Play, gate::Gate},
        widgets::{
            editor::caret,
            text::{t, worded},
        },
    },
};

const MAX_ROWS: usize = 6;
const MAX_CHOICES: usize = 40;

#[derive(Clone, Copy)]
struct Prompt {
    play: Play,
    gate: Gate,
    input: NodeRef<html::Textarea>,
    text: Memo<String>,
    history_cursor: StoredValue<HistoryCursor>,
    /// Whether the text came from the history, and has been neither edited nor clicked into since.
    is_recalled: StoredValue<bool>,
    /// For the text before the caret.
    completion: RwSignal<Completion>,
    lists_choices: RwSignal<bool>,
}

impl Prompt {
    fn set(self, text: String) {
        self.play.drafts.update(|drafts| drafts.command = text);
        self.is_recalled.set_value(false);
        self.play.dialogs.is_console_open.set(true);
        self.completion.set(Completion::default());
        self.lists_choices.set(false);
    }

    fn focus(self) {
        if let Some(input) = self.input.get_untracked() {
            input.focus().ok();
        }
    }

    fn on_input(self, text: String) {
        self.set(text);
        self.update_completion();
        // A touch screen has no Tab, so there the choices come by themselves.
        self.lists_choices.set(dom::media_matches("(pointer: coarse)"));
    }

    fn update_completion(self) {
        let Some([before, selected, after]) = self.input.get_untracked().map(|input| caret::around(&input)) else {
            return;
        };
        let ends_a_word = selected.is_empty() && after.chars().next().is_none_or(char::is_whitespace);
        let has_started = !before.rsplit('\n').next().unwrap_or_default().trim().is_empty();
        let completion = if ends_a_word && has_started {
            self.play.peek(|session| complete(session.shell(), &before))
        } else {
            Completion::default()
        };
        self.completion.set(completion);
    }

    fn on_caret_moved(self) {
        self.is_recalled.set_value(false);
        self.update_completion();
    }

    /// Whether Tab had something to do. If not, it moves the focus as it does anywhere.
    fn complete(self) -> bool {
        self.update_completion();
        let completion = self.completion.get_untracked();
        let was_listed = self.lists_choices.get_untracked();
        let has_added = !completion.certain().is_empty() && caret::type_in(completion.certain());
        let is_open = completion.choices.len() > 1;
        if is_open {
            self.lists_choices.set(true);
        }
        has_added || (is_open && !was_listed)
    }

    fn choose(self, ending: &str) {
        self.focus();
        caret::type_in(ending);
    }

    fn submit(self) {
        let play = self.play;
        let script = self.text.get_untracked();
        if script.trim().is_empty() || !self.gate.allows(&script) {
            return;
        }
        play.drafts.update(|drafts| drafts.remember(&script));
        self.clear();
        if script.trim() == "clear" {
            return play.clear_transcript();
        }
        play.run_typed(&script);
    }

    fn clear(self) {
        self.history_cursor.set_value(HistoryCursor::default());
        self.set(String::new());
    }

    fn recall(self, older: bool) {
        let step = |cursor: &mut HistoryCursor| self.play.drafts.with_untracked(|drafts| cursor.step(drafts, older));
        if let Some(line) = self.history_cursor.try_update_value(step).flatten() {
            self.set(line);
            self.is_recalled.set_value(true);
        }
    }

    /// Returns whether the prompt handled the key press.
    fn press(self, event: &KeyboardEvent) -> bool {
        let Some(input) = self.input.get_untracked() else { return false };
        if event.is_composing() {
            return false;
        }
        let has_no_modifier = !(event.shift_key() || event.ctrl_key() || event.alt_key() || event.meta_key());
        // Within several lines the arrows move the caret, until it is at the top or the bottom. They step
        // over a recalled here-document at once.
        let [before, _, after] = caret::around(&input);
        let leaves = |lines: &str| has_no_modifier && (self.is_recalled.get_value() || !lines.contains('\n'));
        match &*event.key() {
            "Enter" if !event.shift_key() && !self.text.with_untracked(|text| is_incomplete(text)) => self.submit(),
            "Tab" if has_no_modifier => return self.complete(),
            "ArrowUp" if leaves(&before) => self.recall(true),
            "ArrowDown" if leaves(&after) => self.recall(false),
            "Escape" if self.lists_choices.get_untracked() => self.lists_choices.set(false),
            "c" if event.ctrl_key() && input.selection_start() == input.selection_end() => self.clear(),
            "l" if event.ctrl_key() => self.play.clear_transcript(),
            _ => return false,
        }
        true
    }

    fn choices(self) -> AnyView {
        let Completion { typed, choices } =
            if self.lists_choices.get() { self.completion.get() } else { Completion::default() };
        let unlisted = choices.len().saturating_sub(MAX_CHOICES);
        let more = (unlisted > 0).then(|| t!("console-more-completions", count = unlisted));
        let choice = move |choice: String| {
            let ending = choice.get(typed.len()..).unwrap_or_default().to_string();
            // The input keeps the focus, and a phone its keyboard.
            view! {
                <button
                    type="button"
                    on:mousedown=|event| event.prevent_default()
                    on:click=move |_| self.choose(&ending)
                >
                    {choice}
                </button>
            }
        };
        view! {
            {choices.into_iter().take(MAX_CHOICES).map(choice).collect_view()}
            {more}
        }
        .into_any()
    }
}

/// While the transcript is not shown, the empty prompt shows the latest command.
pub fn prompt(play: Play, shows_transcript: Signal<bool>) -> AnyView {
    let text = Memo::new(move |_| play.drafts.with(|drafts| drafts.command.clone()));
    let input = NodeRef::new();
    let completion = RwSignal::new(Completion::default());
    let prompt = Prompt {
        play,
        gate: Gate::of(play),
        input,
        text,
        history_cursor: StoredValue::default(),
        is_recalled: StoredValue::default(),
        completion,
        lists_choices: RwSignal::new(false),
    };
    let latest = Memo::new(move |_| {
        let command =
            play.session(|session| Some(session.transcript().last()?.outcome.command.lines().next()?.to_string()));
        command.filter(|_| !shows_transcript.get())
    });
    let placeholder = move || match latest.get() {
        _ if prompt.gate.is_closed() => worded(&msg!("console-prompt-closed")),
        Some(command) => command,
        None => worded(&msg!("console-prompt-placeholder")),
    };
    // What Tab would add, in grey after the last word of a single line.
    let suggestion = move || {
        let Completion { typed, .. } = completion.get();
        let line = text
            .with(|text| (!text.contains('\n') && !typed.is_empty() && text.ends_with(&typed)).then(|| text.clone()))?;
        Some(view! {
            <span>{line}</span>
            {completion.with(|completion| completion.certain().to_string())}
        })
    };
    let can_recall = move || play.drafts.with(|drafts| !drafts.history.is_empty()) && !prompt.gate.is_closed();
    view! {
        <div class="prompt" class:echoes=move || latest.with(Option::is_some)>
            <span aria-hidden="true">"$"</span>
            <div class="prompt-line">
                <div class="suggestion" aria-hidden="true">
                    {suggestion}
                </div>
                <textarea
                    node_ref=input
                    aria-label=t!("console-prompt")
                    rows=move || text.with(|text| text.split('\n').take(MAX_ROWS).count())
                    placeholder=placeholder
                    disabled=move || prompt.gate.is_closed()
                    enterkeyhint="go"
                    prop:value=text
                    on:input=move |event| prompt.on_input(event_target_value(&event))
                    on:click=move |_| {
                        play.dialogs.is_console_open.set(true);
                        prompt.on_caret_moved()
                    }
                    on:keyup=move |event| {
                        if matches!(&*event.key(), "ArrowLeft" | "ArrowRight" | "Home" | "End") {
                            prompt.on_caret_moved()
                        }
                    }
                    on:keydown=move |event| {
                        if prompt.press(&event) {
                            event.prevent_default()
                        }
                    }
                    use:as_typed
                />
            </div>
            <div class="choices-next" role="group" aria-label=t!("console-completions") aria-live="polite">
                {move || prompt.choices()}
            </div>
            <button
                type="button"
                class="earlier"
                data-repeats
                aria-label=t!("console-earlier-command")
                hidden=move || !can_recall()
                on:mousedown=|event| event.prevent_default()
                on:click=move |_| prompt.recall(true)
            >
                "↑"
            </button>
            <button
                type="button"
                class="send"
                hidden=move || text.with(String::is_empty)
                on:click=move |_| {
                    prompt.submit();
                    prompt.focus()
                }
            >
                {t!("console-run")}
            </button>
        </div>
    }
    .into_any()
}
