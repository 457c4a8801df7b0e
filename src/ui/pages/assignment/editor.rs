//! The page on which a trainer puts an assignment together.

use std::cell::RefCell;

use leptos::prelude::*;

use super::{choices, revisions};
use crate::{
    api::KubernetesVersion,
    course::Custom,
    drills::Mode,
    exchange::{
        class::{
            assignment::{Assignment, Item, MAX_TITLE_LENGTH, lesson_key},
            roster::Roster,
        },
        link::Entry,
    },
    text::msg,
    ui::{
        dialogs::share::{Handout, LessonDrafts, Library, handout},
        pages::teaching,
        platform::{dom, host, route::Page, stored::Stored},
        widgets::{
            row_controls::row_controls,
            text::{t, text},
            version_choice::version_choice,
        },
    },
    view::class::title,
};

thread_local! {
    /// The builder's lesson, until this page has opened.
    static ARRIVING: RefCell<Option<Custom>> = const { RefCell::new(None) };
}

/// A change that the page confirms, until the next one.
#[derive(Clone)]
enum Change {
    Added(Custom),
    Updated(Custom),
    /// With the assignment that was being made before.
    BegunAnew(Assignment),
}

#[derive(Clone, Copy)]
pub struct Editor {
    draft: Stored<Assignment>,
    /// Whether the link is shown. Any change hides it, since it would be another assignment's.
    is_made: RwSignal<bool>,
    last_change: RwSignal<Option<Change>>,
}

impl Editor {
    pub fn read<T>(self, read: impl FnOnce(&Assignment) -> T) -> T {
        self.draft.record.with(read)
    }

    pub fn edit(self, edit: impl FnOnce(&mut Assignment)) {
        self.draft.edit(edit);
        self.is_made.set(false);
        self.last_change.set(None);
    }

    fn confirm(self, change: Change) {
        self.last_change.set(Some(change));
        dom::focus_soon(&[".chosen .confirmation"]);
    }

    /// Adds the lesson, or puts it in the place of the one with the id `earlier`.
    pub fn put_lesson(self, custom: Custom, earlier: Option<&str>) {
        let item = Item::Lesson(Entry::Carried(custom.clone()));
        self.edit(|assignment| match earlier {
            Some(id) => assignment.replace(&lesson_key(id), item),
            None => assignment.put(item),
        });
        self.confirm(if earlier.is_some() { Change::Updated(custom) } else { Change::Added(custom) });
    }

    /// The version and the language stay, since they are likely the next class's too.
    fn begin_anew(self, first: Option<Custom>) {
        let before = self.read(Assignment::clone);
        self.edit(|assignment| {
            assignment.title.clear();
            assignment.items = Vec::from_iter(first.map(|custom| Item::Lesson(Entry::Carried(custom))));
        });
        self.confirm(Change::BegunAnew(before));
    }
}

/// Goes to the page, which puts the lesson in the assignment that is being made.
pub fn open_with(custom: Custom) {
    ARRIVING.set(Some(custom));
    window().location().set_hash("/assign").ok();
}

pub fn page() -> Page {
    let roster = expect_context::<Stored<Roster>>();
    let editor = Editor { draft: Stored::default(), is_made: RwSignal::default(), last_change: RwSignal::default() };
    editor.draft.load();
    let built = expect_context::<LessonDrafts>().lessons();
    if let Some(custom) = ARRIVING.take() {
        let earlier = editor.read(|assignment| revisions::earlier_id(assignment, &custom, &built));
        editor.put_lesson(custom, earlier.as_deref());
    }
    let is_blank = move || editor.read(|assignment| assignment.items.is_empty() && assignment.title.is_empty());
    let link =
        move || editor.read(|assignment| made(assignment, roster.record.with(|all| all.version(assignment.id()))));
    let make = move |_| {
        let assignment = editor.read(Assignment::clone);
        if assignment.check().is_ok() {
            roster.edit(|roster| roster.keep(assignment));
        }
        editor.is_made.set(true);
        dom::focus_soon(&[".made"]);
    };
    let page = view! {
        <main class="reading sharing assign">
            {teaching::head("#/assign", msg!("assign-title"), msg!("assign-introduction"))}
            {move || editor.draft.notice.get().map(|notice| view! { <p class="caution">{text(notice)}</p> })}
            <label class="labelled">
                <span>{t!("assign-name")}</span>
                <input
                    type="text"
                    maxlength=MAX_TITLE_LENGTH
                    placeholder=t!("assignment-untitled")
                    prop:value=move || editor.read(|assignment| assignment.title.clone())
                    on:input=move |event| editor.edit(|assignment| assignment.title = event_target_value(&event))
                />
            </label> {choices::all(editor)} <section class="card chosen">
                <h2 tabindex="-1">{t!("assign-chosen")}</h2>
                {move || editor.last_change.get().map(|change| untrack(|| confirmation(editor, change)))}
                {chosen(editor)}
                {revisions::cautions(editor, built)}
                <div class="version-line">{version(editor)} {language(editor)}</div>
                <div class="buttons">
                    <button type="button" class="button primary" on:click=make>
                        {t!("assign-make")}
                    </button>
                    <button type="button" class="button" hidden=is_blank on:click=move |_| editor.begin_anew(None)>
                        {t!("assign-new")}
                    </button>
                </div>
                {move || editor.is_made.get().then(|| untrack(link))}
            </section>
        </main>
    };
    (msg!("assign-title"), page.into_any())
}

