//! What is drawn inside a node: the cook, and things that its labels name. Each repeats a fact that the node's chips
//! state, so screen readers skip it all.

use leptos::prelude::*;

use crate::ui::widgets::art::{art, thing_for};

pub fn scenery(labels: &[String]) -> AnyView {
    let mut things: Vec<&str> = labels.iter().filter_map(|label| thing_for(label)).collect();
    things.sort_unstable();
    things.dedup();
    view! {
        {things.into_iter().map(art).collect_view()}
        {art("art-cook")}
        {art("art-cook-cross")}
    }
    .into_any()
}
