//! The empty page: one command that collects everything, and examples.

use leptos::prelude::*;

use super::{
    Visit,
    parts::{code, list, panel, paragraph},
};
use crate::{
    paste::COLLECT,
    text::{Message, msg},
    ui::widgets::text::{text, with_views},
    ui::{platform::dom, widgets::prose::listing},
};

const NODES: &str = include_str!("examples/nodes.yaml");

pub fn start(visit: Visit) -> AnyView {
    let examples = [
        (msg!("doctor-page-example-typo"), include_str!("examples/typo.yaml"), NODES),
        (msg!("doctor-page-example-event"), include_str!("examples/event.txt"), ""),
        (msg!("doctor-page-example-spread"), include_str!("examples/spread.yaml"), NODES),
    ];
    let button = move |(index, (label, input, nodes)): (usize, (Message, &'static str, &'static str))| {
        let show = move |_| {
            visit.replace_text(format!("{input}{nodes}"));
            dom::focus_soon(&[".doctor-outcome"]);
        };
        view! {
            <button type="button" class="button" class:primary=index == 0 on:click=show>
                {text(label)}
            </button>
        }
    };
    let buttons = view! { <div class="buttons">{examples.into_iter().enumerate().map(button).collect_view()}</div> };
    let promise = paragraph("", msg!("doctor-page-promise"));
    (panel(msg!("doctor-page-examples"), (promise, buttons).into_any()), collect(), forms()).into_any()
}

pub fn collect() -> AnyView {
    let command = listing(Some(msg!("doctor-page-command")), format!("{COLLECT} > cluster.json"));
    let next_step = paragraph("small-print", msg!("doctor-page-collect-then"));
    panel(msg!("doctor-page-collect"), (command, next_step).into_any())
}

pub fn forms() -> AnyView {
    let forms = [
        ("kubectl describe pod", msg!("doctor-page-form-describe")),
        ("kubectl get -o yaml", msg!("doctor-page-form-get")),
        ("FailedScheduling", msg!("doctor-page-form-event")),
        ("tolerations:", msg!("doctor-page-form-fragment")),
        ("helm template", msg!("doctor-page-form-helm")),
    ];
    let item = |(example, message): (&'static str, Message)| {
        with_views(message, vec![("code", ViewFn::from(move || code(example)))])
    };
    panel(msg!("doctor-page-forms"), list("doctor-forms", forms.into_iter().map(item).collect()))
}
