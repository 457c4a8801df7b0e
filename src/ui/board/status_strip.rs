//! The strip under the board: what is in hand, what would happen, or what just did. It is the board's live region.

use leptos::prelude::*;

use super::{
    forms::{Editing, Place},
    play::{Held, Play},
    why,
};
use crate::{
    session::rules::Rule,
    ui::{
        platform::{dom, presenter_mode},
        widgets::{
            dialog::dialog,
            icons::{Icon, icon},
            presenter,
            vocabulary::{said, t},
        },
    },
    wording,
};

fn in_hand(play: Play, held: &Held) -> String {
    match held {
        Held::Pod(key) => play.peek(|session| {
            let cluster = session.cluster();
            let Some(pod) = cluster.pod(key) else { return String::new() };
            // A stall that is drawn in full gives its verdict itself.
            let is_compact = dom::find(".stalls.compact").is_some();
            match play.over.get().filter(|_| is_compact && pod.is_waiting() && !presenter_mode::hides_previews()) {
                Some(node) => format!("{node}: {}", wording::fit(cluster, &cluster.verdict(pod), pod, &node).1),
                None => format!("Holding {}. Choose a stall.", wording::pod_name(pod)),
            }
        }),
        Held::Toleration(key) => format!("Holding the key {}. Choose a tray.", wording::toleration_name(key, true)),
        Held::Rule(rule) => format!("Holding the {} {}. Choose a tray.", rule.slot.noun(), rule.text()),
        Held::Taint(taint) => match (play.over.get(), play.preview.get()) {
            (Some(node), Some(preview)) => format!("With this lock on {node}: {}", preview.text),
            _ => format!("Holding the lock {taint}. Choose a stall."),
        },
    }
}

fn button(class: &'static str, label: &str, act: impl Fn() + Send + Sync + 'static) -> AnyView {
    view! { <button type="button" class=class on:click=move |_| act()>{t(label)}</button> }.into_any()
}

fn buttons_for(play: Play, held: Held) -> Vec<AnyView> {
    let is_racked = play.rack.with_untracked(|rack| rack.has(&held));
    let editing = match &held {
        Held::Pod(_) => None,
        Held::Taint(taint) => Some(Editing::Lock(taint.clone(), Place::Rack)),
        Held::Toleration(key) => Some(Editing::Rule(Rule::key(key), Place::Rack)),
        Held::Rule(rule) => Some(Editing::Rule(rule.clone(), Place::Rack)),
    };
    let is_free = play.is_free.get();
    let why = editing.is_none().then(|| button("button why", "Why?", move || play.asks_why.set(true)));
    let change =
        editing.filter(|_| is_free).map(|editing| button("button", "Change", move || play.edit(editing.clone())));
    let discard = (is_free && is_racked).then(|| {
        button("button", "Discard", move || {
            play.swap_on_rack(Some(&held), None);
            play.put_back();
            play.say("Discarded. Undo brings it back.", false);
            dom::focus_soon(&["[aria-label=Rack] button"]);
        })
    });
    [why, change, discard, Some(button("button put-back", "Put back", move || put_back(play)))]
        .into_iter()
        .flatten()
        .collect()
}

#[component]
pub fn NewsStrip(play: Play) -> impl IntoView {
    let is_busy = move || play.held.with(Option::is_some) || play.confirming.with(Option::is_some);
    let is_bad = move || !is_busy() && play.news.with(|news| news.bad);
    let text = Memo::new(move |_| {
        said(&match (play.held.get(), play.confirming.get()) {
            (Some(held), _) => in_hand(play, &held),
            (_, Some(offer)) => format!("{} {}", offer.text, play.preview.get().unwrap_or_default().text),
            _ => play.news.with(|news| {
                news.offer.as_ref().map_or(news.text.clone(), |offer| format!("{} {}", news.text, offer.text))
            }),
        })
    });
    Effect::new(move || {
        if !is_busy() {
            presenter_mode::show_previews(false);
        }
    });
    let has_preview = move || {
        play.confirming.with(Option::is_some)
            || play.held.with(|held| matches!(held, Some(Held::Taint(_) | Held::Pod(_))))
    };
    let is_hidden = Signal::derive(move || presenter_mode::hides_previews() && has_preview());
    // The terminal has read out the failure of a typed command already.
    let liveness = move || if is_bad() && dom::find(".terminal:focus-within").is_some() { "off" } else { "polite" };
    let offered = Memo::new(move |_| play.news.with(|news| news.offer.clone()));
    let can_replay = Memo::new(move |_| play.news.with(|news| news.can_replay && news.offer.is_none()));
    let buttons = move || match (play.held.get(), play.confirming.get()) {
        (Some(held), _) => buttons_for(play, held),
        (_, Some(offer)) => vec![
            button("button primary confirm", &offer.button, move || play.run(&offer.script)),
            button("button put-back", "Leave it", move || put_back(play)),
        ],
        _ if can_replay.get() => vec![button("button", "Watch it happen", move || play.replay())],
        _ => offered
            .get()
            .map(|offer| button("button", &offer.button, move || play.run(&offer.script)))
            .into_iter()
            .collect(),
    };
    let why = move || {
        let close = move || {
            play.asks_why.set(false);
            play.put_back();
        };
        // Another tray has another question, which is the dialog's title.
        let is_open = play.asks_why.get() && play.chosen.with(Option::is_some);
        is_open.then(|| {
            let asked = why::asked(play);
            dialog(asked.with_untracked(|why| why.question.clone()), close, why::answer(play, asked))
        })
    };
    view! {
        <div class="news-slot">
            <div class="news" class:bad=is_bad class:empty=move || text.with(String::is_empty) class:previewing=move || play.preview.with(Option::is_some)>
                {move || is_bad().then(|| icon(Icon::Cross))}
                <p role="status" aria-live=liveness>{text}</p>
                {presenter::reveal_button("Preview", is_hidden, Callback::new(|()| presenter_mode::show_previews(true)))}
                {buttons}
            </div>
        </div>
        {why}
        {move || question(play)}
    }
    .into_any()
}

/// Also returns the focus to what was held.
pub fn put_back(play: Play) {
    let was_asked = play.confirming.with_untracked(Option::is_some);
    dom::find(if was_asked { ".stalls" } else { "[data-holds][aria-pressed=true]" }).map(|source| source.focus());
    play.put_back();
}

/// What a real cluster would make of a gesture that it cannot do as such.
fn question(play: Play) -> Option<AnyView> {
    let (heading, offer) = play.asking.get()?;
    let (close, script) = (move || play.asking.set(None), offer.script.clone());
    let agree = move |_| {
        close();
        play.run(&script);
    };
    // In a lesson the tray may be needed, and the move was more likely a slip.
    let offers_undo = !play.is_free.get_untracked() && play.peek(|session| session.can_undo());
    let undo = move |_| {
        close();
        play.undo();
    };
    let body = view! {
        <p>{t(offer.text)}</p>
        <pre class="listing wraps">{offer.script.lines().next().unwrap_or_default().to_string()}</pre>
        <div class="buttons">
            <button type="button" class="button" on:click=move |_| close()>"Leave it"</button>
            <button type="button" class="button" class:primary=!offers_undo on:click=agree>{t(offer.button)}</button>
            {offers_undo.then(|| view! { <button type="button" class="button primary" on:click=undo>"Undo my last move"</button> })}
        </div>
    };
    Some(dialog(heading, close, body.into_any()))
}
