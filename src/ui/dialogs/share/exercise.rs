//! "Make this an exercise": where the learner starts, what they must reach, what they are told, and the handout.

use std::{cell::Cell, sync::Arc};

use leptos::prelude::*;

use super::{
    Handout, Library, SLICE_MS, handout, is_working, problem_list, problems_in,
    scene::{consent, paste_caution},
    tick, title_of,
};
use crate::{
    course::Custom,
    exchange::{
        authoring::{Draft, ExerciseForm, Offer, private_parts},
        link,
    },
    kubectl::Shell,
    session::Move,
    text::{Message, msg},
    ui::{
        platform::{dom, worker::Worker},
        play::Play,
        widgets::{
            dialog,
            prose::inline,
            text::{t, text, worded},
        },
    },
};

const MAX_SHOWN_MOVE_LENGTH: usize = 90;

/// The texts that the author types, in the order of `Drafts::exercise`.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Title,
    Task,
    Hint,
    Conclusion,
}

/// What the typed texts belong to.
#[derive(Clone, Copy)]
struct TypedFor {
    scene: u64,
    /// The cluster's version when an exercise was made with the texts.
    used_at: Option<u64>,
}

thread_local! {
    static TYPED_FOR: Cell<TypedFor> = const { Cell::new(TypedFor { scene: 0, used_at: None }) };
}

/// The texts outlast the dialog, so that a look at the board or a trial loses nothing. They start blank in another
/// scene, and when the cluster has changed since an exercise was made with them.
fn typed_texts(play: Play) -> RwSignal<[String; 4]> {
    let scene = play.peek(|session| session.scene());
    let version = play.peek(|session| session.cluster().version());
    let typed_for = TYPED_FOR.get();
    let typed = RwSignal::<[String; 4]>::default();
    if typed_for.scene == scene && typed_for.used_at.is_none_or(|used_at| used_at == version) {
        typed.set(play.drafts.with_untracked(|drafts| drafts.exercise.clone()));
    } else {
        TYPED_FOR.set(TypedFor { scene, used_at: None });
    }
    Effect::new(move || {
        let texts = typed.get();
        play.drafts.update(|drafts| drafts.exercise = texts);
    });
    typed
}

/// The dialog's state.
#[derive(Clone, Copy)]
struct Editor {
    play: Play,
    moves: StoredValue<Vec<Move>>,
    /// The index of the learner's first move.
    start: RwSignal<usize>,
    includes_private: RwSignal<bool>,
    draft: RwSignal<Result<Arc<Draft>, Message>>,
    /// Whether each of the draft's offers is ticked.
    picked: RwSignal<Vec<bool>>,
    /// A text for each `Field`.
    typed: RwSignal<[String; 4]>,
    /// The finished lesson, or the checker's problems with it. Any change in the form clears this.
    result: RwSignal<Option<Result<Custom, Vec<Message>>>>,
    drafter: Worker,
    checker: Worker,
}

impl Editor {
    /// Works out the draft. The caller depends on `start` and `includes_private`.
    fn update_draft(self, end: Shell) {
        let start = self.start.get();
        let redacts = !self.includes_private.get();
        let group_by = self.play.layout.domain_label.get_untracked();
        let moves = self.moves.with_value(|moves| moves[start..].to_vec());
        self.clear_result();
        self.drafter.start(Box::pin(async move {
            let draft = Draft::of(&moves, &end, group_by.as_deref(), redacts).await;
            let offers = draft.as_ref().map_or(&[][..], |draft| &draft.offers);
            // The author's ticks stay for as long as the same goals are on offer.
            let has_same_offers = |old: &Arc<Draft>| {
                old.offers.iter().map(|offer| &offer.text).eq(offers.iter().map(|offer| &offer.text))
            };
            if !self.draft.with_untracked(|old| old.as_ref().is_ok_and(has_same_offers)) {
                self.picked.set(offers.iter().map(|offer| offer.is_suggested).collect());
            }
            self.draft.set(draft.map(Arc::new));
        }));
    }

    fn clear_result(self) {
        self.checker.cancel();
        self.result.set(None);
    }

    fn lesson_text(self) -> Result<String, Message> {
        let [title, task, hint, conclusion] = self.typed.get();
        let rack = self.play.rack.get();
        let form = ExerciseForm {
            title,
            task,
            hint,
            conclusion,
            picked: self.picked.get(),
            tolerations: rack.tolerations,
            taints: rack.taints,
            group_by: self.play.layout.domain_label.get(),
            watched: self.play.layout.watched.get(),
        };
        self.draft.get()?.lesson(&form).ok_or_else(|| msg!("exercise-none-ticked"))
    }

