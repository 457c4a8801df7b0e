//! The lesson builder: the steps of a draft, their texts and their order. Tasks and predictions come from the playground.

mod preview;
mod steps;

use leptos::prelude::*;

use super::{assignment, teaching};
use crate::{
    course::{Custom, slug},
    exchange::authoring::{Field, LessonDraft},
    text::msg,
    ui::{
        dialogs::share::{self, Checker, Draft, LessonDrafts, Library},
        platform::{dom, files, route::Page},
        widgets::{
            icons::{Icon, icon},
            text::{t, text, worded},
        },
    },
};

const MAX_LINE_LENGTH: usize = 200;
const MAX_PROSE_LENGTH: usize = 4_000;

#[derive(Clone, Copy)]
struct Builder {
    drafts: LessonDrafts,
    checker: Checker,
    /// Notified when the fields must be drawn again. Typing does not do that, or the field would lose its caret.
    layout: Trigger,
    /// The draft as it was before a removal, until the next change.
    before_removal: RwSignal<Option<Draft>>,
}

impl Builder {
    fn read<T: Default>(self, read: impl FnOnce(&LessonDraft) -> T) -> T {
        untrack(|| self.drafts.with_open(|draft| read(&draft.lesson))).unwrap_or_default()
    }

    fn edit(self, edit: impl FnOnce(&mut LessonDraft)) {
        self.drafts.edit(|draft| edit(&mut draft.lesson));
        self.checker.clear();
        self.before_removal.set(None);
    }

    /// For a change to which fields there are.
    fn rearrange(self, edit: impl FnOnce(&mut LessonDraft)) {
        self.edit(edit);
        self.layout.notify();
    }

    fn remove(self, edit: impl FnOnce(&mut LessonDraft)) {
        let before = self.drafts.with_open(Draft::clone);
        self.rearrange(edit);
        self.drafts.edit(|draft| draft.is_private &= (0..draft.lesson.len()).any(|step| draft.lesson.has_scene(step)));
        self.before_removal.set(before);
        dom::focus_soon(&[".removed button"]);
    }

    fn field(self, field: Field) -> AnyView {
        let value = self.read(|lesson| lesson.get(&field).to_string());
        let label = text(&field.label);
        let placeholder = text(&field.default);
        let (is_prose, is_number) = (field.is_prose, field.is_number());
        let edit = move |event| self.edit(|lesson| lesson.set(&field, &event_target_value(&event)));
        let input = if is_prose {
            let rows = value.lines().count().clamp(2, 8);
            view! { <textarea rows=rows maxlength=MAX_PROSE_LENGTH prop:value=value on:input=edit /> }.into_any()
        } else {
            let kind = if is_number { "number" } else { "text" };
            view! { <input type=kind maxlength=MAX_LINE_LENGTH placeholder=placeholder value=value on:input=edit /> }
                .into_any()
        };
        view! {
            <label class="labelled">
                <span>{label}</span>
                {input}
            </label>
        }
        .into_any()
    }

    /// The minor fields are folded away.
    fn fields(self, fields: Vec<Field>) -> AnyView {
        let (minor, main): (Vec<Field>, Vec<Field>) = fields.into_iter().partition(|field| field.is_minor);
        view! {
            {main.into_iter().map(|field| self.field(field)).collect_view()}
            <details>
                <summary>{t!("builder-more")}</summary>
                {minor.into_iter().map(|field| self.field(field)).collect_view()}
            </details>
        }
        .into_any()
    }
}

/// `path` is empty, or the number of the step to preview.
pub fn page(path: &str) -> Page {
    let drafts = expect_context::<LessonDrafts>();
    drafts.load();
    if !path.is_empty() {
        return preview::page(drafts, path);
    }
    let builder =
        Builder { drafts, checker: Checker::new(), layout: Trigger::new(), before_removal: RwSignal::default() };
    let open_id = Memo::new(move |_| drafts.with_open(|draft| draft.id));
    Effect::watch(move || open_id.get(), move |_, _, _| builder.rearrange(|_| ()), false);
    let is_private = Memo::new(move |_| drafts.with_open(|draft| draft.is_private) == Some(true));
    let form = move || {
        builder.layout.track();
        untrack(|| {
            view! {
                <div class="lesson-fields">{builder.fields(builder.read(LessonDraft::fields))}</div>
                {steps::list(builder)}
            }
        })
    };
    let check = move |_| {
        let lack = builder.read(LessonDraft::lacks);
        builder.checker.check(lack.map_or_else(|| Ok(builder.read(LessonDraft::text)), Err));
    };
    let page = view! {
        <main class="reading sharing builder">
            {teaching::head("#/builder", msg!("builder-title"), msg!("builder-introduction"))}
            {move || drafts.notice.get().map(|notice| view! { <p class="caution">{text(notice)}</p> })}
            {move || is_private.get().then(|| consent(drafts))} {form} {undo_offer(builder)} {steps::adders(builder)}
            <div class="buttons">
                <button type="button" class="button primary start-check" on:click=check>
                    {t!("exercise-check")}
                </button>
                <a class="button" href="#/builder/1">
                    {icon(Icon::Play)}
                    {t!("builder-preview-all")}
                </a>
            </div> {builder.checker.view(is_private.into(), assign_button)} {other_lessons(builder)}
        </main>
    };
    (msg!("builder-title"), page.into_any())
}

