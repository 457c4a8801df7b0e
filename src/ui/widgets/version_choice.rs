//! The list from which a version of Kubernetes is chosen.

use leptos::prelude::*;

use super::text::{t, text};
use crate::{
    api::KubernetesVersion,
    text::{Message, msg},
};

/// With `may_be_automatic` the first option is no version, and `choose` gets `None` for it.
pub fn version_choice(
    chosen: Option<KubernetesVersion>,
    may_be_automatic: bool,
    choose: impl Fn(Option<KubernetesVersion>) + 'static,
) -> AnyView {
    let mut versions = Vec::from(KubernetesVersion::ALL);
    // A dump may have brought a patch release that is not in the list.
    versions.extend(chosen.filter(|chosen| !KubernetesVersion::ALL.contains(chosen)));
    versions.sort();
    let option = move |version: Option<KubernetesVersion>| {
        let name = version.map(KubernetesVersion::short_name).unwrap_or_default();
        let title = match version {
            None => msg!("version-choice-automatic"),
            Some(version) if version.is_recorded() => Message::verbatim(&name),
            Some(_) => msg!("version-choice-not-run", version = &name),
        };
        view! {
            <option value=name selected=version == chosen>
                {text(title)}
            </option>
        }
    };
    let options = may_be_automatic.then_some(None).into_iter().chain(versions.into_iter().map(Some));
    view! {
        <label class="version-choice">
            {t!("version-choice")}
            <select on:change=move |event| choose(
                KubernetesVersion::read(&event_target_value(&event)).ok(),
            )>{options.map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}
