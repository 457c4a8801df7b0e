//! The top row of a lesson or a drill. On a phone it takes the place of the site's header.

use leptos::{html, prelude::*};

use super::{
    glossary,
    icons::{Icon, icon},
    language_menu, sound,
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
    let label = text(way_back.label);
    view! {
        <div class="page-bar">
            <p class="eyebrow way-back">
                <a href=way_back.address aria-label=label title=label>
                    {icon(way_back.icon)}
                </a>
                <span class="way-back-title">{text(place)}</span>
            </p>
            {progress}
            {glossary::button()}
            {menu("page-menu", (actions, route::embedded_fragment().is_none().then(site_items)).into_any())}
        </div>
    }
    .into_any()
}

/// On a phone a button opens the items. On a large screen they stand in its place.
pub fn menu(id: &'static str, items: AnyView) -> AnyView {
    let menu = NodeRef::<html::Div>::new();
    // It closes before an item acts, so a dialog that the item opens gives the focus back to the menu's button.
    let close = move |_| {
        if let Some(menu) = menu.try_get_untracked().flatten() {
            menu.hide_popover().ok();
        }
    };
    view! {
        <button type="button" class="button square menu-button" aria-label=t!("app-menu") popovertarget=id>
            {icon(Icon::Menu)}
        </button>
        <div id=id class="page-menu" popover="auto" node_ref=menu on:click:capture=close>
            {items}
        </div>
    }
    .into_any()
}

pub fn switches() -> AnyView {
    (vocabulary::switch(), sound::switch(), language_menu::button()).into_any()
}

/// What the site's header offers.
fn site_items() -> AnyView {
    let pages = [
        ("#/", t!("app-learn")),
        ("#/play", t!("app-play")),
        ("#/playground", t!("app-playground")),
        ("#/doctor", t!("app-doctor")),
    ];
    view! {
        <div class="site-items">
            {switches()}
            <nav aria-label=t!("app-pages")>{pages.map(|(address, name)| view! { <a href=address>{name}</a> })}</nav>
        </div>
    }
    .into_any()
}
