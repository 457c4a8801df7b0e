//! Why the chosen tray is where it is, and what can be done to it.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    board::chips,
    icons::{Icon, icon},
    play::Play,
    tips::term,
};
use crate::{
    api::Pod,
    cluster::Cluster,
    workspace::{
        board::own_keys,
        details::{Why, why},
        gesture::Gesture,
    },
};

/// The chosen tray as it is now, and whether it is still there.
fn current(cluster: &Cluster, chosen: Arc<Pod>) -> (Arc<Pod>, bool) {
    cluster
        .pod(chosen.key())
        .filter(|now| now.meta.uid == chosen.meta.uid)
        .map_or((chosen, false), |now| (now.clone(), true))
}

fn asked(play: Play) -> Option<Why> {
    play.cluster(|cluster| Some(why(cluster, &current(cluster, play.chosen.get()?).0)))
}

pub fn question(play: Play) -> String {
    asked(play).map(|why| why.question).unwrap_or_default()
}

/// `leave` is called before a button here does anything.
pub fn answer(play: Play, leave: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let why = Memo::new(move |_| asked(play));
    let living = Memo::new(move |_| {
        let (pod, is_there) = play.cluster(|cluster| Some(current(cluster, play.chosen.get()?)))?;
        (is_there && !pod.is_terminating()).then(|| (pod.key().clone(), own_keys(&pod)))
    });
    let explanation = move || {
        let why = why.get()?;
        let row = |(stall, fits, text): (crate::api::Text, bool, String)| {
            view! { <li class:bad=!fits>{icon(Icon::verdict(fits))} <span><strong>{stall.to_string()}</strong> " " {text}</span></li> }
        };
        Some(view! {
            <p>{why.answer}</p>
            {(!why.stalls.is_empty()).then(|| view! { <h3 class="eyebrow">"Every stall"</h3> <ul class="verdicts">{why.stalls.into_iter().map(row).collect_view()}</ul> })}
            <h3 class="eyebrow">"What Kubernetes says"</h3>
            <pre class="listing wraps">{why.kubernetes}</pre>
        })
    };
    let actions = move || {
        let (tray, keys) = living.get().filter(|_| play.is_sandbox)?;
        let act = move |gesture: Gesture| {
            move |_| {
                leave();
                play.act(gesture.clone());
            }
        };
        let key = |key| {
            let remove = view! {
                <button type="button" class="remove" aria-label=format!("Take away the key {key}") on:click=act(Gesture::TakeKey(tray.clone(), Clone::clone(&key)))>{icon(Icon::Cross)}</button>
            };
            view! { <span class="chip key">{chips::key_face(&key, true)} {remove}</span> }
        };
        Some(view! {
            <h3 class="eyebrow">{term("Keys")}</h3>
            <div class="chips">{keys.is_empty().then_some("None, but for the two that every pod is given.")} {keys.into_iter().map(key).collect_view()}</div>
            <div class="buttons"><button type="button" class="button" on:click=act(Gesture::DeleteTray(tray.clone()))>"Delete this tray"</button></div>
        })
    };
    view! { <div class="details">{explanation} {actions}</div> }.into_any()
}
