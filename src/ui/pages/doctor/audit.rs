//! The audit: taints against the workloads that tolerate them, and the findings.

use gloo::timers::callback::Interval;
use leptos::prelude::*;

use super::parts::{self, code, first_few, list, node_names, paragraph};
use crate::{
    cluster::Cluster,
    doctor::{self, Audit, TaintRow, Tolerator},
    text::msg,
    ui::widgets::text::t,
    ui::{board::chips, platform::worker::Worker},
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
        let Some(audit) = latest.get() else { return paragraph("small-print", msg!("doctor-page-working")) };
        let findings = if audit.findings.is_empty() {
            paragraph("doctor-result", msg!("doctor-page-audit-clean"))
        } else {
            parts::findings(audit.findings.into_iter().map(|finding| (finding, None)).collect())
        };
        let taints = if audit.table.is_empty() {
            paragraph("small-print", msg!("doctor-page-no-taints"))
        } else {
            table(&audit.table)
        };
        (findings, taints).into_any()
    };
    view! { <div class="doctor-audit">{content}</div> }.into_any()
}

pub fn table(rows: &[TaintRow]) -> AnyView {
    let row = |row: &TaintRow| {
        view! {
            <tr>
                <th scope="row">
                    <span class=chips::lock_class(&row.taint)>{chips::lock_face(&row.taint)}</span>
                </th>
                <td>{node_names(&row.nodes)}</td>
                <td>{tolerators(&row.tolerated_by)}</td>
            </tr>
        }
    };
    let more = rows.len().checked_sub(MAX_ROWS).filter(|more| *more > 0);
    let titles =
        [t!("doctor-page-column-taint"), t!("doctor-page-column-nodes"), t!("doctor-page-column-tolerated-by")];
    view! {
        <table class="doctor-table">
            <thead>
                <tr>{titles.map(|title| view! { <th scope="col">{title}</th> })}</tr>
            </thead>
            <tbody>{rows.iter().take(MAX_ROWS).map(row).collect_view()}</tbody>
        </table>
        {more.map(|count| paragraph("small-print", msg!("doctor-page-more-taints", count)))}
    }
    .into_any()
}

fn tolerators(all: &[Tolerator]) -> AnyView {
    fn shown(some: &[Tolerator]) -> AnyView {
        let one = |own: &Tolerator| {
            let remark =
                t!("doctor-page-pods-there", is_wildcard = own.wildcard, pods = msg!("count-pods", count = own.pods));
            view! {
                {own.workload.to_string()}
                <span class="doctor-meta">{code(&own.toleration)} {remark}</span>
            }
            .into_any()
        };
        list("doctor-tolerators", some.iter().map(one).collect())
    }
    if all.is_empty() {
        paragraph("small-print", msg!("doctor-page-no-workload"))
    } else {
        first_few(all, TOLERATORS_SHOWN_AT_ONCE, shown)
    }
}
