//! The frame around every page.

use leptos::prelude::*;

use super::{
    board::command_button::command_button,
    dialogs::{import, saves, share::Library},
    pages::{
        about::About,
        drills::{Drills, DrillsPage},
        embed,
        home::Home,
        playground::{self, Playground},
        shared,
    },
    platform::{
        route::{self, Route},
        storage::Saved,
    },
    widgets::{
        icons::{Icon, icon},
        prose::CommandButton,
        tips::Tips,
    },
};

#[component]
pub fn App() -> impl IntoView {
    provide_context(CommandButton(command_button));
    route::embedded_fragment().map_or_else(|| whole().into_any(), embed::app)
}

fn whole() -> impl IntoView {
    let library = Library::load();
    provide_context(library);
    let (route, saved) = (Route::follow(), Saved::load());
    provide_context(saved);
    let tips = Tips::provide();

    // Made here, so that the playground's cluster outlasts a visit to another page.
    let sandbox = playground::open();
    saves::keep(sandbox);
    let visit = super::pages::doctor::Visit::begin();
    let drills = Drills::open(saved);
    let reload = Callback::new(move |()| {
        saved.reload();
        drills.reload();
    });

    let page = move || {
        let (title, page) = match route.get() {
            Route::Map => ("Learn Kubernetes scheduling".into(), view! { <Home /> }.into_any()),
            Route::Glossary => ("Glossary".into(), super::pages::glossary::page()),
            Route::Playground => (
                "Playground".into(),
                view! { {saves::notices(sandbox)} <Playground play=sandbox /> {import::drop_anywhere(sandbox)} }
                    .into_any(),
            ),
            Route::Doctor => ("Doctor".into(), super::pages::doctor::page(visit)),
            Route::Drills => ("Drills".into(), view! { <DrillsPage drills /> }.into_any()),
            Route::About => ("How true is it?".into(), view! { <About /> }.into_any()),
            Route::Learn(path) => shared::lesson_page(&path),
            Route::Shared(fragment) => untrack(|| shared::page(&fragment)),
            Route::Unknown => shared::not_found("This version of Lunch Rush has no page at that address."),
        };
        document().set_title(&format!("{title} · Lunch Rush"));
        page
    };
    let current = move |is_here: fn(&Route) -> bool| move || route.with(is_here).then_some("page");
    view! {
        <header class="top">
            <a class="brand" href="#/">{icon(Icon::Bowl)} "Lunch Rush"</a>
            <nav aria-label="Pages">
                <a href="#/" aria-current=current(|route| matches!(route, Route::Map | Route::Learn(_)))>"Learn"</a>
                <a href="#/drills" aria-current=current(|route| *route == Route::Drills)>"Drills"</a>
                <a href="#/playground" aria-current=current(|route| *route == Route::Playground)>"Playground"</a>
                <a href="#/doctor" aria-current=current(|route| *route == Route::Doctor)>"Doctor"</a>
            </nav>
            <div class="top-end">{super::pages::about::badge(crate::api::KUBERNETES_VERSION)} {super::widgets::vocabulary::switch()} {super::widgets::presenter::controls(reload)}</div>
        </header>
        {move || saved.notice.get().map(|notice| view! { <p class="notice" role="status">{notice}</p> })}
        {move || library.notice.get().map(|notice| view! { <p class="notice" role="status">{notice}</p> })}
        {page}
        {tips.bubble()}
    }
}