fn consent(drafts: LessonDrafts) -> AnyView {
    let agree = move |_| {
        drafts.edit(|draft| draft.is_private = false);
        dom::focus_soon(&["main h1"]);
    };
    view! {
        <div class="caution" role="status">
            <p>{t!("builder-private")}</p>
            <button type="button" class="button" on:click=agree>
                {t!("builder-consent")}
            </button>
        </div>
    }
    .into_any()
}

fn undo_offer(builder: Builder) -> AnyView {
    let undo = move |_| {
        if let Some(before) = builder.before_removal.get() {
            builder.drafts.edit(|draft| *draft = before);
            builder.rearrange(|_| ());
            dom::focus_soon(&["main h1"]);
        }
    };
    let offer = move || {
        view! {
            <p class="removed verdict-box" role="status">
                {t!("builder-removed")}
                " "
                <button type="button" class="link" on:click=undo>
                    {t!("home-undo")}
                </button>
            </p>
        }
    };
    (move || builder.before_removal.with(Option::is_some).then(offer)).into_any()
}

fn assign_button(custom: Custom) -> AnyView {
    let library = expect_context::<Library>();
    let assign = move |_| {
        library.keep(&custom);
        assignment::editor::open_with(custom.clone());
    };
    view! {
        <button type="button" class="button" on:click=assign>
            {t!("builder-assign")}
        </button>
    }
    .into_any()
}

/// The ways to another draft or lesson, and out of this one.
fn other_lessons(builder: Builder) -> AnyView {
    let drafts = builder.drafts;
    let library = expect_context::<Library>();
    let is_opening = RwSignal::new(false);
    let to_top = || dom::focus_soon(&["main h1"]);
    let others = Memo::new(move |_| drafts.others());
    let other_drafts = move || {
        let button = |(id, title)| {
            let open = move |_| {
                drafts.open(id);
                to_top();
            };
            view! {
                <li>
                    <button type="button" class="link" on:click=open>
                        {t!("builder-other-draft", title)}
                    </button>
                </li>
            }
        };
        others.get().into_iter().map(button).collect_view()
    };
    let customs = move || {
        let button = |custom: Custom| {
            let label = t!("home-edit-lesson", title = custom.lesson.title());
            let open = move |_| {
                drafts.open_in_builder(&custom.text);
                to_top();
            };
            view! {
                <li>
                    <button type="button" class="link" on:click=open>
                        {label}
                    </button>
                </li>
            }
        };
        library.customs().into_iter().map(button).collect_view()
    };
    let begin = move |_| {
        drafts.begin(LessonDraft::default());
        to_top();
    };
    let download = move |_| {
        let name = slug(&worded(&builder.read(LessonDraft::title)));
        files::download(&format!("{name}.yaml"), &builder.read(LessonDraft::text));
    };
    view! {
        <section class="other-lessons">
            <h2>{t!("builder-others")}</h2>
            <div class="buttons">
                <button type="button" class="button" on:click=begin>
                    {t!("builder-new")}
                </button>
                <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| is_opening.set(true)>
                    {t!("builder-open")}
                </button>
                <button type="button" class="button" on:click=download>
                    {t!("builder-download")}
                </button>
                <button
                    type="button"
                    class="button"
                    on:click=move |_| builder.remove(|lesson| *lesson = LessonDraft::default())
                >
                    {t!("builder-delete")}
                </button>
            </div>
            <ul>{other_drafts} {customs}</ul>
            {move || is_opening.get().then(|| untrack(|| share::editing_dialog(move || is_opening.set(false))))}
        </section>
    }
    .into_any()
}
