//! What is drawn inside a node: the cook, things that its labels name, and a barrier for its taints. Each repeats a
//! fact that the node's chips state, so screen readers skip it all.

use leptos::prelude::*;

use super::props::BoardProps;
use crate::{
    api::{Effect, Taint},
    ui::widgets::art::{art, padlock},
};

/// A word in a label, and what is drawn for it.
const THINGS: [(&str, &str); 3] = [("oven", "art-oven"), ("fridge", "art-fridge"), ("gpu", "art-gpu")];
const MAX_PADLOCKS: usize = 3;

pub fn scenery(props: BoardProps, labels: &[String], taints: &[Taint]) -> AnyView {
    let has = |word: &str| labels.iter().any(|label| label.contains(word) && !label.ends_with("=false"));
    let things = THINGS.iter().filter(|(word, _)| has(word)).map(|(_, id)| art(id));
    let has_effect = |effect| taints.iter().any(|taint| taint.effect == effect);

    let hard = taints.iter().filter(|taint| taint.effect != Effect::PreferNoSchedule).take(MAX_PADLOCKS);
    let padlocks: Vec<AnyView> = hard.map(|taint| taint_picture(props, taint)).collect();
    let bell = has_effect(Effect::NoExecute).then(|| art("art-bell"));
    let gate = (!padlocks.is_empty()).then(|| view! { <div class="gate">{padlocks} {bell}</div> });
    let rope = has_effect(Effect::PreferNoSchedule).then(|| art("art-rope"));
    view! {
        {things.collect_view()}
        {art("art-cook")}
        {art("art-cook-cross")}
        {rope}
        {gate}
    }
    .into_any()
}

/// A padlock with the taint's badge.
pub fn taint_picture(props: BoardProps, taint: &Taint) -> AnyView {
    let taint = taint.clone();
    (move || padlock(props.badges.with(|badges| badges.of_taint(&taint)))).into_any()
}
