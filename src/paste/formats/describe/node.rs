//! A described node, and the pods that it lists.

use super::{Draft, Entry, Page, amounts};
use crate::{
    api::{HOSTNAME, Json, Kind, NamespacedName, OWNER_UNKNOWN, Quantity, Resources, list, object},
    paste::{
        Found, InputFormat, Known, Origin,
        collector::Collector,
        formats::{notation, symptom, usage},
        line::is_name,
    },
};

pub fn read(page: &Page, out: &mut Collector) {
    let mut draft = Draft::new(page);
    draft.known.taints = draft.read_list(page.get("Taints"), "spec.taints", notation::items);
    draft.known.every_taint = page.get("Taints").is_some_and(|taints| taints.is_whole);
    if let Some(entry) = page.get("Unschedulable").filter(|entry| entry.value.eq_ignore_ascii_case("true")) {
        draft.tree.set("spec.unschedulable", true);
        draft.lines.push(("spec.unschedulable".into(), entry.line));
    }
    // A node's lease is held in the node's name.
    let holder = page
        .get("Lease")
        .into_iter()
        .flat_map(Entry::values)
        .find_map(|(_, text)| text.strip_prefix("HolderIdentity:"));
    let host = draft.tree.at("metadata.labels")[HOSTNAME].clone();
    let name = holder.map(str::trim).filter(|name| is_name(name)).map_or(host, Json::from);
    draft.tree.set_default("metadata.name", name);
    draft.read_conditions(page);
    for (line, row) in page.get("Conditions").into_iter().flat_map(Entry::values) {
        symptom::read(row, out.at(line), None, out);
    }
    for (line, row) in page.get("Allocated resources").into_iter().flat_map(Entry::values) {
        usage::read_requested(row, line, out);
    }
    let mut system = page.get("System Info").into_iter().flat_map(Entry::values);
    let kubelet_version = system.find_map(|(_, text)| text.strip_prefix("Kubelet Version:"));
    draft.tree.set("status.nodeInfo.kubeletVersion", kubelet_version.map(str::trim));
    // `pods` is nearly the last line, so a list that has it was not cut off.
    let allocatable = amounts(page.get("Allocatable"));
    let sizes = (!allocatable.entries().is_empty() && out.mentions_reason()).then(|| Resources::of(&allocatable));
    if allocatable.get("pods").is_some() {
        draft.known.capacity = true;
        draft.tree.set_unless_empty("status.capacity", amounts(page.get("Capacity")));
        draft.tree.set("status.allocatable", allocatable);
    }
    let listed_pods = page.get("Non-terminated Pods").filter(|pods| pods.is_whole || has_every_row(pods));
    draft.known.pods = listed_pods.is_some();
    let is_node = draft.known.taints || !draft.tree.at("metadata.name").is_null();
    if let Some(sizes) = sizes.filter(|_| !is_node || !draft.known.capacity) {
        out.paste.loose_allocatable.push(sizes);
        if !is_node {
            return;
        }
    }
    let node = if is_node { draft.add_to_paste(Kind::Node, page, out) } else { None };
    let Some(node) = node else {
        out.skip_lines(page.first, page.last);
        return;
    };
    if let Some(pods) = listed_pods {
        read_listed_pods(page, pods, &node.name, out);
    } else if let Some(totals) = page.get("Allocated resources") {
        read_totals(page, totals, &node.name, out);
    }
}

/// Whether the list is as long as its `(2 in total)` says, besides the two lines of its heading.
fn has_every_row(pods: &Entry) -> bool {
    let total = pods.value.strip_prefix('(').and_then(|rest| rest.split(' ').next()?.parse::<usize>().ok());
    total.is_some() && total == pods.values().count().checked_sub(3)
}

/// Where the list of pods was cut away, one pod stands for all that they request.
fn read_totals(page: &Page, totals: &Entry, node: &str, out: &mut Collector) {
    let total = |resource: &str| {
        let mut rows = totals.values().map(|(_, row)| row.split_whitespace().collect::<Vec<_>>());
        let row = rows.find(|row| row.first() == Some(&resource))?;
        row.get(1).copied().filter(|amount| Quantity::parse(amount).is_ok())
    };
    let requests = object! { "cpu" => total("cpu"), "memory" => total("memory") };
    if !requests.entries().is_empty() {
        let resources = object! { "requests" => requests, "limits" => other_resources(page) };
        add_resident(&NamespacedName::new("default", &format!("pods-on-{node}")), node, resources, totals.line, out);
    }
}

fn add_resident(key: &NamespacedName, node: &str, resources: Json, line: usize, out: &mut Collector) {
    let container = object! { "name" => "main", "image" => "unknown", "resources" => resources };
    let annotations = object! { OWNER_UNKNOWN => "true" };
    let tree = object! {
        "metadata" => object! { "name" => &key.name, "namespace" => &key.namespace, "annotations" => annotations },
        "spec" => object! { "nodeName" => node, "containers" => list![container] },
        "status" => object! { "phase" => "Running" },
    };
    let known = Known { requests: true, ..Known::default() };
    let origin = Origin::lines(out.at(line), line, Vec::new());
    out.add(Found::new(Kind::Pod, tree, InputFormat::Resident, known, origin));
}

fn read_listed_pods(page: &Page, pods: &Entry, node: &str, out: &mut Collector) {
    let mut others = other_resources(page);
    for (line, row) in pods.values() {
        let cells: Vec<&str> = row.split_whitespace().filter(|cell| !cell.starts_with('(')).collect();
        let [namespace, name, cpu, _, memory, ..] = cells[..] else { continue };
        if !is_name(namespace) || !is_name(name) || [cpu, memory].iter().any(|amount| Quantity::parse(amount).is_err())
        {
            continue;
        }
        // The page does not say which pod has the GPUs, so the first pod gets them all.
        let limits = std::mem::take(&mut others);
        let resources = object! { "requests" => object! { "cpu" => cpu, "memory" => memory }, "limits" => limits };
        add_resident(&NamespacedName::new(namespace, name), node, resources, line, out);
    }
}

/// What the node's pods request beside CPU and memory.
fn other_resources(page: &Page) -> Json {
    let mut others = Json::Null;
    for (_, row) in page.get("Allocated resources").into_iter().flat_map(Entry::values) {
        if let [name, amount, ..] = row.split_whitespace().collect::<Vec<_>>()[..]
            && (name.contains('/') || name == "ephemeral-storage" || name.starts_with("hugepages-"))
            && Quantity::parse(amount).is_ok_and(|amount| amount.millis() > 0)
        {
            *others.slot(name) = amount.into();
        }
    }
    others
}