    fn check(self) {
        if self.drafter.is_busy() {
            return;
        }
        let text = self.lesson_text();
        self.clear_result();
        self.checker.start(Box::pin(async move {
            let result = match text {
                Ok(text) => checked_lesson(&text).await,
                Err(why) => Err(vec![why]),
            };
            if result.is_ok() {
                let scene = self.play.peek(|session| session.scene());
                let version = self.play.peek(|session| session.cluster().version());
                TYPED_FOR.set(TypedFor { scene, used_at: Some(version) });
            }
            self.result.set(Some(result));
            dom::focus_soon(&[".made"]);
        }));
        dom::reveal_soon(".exercise > .working");
    }

    /// What the lesson has in this field if the author types nothing.
    fn default_text(self, field: Field) -> Message {
        match field {
            Field::Title => ExerciseForm::default_title(),
            Field::Task => ExerciseForm::default_task(),
            Field::Hint => self.draft.get().map(|draft| draft.default_hint()).unwrap_or_default(),
            Field::Conclusion => ExerciseForm::default_conclusion(),
        }
    }
}

async fn checked_lesson(text: &str) -> Result<Custom, Vec<Message>> {
    let problems = problems_in(text).await;
    if !problems.is_empty() {
        return Err(problems);
    }
    Custom::read(text).map_err(|why| vec![why])
}

pub fn dialog(play: Play, close: impl Fn() + Copy + 'static) -> AnyView {
    let moves = play.peek(|session| session.moves());
    let body = if moves.is_empty() { introduction() } else { form_view(play, moves) };
    dialog::dialog(msg!("exercise-title"), close, body)
}

fn introduction() -> AnyView {
    view! {
        <div class="sharing">
            <p>{t!("exercise-introduction")}</p>
            <ol class="recipe">
                <li>{t!("exercise-introduction-set-up")}</li>
                <li>{t!("exercise-introduction-solve")}</li>
                <li>{t!("exercise-introduction-return")}</li>
            </ol>
        </div>
    }
    .into_any()
}

/// `moves` is not empty.
fn form_view(play: Play, moves: Vec<Move>) -> AnyView {
    let end = play.peek(|session| session.shell().clone());
    let editor = Editor {
        play,
        start: RwSignal::new(moves.len() - 1),
        moves: StoredValue::new(moves),
        includes_private: RwSignal::default(),
        draft: RwSignal::new(Err(Message::default())),
        picked: RwSignal::default(),
        typed: typed_texts(play),
        result: RwSignal::default(),
        drafter: Worker::new(SLICE_MS, SLICE_MS),
        checker: Worker::new(SLICE_MS, SLICE_MS),
    };
    Effect::new(move || editor.update_draft(end.clone()));
    let is_drafting = is_working(editor.drafter);
    let is_checking = is_working(editor.checker);
    let private_parts = Memo::new(move |_| private_parts(editor.moves.read_value().get(editor.start.get()..)?));

    let stop_drafting = Callback::new(move |()| {
        editor.drafter.cancel();
        editor.draft.set(Err(msg!("exercise-cancelled")));
        dom::focus_soon(&[".moves :checked"]);
    });
    let stop_checking = Callback::new(move |()| {
        editor.clear_result();
        dom::focus_soon(&[".exercise .buttons .primary"]);
    });
    let goals = move || {
        if is_drafting.get() {
            return editor.drafter.gauge(stop_drafting);
        }
        match editor.draft.get() {
            Ok(draft) => offers_view(editor, &draft),
            Err(why) => view! {
                <p class="problem" role="status">
                    {text(why)}
                </p>
            }
            .into_any(),
        }
    };
    view! {
        <div class="sharing exercise">
            <fieldset>
                <legend>{t!("exercise-legend-start")}</legend>
                <p class="small-print">{t!("exercise-start-advice")}</p>
                {moves_view(editor)}
            </fieldset>
            <fieldset>
                <legend>{t!("exercise-legend-goals")}</legend>
                {goals}
            </fieldset>
            <fieldset>
                <legend>{t!("exercise-legend-texts")}</legend>
                {field_view(editor, Field::Title, msg!("exercise-field-title"))}
                {field_view(editor, Field::Task, msg!("exercise-field-task"))}
                {field_view(editor, Field::Hint, msg!("exercise-field-hint"))}
                {field_view(editor, Field::Conclusion, msg!("exercise-field-conclusion"))}
            </fieldset>
            {paste_caution(play)}
            {move || private_parts.get().map(|parts| consent(parts, editor.includes_private))}
            <div class="buttons">
                <button
                    type="button"
                    class="button primary"
                    aria-disabled=move || is_drafting.get().to_string()
                    on:click=move |_| editor.check()
                >
                    {t!("exercise-check")}
                </button>
            </div>
            {move || is_checking.get().then(|| editor.checker.gauge(stop_checking))}
            {move || editor.result.get().map(|result| untrack(|| result_view(result)))}
        </div>
    }
    .into_any()
}