fn confirmation(editor: Editor, change: Change) -> AnyView {
    let (assignment, count) = editor.read(|own| (own.name(), own.items.len()));
    let (news, offer) = match &change {
        Change::Added(custom) => (
            msg!("assign-added", title = custom.lesson.title(), assignment),
            (count > 1).then(|| msg!("assign-new-with-it")),
        ),
        Change::Updated(custom) => (msg!("assign-updated", title = custom.lesson.title(), assignment), None),
        Change::BegunAnew(_) => (msg!("assign-begun"), Some(msg!("home-undo"))),
    };
    let accept = move |_| match change.clone() {
        Change::Added(custom) | Change::Updated(custom) => editor.begin_anew(Some(custom)),
        Change::BegunAnew(before) => {
            editor.edit(|assignment| *assignment = before);
            dom::focus_soon(&[".chosen h2"]);
        }
    };
    let button = offer.map(|label| {
        view! {
            <button type="button" class="link" on:click=accept>
                {text(label)}
            </button>
        }
    });
    view! {
        <div class="verdict-box confirmation" tabindex="-1">
            <p>{text(news)}</p>
            {button}
        </div>
    }
    .into_any()
}

fn chosen(editor: Editor) -> AnyView {
    let library = expect_context::<Library>();
    let swap = Callback::new(move |(one, other): (usize, usize)| {
        editor.edit(|assignment| {
            if one.max(other) < assignment.items.len() {
                assignment.items.swap(one, other);
            }
        })
    });
    let remove = Callback::new(move |index: usize| {
        editor.edit(|assignment| {
            if index < assignment.items.len() {
                assignment.items.remove(index);
            }
        });
        dom::focus_soon(&[".chosen h2"]);
    });
    // A built-in lesson's title needs no reading of the lesson.
    let name = move |item: &Item| {
        let title = title(&item.subject(&|id| library.custom(id).map(|custom| custom.lesson)));
        match item {
            Item::Drill { mode: Mode::Questions(_), questions, .. } => msg!("assign-with-count", title, questions),
            _ => title,
        }
    };
    let names = Memo::new(move |_| editor.read(|assignment| assignment.items.iter().map(name).collect::<Vec<_>>()));
    let rows = move || {
        let names = names.get();
        let count = names.len();
        if count == 0 {
            return view! { <p class="small-print">{t!("assign-nothing-chosen")}</p> }.into_any();
        }
        let rows = names.into_iter().enumerate().map(|(index, name)| {
            view! {
                <li>
                    <span>{text(&name)}</span>
                    {row_controls(index, count, name, swap, remove)}
                </li>
            }
        });
        view! { <ol class="ordered">{rows.collect_view()}</ol> }.into_any()
    };
    rows.into_any()
}

/// It is offered only where it would have an effect.
fn version(editor: Editor) -> AnyView {
    let has_effect = Memo::new(move |_| editor.read(|assignment| assignment.items.iter().any(Item::follows_version)));
    let choose = move |version: Option<KubernetesVersion>| editor.edit(|assignment| assignment.kubernetes = version);
    let choice = move || version_choice(editor.read(|assignment| assignment.kubernetes), true, choose);
    (move || has_effect.get().then(|| untrack(choice))).into_any()
}

/// It is offered only where the page has several.
fn language(editor: Editor) -> AnyView {
    let tags = host::languages();
    if tags.len() < 2 {
        return ().into_any();
    }
    let chosen = editor.read(|assignment| assignment.language.clone());
    let option = |tag: String| {
        let is_chosen = chosen.as_ref() == Some(&tag);
        let name = host::language_name(&tag);
        view! {
            <option value=tag.clone() lang=tag selected=is_chosen translate="no">
                {name}
            </option>
        }
    };
    let choose = move |event| {
        let tag = Some(event_target_value(&event)).filter(|tag| !tag.is_empty());
        editor.edit(|assignment| assignment.language = tag);
    };
    view! {
        <label class="version-choice">
            {t!("assign-language")} <select on:change=choose>
                <option value="">{t!("assign-language-own")}</option>
                {tags.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

/// `version` is its number, if an assignment of the same title was made before.
fn made(assignment: &Assignment, version: Option<usize>) -> AnyView {
    let content = match assignment.check() {
        Err(why) => view! { <p class="problem">{text(why)}</p> }.into_any(),
        Ok(()) => {
            let fragment = assignment.link();
            view! {
                {version.map(|number| view! { <p class="caution">{t!("assign-other-version", number)}</p> })}
                {handout(Handout {
                    fragment: fragment.clone(),
                    file: Some(assignment.file()),
                    embed: None,
                })}
                <p>{t!("assign-next")}</p>
                <div class="buttons">
                    <a class="button primary" href="#/class">
                        {t!("assign-to-class")}
                    </a>
                    <a class="button" href=fragment>
                        {t!("assign-try")}
                    </a>
                </div>
            }
            .into_any()
        }
    };
    view! {
        <div class="made sharing" tabindex="-1">
            {content}
        </div>
    }
    .into_any()
}
