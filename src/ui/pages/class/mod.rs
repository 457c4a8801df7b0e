//! The class page: hand-ins go in, and the trainer sees who has finished and where the room struggled.

mod intake;
mod misses;
mod table;

use std::sync::Arc;

use leptos::prelude::*;

use super::{assignment::report::FindLesson, teaching};
use crate::{
    course::slug,
    exchange::class::{assignment::name_of, roster::Roster},
    text::{Message, msg},
    ui::{
        dialogs::share::{Handout, Library, handout},
        platform::{
            dom, files,
            presenter_mode::{self, Origin},
            route::Page,
            stored::Stored,
        },
        widgets::{
            dialog::dialog,
            fold::lazy_fold,
            text::{t, text},
            vocabulary,
        },
    },
    view::class::{csv, grid::Grid},
};

#[derive(Clone, Copy)]
struct Class {
    roster: Stored<Roster>,
    /// The id and the title of the assignment on screen.
    shown: Memo<Option<(u32, String)>>,
    grid: Memo<Arc<Grid>>,
    find_lesson: FindLesson,
    /// Reads the trainer's own records again, since presenter mode has others.
    reload: Callback<()>,
}

pub fn page(reload: Callback<()>) -> Page {
    // The names must not stay on the projector in large type.
    if let Some(Origin::Class { was_presenting }) = presenter_mode::origin() {
        presenter_mode::set_origin(None);
        presenter_mode::set(was_presenting && presenter_mode::is_on());
        reload.run(());
    }
    let library = expect_context::<Library>();
    let roster = expect_context::<Stored<Roster>>();
    roster.load();
    let titles = Memo::new(move |_| {
        roster
            .record
            .with(|roster| roster.titles().into_iter().map(|(id, title)| (id, title.to_string())).collect::<Vec<_>>())
    });
    let shown = Memo::new(move |_| {
        let wanted = roster.record.with(|roster| roster.shown);
        titles.with(|titles| titles.iter().find(|(id, _)| *id == wanted).or(titles.last()).cloned())
    });
    let shown_id = move || shown.with(|shown| shown.as_ref().map_or(0, |(id, _)| *id));
    let grid = Memo::new(move |_| Arc::new(Grid::of(roster.record.with(|roster| roster.hand_ins(shown_id())))));
    let find_lesson = Callback::new(move |id: String| {
        let carried = roster.record.with(|roster| {
            roster
                .assignment(shown_id())?
                .carried()
                .find(|custom| custom.lesson.id == id)
                .map(|custom| custom.lesson.clone())
        });
        carried.or_else(|| library.lesson(&id))
    });
    let class = Class { roster, shown, grid, find_lesson, reload };

    let has_any = Memo::new(move |_| shown.with(Option::is_some));
    let page = view! {
        <main class="reading class">
            {teaching::head("#/class", msg!("class-title"), msg!("class-self-reported"))}
            {move || roster.notice.get().map(|notice| view! { <p class="caution">{text(notice)}</p> })}
            {intake::form(roster)} {move || has_any.get().then(|| untrack(|| results(class, titles)))}
            {clear_button(class)}
        </main>
    };
    (msg!("class-title"), page.into_any())
}

fn results(class: Class, titles: Memo<Vec<(u32, String)>>) -> AnyView {
    let title = move || {
        let (id, title) = class.shown.get().unwrap_or_default();
        text(class.roster.record.with(|roster| distinct_name(roster, id, &title)))
    };
    let versions = move || {
        let (id, _) = class.shown.get()?;
        class.roster.record.with(|roster| roster.version(id))?;
        Some(view! { <p class="caution">{t!("class-other-versions")}</p> })
    };
    let has_rows = Memo::new(move |_| !class.grid.get().rows.is_empty());
    let summary = move || {
        let grid = class.grid.get();
        t!("class-summary", count = grid.rows.len(), finished = grid.finished())
    };
    let export = move |_| {
        let name = slug(&format!("class {}", class.shown.get().unwrap_or_default().1));
        files::download(&format!("{name}.csv"), &csv::write(&class.grid.get(), vocabulary::current()));
    };
    let with_rows = move || {
        view! {
            <div class="buttons">
                <button type="button" class="button" on:click=export>
                    {t!("class-export")}
                </button>
                <button type="button" class="button" on:click=|_| _ = window().print()>
                    {t!("class-print")}
                </button>
            </div>
            {misses::section(class)}
            {table::section(class)}
        }
    };
    view! {
        <section class="class-results">
            {move || chooser(class, titles.get())} <h2 tabindex="-1">{title}</h2> <p class="class-summary">{summary}</p>
            {versions} {move || link_again(class)} {move || has_rows.get().then(|| untrack(with_rows))}
        </section>
    }
    .into_any()
}

