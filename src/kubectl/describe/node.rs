//! The page of a node.

use std::collections::BTreeMap;

use super::{Page, date};
use crate::{
    api::{Json, Quantity, Taint, Text, effective_list, timestamp},
    cluster::Cluster,
    kubectl::print::{age, node_roles},
};

const SYSTEM_INFO: [(&str, &str); 4] = [
    ("Kernel Version", "kernelVersion"),
    ("OS Image", "osImage"),
    ("Container Runtime Version", "containerRuntimeVersion"),
    ("Kubelet Version", "kubeletVersion"),
];

pub(super) fn node(page: &mut Page, cluster: &Cluster, node: &Json) {
    let name = node.at("metadata.name").str();
    let status = &node["status"];
    page.field(0, "Roles", node_roles(node));
    page.labels_and_annotations(node);
    page.field(0, "CreationTimestamp", date(node.at("metadata.creationTimestamp")));
    let mut taints: Vec<Taint> = node.at("spec.taints").items().iter().filter_map(Taint::of).collect();
    taints.sort_by_key(|taint| format!("{},{}", taint.effect.name(), taint.key));
    page.list(0, "Taints", taints.iter().map(ToString::to_string).collect());
    page.field(0, "Unschedulable", node.at("spec.unschedulable").is_true());
    let now = date(&timestamp::write(cluster.now()).into());
    page.line(
        0,
        format!("Lease:\n  HolderIdentity:\t{name}\n  AcquireTime:\t<unset>\n  RenewTime:\t{now}\nConditions:"),
    );
    page.table_head("Type\tStatus\tLastHeartbeatTime\tLastTransitionTime\tReason\tMessage");
    for condition in status["conditions"].items() {
        let [kind, state, reason, message] =
            ["type", "status", "reason", "message"].map(|field| condition[field].str());
        let since = date(&condition["lastTransitionTime"]);
        let heartbeat = if state == "Unknown" { &since } else { &now };
        page.line(2, [kind, state, heartbeat, &since, reason, message].join(" \t"));
    }
    page.line(0, "Addresses:");
    for address in status["addresses"].items() {
        page.field(2, address["type"].str(), address["address"].str());
    }
    for (heading, field) in [("Capacity:", "capacity"), ("Allocatable:", "allocatable")] {
        page.line(0, heading);
        for (resource, amount) in status[field].entries() {
            page.field(2, resource, amount.plain());
        }
    }
    page.line(0, "System Info:");
    for (name, field) in SYSTEM_INFO {
        page.field(2, name, status["nodeInfo"][field].str());
    }
    usage(page, cluster, name, &status["allocatable"]);
}

fn usage(page: &mut Page, cluster: &Cluster, name: &str, allocatable: &Json) {
    let share = |list: &BTreeMap<Text, Quantity>, resource: &str| {
        let amount = list.get(resource).copied().unwrap_or_default();
        let all = Quantity::of(&allocatable[resource]).millis();
        let percent = if all == 0 { 0 } else { (amount.millis() as f64 / all as f64 * 100.0) as i64 };
        if resource.contains('/') { amount.to_string() } else { format!("{amount} ({percent}%)") }
    };
    let pods: Vec<_> = cluster.pods_on(name).into_iter().filter(|pod| !pod.is_finished()).collect();
    page.field(0, "Non-terminated Pods", format!("({} in total)", pods.len()));
    page.table_head("Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge");
    let mut sums: [BTreeMap<Text, Quantity>; 2] = Default::default();
    for pod in pods {
        let lists = ["requests", "limits"].map(|side| effective_list(&pod.tree["spec"], side, &[]));
        let shares =
            ["cpu", "memory"].map(|resource| lists.each_ref().map(|list| share(list, resource)).join("\t")).join("\t");
        page.line(
            2,
            format!("{}\t{}\t\t{shares}\t{}", pod.key().namespace, pod.name(), age(cluster.now() - pod.meta.created)),
        );
        for (sum, list) in sums.iter_mut().zip(lists) {
            for (resource, amount) in list {
                sum.entry(resource).and_modify(|sum| *sum = *sum + amount).or_insert(amount);
            }
        }
    }
    page.line(0, "Allocated resources:\n  (Total limits may be over 100 percent, i.e., overcommitted.)");
    page.table_head("Resource\tRequests\tLimits");
    let extended = allocatable
        .entries()
        .iter()
        .map(|(name, _)| &**name)
        .filter(|name| name.contains('/') || name.starts_with("hugepages-"));
    for resource in ["cpu", "memory", "ephemeral-storage"].into_iter().chain(extended) {
        page.line(2, format!("{resource}\t{}\t{}", share(&sums[0], resource), share(&sums[1], resource)));
    }
}
