//! The top row of a lesson or a drill. On a phone it takes the place of the site's header.

use leptos::{html, prelude::*};

use super::{
    glossary,
    icons::{Icon, icon},
    text::{t, text},
    vocabulary,
};
use crate::{text::Message, ui::platform::route};

/// The link to the page above this one.
pub struct WayBack {
    pub address: &'static str,
    pub label: Message,
    pub icon: Icon,
}

/// `place` names what is on screen. `actions` stand in the row where there is room, and otherwise in its menu.
pub fn page_bar(way_back: WayBack, place: Message, progress: AnyView, actions: AnyView) -> AnyView {
    let menu = NodeRef::<html::Div>::new();
    let close_menu = move |_| {
        if let Some(menu) = menu.get_untracked() {
            menu.hide_popover().ok();
        }
    };
    let label = text(way_back.label);
    view! {
        <div class="page-bar">
            <p class="eyebrow way-back">
                <a href=way_back.address aria-label=label title=label>
                    {icon(way_back.icon)}
                </a>
                <span>{text(place)}</span>
            </p>
            {progress}
            {glossary::button()}
            <button type="button" class="button square menu-button" aria-label=t!("app-menu") popovertarget="menu">
                {icon(Icon::Menu)}
            </button>
            <div id="menu" class="page-menu" popover="auto" node_ref=menu on:click=close_menu>
                {actions}
                {route::embedded_fragment().is_none().then(site_items)}
            </div>
        </div>
    }
    .into_any()
}

/// What the site's header offers.
fn site_items() -> AnyView {
    let pages = [
        ("#/", t!("app-learn")),
        ("#/drills", t!("app-drills")),
        ("#/playground", t!("app-playground")),
        ("#/doctor", t!("app-doctor")),
    ];
    view! {
        <div class="site-items">
            {vocabulary::switch()}
            <nav aria-label=t!("app-pages")>{pages.map(|(address, name)| view! { <a href=address>{name}</a> })}</nav>
        </div>
    }
    .into_any()
}
