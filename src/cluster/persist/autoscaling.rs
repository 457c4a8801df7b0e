//! A save's node pools, the nodes on their way in and out, and what the autoscaler remembers.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    RestoreError, Rewrite, delta_list, items,
    objects::{pod_entry, pod_of},
    past_time,
};
use crate::{
    api::{Json, Kind, Labels, Node, Seconds, Taint, Text, list, object, timestamp::END_OF_TIME},
    cluster::{
        AutoscalerOptions, Cluster, ComingNode, MAX_NODES, NodeGroup, Removal, RemovalKind,
        autoscaling::{
            cluster_autoscaler::{Autoscaler, Times},
            node_group::{MAX_NODE_GROUPS, text_map},
            simulation::Template,
        },
    },
    text::msg,
};

const REMOVAL_KINDS: [(&str, RemovalKind); 4] = [
    ("empty", RemovalKind::Empty),
    ("underused", RemovalKind::Underused),
    ("karpenter", RemovalKind::Karpenter),
    ("reclaim", RemovalKind::Reclaim),
];

/// A cluster without pools adds nothing to its save.
pub(super) async fn save(cluster: &Cluster, saved: &mut Json, rewrite: Rewrite<'_>) {
    let state = &cluster.autoscaling;
    saved.set_unless_empty("pools", state.groups.values().map(|group| group_entry(group)).collect::<Vec<_>>());
    let mut coming = state.coming.values().map(|coming| {
        let node = rewrite(&Kind::Node, &coming.node.tree);
        object! { "node" => node, "ordered" => coming.ordered, "due" => coming.due, "pods" => text_list(&coming.pods) }
    });
    saved.set_unless_empty("comingNodes", delta_list::fold(&mut coming).await);
    let removals = state.removals.iter().map(|(node, removal)| {
        let kind = REMOVAL_KINDS.iter().find(|row| row.1 == removal.kind).map(|row| row.0);
        object! { "name" => node, "is" => kind, "at" => removal.at, "pods" => removal.pods.as_deref().map(text_list) }
    });
    saved.set_unless_empty("leavingNodes", removals.collect::<Vec<_>>());
    saved.set("autoscaler", state.autoscaler.as_ref().map(|autoscaler| autoscaler_entry(autoscaler, rewrite)));
    let has_node_pools = cluster.store.count(&Kind::NodePool) > 0;
    saved.set("karpenter", (state.is_karpenter_off || has_node_pools).then_some(!state.is_karpenter_off));
    saved.set_unless_empty("emptySince", times_entry(&state.empty_since.iter().cloned().collect()));
}

/// The objects must have been restored.
pub(super) async fn restore(cluster: &mut Cluster, saved: &Json) -> Result<(), RestoreError> {
    let pools = items(saved, "pools")?;
    if pools.len() > MAX_NODE_GROUPS {
        return Err(msg!("cluster-save-too-many", max = MAX_NODE_GROUPS, list = "pools"));
    }
    for group in pools.iter().map(group_of) {
        cluster.autoscaling.groups.insert(group.name.clone(), Arc::new(group));
    }
    for entry in delta_list::unfold(saved, "comingNodes", MAX_NODES).await? {
        let node = Arc::new(Node::new(entry["node"].clone()));
        if node.name().is_empty() {
            return Err(msg!("cluster-save-no-name", kind = "Node"));
        }
        let ordered = past_time(cluster, &entry["ordered"]);
        let coming = ComingNode { node, ordered, due: time_of(&entry["due"]), pods: texts_of(&entry["pods"]) };
        cluster.autoscaling.coming.insert(coming.node.name().clone(), coming);
    }
    for entry in items(saved, "leavingNodes")? {
        if let Some((_, kind)) = REMOVAL_KINDS.into_iter().find(|row| row.0 == entry["is"].str())
            && cluster.node(entry["name"].str()).is_some()
        {
            let removal = Removal { kind, at: time_of(&entry["at"]), pods: entry.get("pods").map(texts_of) };
            cluster.autoscaling.removals.insert(entry["name"].text(), removal);
        }
    }
    if let Some(entry) = saved.get("autoscaler") {
        cluster.autoscaling.autoscaler = Some(Arc::new(autoscaler_of(cluster, entry)?));
    }
    // A save that has NodePools and does not say is from when they had no effect.
    let runs_karpenter = saved.get("karpenter").map_or(cluster.store.count(&Kind::NodePool) == 0, Json::is_true);
    cluster.autoscaling.is_karpenter_off = !runs_karpenter;
    for (node, since) in times_of(&saved["emptySince"]) {
        cluster.autoscaling.empty_since.insert(node, since);
    }
    Ok(())
}

