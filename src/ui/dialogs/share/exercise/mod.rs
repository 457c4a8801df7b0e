//! "Make this an exercise": a task or a prediction from the author's moves. It is shared alone, or added to a lesson.

mod choices;
mod state;

use leptos::prelude::*;

use super::{
    LessonDrafts, is_working,
    scene::{consent, paste_caution},
    tick,
};
use crate::{
    exchange::authoring::{LessonDraft, StepTexts, private_parts},
    text::{Message, msg},
    ui::{
        platform::{dom, worker::Worker},
        play::Play,
        widgets::{
            dialog,
            text::{t, text, worded},
        },
    },
};
use state::Editor;

/// The texts that the author types, in the order of `Editor::typed`.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Title,
    Introduction,
    Hint,
    Conclusion,
}

pub fn dialog(play: Play, close: impl Fn() + Copy + 'static) -> AnyView {
    let has_material =
        play.peek(|session| !session.moves().is_empty() || session.cluster().pods().any(|pod| pod.is_waiting()));
    let body = if has_material { form(Editor::open(play, expect_context())) } else { introduction() };
    dialog::dialog(msg!("exercise-title"), close, body)
}

fn recipe() -> AnyView {
    view! {
        <p>{t!("exercise-introduction")}</p>
        <ol class="recipe">
            <li>{t!("exercise-introduction-set-up")}</li>
            <li>{t!("exercise-introduction-solve")}</li>
            <li>{t!("exercise-introduction-return")}</li>
        </ol>
    }
    .into_any()
}

fn introduction() -> AnyView {
    view! {
        <div class="sharing">
            {recipe()} <div class="buttons">
                <a class="button" href="#/builder">
                    {t!("exercise-to-builder")}
                </a>
            </div>
        </div>
    }
    .into_any()
}

fn form(editor: Editor) -> AnyView {
    let has_moves = editor.moves.with_value(|moves| !moves.is_empty());
    let is_recording = is_working(editor.recorder);
    let kept_out = RwSignal::new(None);
    let worker = Worker::default();
    Effect::new(move || {
        let (start, moves) = editor.chosen_moves();
        worker.start(Box::pin(async move { kept_out.set(private_parts(&start, &moves).await) }));
    });
    let stop_recording = Callback::new(move |()| {
        editor.recorder.cancel();
        editor.choices.set(Err(msg!("exercise-cancelled")));
        dom::focus_soon(&[".moves :checked"]);
    });
    let choices = move || {
        if is_recording.get() {
            return editor.recorder.gauge(stop_recording);
        }
        match editor.choices.get() {
            Ok(choices) => choices::list(editor, &choices),
            Err(why) => view! {
                <p class="problem" role="status">
                    {text(why)}
                </p>
            }
            .into_any(),
        }
    };
    let by_kind = move |task: Message, prediction: Message| {
        Signal::derive(move || worded(if editor.is_prediction.get() { &prediction } else { &task }))
    };
    let kind = move |label: Message, is_prediction: bool| {
        let is_chosen = move || (editor.is_prediction.get() == is_prediction).to_string();
        view! {
            <button type="button" aria-pressed=is_chosen on:click=move |_| editor.set_kind(is_prediction)>
                {text(label)}
            </button>
        }
    };
    let set_neutral = Callback::new(move |is_on| editor.has_neutral_names.set(is_on));
    view! {
        <div class="sharing exercise">
            <div class="segments" role="group" aria-label=t!("exercise-kind")>
                {kind(msg!("builder-kind-task"), false)}
                {kind(msg!("builder-kind-prediction"), true)}
            </div>
            {move || (!has_moves && !editor.is_prediction.get()).then(recipe)}
            <div class="sharing" hidden=move || !has_moves && !editor.is_prediction.get()>
                <fieldset>
                    <legend>{by_kind(msg!("exercise-legend-start"), msg!("exercise-legend-asked"))}</legend>
                    <p class="small-print">{by_kind(msg!("exercise-start-advice"), msg!("exercise-asked-advice"))}</p>
                    {choices::moves(editor)}
                </fieldset>
                <fieldset>
                    <legend>{by_kind(msg!("exercise-legend-goals"), msg!("exercise-legend-question"))}</legend>
                    {choices}
                </fieldset>
                <fieldset>
                    <legend>{t!("exercise-legend-texts")}</legend>
                    {field(editor, Field::Title, t!("exercise-field-title"))}
                    {field(
                        editor,
                        Field::Introduction,
                        by_kind(msg!("exercise-field-task"), msg!("exercise-field-before")),
                    )}
                    {field(editor, Field::Hint, t!("exercise-field-hint"))}
                    {field(
                        editor,
                        Field::Conclusion,
                        by_kind(msg!("exercise-field-conclusion"), msg!("builder-field-afterwards")),
                    )}
                </fieldset>
                {paste_caution(editor.play)}
                {tick(editor.has_neutral_names.into(), set_neutral, t!("exercise-neutral-names").into_any())}
                {move || kept_out.get().map(|parts| consent(parts, editor.includes_private))}
                {buttons(editor, is_recording)}
                {editor.checker.view(editor.is_private().into(), |_| ().into_any())}
            </div>
        </div>
    }
    .into_any()
}

