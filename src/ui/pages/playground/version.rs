//! The Scene menu's choice of a Kubernetes version.

use leptos::prelude::*;

use crate::{
    api::KubernetesVersion,
    ui::{
        play::Play,
        widgets::{text::worded, version_choice::version_choice},
    },
};

/// The version that a preset opens in.
pub fn current(play: Play) -> KubernetesVersion {
    untrack(|| play.cluster(|cluster| cluster.kubernetes()))
}

/// The menu stays open after a choice, since the arrow keys choose each version that they pass.
pub fn choice(play: Play) -> AnyView {
    let caveat = Memo::new(move |_| play.cluster(|cluster| cluster.kubernetes().caveat()));
    let choose = move |version: Option<KubernetesVersion>| {
        play.run(&format!("use-version {}", version.unwrap_or_default().short_name()));
    };
    view! {
        <div class="version-line">
            {version_choice(Some(current(play)), false, choose)} <p class="small-print" aria-live="polite">
                {move || caveat.get().map(|caveat| worded(&caveat))}
            </p>
        </div>
    }
    .into_any()
}
