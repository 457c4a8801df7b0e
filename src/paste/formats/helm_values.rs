//! Helm values files: each map that has scheduling fields stands for the pods of one component. Later files are laid
//! over earlier ones, as `helm -f` does.

use std::collections::BTreeMap;

use super::{
    event,
    fragment::{self, SCHEDULING_FIELDS},
    karpenter, symptom,
    value::{Value, check_and_add},
};
use crate::{
    api::{Json, Kind, list, object},
    manifest::read_value,
    paste::{Found, InputFormat, Known, collector::Collector, line::is_name},
};

/// A chart puts the scheduling fields into a pod template, most often that of a Deployment.
const POD_SPEC: &str = "spec.template.spec";

/// Charts that other charts often depend on. Their pods get none of the parent's tolerations.
const SUBCHARTS: [&str; 14] = [
    "clickhouse",
    "elasticsearch",
    "grafana",
    "kafka",
    "kube-state-metrics",
    "mariadb",
    "memcached",
    "minio",
    "mongodb",
    "mysql",
    "postgresql",
    "rabbitmq",
    "redis",
    "valkey",
];

/// The values so far.
#[derive(Default)]
pub struct Layers {
    merged: Json,
    /// The source of the last layer.
    source: Option<usize>,
    /// The index of each component's object, by the component's path.
    components: BTreeMap<String, usize>,
}

impl Layers {
    pub fn has_layers(&self) -> bool {
        self.source.is_some()
    }

    /// Whether a document of a later file is a further layer, though alone it would look like a part of a manifest.
    pub fn are_overridden_by(&self, document: &Json, source: usize) -> bool {
        let is_known = |key: &str| self.merged.get(key).is_some() || SCHEDULING_FIELDS.contains(&key);
        self.source.is_some_and(|own| own != source) && document.entries().iter().all(|(key, _)| is_known(key))
    }
}

pub fn read(value: &Value, out: &mut Collector) -> bool {
    let has_others = read_embedded(value, out);
    let overrides = value.tree.entries().iter().any(|(key, _)| out.values.merged.get(key).is_some());
    let is_values = overrides || has_fields(value.tree) || any_block(value.tree, &sets_a_field);
    if !is_values {
        return has_others;
    }
    let mut merged = std::mem::take(&mut out.values.merged);
    lay_over(&mut merged, value.tree);
    let is_tolerant = |block: &Json| !parsed_field(&block["tolerations"]).is_null();
    let needs_tolerations = any_block(&merged, &is_tolerant) && !is_tolerant(&merged["global"]);
    let is_blank = !any_block(&merged, &sets_a_field);
    out.saw_content();
    Walk { needs_tolerations, is_blank, out }.visit(value, &merged, "", true);
    out.values.merged = merged;
    out.values.source = Some(out.source);
    true
}

/// Maps are merged, and anything else is replaced.
fn lay_over(base: &mut Json, layer: &Json) {
    if base.is_map() && layer.is_map() {
        for (key, value) in layer.entries() {
            if value.is_null() { base.remove(key) } else { lay_over(base.slot(key), value) }
        }
    } else {
        *base = layer.clone();
    }
}

/// The maps and lists in a block that may be blocks themselves, each with its key or its position.
fn children(block: &Json) -> impl Iterator<Item = (String, &Json)> {
    let is_private =
        |key: &str| key.to_ascii_lowercase().contains("secret") || key.to_ascii_lowercase().ends_with("env");
    let fields =
        block.entries().iter().filter(move |(key, _)| !SCHEDULING_FIELDS.contains(&&**key) && !is_private(key));
    let items = block.items().iter().enumerate().map(|(index, item)| (index.to_string(), item));
    let all = fields.map(|(key, child)| (key.to_string(), child)).chain(items);
    all.filter(|(_, child)| matches!(child, Json::Map(_) | Json::List(_)))
}

/// A whole object among the values, as in `extraObjects`.
fn is_object(tree: &Json) -> bool {
    !tree["kind"].str().is_empty() && (tree["metadata"].is_map() || tree["spec"].is_map())
}

fn any_block(block: &Json, test: &dyn Fn(&Json) -> bool) -> bool {
    test(block) || children(block).any(|(_, child)| !is_object(child) && any_block(child, test))
}

fn has_fields(block: &Json) -> bool {
    SCHEDULING_FIELDS.iter().any(|field| block.get(field).is_some())
}

fn sets_a_field(block: &Json) -> bool {
    SCHEDULING_FIELDS.iter().any(|field| !parsed_field(&block[field]).is_null())
}

