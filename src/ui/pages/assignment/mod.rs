//! An assignment: the trainer's page that makes one, and the learner's checklist.

mod choices;
pub mod editor;
mod hand_in;
pub mod report;
mod revisions;

use leptos::prelude::*;

use super::{playground, service::Records, shared};
use crate::{
    api::KubernetesVersion,
    course::{BOARD_SEED, presets},
    drills::Seed,
    exchange::class::{
        assignment::{Assignment, Item},
        hand_in::{ItemResult, Work},
    },
    text::msg,
    ui::{
        dialogs::share::Library,
        platform::{attempts::Slot, dom, host, route::Page, storage::Saved},
        widgets::{
            icons::{Icon, icon},
            text::{t, text},
        },
    },
    view::class::{address, details, status, title},
};

/// The checklist of an assignment that came in a link.
pub fn open(assignment: Assignment) -> Page {
    let followed = expect_context::<Saved>().followed;
    let id = assignment.id();
    let is_new = followed.record.with_untracked(|all| all.0.iter().all(|one| one.id() != id));
    followed.edit(|all| all.follow(assignment.clone()));
    // Only the first time, so that the learner's own choice in the menu stays.
    if let Some(tag) = assignment.language.as_ref().filter(|tag| is_new && host::languages().contains(tag)) {
        host::choose_language(tag, || ());
    }
    checklist(assignment)
}

/// The checklist of an assignment that this browser has opened before. `id` is in hexadecimal.
pub fn page(id: &str) -> Page {
    let saved = expect_context::<Saved>();
    saved.followed.load();
    let id = u32::from_str_radix(id, 16).ok();
    match saved.followed.record.with_untracked(|all| all.0.iter().find(|one| Some(one.id()) == id).cloned()) {
        Some(assignment) => open(assignment),
        None => shared::not_found(msg!("assignment-unknown")),
    }
}

/// Where this browser keeps the learner's work.
#[derive(Clone, Copy)]
struct Learner {
    saved: Saved,
    library: Library,
    levels: Records,
}

impl Learner {
    fn with_work<T>(self, read: impl FnOnce(&Work) -> T) -> T {
        let has_taken_exam = |seed: &Seed| Slot::new(self.saved, &format!("exams/{seed}")).read()["handedIn"].is_true();
        read(&Work {
            progress: &self.saved.progress.read(),
            log: &self.saved.work_log.record.read(),
            levels: &self.levels.record.read(),
            lessons: &|id| self.library.lesson(id),
            has_taken_exam: &has_taken_exam,
        })
    }

    /// The items may have been played in other tabs.
    fn load(self) {
        self.saved.load_other_tabs_work();
        self.levels.load();
    }
}

fn checklist(assignment: Assignment) -> Page {
    let saved = expect_context::<Saved>();
    let library = expect_context::<Library>();
    for custom in assignment.carried() {
        library.keep(custom);
    }
    let learner = Learner { saved, library, levels: expect_context() };
    learner.load();
    let focus = window_event_listener(leptos::ev::focus, move |_| learner.load());
    on_cleanup(move || focus.remove());

    let name = assignment.name();
    let settings = settings(&assignment);
    let id = assignment.id();
    let assignment = StoredValue::new(assignment);
    let results = Memo::new(move |_| learner.with_work(|work| work.results(&assignment.read_value())));
    let is_handing_in = RwSignal::new(false);
    let leave = move |_| {
        window().location().set_hash("/").ok();
        saved.followed.edit(|followed| followed.leave(id));
    };
    let notice = move || saved.work_log.notice.get().or(saved.followed.notice.get());
    let page = view! {
        <main class="reading checklist">
            <header>
                <p class="eyebrow">{t!("assignment-eyebrow")}</p>
                <h1 tabindex="-1">{text(&name)}</h1>
            </header>
            {move || notice().map(|notice| view! { <p class="caution">{text(notice)}</p> })}
            {move || results.with(|results| summary(results, is_handing_in))}
            <ol class="items">{move || results.with(|results| results.iter().map(row).collect_view())}</ol>
            {settings}
            <p class="small-print">
                {t!("assignment-kept")} " " <button type="button" class="link" on:click=leave>
                    {t!("assignment-leave")}
                </button>
            </p>
            {move || {
                is_handing_in
                    .get()
                    .then(|| untrack(|| hand_in::dialog(
                        learner,
                        assignment.get_value(),
                        move || is_handing_in.set(false),
                    )))
            }}
        </main>
    };
    (name, page.into_any())
}

