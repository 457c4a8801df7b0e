//! The frame around every page.

use leptos::prelude::*;

use super::{
    dialogs::share::{LessonDrafts, Library},
    pages::{
        about::{self, PageVersion},
        assignment,
        drills::Drills,
        parts::COMMON,
        service, shared,
    },
    platform::{
        app_context, dom,
        route::{self, Page, Route},
        storage::Saved,
        stored::Stored,
    },
    play::{BoardDialogs, command_button::command_button},
    widgets::{
        glossary::button as glossary_button,
        icons::{Icon, icon},
        language_menu,
        page_bar::{menu, switches},
        presenter,
        prose::CommandButton,
        text::{t, text},
        tips::Tips,
        title::show_title,
    },
};
use crate::{api::KubernetesVersion, course::catalogue, exchange::class::roster::Roster, text::Message};

#[component]
pub fn App() -> impl IntoView {
    provide_context(CommandButton(command_button));
    provide_context(BoardDialogs(|play| COMMON.optional(move |common| (common.board_dialogs)(play))));
    match route::embedded_fragment() {
        Some(fragment) => COMMON.view(move |common| (common.embed)(fragment.clone())),
        None => full_app().into_any(),
    }
}

fn full_app() -> impl IntoView {
    app_context::provide();
    let library = Library::default();
    provide_context(library);
    let route = Route::follow();
    let saved = Saved::load();
    provide_context(saved);
    provide_context(Stored::<Roster>::default());
    LessonDrafts::provide();
    let tips = Tips::provide();

    let drills = Drills::open(saved);
    provide_context(drills);
    let records = service::Records::default();
    provide_context(records);
    let reload = Callback::new(move |()| {
        records.reload();
        saved.reload();
        drills.reload();
    });

    // On every page, so that a fresh start after a crash can set the save aside.
    let restore_playground = COMMON.optional(|common| {
        let sandbox = common.sandbox;
        dom::after_paint(move || _ = sandbox());
        ().into_any()
    });

    let page_version = PageVersion::default();
    provide_context(page_version);
    let kubernetes = Memo::new(move |_| page_version.0.get().or(saved.assigned_version()).unwrap_or_default());
    let page = move || {
        let (title, page) = page(route.get(), reload);
        show_title(title);
        page
    };
    view! {
        {header(route, kubernetes, reload)}
        {restore_playground}
        {COMMON.notice()}
        {move || saved.notice.get().map(notice)}
        {move || library.notice.get().map(notice)}
        {assignment::way_back(saved)}
        {page}
        {language_menu::dialog_when_open()}
        {tips.bubble()}
    }
}

/// A newcomer's lesson opens before the common part is there, and stays as it is when that arrives.
fn page(route: Route, reload: Callback<()>) -> Page {
    if let Route::Learn(path) = &route
        && COMMON.loaded().is_none()
        && path.split('/').next().and_then(catalogue::heading).is_some()
    {
        return shared::lesson_page(path);
    }
    COMMON.page(move |common| (common.page)(&route, reload))
}

fn header(route: ReadSignal<Route>, kubernetes: Memo<KubernetesVersion>, reload: Callback<()>) -> AnyView {
    let current = move |is_here: fn(&Route) -> bool| move || route.with(is_here).then_some("page");
    view! {
        <header class="top">
            <a class="brand" href="#/">
                {icon(Icon::Bowl)}
                "Lunch Rush"
            </a>
            <nav aria-label=t!("app-pages")>
                <a href="#/" aria-current=current(|route| matches!(route, Route::Map | Route::Learn(_)))>
                    {t!("app-learn")}
                </a>
                <a href="#/play" aria-current=current(|route| matches!(route, Route::Play(_) | Route::Drills))>
                    {t!("app-play")}
                </a>
                <a href="#/playground" aria-current=current(|route| *route == Route::Playground)>
                    {t!("app-playground")}
                </a>
                <a href="#/doctor" aria-current=current(|route| *route == Route::Doctor)>
                    {t!("app-doctor")}
                </a>
            </nav>
            <div class="top-end">
                {move || about::badge(kubernetes.get())} {glossary_button()} {menu("site-menu", switches())}
                {COMMON.optional(move |common| (common.workshop_links)(route))} {presenter::controls(reload)}
            </div>
        </header>
    }
    .into_any()
}

fn notice(message: Message) -> AnyView {
    view! {
        <p class="notice" role="status">
            {text(message)}
        </p>
    }
    .into_any()
}