/// The title, with what tells the assignment from others of that title.
fn distinct_name(roster: &Roster, id: u32, title: &str) -> Message {
    let name = name_of(title);
    match roster.version(id) {
        Some(number) => msg!("class-version", name, number, count = roster.item_count(id)),
        None => name,
    }
}

fn chooser(class: Class, titles: Vec<(u32, String)>) -> Option<AnyView> {
    let choose =
        move |event| class.roster.edit(|roster| roster.shown = event_target_value(&event).parse().unwrap_or(0));
    let option = |(id, title): &(u32, String)| {
        let id = *id;
        let is_shown = move || class.shown.with(|shown| shown.as_ref().is_some_and(|(own, _)| *own == id));
        let title = title.clone();
        let label = move || {
            let (name, count) =
                class.roster.record.with(|all| (distinct_name(all, id, &title), all.hand_ins(id).len()));
            t!("class-option", name, count)
        };
        view! {
            <option value=id.to_string() prop:selected=is_shown>
                {label}
            </option>
        }
    };
    let chooser = view! {
        <label class="labelled class-chooser">
            <span>{t!("assignment-eyebrow")}</span>
            <select on:change=choose>{titles.iter().map(option).collect_view()}</select>
        </label>
    };
    (titles.len() > 1).then(|| chooser.into_any())
}

/// For a learner who comes late.
fn link_again(class: Class) -> Option<AnyView> {
    let (id, _) = class.shown.get()?;
    let assignment = class.roster.record.with_untracked(|roster| roster.assignment(id).cloned())?;

    let links = move || handout(Handout { fragment: assignment.link(), file: Some(assignment.file()), embed: None });
    Some(lazy_fold(Some("link-again"), msg!("class-link-again"), ViewFn::from(links)))
}

fn clear_button(class: Class) -> AnyView {
    let is_asking = RwSignal::new(false);
    let close = move || is_asking.set(false);
    let clear_all = move |_| {
        class.roster.clear();
        close();
        dom::focus_soon(&["main h1"]);
    };
    let clear_shown = move |_| {
        let (id, _) = class.shown.get().unwrap_or_default();
        class.roster.edit(|roster| roster.remove(id));
        close();
    };
    let question = move || {
        let has_several = class.roster.record.with(|roster| roster.titles().len() > 1);
        let body = view! {
            <p>{t!("class-clear-question")}</p>
            <div class="buttons">
                <button type="button" class="button" on:click=move |_| close()>
                    {t!("class-clear-cancel")}
                </button>
                <button type="button" class="button" hidden=!has_several on:click=clear_shown>
                    {t!("class-clear-shown")}
                </button>
                <button type="button" class="button primary" on:click=clear_all>
                    {t!("class-clear-all")}
                </button>
            </div>
        };
        dialog(msg!("class-clear"), close, body.into_any())
    };
    let is_empty = move || class.shown.with(Option::is_none) && class.roster.notice.with(Option::is_none);
    view! {
        <p class="small-print class-kept">
            {t!("class-kept")} " "
            <button
                type="button"
                class="link"
                aria-haspopup="dialog"
                hidden=is_empty
                on:click=move |_| is_asking.set(true)
            >
                {t!("class-clear")}
            </button>
        </p>
        {move || is_asking.get().then(|| untrack(question))}
    }
    .into_any()
}