fn summary(results: &[ItemResult], is_handing_in: RwSignal<bool>) -> AnyView {
    let finished = results.iter().filter(|result| result.is_finished()).count();
    let next = results.iter().filter(|result| !result.is_finished()).find_map(address);
    let is_all_done = next.is_none();
    let label = if results.iter().any(ItemResult::is_begun) { t!("home-continue") } else { t!("home-list-start") };
    let onward = next.map(|next| {
        view! {
            <a class="button primary" href=next>
                {icon(Icon::Play)}
                {label}
            </a>
        }
    });
    view! {
        <div class="way-in">
            {onward}
            <button
                type="button"
                class="button hand-in"
                class:primary=is_all_done
                aria-haspopup="dialog"
                on:click=move |_| is_handing_in.set(true)
            >
                {t!("hand-in")}
            </button> <strong>{t!("assignment-finished", finished, count = results.len())}</strong>
        </div>
    }
    .into_any()
}

fn row(result: &ItemResult) -> AnyView {
    let name = text(title(&result.subject));
    let link = match address(result) {
        Some(address) => view! { <a href=address>{name}</a> }.into_any(),
        None => view! { <strong>{name}</strong> }.into_any(),
    };
    view! {
        <li class:finished=result.is_finished()>
            <span class="check-box">{icon(Icon::Tick)}</span>
            {link}
            <span class="status">{text(status(result))}</span>
            <small>{text(details(result))}</small>
        </li>
    }
    .into_any()
}

/// What the assignment's version and language do.
fn settings(assignment: &Assignment) -> AnyView {
    let has_exceptions = !assignment.items.iter().all(Item::follows_version);
    let version = assignment.kubernetes.map(|kubernetes| {
        let version = kubernetes.short_name();
        view! {
            <p class="small-print">
                {t!("assignment-follows", version = &version, has_exceptions)} " "
                {kubernetes.caveat().map(|caveat| (text(caveat), " "))}
                <button type="button" class="link" on:click=move |_| open_playground(kubernetes)>
                    {t!("assignment-playground", version = &version)}
                </button>
            </p>
        }
    });
    let missing = assignment.language.as_ref().filter(|tag| !host::languages().contains(tag));
    let language = missing.map(|tag| t!("assignment-no-language", language = tag));
    (version, language.map(|language| view! { <p class="small-print">{language}</p> })).into_any()
}

fn open_playground(kubernetes: KubernetesVersion) {
    let preset = presets::KIND_DEV;
    playground::open_with(preset.shell_on(kubernetes, BOARD_SEED), preset.title()).show_preset(preset);
    dom::focus_soon(&["main h1"]);
}

/// Above every item of an assignment: the way back to its checklist.
pub fn way_back(saved: Saved) -> AnyView {
    let shown = Memo::new(move |_| {
        let assignment = saved.open_assignment()?;
        Some((assignment.name(), assignment.address(), saved.assigned_version()))
    });
    let strip = move || {
        let (name, address, kubernetes) = shown.get()?;
        Some(view! {
            <nav class="way-back-strip" aria-label=t!("assignment-eyebrow")>
                <a href=address>{icon(Icon::Left)} {t!("assignment-checklist")}</a>
                <span>{text(name)}</span>
                {kubernetes
                    .map(|own| view! { <small>{t!("assignment-on-version", version = own.short_name())}</small> })}
            </nav>
        })
    };
    strip.into_any()
}

/// For the home page: a link to each assignment that the learner has opened.
pub fn links(saved: Saved) -> AnyView {
    let link = |assignment: &Assignment| {
        view! {
            <a class="own-assignment" href=assignment.address()>
                {icon(Icon::Tick)}
                <span>{t!("assignment-yours", title = assignment.name())}</span>
            </a>
        }
    };
    (move || saved.followed.record.with(|followed| followed.0.iter().map(link).collect_view())).into_any()
}
