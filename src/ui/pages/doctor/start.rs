//! The empty page: one command that collects everything, and examples.

use leptos::prelude::*;

use super::{
    Visit,
    parts::{code, list, panel, paragraph},
};
use crate::{
    paste::COLLECT,
    ui::{
        platform::dom,
        widgets::{prose::listing, vocabulary::from_kubernetes_words},
    },
};

const NODES: &str = include_str!("examples/nodes.yaml");
const EXAMPLES: [(&str, &str, &str); 3] = [
    ("Try an example", include_str!("examples/typo.yaml"), NODES),
    ("Only an event", include_str!("examples/event.txt"), ""),
    ("Some replicas wait", include_str!("examples/spread.yaml"), NODES),
];

pub fn start(visit: Visit) -> AnyView {
    let example = move |(index, (name, text, nodes)): (usize, (&'static str, &'static str, &'static str))| {
        let show = move |_| {
            visit.replace_text(format!("{text}{nodes}"));
            dom::focus_soon(&[".doctor-outcome"]);
        };
        view! { <button type="button" class="button" class:primary=index == 0 on:click=show>{name}</button> }
    };
    let examples = view! { <div class="buttons">{EXAMPLES.into_iter().enumerate().map(example).collect_view()}</div> };
    let promise = from_kubernetes_words(
        "The doctor names the cause for each node, and offers a fix only after trying it on a model of your cluster.",
    );
    (panel("See what it does", (paragraph("", promise), examples).into_any()), collect(), forms()).into_any()
}

pub fn collect() -> AnyView {
    let then =
        "Then drop the file on this page. It asks for no Secret, and environment values are thrown away as it is read.";
    let command = listing(Some("Command".into()), format!("{COLLECT} > cluster.json"));
    panel("One command collects all that it needs", (command, paragraph("small-print", then.into())).into_any())
}

pub fn forms() -> AnyView {
    let forms = [
        ("kubectl describe pod", "and describe of nodes or workloads, also through grep"),
        ("kubectl get -o yaml", "or JSON, custom columns, jsonpath and jq output"),
        ("FailedScheduling", "events, in the wording of any version"),
        ("tolerations:", "or any other part of a manifest, or a whole one"),
        ("helm template", "output, and values files"),
    ];
    let items = forms.into_iter().map(|(form, more)| (code(form), " ", from_kubernetes_words(more)).into_any());
    panel("Or paste what you have", list("doctor-forms", items.collect()))
}
