//! The rack of taints, tolerations and rules. Its items are templates: each can be used many times.

use leptos::prelude::*;

use super::{chips, pick_up, props::BoardProps};
use crate::{
    api::Effect,
    board::{BoardEvent, Held, Rack, toleration_name},
    text::{Message, Vocabulary, msg},
    ui::widgets::{
        icons::{Icon, icon},
        text::{t, text, worded},
        vocabulary,
    },
};

fn class_and_name(held: &Held) -> (&'static str, Message) {
    match held {
        Held::Taint(taint) => (chips::lock_class(taint), msg!("rack-taint", taint)),
        Held::Toleration(toleration) => ("chip key", msg!("rack-toleration", toleration = toleration.to_string())),
        Held::Rule(rule) => (chips::rule_class(rule), msg!("rack-rule", kind = rule.kind.noun(), rule = rule.text())),
        Held::Pod(_) => ("", Message::default()),
    }
}

fn item(props: BoardProps, held: Held, face: AnyView) -> AnyView {
    let (class, name) = class_and_name(&held);
    pick_up::handle(props, held, class, Some(name), face)
}

/// Its face has other words than its full name, so a screen reader gets both, and a voice can call it by what is seen.
fn item_with_both_names(props: BoardProps, held: Held, face: AnyView) -> AnyView {
    let (class, name) = class_and_name(&held);
    let face = view! {
        {face}
        <span class="unseen">{text(name)}</span>
    };
    pick_up::handle(props, held, class, None, face.into_any())
}

/// A lesson's rack, which offers just what the task needs.
pub fn rack(props: BoardProps) -> impl IntoView {
    let row = |heading: Message, items: Vec<AnyView>| {
        (!items.is_empty()).then(|| {
            view! {
                <div class="rack-row">
                    <h2 class="eyebrow">{text(heading)}</h2>
                    <div class="chips">{items}</div>
                </div>
            }
        })
    };
    move || {
        let rack = props.rack.get();
        let can_edit = props.can_edit.get();
        if rack == Rack::default() && !can_edit {
            return None;
        }
        let taints = rack
            .taints
            .iter()
            .map(|taint| item(props, Held::Taint(taint.clone()), chips::badged_lock_face(props, taint)));
        // Where a task offers a choice of tolerations, which of them fits is its question.
        let is_secret = rack.tolerations.len() > 1 && !can_edit;
        let has_both_operators =
            rack.tolerations.windows(2).any(|pair| pair[0].value.is_some() != pair[1].value.is_some());
        let tolerations = rack.tolerations.iter().map(|toleration| {
            let names_operator = is_secret
                && has_both_operators
                && toleration.effect.is_some()
                && toleration.seconds.is_none()
                && !toleration.key.is_empty();
            let code = match names_operator {
                true => chips::explicit_toleration_code(toleration),
                false => chips::toleration_code(toleration, true),
            };
            let face = (chips::toleration_picture(props, toleration, is_secret), code);
            let draw = if toleration.seconds.is_some() { item_with_both_names } else { item };
            draw(props, Held::Toleration(toleration.clone()), face.into_any())
        });
        let rules = rack.rules.iter().map(|rule| item(props, Held::Rule(rule.clone()), chips::rule_face(rule)));
        Some(view! {
            <div class="shelf rack" role="group" aria-label=t!("rack")>
                {row(msg!("rack-taints"), taints.collect())}
                {row(msg!("rack-tolerations"), tolerations.collect())}
                {row(msg!("rack-rules"), rules.collect())}
                {can_edit.then(|| view! { <div class="rack-row">{new_item_button(props)}</div> })}
            </div>
        })
    }
}

/// The playground's rack: one row, in which each item says what it is.
pub fn palette(props: BoardProps) -> AnyView {
    let face = |picture: AnyView, noun: Signal<String>, detail: Message| {
        view! {
            {picture}
            <span>
                <b>{noun}</b>
                <code>{text(detail)}</code>
            </span>
        }
        .into_any()
    };
    let items = move || {
        let rack = props.rack.get();
        let taints = rack.taints.iter().map(|taint| {
            let face =
                face(chips::taint_picture(props, taint), effect_noun(taint.effect), Message::verbatim(taint.pair()));
            item_with_both_names(props, Held::Taint(taint.clone()), face)
        });
        let tolerations = rack.tolerations.iter().map(|toleration| {
            let face = face(
                chips::toleration_picture(props, toleration, false),
                t!("rack-noun-toleration"),
                toleration_name(toleration, false),
            );
            item_with_both_names(props, Held::Toleration(toleration.clone()), face)
        });
        let rules = rack.rules.iter().map(|rule| {
            item_with_both_names(
                props,
                Held::Rule(rule.clone()),
                face(icon(chips::rule_icon(rule)), text(rule.kind.noun()), rule.text()),
            )
        });
        taints.chain(tolerations).chain(rules).collect_view()
    };
    view! {
        <div class="palette" role="group" aria-label=t!("rack")>
            {items}
            {new_item_button(props)}
        </div>
    }
    .into_any()
}

fn effect_noun(effect: Effect) -> Signal<String> {
    Signal::derive(move || match (vocabulary::current(), effect) {
        (Vocabulary::Kubernetes, _) => effect.name().into(),
        (_, Effect::NoSchedule) => worded(&msg!("rack-noun-taint")),
        (_, Effect::PreferNoSchedule) => worded(&msg!("rack-noun-soft-taint")),
        (_, Effect::NoExecute) => worded(&msg!("rack-noun-evicting-taint")),
    })
}

fn new_item_button(props: BoardProps) -> AnyView {
    let on_click = move |_| props.send(BoardEvent::NewRackItem);
    view! {
        <button
            type="button"
            class="button"
            aria-label=t!("rack-make-title")
            disabled=props.is_read_only
            on:click=on_click
        >
            {icon(Icon::Plus)}
            {t!("rack-make")}
        </button>
    }
    .into_any()
}
