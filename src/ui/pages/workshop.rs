//! A workshop plan: its slides, and the links with which a clicker gets from one item to the next.

use leptos::prelude::*;

use super::shared;
use crate::{
    course::workshop::{Item, Slide, Who},
    text::{Message, msg},
    ui::{
        dialogs::share::{Handout, handout},
        platform::{
            dom, host, presenter_mode,
            route::{Page, Route},
        },
        widgets::text::{t, text},
    },
    view::workshop::{addresses, title},
};

/// Holds the slide that was shown last in this tab.
const STORED_AS: &str = "lunch-rush/workshop";

/// `reload` reads the stored records again, since presenter mode has its own.
pub fn page(path: &str, reload: Callback<()>) -> Page {
    let Some(slide) = Slide::read(path) else { return shared::not_found(msg!("workshop-unknown")) };
    if let Some(tab) = host::session_storage() {
        tab.set_item(STORED_AS, &slide.path()).ok();
    }
    if slide.number == 0 && !dom::is_narrow() && !presenter_mode::is_on() {
        presenter_mode::set(true);
        reload.run(());
    }
    let content = match slide.item() {
        Some(item) => introduction(item),
        None if slide.number == 0 => agenda(slide),
        None => farewell(),
    };
    let presented = |slide: Slide| addresses(&slide.item().filter(|item| item.who == Who::Together)?.topic);
    let back = slide.previous().map(|previous| presented(previous).map_or_else(|| previous.address(), |own| own.end));
    let onward = presented(slide).map(|own| own.start).or_else(|| slide.next().map(Slide::address));
    let link = |class: &'static str, label: Message, address: Option<String>| {
        address.map(|address| view! { <a class=class href=address>{text(label)}</a> })
    };
    let page = view! {
        <main class="slide">
            {content}
            <div class="buttons" on:click=move |event| note_step_back(slide, &event)>
                {link("button back", msg!("player-back"), back)}
                {link("button primary", msg!("player-next"), onward)}
            </div>
        </main>
    };
    ((slide.plan.title)(), page.into_any())
}

/// Back may lead straight into the previous item, past its slide.
fn note_step_back(slide: Slide, event: &web_sys::MouseEvent) {
    if event_target::<web_sys::Element>(event).class_list().contains("back")
        && let Some((tab, previous)) = host::session_storage().zip(slide.previous())
    {
        tab.set_item(STORED_AS, &previous.path()).ok();
    }
}

fn who(item: &Item) -> Message {
    match item.who {
        Who::Together => msg!("workshop-together"),
        Who::Pairs => msg!("workshop-pairs"),
        Who::Alone => msg!("workshop-alone"),
        Who::Break => msg!("workshop-break"),
    }
}

fn agenda(slide: Slide) -> AnyView {
    let row = |(number, item): (usize, &Item)| {
        view! {
            <li>
                <small>{t!("workshop-minute", minute = item.minute, who = who(item))}</small>
                <a href=slide.at(number).map(Slide::address)>{text(title(&item.topic))}</a>
            </li>
        }
    };
    view! {
        <h1 tabindex="-1">{text((slide.plan.title)())}</h1>
        <ol>{(1..).zip(slide.plan.items).map(row).collect_view()}</ol>
    }
    .into_any()
}

fn link_for_the_room(fragment: String) -> AnyView {
    handout(Handout { fragment, ..Handout::default() })
}

fn introduction(item: &Item) -> AnyView {
    let own_work = addresses(&item.topic).filter(|_| item.who != Who::Together);
    view! {
        <header>
            <p class="eyebrow">{t!("workshop-minute", minute = item.minute, who = who(item))}</p>
            <h1 tabindex="-1">{text(title(&item.topic))}</h1>
            <p>{text((item.question)())}</p>
        </header>
        {own_work.map(|own| link_for_the_room(own.start))}
    }
    .into_any()
}

fn farewell() -> AnyView {
    view! {
        <header>
            <h1 tabindex="-1">{t!("workshop-end")}</h1>
            <p>{t!("workshop-go-on")}</p>
        </header>
        {link_for_the_room("#/".into())}
    }
    .into_any()
}

/// While an item is presented, these lead to its slide and to the next. `public/present.js` follows them once the page
/// has nothing more to show.
pub fn links(route: ReadSignal<Route>) -> AnyView {
    let links = move || {
        if route.with(|route| matches!(route, Route::Workshop(_))) || !presenter_mode::is_on() {
            return None;
        }
        let slide = Slide::read(&host::session_storage()?.get_item(STORED_AS).ok()??)?;
        let end = addresses(&slide.item()?.topic)?.end;
        Some(view! {
            <a class="button plan-back" href=slide.address()>
                {t!("workshop-to-plan")}
            </a>
            <a class="button plan-next" href=slide.next().map(Slide::address) data-last=end>
                {t!("workshop-next-item")}
            </a>
        })
    };
    links.into_any()
}
