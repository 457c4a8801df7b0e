//! Chips: the small badges that show taints, tolerations, rules and labels.

use leptos::prelude::*;

use super::props::BoardProps;
use crate::{
    api::{Effect, Taint, Toleration},
    board::{Rule, RuleKind, Tolerates, toleration_name},
    text::Message,
    ui::widgets::{
        art,
        icons::{Icon, icon},
        text::{t, text, worded},
    },
};

/// Text that may break after a slash or an equals sign, and before a colon. A narrow node hides the prefix before the slash.
fn code(text: &str) -> AnyView {
    let prefix_length = match text.find(['/', '=', ':', ' ']) {
        Some(at) if text[at..].starts_with('/') => at + 1,
        _ => 0,
    };
    let (prefix, rest) = text.split_at(prefix_length);
    let (pair, effect) = rest.split_at(rest.find(':').unwrap_or(rest.len()));
    let (key, value) = pair.split_at(pair.find('=').map_or(pair.len(), |at| at + 1));
    let prefix = (!prefix.is_empty()).then(|| {
        view! {
            <span class="prefix">
                <span class="prefix-text">{prefix.to_string()}</span>
            </span>
            <wbr />
        }
    });
    let parts = [key, value, effect].map(|part| {
        view! {
            <span class:phrase=part.contains(' ')>{part.to_string()}</span>
            <wbr />
        }
    });
    view! { <code>{prefix} {parts}</code> }.into_any()
}

/// The same for a message, which may hold a term.
fn message_as_code(message: Message) -> AnyView {
    let text = text(message);
    (move || code(&text.get())).into_any()
}

/// A short name stays on one line. A long one may break after a hyphen or a dot.
pub fn name(name: &str) -> AnyView {
    const MAX_UNBROKEN: usize = 18;
    let is_long = name.len() > MAX_UNBROKEN;
    let parts = name.split_inclusive(|letter| is_long && matches!(letter, '-' | '.'));
    parts
        .map(|part| {
            view! {
                <span class="unbroken">{part.to_string()}</span>
                <wbr />
            }
        })
        .collect_view()
        .into_any()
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

/// A padlock with the taint's badge.
pub fn taint_picture(props: BoardProps, taint: &Taint) -> AnyView {
    let taint = taint.clone();
    (move || art::padlock(props.badges.with(|badges| badges.of_taint(&taint)))).into_any()
}

/// A taint on a board, where its padlock has a badge.
pub fn badged_lock_face(props: BoardProps, taint: &Taint) -> AnyView {
    (taint_picture(props, taint), bell(taint), code(&taint.to_string())).into_any()
}

/// The same with no badge.
pub fn plain_lock_face(taint: &Taint) -> AnyView {
    (art::padlock(None), bell(taint), code(&taint.to_string())).into_any()
}

fn bell(taint: &Taint) -> Option<AnyView> {
    (taint.effect == Effect::NoExecute).then(|| art::art("art-bell"))
}

/// A key with the badge of the taint that it tolerates. It is plain while that would give an answer away.
pub fn toleration_picture(props: BoardProps, toleration: &Toleration, is_secret: bool) -> AnyView {
    let toleration = toleration.clone();
    let tolerates = move || {
        if is_secret || props.is_read_only.get() {
            Tolerates::None
        } else {
            props.badges.with(|badges| badges.of_toleration(&toleration))
        }
    };
    (move || art::key(tolerates())).into_any()
}

pub fn toleration_code(toleration: &Toleration, with_effect: bool) -> AnyView {
    message_as_code(toleration_name(toleration, with_effect))
}

/// For where a part that is left out is the point. kubectl prints `<none>` and `op=Exists` too.
pub fn explicit_toleration_code(toleration: &Toleration) -> AnyView {
    let name = text(toleration_name(toleration, true));
    let effect = if toleration.effect.is_none() { ":<none>" } else { "" };
    let operator = if toleration.value.is_none() { " op=Exists" } else { "" };
    (move || code(&format!("{}{effect}{operator}", name.get()))).into_any()
}

pub fn sign(selector: &Message) -> AnyView {
    view! {
        <span class="chip sign" title=t!("board-selector")>
            {art::flag(&worded(selector))}
            {message_as_code(selector.clone())}
        </span>
    }
    .into_any()
}

pub fn label(text: &str) -> AnyView {
    view! {
        <span class="chip label" title=t!("board-label", label = text)>
            {code(text)}
        </span>
    }
    .into_any()
}

/// A real node has many labels, which would push its taints and pods out of view. Those with no prefix are
/// likely the user's own, so they stay.
pub fn labels(all: Vec<&str>) -> AnyView {
    const MAX_SHOWN: usize = 3;
    let is_few = all.len() <= MAX_SHOWN && all.iter().filter(|text| text.contains('/')).count() < MAX_SHOWN;
    let shown: Vec<&str> =
        all.iter().copied().filter(|text| is_few || !text.contains('/')).take(MAX_SHOWN + 1).collect();
    let rest: Vec<&str> = all.into_iter().filter(|text| !shown.contains(text)).collect();
    let more = (!rest.is_empty()).then(|| {
        view! {
            <span class="chip label" title=rest.join("\n")>
                {t!("board-more-labels", count = rest.len())}
            </span>
        }
    });
    (shown.into_iter().map(label).collect_view(), more).into_any()
}

pub fn rule_class(rule: &Rule) -> &'static str {
    match rule.kind {
        RuleKind::Toleration => "chip key",
        RuleKind::NodeSelector | RuleKind::RequiredNodeAffinity | RuleKind::PreferredNodeAffinity => "chip sign",
        _ => "chip spread",
    }
}

pub fn rule_icon(rule: &Rule) -> Icon {
    match rule.kind {
        RuleKind::Toleration => Icon::Key,
        RuleKind::NodeSelector | RuleKind::RequiredNodeAffinity | RuleKind::PreferredNodeAffinity => Icon::Sign,
        RuleKind::Spread => Icon::Spread,
        _ => Icon::Apart,
    }
}

pub fn rule_face(rule: &Rule) -> AnyView {
    (icon(rule_icon(rule)), message_as_code(rule.text())).into_any()
}
