//! The rack of taints, tolerations and rules. Its items are templates: each can be used many times.

use leptos::prelude::*;

use super::{
    chips,
    forms::{Editing, Place},
    pick_up,
    play::{Held, Play},
};
use crate::{
    api::{Effect, Taint, Toleration, ZONE},
    old_wording::{self, Vocabulary},
    session::rules::Rule,
    ui::widgets::{
        dialog::dialog,
        icons::{Icon, icon},
        menu::{choice, choices},
        tips::term,
        vocabulary::{self, said, t},
    },
};

fn item(play: Play, held: Held, face: AnyView) -> AnyView {
    let (class, name) = match &held {
        Held::Taint(taint) => (chips::lock_class(taint), format!("Lock {taint}")),
        Held::Toleration(toleration) => ("chip key", format!("Key {toleration}")),
        Held::Rule(rule) => (chips::rule_class(rule), format!("The {} {}", rule.kind.noun(), rule.text())),
        Held::Pod(_) => return ().into_any(),
    };
    pick_up::handle(play, held, class, &name, face)
}

/// A lesson's rack, which offers just what the task needs.
pub fn rack(play: Play) -> impl IntoView {
    let row = |word: &str, items: Vec<AnyView>| {
        (!items.is_empty()).then(|| view! { <div class="rack-row"><h2 class="eyebrow">{term(word)}</h2> <div class="chips">{items}</div></div> })
    };
    move || {
        let rack = play.rack.get();
        let taints = rack.taints.iter().map(|taint| item(play, Held::Taint(taint.clone()), chips::lock_face(taint)));
        let tolerations = rack
            .keys
            .iter()
            .map(|toleration| item(play, Held::Toleration(toleration.clone()), chips::key_face(toleration, true)));
        let rules = rack.rules.iter().map(|rule| item(play, Held::Rule(rule.clone()), chips::rule_face(rule)));
        let new_item_button = play.is_free.get().then(|| view! { <div class="rack-row">{new_item_button(play)}</div> });
        (new_item_button.is_some() || rack != Default::default()).then(|| view! {
            <div class="shelf rack" role="group" aria-label="Rack">
                {row("Locks", taints.collect())} {row("Keys", tolerations.collect())} {row("Rules", rules.collect())} {new_item_button}
            </div>
        })
    }
}

/// The playground's rack: one row, in which each item says what it is.
pub fn palette(play: Play) -> AnyView {
    let face = |picture: Icon, noun: Signal<String>, text: String| {
        view! { {icon(picture)} <span><b>{noun}</b> <code>{text}</code></span> }.into_any()
    };
    let items = move || {
        let rack = play.rack.get();
        let taints = rack.taints.iter().map(|taint| {
            let effect = taint.effect;
            let noun = Signal::derive(move || match (vocabulary::current(), effect) {
                (Vocabulary::Kubernetes, _) => effect.name().into(),
                (_, Effect::NoSchedule) => said("lock"),
                (_, Effect::PreferNoSchedule) => said("soft lock"),
                (_, Effect::NoExecute) => said("evicting lock"),
            });
            item(play, Held::Taint(taint.clone()), face(Icon::lock(effect), noun, taint.pair()))
        });
        let tolerations = rack.keys.iter().map(|toleration| {
            item(
                play,
                Held::Toleration(toleration.clone()),
                face(Icon::Key, t("key"), old_wording::toleration_name(toleration, false)),
            )
        });
        let rules = rack.rules.iter().map(|rule| {
            let text = rule.text().replace("apart by", "by");
            item(play, Held::Rule(rule.clone()), face(chips::rule_icon(rule), t(rule.kind.noun()), text))
        });
        taints.chain(tolerations).chain(rules).collect_view()
    };
    view! { <div class="palette" role="group" aria-label="Rack">{items} {new_item_button(play)}</div> }.into_any()
}

fn new_item_button(play: Play) -> AnyView {
    let is_open = RwSignal::new(false);
    let menu = move || {
        let rule = |rule: Rule| Editing::Rule(rule, Place::New);
        let any_gpu = Toleration { key: "gpu".into(), value: None, effect: None, seconds: None };
        let all = [
            (
                "A lock",
                "Keeps trays off a stall, or throws them out.",
                Editing::Taint(Taint::new("gpu", "", Effect::NoSchedule), Place::New),
            ),
            ("A key", "Lets a tray ignore a lock, perhaps for a time.", rule(Rule::from_toleration(&any_gpu))),
            ("A sign", "Points a tray at stalls with a label.", rule(Rule::selector("oven", "big"))),
            ("A spread rule", "Shares trays evenly among halls.", rule(Rule::spread(ZONE))),
            ("A keep-apart rule", "Keeps a tray away from its fellows.", rule(Rule::apart())),
        ];
        let one = |(name, meaning, editing): (&str, &str, Editing)| {
            choice(name, meaning, move || {
                is_open.set(false);
                play.edit(editing.clone());
            })
        };
        dialog("Make something for the rack", move || is_open.set(false), choices(all.map(one).into()))
    };
    view! {
        <button type="button" class="button" aria-label="Make something for the rack" disabled=play.frozen on:click=move |_| is_open.set(true)>{icon(Icon::Plus)} "Make"</button>
        {move || is_open.get().then(menu)}
    }
    .into_any()
}
