//! How locks, keys, signs and labels look.

use leptos::prelude::*;

use crate::{
    api::{Effect, Taint, Toleration},
    session::rules::{Rule, Slot},
    ui::widgets::{
        icons::{Icon, icon},
        vocabulary::t,
    },
    wording,
};

/// Text that may break after a slash and before a colon. A narrow stall hides a key's prefix.
fn code(text: &str) -> AnyView {
    let (prefix, rest) =
        text.split_at(text.find(['/', '=', ':', ' ']).filter(|at| text[*at..].starts_with('/')).map_or(0, |at| at + 1));
    let (pair, effect) = rest.split_at(rest.find(':').unwrap_or(rest.len()));
    let prefix =
        (!prefix.is_empty()).then(|| view! { <span class="prefix"><span>{prefix.to_string()}</span></span> <wbr /> });
    view! { <code>{prefix} <span>{pair.to_string()}</span> <wbr /> <span>{effect.to_string()}</span></code> }.into_any()
}

pub fn lock_class(taint: &Taint) -> &'static str {
    match taint.effect {
        Effect::NoSchedule => "chip lock",
        Effect::PreferNoSchedule => "chip lock soft",
        Effect::NoExecute => "chip lock evicting",
    }
}

pub fn lock_face(taint: &Taint) -> AnyView {
    (icon(Icon::lock(taint.effect)), code(&taint.to_string())).into_any()
}

/// On a tray there is no room for the effect.
pub fn key_face(key: &Toleration, with_effect: bool) -> AnyView {
    (icon(Icon::Key), code(&wording::toleration_name(key, with_effect))).into_any()
}

pub fn sign(text: &str) -> AnyView {
    view! { <span class="chip sign" title=t("Sign: a nodeSelector or node affinity")>{icon(Icon::Sign)} {code(text)}</span> }.into_any()
}

pub fn label(text: &str) -> AnyView {
    view! { <span class="chip label" title=format!("Label {text}")>{code(text)}</span> }.into_any()
}

/// A real node has many labels, which would push its locks and trays out of view. Those with no prefix are
/// likely somebody's own, so they stay.
pub fn labels(all: Vec<&str>) -> AnyView {
    const MAX_SHOWN: usize = 3;
    let is_few = all.len() <= MAX_SHOWN && all.iter().filter(|text| text.contains('/')).count() < MAX_SHOWN;
    let shown: Vec<&str> =
        all.iter().copied().filter(|text| is_few || !text.contains('/')).take(MAX_SHOWN + 1).collect();
    let rest: Vec<&str> = all.into_iter().filter(|text| !shown.contains(text)).collect();
    let more = (!rest.is_empty()).then(|| view! { <span class="chip label" title=rest.join("\n")>{format!("+{} label{}", rest.len(), if rest.len() == 1 { "" } else { "s" })}</span> });
    (shown.into_iter().map(label).collect_view(), more).into_any()
}

pub fn rule_class(rule: &Rule) -> &'static str {
    match rule.slot {
        Slot::Toleration => "chip key",
        Slot::Selector | Slot::Required | Slot::Preferred => "chip sign",
        _ => "chip spread",
    }
}

pub fn rule_icon(rule: &Rule) -> Icon {
    match rule.slot {
        Slot::Toleration => Icon::Key,
        Slot::Selector | Slot::Required | Slot::Preferred => Icon::Sign,
        Slot::Spread => Icon::Spread,
        _ => Icon::Apart,
    }
}

pub fn rule_face(rule: &Rule) -> AnyView {
    (icon(rule_icon(rule)), code(&rule.text())).into_any()
}
