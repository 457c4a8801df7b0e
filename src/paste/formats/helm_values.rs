//! Helm values files: each map that has scheduling fields stands for the pods of one component.

use super::{
    event,
    fragment::{self, SCHEDULING_FIELDS},
    value::{Value, check_and_add},
};
use crate::{
    api::{Json, Kind, NamespacedName, list, object},
    manifest::read_value,
    paste::{Found, InputFormat, Known, collector::Collector, line::is_name},
};

/// A chart puts the scheduling fields into a pod template, most often that of a Deployment.
const POD_SPEC: &str = "spec.template.spec";

pub fn read(value: &Value, out: &mut Collector) -> bool {
    let has_fields = SCHEDULING_FIELDS.iter().any(|field| value.tree.get(field).is_some());
    // A file whose fields are all empty says that its pods tolerate nothing.
    if walk(value, "", out) {
        return true;
    }
    if has_fields {
        add_component(value, "", out);
    }
    has_fields
}

/// Looks for components and scheduling messages in a map, at any depth. True if it finds any.
fn walk(value: &Value, name: &str, out: &mut Collector) -> bool {
    let is_set = |field: &&str| !matches!(parsed_field(&value.tree[field]), Json::Null);
    let mut found = SCHEDULING_FIELDS.iter().any(is_set);
    if found {
        add_component(value, name, out);
    }
    // A pod's conditions, cut out of its status.
    if value.tree["reason"].str() == "Unschedulable" {
        out.add_event(event::parse(value.tree["message"].str(), value.origin("").at, None));
        found = true;
    }
    // A line of Karpenter's log.
    if let Some(error) = value.tree["error"].some_text() {
        let pod = value.tree["Pod"]
            .get("name")
            .map(|name| NamespacedName::new(value.tree["Pod"]["namespace"].str(), name.str()));
        let event = event::parse(&format!("{}, {error}", value.tree["message"].str()), value.origin("").at, pod);
        found |= event.is_some();
        out.add_event(event);
    }
    for (key, child) in value.tree.entries() {
        let is_private = key.to_ascii_lowercase().contains("secret") || key.to_ascii_lowercase().ends_with("env");
        if !SCHEDULING_FIELDS.contains(&&**key) && !is_private && matches!(child, Json::Map(_) | Json::List(_)) {
            found |= walk_child(&value.child(key, child), &format!("{name}-{key}"), out);
        }
    }
    found
}

fn walk_child(value: &Value, name: &str, out: &mut Collector) -> bool {
    if value.is_object() || out.paste.limit.is_some() {
        return value.read(out);
    }
    let mut found = false;
    for (index, item) in value.tree.items().iter().enumerate() {
        found |= walk_child(&value.child(&index.to_string(), item), name, out);
    }
    found || walk(value, name, out)
}

/// A field's value, which some charts take as a string of YAML. Null if it is empty or a template.
fn parsed_field(field: &Json) -> Json {
    let value = if let Json::Str(text) = field { read_value(text).unwrap_or_default() } else { field.clone() };
    if value.items().is_empty() && value.entries().is_empty() { Json::Null } else { value }
}

fn add_component(value: &Value, name: &str, out: &mut Collector) {
    let mut tree = Json::Null;
    for field in SCHEDULING_FIELDS {
        tree.set(&format!("{POD_SPEC}.{field}"), parsed_field(&value.tree[field]));
    }
    let resources = &value.tree["resources"];
    let resources =
        object! { "requests" => parsed_field(&resources["requests"]), "limits" => parsed_field(&resources["limits"]) };
    let requests = !resources.entries().is_empty();
    tree.set(&format!("{POD_SPEC}.containers"), list![object! { "resources" => resources }]);
    let name = format!("values{}", name.to_ascii_lowercase().replace('_', "-"));
    tree.set("metadata.generateName", if is_name(&name) { &*name } else { "values" });
    // What a values file leaves out comes from the chart's own values.
    let gives = |field: &str| value.tree.get(field).is_some();
    let known = Known {
        tolerations: gives("tolerations"),
        node_selector: gives("nodeSelector"),
        affinity: gives("affinity"),
        requests,
        ..Known::default()
    };
    let mut found = Found::new(Kind::Deployment, tree, InputFormat::Values, known, value.origin(POD_SPEC));
    fragment::complete(&mut found);
    check_and_add(found, Vec::new(), out);
}
