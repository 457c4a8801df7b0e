//! Shows a form, checks it at every keystroke, and puts what it makes where it belongs.

use leptos::{ev::SubmitEvent, prelude::*};

use super::play::{Held, Play};
use crate::{
    api::{NamespacedName, Taint, Text, ZONE},
    cluster::Cluster,
    session::{
        forms::{self, Field, Form, FormOutput, Values},
        gesture::Gesture,
        rules::Rule,
    },
    ui::{
        platform::dom::as_typed,
        widgets::{dialog::dialog, prose::inline, vocabulary::t},
    },
};

/// Where the taint or rule is that a form starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place<Holder> {
    /// Nowhere yet: it is only an example.
    New,
    Rack,
    On(Holder),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Editing {
    Stalls,
    Trays,
    Labels(Text),
    Taint(Taint, Place<Text>),
    Rule(Rule, Place<NamespacedName>),
}

impl Editing {
    fn form(&self, cluster: &Cluster) -> Option<Form> {
        Some(match self {
            Editing::Stalls => forms::nodes(cluster),
            Editing::Trays => forms::pods(cluster),
            Editing::Labels(node) => forms::labels(cluster, cluster.node(node)?),
            Editing::Taint(taint, place) => forms::taint(taint, *place == Place::New),
            Editing::Rule(rule, place) => forms::rule(cluster, rule, *place == Place::New),
        })
    }

    fn finish(self, play: Play, made: FormOutput) {
        let (old, new) = match (self, made) {
            (_, FormOutput::Script(script)) => return run_script(play, &script),
            (Editing::Taint(old, Place::On(node)), FormOutput::Taint(new)) => {
                return play.act(Gesture::ReplaceTaint(node, old, new));
            }
            (Editing::Rule(old, Place::On(pod)), FormOutput::Rule(new)) => {
                return play.act(Gesture::ChangeRule(pod, Some(old), Some(new)));
            }
            (Editing::Taint(old, Place::Rack), FormOutput::Taint(new)) => (Some(Held::Taint(old)), Held::Taint(new)),
            (Editing::Rule(old, Place::Rack), FormOutput::Rule(new)) => (Some(old.into()), new.into()),
            (_, FormOutput::Taint(new)) => (None, Held::Taint(new)),
            (_, FormOutput::Rule(new)) => (None, Held::from(new)),
        };
        play.swap_on_rack(old.as_ref(), Some(&new));
        play.pick(new);
    }
}

/// If the script adds the cluster's first zone, the board starts to group the nodes by zone.
fn run_script(play: Play, script: &str) {
    let has_zones = move || play.peek(|session| session.cluster().nodes().any(|node| node.label(ZONE).is_some()));
    let had_zones = has_zones();
    play.run_then(script, move || {
        if !had_zones && has_zones() {
            play.domains.set(Some(ZONE.into()));
        }
    });
}

fn field(index: usize, field: &Field, values: RwSignal<Values>) -> AnyView {
    let Field { label, start, placeholder, options, is_select, is_shown } = field.clone();
    let change = move |event: web_sys::Event| values.update(|values| values.0[index].1 = event_target_value(&event));
    let option =
        |name: &String| view! { <option value=name.clone() selected=is_select && *name == start>{t(name)}</option> };
    let options = options.iter().map(option).collect_view();
    let list = format!("suggestions-{index}");
    let control = match is_select {
        true => view! { <select on:change=change>{options}</select> }.into_any(),
        false => view! {
            <input type="text" list=list.clone() placeholder=placeholder value=start on:input=change use:as_typed />
            <datalist id=list>{options}</datalist>
        }
        .into_any(),
    };
    view! { <label hidden=move || !values.with(is_shown)><span>{inline(label)}</span> {control}</label> }.into_any()
}

pub fn show(play: Play, editing: Editing) -> Option<AnyView> {
    let Form { title, button, fields, make } = play.peek(|session| editing.form(session.cluster()))?;
    let values = RwSignal::new(Values(fields.iter().map(|field| (field.label, field.start.clone())).collect()));
    let made = StoredValue::new(move || values.with(|values| play.peek(|session| make(session.shell(), values))));
    let problem = Memo::new(move |_| made.with_value(|made| made()).err());
    let close = move || play.editing.set(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(made) = made.with_value(|made| made()) {
            close();
            editing.clone().finish(play, made);
        }
    };
    let body = view! {
        <form on:submit=submit>
            <div class="fields">{fields.iter().enumerate().map(|(index, one)| field(index, one, values)).collect_view()}</div>
            <p class="problem" role="alert">{problem}</p>
            <div class="buttons">
                <button type="submit" class="button primary" aria-disabled=move || problem.with(Option::is_some).to_string()>{t(button)}</button>
            </div>
        </form>
    };
    Some(dialog(title, close, body.into_any()))
}
