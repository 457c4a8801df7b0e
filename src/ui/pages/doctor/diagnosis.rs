//! One workload: its answer, and the verdict of each group of nodes.

use leptos::prelude::*;

use super::{
    Visit, answer,
    parts::{first_few, fold, lesson_link, list, node_names, paragraph, sentence},
};
use crate::{
    doctor::{Diagnosis, NodeGroup, Report, Unchecked},
    text::{Message, msg},
    ui::widgets::text::{t, text},
    ui::{
        pages::playground,
        widgets::icons::{Icon, icon},
    },
    view::doctor,
};

const GROUPS_SHOWN_AT_ONCE: usize = 6;

pub fn content(visit: Visit, report: &Report, diagnosis: &Diagnosis) -> AnyView {
    let nearest = diagnosis.groups.first().into_iter().flat_map(|group| &group.causes);
    let contrasts = nearest.filter_map(|cause| cause.contrast.as_ref()).take(2).map(|(pod, node)| contrast(pod, node));
    let shows_unchecked = !diagnosis.unchecked.is_empty() && !diagnosis.lists_unchecked;
    let scheduler_message = diagnosis.scheduler_message.clone().map(|message| {
        fold(msg!("doctor-page-scheduler-message"), false, move || {
            paragraph("listing wraps doctor-said", Message::verbatim(&message))
        })
    });
    let title = Message::verbatim(&diagnosis.workload);
    let pod = diagnosis.pod.clone();
    let open = move |_| {
        let shell = visit.report.get_untracked().map(|report| report.shell.clone());
        let Some(play) = shell.map(|shell| playground::open_with(shell, title.clone())) else { return };
        play.mark_private();
        play.show_as_imported();
        if let Some(pod) = &pod {
            play.inspect(pod);
        }
    };
    let has_assumed_facts = report.paste.nodes().any(|node| !node.known.labels || !node.known.capacity);
    let links = view! {
        <div class="doctor-onward">
            <button type="button" class="button" on:click=open>
                {icon(Icon::Stall)}
                {t!("doctor-page-open-in-playground")}
            </button>
            {lesson_link(diagnosis.lesson)}
        </div>
    };
    let rest = [
        Some(answer::content(visit, &report.paste, &diagnosis.answer)),
        groups(&diagnosis.groups),
        shows_unchecked.then(|| paragraph("small-print", Unchecked::sentence(&diagnosis.unchecked))),
        scheduler_message,
        Some(links.into_any()),
        has_assumed_facts.then(|| paragraph("small-print", msg!("doctor-page-assumed-facts"))),
    ];
    contrasts.chain(rest.into_iter().flatten()).collect::<Vec<_>>().into_any()
}

/// Two texts that nearly match, one above the other, with the difference marked.
fn contrast(pod: &str, node: &str) -> AnyView {
    let [pod, node] = doctor::contrast(pod, node);
    let side = |label: Message, [before, difference, after]: [String; 3]| {
        view! {
            <dt>{text(label)}</dt>
            <dd>
                <code>{before} <mark>{difference}</mark> {after}</code>
            </dd>
        }
    };
    let pod = side(msg!("doctor-page-pod-says"), pod);
    let node = side(msg!("doctor-page-node-says"), node);
    view! { <dl class="doctor-contrast">{pod} {node}</dl> }.into_any()
}

fn groups(groups: &[NodeGroup]) -> Option<AnyView> {
    let shown = |some: &[NodeGroup]| list("doctor-groups", some.iter().map(group).collect());
    let groups = groups.to_vec();
    let has_any = !groups.is_empty();
    has_any
        .then(|| fold(msg!("doctor-page-node-by-node"), false, move || first_few(&groups, GROUPS_SHOWN_AT_ONCE, shown)))
}

fn group(group: &NodeGroup) -> AnyView {
    let fits = group.causes.is_empty();
    let causes = if fits {
        vec![sentence(msg!("doctor-page-no-cause"))]
    } else {
        group.causes.iter().map(|cause| sentence(cause.message.clone())).collect()
    };
    let verdict = if fits { t!("doctor-page-fits") } else { t!("doctor-page-refuses") };
    view! {
        <div class="doctor-group" class:fits=fits>
            <span role="img" aria-label=verdict>
                {icon(Icon::verdict(fits))}
            </span>
            {node_names(&group.nodes)}
            {list("doctor-causes", causes)}
        </div>
    }
    .into_any()
}
