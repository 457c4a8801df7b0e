//! The strip under the board. It says what is held, what would happen, or what has just happened. It is the board's
//! ARIA live region.

use leptos::prelude::*;

use super::{
    Play,
    clock::Clock,
    forms::{Editing, Place},
};
use crate::{
    board::{Held, Rule, toleration_name},
    text::{Message, msg},
    ui::{
        platform::{dom, presenter_mode},
        widgets::{
            dialog::{dialog, last_opener},
            icons::{Icon, icon},
            presenter,
            text::{t, text, worded},
        },
    },
    wording,
};

/// A longer message would take the board's room on a phone, so there it is cut short until it gets the focus.
const LONG_MESSAGE_CHARS: usize = 120;

fn describe_held(play: Play, held: &Held) -> Message {
    match held {
        Held::Pod(key) => {
            let Some(pod) = play.peek(|session| session.cluster().pod(key).cloned()) else { return Message::default() };
            match play.hovered_fit() {
                Some(fit) => msg!("status-over-node", node = fit.node, why = fit.why),
                None => msg!("status-holding-pod", pod = wording::pod_name(&pod)),
            }
        }
        Held::Toleration(toleration) => {
            msg!("status-holding-toleration", toleration = toleration_name(toleration, true))
        }
        Held::Rule(rule) => msg!("status-holding-rule", kind = rule.kind.noun(), rule = rule.text()),
        Held::Taint(taint) => match (play.hand.hovered_node.get(), play.hand.preview.get()) {
            (Some(node), Some(preview)) => msg!("status-taint-preview", node, preview = &preview.text),
            _ => msg!("status-holding-taint", taint),
        },
    }
}

fn status(play: Play) -> Message {
    match (play.hand.held.get(), play.hand.awaiting_confirmation.get()) {
        (Some(held), _) => describe_held(play, &held),
        (_, Some(offer)) => offer.text.then(play.hand.preview.get().unwrap_or_default().text.clone()),
        _ => {
            let status = play.status.get();
            status.text.then(status.offer.map(|offer| offer.text).unwrap_or_default())
        }
    }
}

fn button(class: &'static str, label: Message, act: impl Fn() + Send + Sync + 'static) -> AnyView {
    view! {
        <button type="button" class=class on:click=move |_| act()>
            {text(label)}
        </button>
    }
    .into_any()
}

fn buttons_for(play: Play, held: Held) -> Vec<AnyView> {
    let is_on_rack = play.rack.with_untracked(|rack| rack.has(&held));
    let editing = match &held {
        Held::Pod(_) => None,
        Held::Taint(taint) => Some(Editing::Taint(taint.clone(), Place::Rack)),
        Held::Toleration(toleration) => Some(Editing::Rule(Rule::from_toleration(toleration), Place::Rack)),
        Held::Rule(rule) => Some(Editing::Rule(rule.clone(), Place::Rack)),
    };
    let can_edit = play.can_edit.get();
    let mut buttons = Vec::new();
    if let Some(editing) = editing.filter(|_| can_edit) {
        buttons.push(button("button", msg!("status-change"), move || play.edit(editing.clone())));
    }
    if can_edit && is_on_rack {
        buttons.push(button("button", msg!("status-discard"), move || {
            play.swap_on_rack(Some(&held), None);
            play.put_back();
            play.say(msg!("status-discarded"), false);
            dom::focus_soon(&[".rack button", ".palette button"]);
        }));
    }
    buttons.push(button("button put-back", msg!("status-put-back"), move || put_back(play)));
    buttons
}

