//! Helm values files: each map that has scheduling fields stands for the pods of one component.

use super::{
    event,
    fragment::{self, SCHEDULING_FIELDS},
    value::{Value, admit},
};
use crate::{
    api::{Json, Kind, NamespacedName, list, object},
    manifest::read_value,
    paste::{Found, InputFormat, Known, collector::Collector, line::is_name},
};

/// A chart puts them into a template, and most often a Deployment's.
const POD_SPEC: &str = "spec.template.spec";

pub fn read(value: &Value, out: &mut Collector) -> bool {
    let has_fields = SCHEDULING_FIELDS.iter().any(|field| value.tree.get(field).is_some());
    // A file whose fields are all empty says that its pods tolerate nothing.
    walk(value, "", out) || (has_fields && component(value, "", out))
}

fn walk(value: &Value, name: &str, out: &mut Collector) -> bool {
    let is_set = |field: &&str| !matches!(settled(&value.tree[field]), Json::Null);
    let mut found = SCHEDULING_FIELDS.iter().any(is_set) && component(value, name, out);
    // A pod's conditions, cut out of its status.
    if value.tree["reason"].str() == "Unschedulable" {
        out.event(event::parse(value.tree["message"].str(), value.origin("").at, None));
        found = true;
    }
    // A line of Karpenter's log.
    if let Some(error) = value.tree["error"].some_text() {
        let pod = value.tree["Pod"]
            .get("name")
            .map(|name| NamespacedName::new(value.tree["Pod"]["namespace"].str(), name.str()));
        let event = event::parse(&format!("{}, {error}", value.tree["message"].str()), value.origin("").at, pod);
        found |= event.is_some();
        out.event(event);
    }
    for (key, child) in value.tree.entries() {
        let is_private = key.to_ascii_lowercase().contains("secret") || key.to_ascii_lowercase().ends_with("env");
        if !SCHEDULING_FIELDS.contains(&&**key) && !is_private && matches!(child, Json::Map(_) | Json::List(_)) {
            found |= below(&value.child(key, child), &format!("{name}-{key}"), out);
        }
    }
    found
}

fn below(value: &Value, name: &str, out: &mut Collector) -> bool {
    if value.is_object() || out.paste.limit.is_some() {
        return value.read(out);
    }
    let items = value.tree.items().iter().enumerate();
    let in_items = items.filter(|(index, item)| below(&value.child(&index.to_string(), item), name, out)).count();
    in_items > 0 || walk(value, name, out)
}

/// A field's value, which some charts take as a string of YAML. Null if it is empty or a template.
fn settled(field: &Json) -> Json {
    let value = if let Json::Str(text) = field { read_value(text).unwrap_or_default() } else { field.clone() };
    if value.items().is_empty() && value.entries().is_empty() { Json::Null } else { value }
}

fn component(value: &Value, name: &str, out: &mut Collector) -> bool {
    let mut tree = Json::Null;
    for field in SCHEDULING_FIELDS {
        tree.set(&format!("{POD_SPEC}.{field}"), settled(&value.tree[field]));
    }
    let resources = &value.tree["resources"];
    let resources =
        object! { "requests" => settled(&resources["requests"]), "limits" => settled(&resources["limits"]) };
    let requests = !resources.entries().is_empty();
    tree.set(&format!("{POD_SPEC}.containers"), list![object! { "resources" => resources }]);
    let name = format!("values{}", name.to_ascii_lowercase().replace('_', "-"));
    tree.set("metadata.generateName", if is_name(&name) { &*name } else { "values" });
    // What a values file leaves out comes from the chart's own values.
    let gives = |field: &str| value.tree.get(field).is_some();
    let (tolerations, node_selector, affinity) = (gives("tolerations"), gives("nodeSelector"), gives("affinity"));
    let known = Known { tolerations, node_selector, affinity, requests, ..Known::default() };
    let mut found = Found::new(Kind::Deployment, tree, InputFormat::Values, known, value.origin(POD_SPEC));
    fragment::complete(&mut found);
    admit(found, Vec::new(), out);
    true
}
