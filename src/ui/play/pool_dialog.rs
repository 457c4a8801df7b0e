//! A pool's dialog: what its nodes are born with, why it grows or shrinks or does not, and its controls.

use leptos::prelude::*;

use super::{
    Play,
    forms::Editing,
    why::{heading, reasons},
};
use crate::{
    api::Text,
    session::pool_actions::PoolAction,
    text::{Message, msg},
    ui::{
        board::chips,
        widgets::{
            dialog::dialog,
            stepper::stepper,
            text::{t, worded},
        },
    },
    view::pools::{self, PoolDetails},
};

pub fn pool_dialog(play: Play, name: Text) -> AnyView {
    let pool = StoredValue::new(name.clone());
    let close = move || play.dialogs.pool.set(None);
    let details = Memo::new(move |_| play.cluster(|it| pools::details(it, &pool.read_value())).unwrap_or_default());
    let act = Callback::new(move |action: PoolAction| {
        play.run(&play.peek(|session| action.command(session.cluster(), &pool.read_value())));
    });
    let can_edit = play.can_edit.get() && !play.is_read_only.get() && !play.is_driven();
    let range = Memo::new(move |_| details.with(|details| details.range));
    let born_with = Memo::new(move |_| details.with(|details| (details.taints.clone(), details.labels.clone())));
    let born_with = move || {
        let (taints, labels) = born_with.get();
        let tag = |action| can_edit.then_some((act, action));
        let taints = taints.into_iter().map(|(taint, is_tagged)| {
            let chip = view! { <span class=chips::lock_class(&taint)>{chips::lock_face(&taint)}</span> };
            birth_row(chip.into_any(), is_tagged, tag(PoolAction::TagTaint(taint)))
        });
        let labels = labels
            .into_iter()
            .map(|(label, is_tagged)| birth_row(chips::label(&label), is_tagged, tag(PoolAction::TagLabel(label))));
        let rows: Vec<AnyView> = taints.chain(labels).collect();
        (!rows.is_empty()).then(|| (heading(msg!("plot-born-with")), rows))
    };
    // The reasons would answer an open question.
    let explanation = move || {
        let PoolDetails { for_waiting_pods, for_nodes, .. } = details.get();
        (!play.is_read_only.get())
            .then(|| (reasons(msg!("why-no-new-node"), &for_waiting_pods), reasons(msg!("why-nodes-stay"), &for_nodes)))
    };
    let is_group = range.get().is_some();
    let steppers = is_group.then(|| {
        let min = Signal::derive(move || range.get().unwrap_or_default().0);
        let max = Signal::derive(move || range.get().unwrap_or_default().1);
        let set = |action: fn(usize) -> PoolAction| can_edit.then(|| Callback::new(move |to| act.run(action(to))));
        view! {
            <div class="steppers">
                {stepper(msg!("plot-min"), Message::default(), min, 0..=usize::MAX, set(PoolAction::SetMin))}
                {stepper(msg!("plot-max"), Message::default(), max, 0..=usize::MAX, set(PoolAction::SetMax))}
            </div>
        }
    });
    let change = move |_| {
        close();
        play.edit(Editing::Pool(Some(pool.get_value())));
    };
    let delete = move |_| {
        act.run(PoolAction::Delete);
        close();
    };
    let body = view! {
        <p>{move || details.with(|details| worded(&details.summary))}</p>
        {steppers}
        {born_with}
        {explanation}
        <div class="buttons" hidden=!can_edit>
            <button
                type="button"
                class="button primary"
                hidden=move || details.with(|details| details.is_scaled)
                on:click=move |_| act.run(PoolAction::StartScaler)
            >
                {t!("plot-start", is_group)}
            </button>
            <button type="button" class="button" hidden=!is_group on:click=change>
                {t!("plot-change")}
            </button>
            <button type="button" class="button" on:click=delete>
                {t!("plot-delete")}
            </button>
        </div>
    };
    dialog(msg!("plot-title", pool = name), close, body.into_any())
}

/// A taint or a label of new nodes. One that the tags lack says so, and offers to add it.
fn birth_row(chip: AnyView, is_tagged: bool, tag: Option<(Callback<PoolAction>, PoolAction)>) -> AnyView {
    let button = tag.map(|(act, action)| {
        view! {
            <button type="button" class="button" on:click=move |_| act.run(action.clone())>
                {t!("plot-tag")}
            </button>
        }
    });
    let remark = (!is_tagged).then(|| {
        view! {
            <span class="small-print">{t!("plot-untagged")}</span>
            {button}
        }
    });
    view! { <div class="buttons lock-row">{chip} {remark}</div> }.into_any()
}