fn group_entry(group: &NodeGroup) -> Json {
    let taints = |taints: &[Taint]| taints.iter().map(Taint::tree).collect::<Vec<_>>();
    object! {
        "name" => &group.name,
        "min" => group.min,
        "max" => group.max,
        "memberLabel" => list![&group.member_label.0, &group.member_label.1],
        "allocatable" => text_map(&group.allocatable),
        "labels" => text_map(&group.labels),
        "taints" => taints(&group.taints),
        "untaggedLabels" => text_map(&group.untagged_labels),
        "untaggedTaints" => taints(&group.untagged_taints),
        "bootSeconds" => group.boot_seconds,
        "restoresTaints" => group.restores_taints,
    }
}

fn group_of(entry: &Json) -> NodeGroup {
    let size = |field: &str| entry[field].count().clamp(0, i32::MAX.into()) as usize;
    let texts = |field: &str| Labels::of(&entry[field]).texts().collect();
    let taints = |field: &str| entry[field].items().iter().filter_map(Taint::of).collect();
    let plain = NodeGroup::new(entry["name"].str(), size("min"), size("max").max(size("min")));
    NodeGroup {
        member_label: match entry["memberLabel"].items() {
            [key, value] => (key.text(), value.text()),
            _ => plain.member_label.clone(),
        },
        allocatable: texts("allocatable"),
        labels: texts("labels"),
        taints: taints("taints"),
        untagged_labels: texts("untaggedLabels"),
        untagged_taints: taints("untaggedTaints"),
        boot_seconds: entry.get("bootSeconds").map(time_of),
        restores_taints: entry["restoresTaints"].is_true(),
        ..plain
    }
}

fn autoscaler_entry(autoscaler: &Autoscaler, rewrite: Rewrite) -> Json {
    let templates = autoscaler.remembered.iter().map(|(group, template)| {
        let pods: Vec<Json> = template.pods.iter().map(|pod| pod_entry(pod, rewrite)).collect();
        (group.clone(), object! { "node" => rewrite(&Kind::Node, &template.node.tree), "pods" => pods })
    });
    object! {
        "flags" => autoscaler.options.flags.iter().map(|flag| flag.as_str().into()).collect::<Vec<Json>>(),
        "started" => autoscaler.started,
        "lastScan" => autoscaler.last_scan,
        "templates" => Json::map(templates.collect()),
        "scaledUp" => times_entry(&autoscaler.scaled_up),
        "scaledDown" => times_entry(&autoscaler.scaled_down),
        "requests" => times_entry(&autoscaler.requests),
        "backoff" => times_entry(&autoscaler.backoff),
        "unneeded" => times_entry(&autoscaler.unneeded),
        "unremovable" => times_entry(&autoscaler.unremovable),
        "stillBlocked" => autoscaler.still_blocked.iter().map(Json::from).collect::<Vec<_>>(),
    }
}

fn autoscaler_of(cluster: &Cluster, entry: &Json) -> Result<Autoscaler, RestoreError> {
    let flags: Vec<String> = items(entry, "flags")?.iter().map(Json::plain).collect();
    let (options, _) = AutoscalerOptions::parse(&flags).map_err(|error| error.message())?;
    let mut remembered = BTreeMap::new();
    for (group, template) in entry["templates"].entries() {
        let pods = items(template, "pods")?.iter().map(pod_of).collect::<Result<_, _>>()?;
        remembered.insert(group.clone(), Template { node: Arc::new(Node::new(template["node"].clone())), pods });
    }
    Ok(Autoscaler {
        options,
        started: past_time(cluster, &entry["started"]),
        last_scan: past_time(cluster, &entry["lastScan"]),
        remembered,
        scaled_up: times_of(&entry["scaledUp"]),
        scaled_down: times_of(&entry["scaledDown"]),
        requests: times_of(&entry["requests"]),
        backoff: times_of(&entry["backoff"]),
        unneeded: times_of(&entry["unneeded"]),
        unremovable: times_of(&entry["unremovable"]),
        still_blocked: texts_of(&entry["stillBlocked"]).into_iter().collect(),
    })
}

fn time_of(moment: &Json) -> Seconds {
    moment.count().clamp(0, END_OF_TIME)
}

fn times_entry(times: &Times) -> Json {
    Json::map(times.iter().map(|(name, at)| (name.clone(), Json::from(*at))).collect())
}

fn times_of(entry: &Json) -> Times {
    entry.entries().iter().map(|(name, at)| (name.clone(), time_of(at))).collect()
}

fn text_list(texts: &[Text]) -> Json {
    texts.iter().map(Json::from).collect::<Vec<_>>().into()
}

fn texts_of(list: &Json) -> Vec<Text> {
    list.items().iter().map(Json::text).collect()
}
