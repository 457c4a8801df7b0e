//! The doctor's fixes for a pod that fits nowhere, each one click away.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;

use super::current;
use crate::{
    doctor::{self, Change, Fix},
    text::{Message, msg},
    ui::{
        platform::worker::Worker,
        play::Play,
        widgets::text::{t, text},
    },
};

/// Testing each fix on a copy of the cluster takes time, so it waits until the answer is on the screen.
const DELAY_MS: u32 = 120;
/// Short enough for a drag to stay smooth.
const SLICE_MS: u16 = 8;

fn change_sentence(change: Change) -> Message {
    match change {
        Change::Template => msg!("why-fix-changes-template"),
        Change::AddsToPod => msg!("why-fix-adds-to-pod"),
        Change::RecreatesPod => msg!("why-fix-recreates-pod"),
        Change::RecreatesJob => msg!("why-fix-recreates-job"),
        Change::Node => msg!("why-fix-changes-node"),
        // Only a paste gets these.
        Change::Workload | Change::MovesPod | Change::Budget | Change::Pool => Message::default(),
    }
}

pub fn fixes(play: Play) -> AnyView {
    let stuck = Memo::new(move |_| {
        let (pod, is_there) = current(play)?;
        if !is_there || !pod.is_stuck() || !play.is_sandbox {
            return None;
        }
        Some((pod.key().clone(), play.cluster(|cluster| cluster.version())))
    });
    let found = RwSignal::new(None);
    let worker = Worker::new(SLICE_MS, SLICE_MS);
    Effect::new(move |_: Option<Option<Timeout>>| {
        worker.cancel();
        let (pod_key, _) = stuck.get()?;
        let shell = play.peek(|session| session.shell().clone());
        let test = async move {
            let fixes = doctor::fixes_for(&shell, &pod_key).await;
            found.set(Some((fixes, pod_key)));
        };
        Some(Timeout::new(DELAY_MS, move || worker.start(Box::pin(test))))
    });
    let shown = Memo::new(move |_| match (found.get(), stuck.get()) {
        (Some((fixes, fixed_pod)), Some((selected_pod, _))) if fixed_pod == selected_pod => fixes,
        _ => Vec::new(),
    });
    let offer = move |(rank, Fix { title, change, script, result, unchecked, caution, .. }): (usize, Fix)| {
        let run = move |_| {
            play.dialogs.is_why_open.set(false);
            play.run(&script);
        };
        let caution = caution.unwrap_or_default();
        let note = Message::sentences([change_sentence(change), result, unchecked, caution]);
        view! {
            <div class="cure">
                <button type="button" class="button" class:primary=rank == 0 on:click=run>
                    {t!("why-fix", title)}
                </button>
                <p class="small-print">{text(note)}</p>
            </div>
        }
    };
    (move || shown.get().into_iter().enumerate().map(offer).collect_view()).into_any()
}