fn field_view(editor: Editor, field: Field, label: Message) -> AnyView {
    let value = editor.typed.with_untracked(|typed| typed[field as usize].clone());
    let placeholder = move || worded(&editor.default_text(field));
    let edit = move |event| {
        editor.typed.update(|typed| typed[field as usize] = event_target_value(&event));
        editor.clear_result();
    };
    let input = if field == Field::Title {
        view! { <input type="text" maxlength="80" placeholder=placeholder value=value on:input=edit /> }.into_any()
    } else {
        view! { <textarea rows="2" maxlength="4000" placeholder=placeholder prop:value=value on:input=edit /> }
            .into_any()
    };
    view! {
        <label class="labelled">
            <span>{text(label)}</span>
            {input}
        </label>
    }
    .into_any()
}

fn moves_view(editor: Editor) -> AnyView {
    let row = move |(index, step): (usize, &Move)| {
        let is_solution = move || index >= editor.start.get();
        let role =
            move || worded(&if is_solution() { msg!("exercise-move-solution") } else { msg!("exercise-move-set-up") });
        view! {
            <label class="ticking" class:solution=is_solution>
                <input
                    type="radio"
                    name="first-move"
                    prop:checked=move || editor.start.get() == index
                    on:change=move |_| editor.start.set(index)
                />
                <code>{shortened(&step.command)}</code>
                <small>{role}</small>
            </label>
        }
    };
    let rows = editor.moves.with_value(|moves| moves.iter().enumerate().map(row).collect_view());
    view! {
        <div class="moves">
            <div>{rows}</div>
        </div>
    }
    .into_any()
}

/// The start of a command, on one line.
fn shortened(command: &str) -> String {
    let line = command.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MAX_SHOWN_MOVE_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

fn offers_view(editor: Editor, draft: &Draft) -> AnyView {
    let mut goals = Vec::new();
    let mut invariants = Vec::new();
    for (index, offer) in draft.offers.iter().enumerate() {
        let checkbox = offer_view(editor, index, offer);
        if offer.breach.is_some() {
            invariants.push(checkbox);
        } else {
            goals.push(checkbox);
        }
    }
    let invariants = (!invariants.is_empty()).then(|| {
        view! {
            <h3>{t!("exercise-invariants")}</h3>
            {invariants}
        }
    });
    view! {
        <p class="small-print">{t!("exercise-goals-advice")}</p>
        {goals}
        {invariants}
    }
    .into_any()
}

fn offer_view(editor: Editor, index: usize, offer: &Offer) -> AnyView {
    let is_picked = Signal::derive(move || editor.picked.with(|picked| picked.get(index) == Some(&true)));
    let set = Callback::new(move |is_on| {
        editor.picked.update(|picked| {
            if let Some(is_picked) = picked.get_mut(index) {
                *is_picked = is_on;
            }
        });
        editor.clear_result();
    });
    tick(is_picked, set, inline(&offer.text))
}

fn result_view(result: Result<Custom, Vec<Message>>) -> AnyView {
    let content = match result {
        Ok(custom) => finished_view(custom),
        Err(problems) => view! {
            <div class="verdict-box bad">
                <p>{t!("exercise-not-ready")}</p>
                {problem_list(&problems)}
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="made sharing" tabindex="-1">
            {content}
        </div>
    }
    .into_any()
}

fn finished_view(custom: Custom) -> AnyView {
    let library = expect_context::<Library>();
    let links = handout(Handout {
        fragment: link::lesson_link(&custom.text),
        file: Some(custom.file()),
        embed: Some(title_of(&custom.lesson)),
    });
    let address = format!("#/learn/{}", custom.lesson.id);
    view! {
        <div class="verdict-box">
            <p>{t!("exercise-holds")}</p>
            <a class="button" href=address on:click=move |_| library.keep(&custom)>
                {t!("exercise-try")}
            </a>
        </div>
        {links}
    }
    .into_any()
}
