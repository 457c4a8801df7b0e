//! The doctor's fixes for a pod that fits nowhere, each one click away.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;

use super::current;
use crate::{
    doctor::{self, Fix},
    ui::{board::play::Play, widgets::vocabulary::from_kubernetes_words},
};

/// Testing each fix on a copy of the cluster takes time, so it waits until the answer is on the screen.
const DELAY_MS: u32 = 120;

pub fn fixes(play: Play) -> AnyView {
    let stuck = Memo::new(move |_| {
        let (pod, is_there) = current(play)?;
        if !is_there || !pod.is_stuck() || !play.is_sandbox {
            return None;
        }
        Some((pod.key().clone(), play.cluster(|cluster| cluster.version())))
    });
    let found = RwSignal::new(None);
    Effect::new(move |_: Option<Option<Timeout>>| {
        let (pod_key, _) = stuck.get()?;
        Some(Timeout::new(DELAY_MS, move || {
            found.try_set(Some((play.peek(|session| doctor::fixes_for(session.shell(), &pod_key)), pod_key)));
        }))
    });
    let shown = Memo::new(move |_| {
        let is_for_selected_pod =
            |(_, pod_key): &(Vec<Fix>, _)| stuck.with(|stuck| stuck.as_ref().is_some_and(|(own, _)| own == pod_key));
        found.get().filter(is_for_selected_pod).map(|(fixes, _)| fixes).unwrap_or_default()
    });
    let offer = move |(rank, Fix { title, change, script, result, caution, .. }): (usize, Fix)| {
        let run = move |_| {
            play.is_why_dialog_open.set(false);
            play.run(&script);
        };
        let note = format!("This {}. {result} {}", change.words(), caution.unwrap_or_default());
        view! {
            <div class="cure">
                <button type="button" class="button" class:primary=rank == 0 on:click=run>{move || from_kubernetes_words(&format!("Fix it: {title}"))}</button>
                <p class="small-print">{move || from_kubernetes_words(&note)}</p>
            </div>
        }
    };
    (move || shown.get().into_iter().enumerate().map(offer).collect_view()).into_any()
}
