//! The audit: taints against the workloads that tolerate them, and the findings.

use gloo::timers::callback::Interval;
use leptos::prelude::*;

use super::parts::{self, code, first_few, list, node_names, paragraph};
use crate::{
    cluster::Cluster,
    doctor::{self, Audit, TaintRow, Tolerator},
    old_wording::phrases::counted,
    ui::{board::chips, platform::worker::Worker, widgets::vocabulary::from_kubernetes_words},
};

/// A running clock changes the cluster more often than anybody reads an audit.
const REFRESH_INTERVAL_MS: u32 = 400;
const MAX_ROWS: usize = 100;
const TOLERATORS_SHOWN_AT_ONCE: usize = 4;

/// The audit of a cluster, run again when the cluster changes. A change does not cancel an audit that has started:
/// with the clock running, none would ever finish.
pub fn audit_view(cluster: Signal<Cluster>) -> AnyView {
    let worker = Worker::new(50, 12);
    let is_stale = StoredValue::new(true);
    let latest = RwSignal::new(None::<Audit>);
    let refresh = move || {
        if is_stale.get_value() && !worker.is_busy() {
            is_stale.set_value(false);
            let cluster = cluster.get_untracked();
            worker.start(Box::pin(async move {
                let audit = Some(doctor::audit(&cluster).await);
                if latest.with_untracked(|latest| *latest != audit) {
                    latest.set(audit);
                }
            }));
        }
    };
    refresh();
    StoredValue::new_local(Interval::new(REFRESH_INTERVAL_MS, refresh));
    Effect::watch(move || cluster.with(|_| ()), move |(), _, _| is_stale.set_value(true), false);
    let content = move || {
        let Some(audit) = latest.get() else { return paragraph("small-print", "Working…".into()) };
        let findings = match audit.findings.is_empty() {
            true => paragraph("doctor-result", "The audit finds nothing amiss.".into()),
            false => parts::findings(audit.findings.into_iter().map(|finding| (finding, None)).collect()),
        };
        let taints = match audit.table.is_empty() {
            true => paragraph("small-print", from_kubernetes_words("No node has a taint.")),
            false => table(&audit.table),
        };
        (findings, taints).into_any()
    };
    view! { <div class="doctor-audit">{content}</div> }.into_any()
}

pub fn table(rows: &[TaintRow]) -> AnyView {
    let row = |row: &TaintRow| {
        view! {
            <tr>
                <th scope="row"><span class=chips::lock_class(&row.taint)>{chips::lock_face(&row.taint)}</span></th>
                <td>{node_names(&row.nodes)}</td>
                <td>{tolerators(&row.tolerated_by)}</td>
            </tr>
        }
    };
    let more = rows.len().checked_sub(MAX_ROWS).filter(|more| *more > 0);
    view! {
        <table class="doctor-table">
            <thead><tr>{["Taint", "Nodes", "Tolerated by"].map(|title| view! { <th scope="col">{from_kubernetes_words(title)}</th> })}</tr></thead>
            <tbody>{rows.iter().take(MAX_ROWS).map(row).collect_view()}</tbody>
        </table>
        {more.map(|more| paragraph("small-print", from_kubernetes_words(&format!("And {}.", counted(more, "more taint")))))}
    }
    .into_any()
}

fn tolerators(all: &[Tolerator]) -> AnyView {
    fn shown(some: &[Tolerator]) -> AnyView {
        let one = |own: &Tolerator| {
            let wildcard = if own.wildcard { "wildcard, " } else { "" };
            let remark = from_kubernetes_words(&format!("{wildcard}{} there", counted(own.pods, "pod")));
            view! { {own.workload.to_string()} <span class="doctor-meta">{code(&own.toleration)} {remark}</span> }
                .into_any()
        };
        list("doctor-tolerators", some.iter().map(one).collect())
    }
    if all.is_empty() {
        paragraph("small-print", "No workload".into())
    } else {
        first_few(all, TOLERATORS_SHOWN_AT_ONCE, shown)
    }
}
