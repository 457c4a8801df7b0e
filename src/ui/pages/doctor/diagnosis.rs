//! One workload: its outcome, the cause, the fixes, and the verdict of each group of nodes.

use leptos::prelude::*;

use super::{
    Visit, fix,
    parts::{first_few, fold, lesson_link, list, node_names, paragraph, sentence},
};
use crate::{
    doctor::{Diagnosis, NodeGroup, Outcome, Report},
    ui::{
        pages::playground,
        widgets::{
            icons::{Icon, icon},
            vocabulary::from_kubernetes_words,
        },
    },
    view::doctor,
};

const GROUPS_SHOWN_AT_ONCE: usize = 6;
const ASSUMED_FACTS_NOTE: &str =
    "In the playground, a node whose labels or capacity are unknown has what the pods ask for.";

pub fn card(diagnosis: &Diagnosis, content: AnyView) -> AnyView {
    let (mark, tone) = match diagnosis.outcome {
        Outcome::Pending => (Icon::Cross, "pending"),
        Outcome::Partly => (Icon::Cone, "partly"),
        Outcome::Undecided => (Icon::Ring, "undecided"),
        Outcome::Fits => (Icon::Tick, "fits"),
    };
    view! {
        <article class="card doctor-panel doctor-diagnosis" data-outcome=tone>
            <h2>{icon(mark)} <span>{from_kubernetes_words(&diagnosis.headline)}</span></h2>
            <p class="doctor-cause">{sentence(&diagnosis.explanation)}</p>
            {content}
        </article>
    }
    .into_any()
}

pub fn content(visit: Visit, report: &Report, diagnosis: &Diagnosis) -> AnyView {
    let nearest = diagnosis.groups.first().into_iter().flat_map(|group| &group.causes);
    let contrasts = nearest.filter_map(|cause| cause.contrast.as_ref()).take(2).map(|(pod, node)| contrast(pod, node));
    let unchecked = Some(diagnosis.unchecked.join(", ")).filter(|all| !diagnosis.explanation.contains(all.as_str()));
    let scheduler_message = diagnosis.scheduler_says.clone().map(|message| {
        fold("The scheduler's message".into_any(), false, move || {
            paragraph("listing wraps doctor-said", message.clone())
        })
    });
    let title = diagnosis.workload.to_string();
    let pod = diagnosis.pod.clone();
    let open = move |_| {
        let shell = visit.report.get_untracked().map(|report| report.shell.clone());
        let Some(play) = shell.and_then(|shell| playground::open_with(shell, &title)) else { return };
        play.mark_private();
        if let Some(pod) = &pod {
            play.inspect(pod);
        }
    };
    let has_assumed_facts = report.paste.nodes().any(|node| !node.known.labels || !node.known.capacity);
    let links = view! {
        <div class="doctor-onward">
            <button type="button" class="button" on:click=open>{icon(Icon::Stall)} "Open in the playground"</button>
            {lesson_link(diagnosis.lesson)}
        </div>
    };
    let rest = [
        fix::fixes(visit, &report.paste, &diagnosis.fixes),
        groups(&diagnosis.groups),
        unchecked.map(|all| paragraph("small-print", from_kubernetes_words(&format!("Not checked: {all}.")))),
        scheduler_message,
        Some(links.into_any()),
        has_assumed_facts.then(|| paragraph("small-print", from_kubernetes_words(ASSUMED_FACTS_NOTE))),
    ];
    contrasts.chain(rest.into_iter().flatten()).collect::<Vec<_>>().into_any()
}

/// Two texts that nearly match, one above the other, with the difference marked.
fn contrast(pod: &str, node: &str) -> AnyView {
    let [pod, node] = doctor::contrast(pod, node);
    let side = |who: &str, [before, difference, after]: [String; 3]| {
        view! { <dt>{from_kubernetes_words(who)}</dt> <dd><code>{before} <mark>{difference}</mark> {after}</code></dd> }
    };
    view! { <dl class="doctor-contrast">{side("The pod says", pod)} {side("The node says", node)}</dl> }.into_any()
}

fn groups(groups: &[NodeGroup]) -> Option<AnyView> {
    let shown = |some: &[NodeGroup]| list("doctor-groups", some.iter().map(group).collect());
    (!groups.is_empty()).then(|| {
        view! { <h3>{from_kubernetes_words("Node by node")}</h3> {first_few(groups, GROUPS_SHOWN_AT_ONCE, shown)} }
            .into_any()
    })
}

fn group(group: &NodeGroup) -> AnyView {
    let fits = group.causes.is_empty();
    let causes = if fits {
        vec![sentence("Nothing that was checked is in the way.")]
    } else {
        group.causes.iter().map(|cause| sentence(&cause.text)).collect()
    };
    view! {
        <div class="doctor-group" class:fits=fits>
            <span role="img" aria-label=if fits { "Fits" } else { "Refuses" }>{icon(Icon::verdict(fits))}</span>
            {node_names(&group.nodes)}
            {list("doctor-causes", causes)}
        </div>
    }
    .into_any()
}
