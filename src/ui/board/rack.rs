//! The rack of locks, keys and rules. Its things are patterns: each can be used again and again.

use leptos::prelude::*;

use super::{
    chips,
    forms::{Editing, Place},
    pick_up,
    play::{Held, Play},
};
use crate::{
    api::{Effect, Taint, Toleration, ZONE},
    session::rules::Rule,
    ui::widgets::{
        dialog::dialog,
        icons::{Icon, icon},
        menu::{choice, choices},
        tips::term,
        vocabulary::{self, said, t},
    },
    wording::{self, Vocabulary},
};

fn thing(play: Play, held: Held, face: AnyView) -> AnyView {
    let (class, name) = match &held {
        Held::Taint(taint) => (chips::lock_class(taint), format!("Lock {taint}")),
        Held::Toleration(key) => ("chip key", format!("Key {key}")),
        Held::Rule(rule) => (chips::rule_class(rule), format!("The {} {}", rule.slot.noun(), rule.text())),
        Held::Pod(_) => return ().into_any(),
    };
    pick_up::handle(play, held, class, &name, face)
}

/// A lesson's rack, which offers just what the task needs.
pub fn rack(play: Play) -> impl IntoView {
    let row = |word: &str, things: Vec<AnyView>| {
        (!things.is_empty()).then(|| view! { <div class="rack-row"><h2 class="eyebrow">{term(word)}</h2> <div class="chips">{things}</div></div> })
    };
    move || {
        let rack = play.rack.get();
        let taints = rack.taints.iter().map(|taint| thing(play, Held::Taint(taint.clone()), chips::lock_face(taint)));
        let keys = rack.keys.iter().map(|key| thing(play, Held::Toleration(key.clone()), chips::key_face(key, true)));
        let rules = rack.rules.iter().map(|rule| thing(play, Held::Rule(rule.clone()), chips::rule_face(rule)));
        let maker = play.is_free.get().then(|| view! { <div class="rack-row">{maker(play)}</div> });
        (maker.is_some() || rack != Default::default()).then(|| view! {
            <div class="shelf rack" role="group" aria-label="Rack">
                {row("Locks", taints.collect())} {row("Keys", keys.collect())} {row("Rules", rules.collect())} {maker}
            </div>
        })
    }
}

/// The playground's rack: one row, in which each thing says what it is.
pub fn palette(play: Play) -> AnyView {
    let face = |picture: Icon, noun: Signal<String>, text: String| {
        view! { {icon(picture)} <span><b>{noun}</b> <code>{text}</code></span> }.into_any()
    };
    let things = move || {
        let rack = play.rack.get();
        let taints = rack.taints.iter().map(|taint| {
            let effect = taint.effect;
            let noun = Signal::derive(move || match (vocabulary::current(), effect) {
                (Vocabulary::Kubernetes, _) => effect.name().into(),
                (_, Effect::NoSchedule) => said("lock"),
                (_, Effect::PreferNoSchedule) => said("soft lock"),
                (_, Effect::NoExecute) => said("evicting lock"),
            });
            thing(play, Held::Taint(taint.clone()), face(Icon::lock(effect), noun, taint.pair()))
        });
        let keys = rack.keys.iter().map(|key| {
            thing(play, Held::Toleration(key.clone()), face(Icon::Key, t("key"), wording::toleration_name(key, false)))
        });
        let rules = rack.rules.iter().map(|rule| {
            let text = rule.text().replace("apart by", "by");
            thing(play, Held::Rule(rule.clone()), face(chips::rule_icon(rule), t(rule.slot.noun()), text))
        });
        taints.chain(keys).chain(rules).collect_view()
    };
    view! { <div class="palette" role="group" aria-label="Rack">{things} {maker(play)}</div> }.into_any()
}

fn maker(play: Play) -> AnyView {
    let is_open = RwSignal::new(false);
    let menu = move || {
        let rule = |rule: Rule| Editing::Rule(rule, Place::New);
        let any_gpu = Toleration { key: "gpu".into(), value: None, effect: None, seconds: None };
        let all = [
            (
                "A lock",
                "Keeps trays off a stall, or throws them out.",
                Editing::Lock(Taint::new("gpu", "", Effect::NoSchedule), Place::New),
            ),
            ("A key", "Lets a tray ignore a lock, perhaps for a time.", rule(Rule::key(&any_gpu))),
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
        dialog("Make something for the rack".into(), move || is_open.set(false), choices(all.map(one).into()))
    };
    view! {
        <button type="button" class="button" aria-label="Make something for the rack" disabled=play.frozen on:click=move |_| is_open.set(true)>{icon(Icon::Plus)} "Make"</button>
        {move || is_open.get().then(menu)}
    }
    .into_any()
}