fn buttons(editor: Editor, is_recording: Memo<bool>) -> AnyView {
    let drafts = expect_context::<LessonDrafts>();
    let open = drafts.with_open(|draft| (!draft.lesson.is_blank()).then(|| draft.lesson.title())).flatten();
    let add_label = open.map_or_else(|| msg!("exercise-begin-lesson"), |title| msg!("exercise-add-to", title));

    let check = move |_| {
        if !is_recording.get() {
            editor.checker.check(editor.step().map(|step| LessonDraft::of_step(step).text()));
        }
    };
    let put = move |replaced: Option<usize>| {
        if is_recording.get() {
            return;
        }
        match editor.step() {
            Ok(step) => {
                drafts.edit(|draft| {
                    match replaced {
                        Some(index) => draft.lesson.replace_step(index, step),
                        None => draft.lesson.add_step(step),
                    }
                    draft.is_private |= editor.is_private();
                });
                window().location().set_hash("/builder").ok();
            }
            Err(why) => editor.checker.check(Err(why)),
        }
    };
    let is_off = move || is_recording.get().to_string();
    let replace = editor.replaces.map(|index| {
        view! {
            <button type="button" class="button primary" aria-disabled=is_off on:click=move |_| put(Some(index))>
                {t!("exercise-replace-step", number = index + 1)}
            </button>
        }
    });
    view! {
        <div class="buttons">
            {replace}
            <button type="button" class="button add-to-lesson" aria-disabled=is_off on:click=move |_| put(None)>
                {text(add_label)}
            </button>
            <button
                type="button"
                class="button start-check"
                class:primary=editor.replaces.is_none()
                aria-disabled=is_off
                on:click=check
            >
                {t!("exercise-check")}
            </button>
        </div>
    }
    .into_any()
}

/// What the lesson has in this field if the author types nothing.
fn default_text(editor: Editor, field: Field) -> Message {
    match field {
        Field::Title => LessonDraft::default_title(),
        _ if editor.is_prediction.get() => Message::default(),
        Field::Introduction => StepTexts::default_task(),
        Field::Hint => editor.choices.get().map(|choices| choices.recording.default_hint()).unwrap_or_default(),
        Field::Conclusion => StepTexts::default_conclusion(),
    }
}

fn field(editor: Editor, field: Field, label: Signal<String>) -> AnyView {
    let value = editor.typed.with_untracked(|typed| typed[field as usize].clone());
    let placeholder = move || worded(&default_text(editor, field));
    let edit = move |event| {
        editor.typed.update(|typed| typed[field as usize] = event_target_value(&event));
        editor.checker.clear();
    };
    let input = if field == Field::Title {
        view! { <input type="text" maxlength="80" placeholder=placeholder value=value on:input=edit /> }.into_any()
    } else {
        view! { <textarea rows="2" maxlength="4000" placeholder=placeholder prop:value=value on:input=edit /> }
            .into_any()
    };
    view! {
        <label class="labelled" hidden=move || field == Field::Hint && editor.is_prediction.get()>
            <span>{label}</span>
            {input}
        </label>
    }
    .into_any()
}