/// Looks for whole objects and scheduling messages, at any depth. True if it finds any.
fn read_embedded(value: &Value, out: &mut Collector) -> bool {
    let mut found = false;
    // A pod's conditions, cut out of its status.
    if value.tree["reason"].str() == "Unschedulable" {
        out.add_event(event::parse(value.tree["message"].str(), value.origin("").at, None));
        found = true;
    }
    let (at, message) = (value.origin("").at, value.tree["message"].str());
    // The same of a workload.
    if value.tree["reason"].str() == "FailedCreate" && !message.is_empty() {
        out.add_refusal(at, String::new(), message);
        found = true;
    } else {
        found |= out.add_bare_refusal(at, message);
    }
    found |= read_rollout(value, out);
    if value.tree.get("message").or(value.tree.get("error")).is_some() {
        found |= karpenter::read_log_entry(value.tree, value.origin("").at, out);
    }
    for (key, child) in children(value.tree) {
        let child = value.child(&key, child);
        found |= if is_object(child.tree) || out.paste.limit.is_some() {
            child.read(out)
        } else {
            read_embedded(&child, out)
        };
    }
    found
}

/// Notes the settings that tell why a rollout waits for a host port.
fn read_rollout(value: &Value, out: &mut Collector) -> bool {
    let fact = if value.tree["kind"].str() == "DaemonSet" {
        "kind DaemonSet"
    } else if surges(value.tree) {
        "surges"
    } else {
        return false;
    };
    if out.mentions_reason() {
        symptom::add("fact", fact.into(), value.origin("").at, out);
    }
    out.mentions_reason()
}

/// Whether a `rollingUpdate` starts a new pod before it stops an old one.
pub fn surges(rolling_update: &Json) -> bool {
    let surge = &rolling_update["maxSurge"];
    surge.count() > 0 || surge.str().starts_with(|c: char| ('1'..='9').contains(&c))
}

struct Walk<'a> {
    /// Some component has tolerations, so those without any are worth judging too.
    needs_tolerations: bool,
    /// All scheduling fields are empty.
    is_blank: bool,
    out: &'a mut Collector,
}

impl Walk<'_> {
    /// `layer` is what the latest file says of the block, and `block` what all files say.
    fn visit(&mut self, layer: &Value, block: &Json, path: &str, is_on: bool) {
        let is_on = is_on && block["enabled"] != Json::Bool(false);
        let key = path.rsplit('/').next().unwrap_or_default();
        let has_own_pods =
            SUBCHARTS.contains(&key) || (block["enabled"].is_true() && block.get("replicaCount").is_some());
        let is_bare_subchart =
            self.needs_tolerations && has_own_pods && !path.is_empty() && !any_block(block, &has_fields);
        let is_left_empty = if path.is_empty() && self.is_blank {
            has_fields(block)
        } else {
            self.needs_tolerations && block.get("tolerations").is_some()
        };
        let earlier = self.out.values.components.get(path).copied();
        let is_wanted = is_on && (sets_a_field(block) || is_bare_subchart || is_left_empty);
        let is_changed = has_fields(layer.tree) || layer.tree.get("resources").is_some();
        if let Some(index) = earlier.filter(|_| is_changed || !is_wanted) {
            self.out.withdraw(index);
            self.out.values.components.remove(path);
        }
        if is_wanted && (is_changed || earlier.is_none()) && self.out.paste.limit.is_none() {
            let next = self.out.paste.objects.len();
            add_component(layer, block, path, is_bare_subchart, self.out);
            if self.out.paste.objects.len() > next {
                self.out.values.components.insert(path.into(), next);
            }
        }
        for (key, child) in children(block).filter(|(_, child)| !is_object(child)) {
            let item = key.parse().ok().and_then(|index: usize| layer.tree.items().get(index));
            let own = layer.child(&key, item.unwrap_or(&layer.tree[&key]));
            self.visit(&own, child, &format!("{path}/{key}"), is_on);
        }
    }
}

/// A field's value, which some charts take as a string of YAML. Null if it is empty or a template.
fn parsed_field(field: &Json) -> Json {
    let value = if let Json::Str(text) = field { read_value(text).unwrap_or_default() } else { field.clone() };
    if value.items().is_empty() && value.entries().is_empty() { Json::Null } else { value }
}

fn add_component(layer: &Value, block: &Json, path: &str, is_bare_subchart: bool, out: &mut Collector) {
    let mut tree = Json::Null;
    for field in SCHEDULING_FIELDS {
        tree.set(&format!("{POD_SPEC}.{field}"), parsed_field(&block[field]));
    }
    let resources = &block["resources"];
    let resources =
        object! { "requests" => parsed_field(&resources["requests"]), "limits" => parsed_field(&resources["limits"]) };
    let requests = !resources.entries().is_empty();
    tree.set(&format!("{POD_SPEC}.containers"), list![object! { "resources" => resources }]);
    let name = format!("values{}", path.to_ascii_lowercase().replace(['_', '/'], "-"));
    tree.set("metadata.generateName", if is_name(&name) { &*name } else { "values" });
    // What a values file leaves out comes from the chart's own values.
    let gives = |field: &str| block.get(field).is_some();
    let known = Known {
        tolerations: gives("tolerations") || is_bare_subchart,
        node_selector: gives("nodeSelector"),
        affinity: gives("affinity"),
        requests,
        ..Known::default()
    };
    let mut found = Found::new(Kind::Deployment, tree, InputFormat::Values, known, layer.origin(POD_SPEC));
    fragment::complete(&mut found);
    check_and_add(found, Vec::new(), out);
}