#[component]
pub fn StatusStrip(play: Play) -> impl IntoView {
    let is_busy = move || play.hand.held.with(Option::is_some) || play.hand.awaiting_confirmation.with(Option::is_some);
    let is_bad = move || !is_busy() && play.status.with(|status| status.bad);
    let text = Memo::new(move |_| worded(&status(play)));
    Effect::new(move || {
        if !is_busy() {
            presenter_mode::show_previews(false);
        }
    });
    let has_preview = move || {
        play.hand.awaiting_confirmation.with(Option::is_some)
            || play.hand.held.with(|held| matches!(held, Some(Held::Taint(_) | Held::Pod(_))))
    };
    let is_hidden = Signal::derive(move || presenter_mode::hides_previews() && has_preview());
    // A screen reader has read the error of a typed command from the terminal already.
    let liveness = move || if is_bad() && dom::find(".terminal:focus-within").is_some() { "off" } else { "polite" };
    let is_long = move || !is_busy() && text.with(|text| text.chars().count() > LONG_MESSAGE_CHARS);
    let offered = Memo::new(move |_| play.status.with(|status| status.offer.clone()));
    let can_replay = Memo::new(move |_| play.status.with(|status| status.can_replay && status.offer.is_none()));
    let buttons = move || match (play.hand.held.get(), play.hand.awaiting_confirmation.get()) {
        (Some(held), _) => buttons_for(play, held),
        (_, Some(offer)) => vec![
            button("button primary confirm", offer.button, move || play.run(&offer.script)),
            button("button put-back", msg!("status-leave-it"), move || put_back(play)),
        ],
        _ if can_replay.get() => vec![button("button", msg!("status-watch"), move || play.replay())],
        _ => match offered.get() {
            Some(offer) => vec![button("button", offer.button, move || play.run(&offer.script))],
            None => Vec::new(),
        },
    };
    view! {
        <div class="news-slot">
            <div
                class="news"
                class:bad=is_bad
                class:empty=move || text.with(String::is_empty)
                class:previewing=move || play.hand.preview.with(Option::is_some)
            >
                {move || is_bad().then(|| icon(Icon::Cross))}
                <p role="status" aria-live=liveness tabindex=move || is_long().then_some("0")>
                    {text}
                </p>
                {presenter::reveal_button(
                    msg!("status-preview"),
                    is_hidden,
                    Callback::new(|()| presenter_mode::show_previews(true)),
                )}
                {buttons}
            </div>
            {(!play.is_sandbox && !play.is_driven()).then(|| view! { <Clock play /> })}
        </div>
        {move || alternative_dialog(play)}
    }
    .into_any()
}

/// Like `Play::put_back`, and returns the focus to what was held.
pub fn put_back(play: Play) {
    let was_asked = play.hand.awaiting_confirmation.with_untracked(Option::is_some);
    let source = if was_asked {
        last_opener().or_else(|| dom::find(".stalls"))
    } else {
        dom::find("[data-holds][aria-pressed=true]")
    };
    if let Some(source) = source {
        source.focus().ok();
    }
    play.put_back();
}

/// Offers the closest command for a gesture that a real cluster cannot do.
fn alternative_dialog(play: Play) -> Option<AnyView> {
    let (heading, offer) = play.dialogs.alternative.get()?;
    let close = move || play.dialogs.alternative.set(None);
    let script = offer.script.clone();
    let agree = move |_| {
        close();
        play.run(&script);
    };
    // In a lesson the pod may be needed, and the move was more likely a mistake.
    let offers_undo = !play.can_edit.get_untracked() && play.peek(|session| session.can_undo());
    let undo = move |_| {
        close();
        play.undo();
    };
    let body = view! {
        <p>{text(offer.text)}</p>
        <pre class="listing wraps">{offer.script.lines().next().unwrap_or_default().to_string()}</pre>
        <div class="buttons">
            <button type="button" class="button" on:click=move |_| close()>
                {t!("status-leave-it")}
            </button>
            <button type="button" class="button" class:primary=!offers_undo on:click=agree>
                {text(offer.button)}
            </button>
            {offers_undo
                .then(|| {
                    view! {
                        <button type="button" class="button primary" on:click=undo>
                            {t!("status-undo-last-move")}
                        </button>
                    }
                })}
        </div>
    };
    Some(dialog(heading, close, body.into_any()))
}
