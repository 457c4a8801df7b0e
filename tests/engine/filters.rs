//! A second opinion on the scheduler's filters, from the JSON that kubectl prints and nothing else.
//! It knows only the fields that `random_commands` writes.

use std::collections::BTreeMap;

use lunch_rush::Terminal;
use serde_json::Value;

use crate::support::{each, get};

/// The nodes, and the pods that hold room on them.
pub struct View {
    nodes: Vec<Value>,
    pods: Vec<Value>,
}

impl View {
    pub fn of(terminal: &mut Terminal) -> View {
        let list = get(terminal, "nodes,pods");
        let (nodes, mut pods): (Vec<_>, Vec<_>) =
            each(&list["items"]).iter().cloned().partition(|it| it["kind"] == "Node");
        pods.retain(|pod| pod["spec"]["nodeName"].is_string() && pod["status"]["phase"] != "Failed");
        View { nodes, pods }
    }

    pub fn bound_since<'a>(&'a self, before: &'a View) -> impl Iterator<Item = &'a Value> {
        self.pods.iter().filter(|pod| before.pods.iter().all(|old| uid(old) != uid(pod)))
    }

    /// The rule that a pod broke when it was bound, between `before` and now.
    pub fn broken_rule(&self, pod: &Value, before: &View, clock_moved: bool) -> Option<&'static str> {
        let Some(node) = self.node_of(pod) else { return Some("its node exists") };
        let neighbours = || self.pods_on(node).filter(|other| uid(other) != uid(pod));
        // While the clock moves, the node controller may taint the node after the binding.
        let was_there =
            |taint: &Value| before.node_of(pod).is_some_and(|old| each(&old["spec"]["taints"]).contains(taint));
        let repels = |taint: &Value| {
            let tolerated = each(&pod["spec"]["tolerations"]).iter().any(|toleration| tolerates(toleration, taint));
            taint["effect"] != "PreferNoSchedule" && !tolerated && (!clock_moved || was_there(taint))
        };
        let is_shy = pod["spec"]["affinity"]["podAntiAffinity"].is_object();
        let rules = [
            ("cordon", node["spec"]["unschedulable"] == true && !is_daemon(pod)),
            ("taints", each(&node["spec"]["taints"]).iter().any(repels)),
            ("nodeSelector", !selects(pod, node)),
            ("host ports", host_port(pod).is_some() && neighbours().any(|other| host_port(other) == host_port(pod))),
            ("anti-affinity", is_shy && neighbours().any(|other| app(other) == app(pod))),
            ("spread", !clock_moved && self.breaks_spread(pod, node, before)),
        ];
        rules.into_iter().find_map(|(rule, broken)| broken.then_some(rule))
    }

    /// A node, and what its pods have asked too much of.
    pub fn overfilled(&self) -> Option<String> {
        let mut pairs = self.nodes.iter().flat_map(|node| ["cpu", "memory", "pods"].map(|resource| (node, resource)));
        pairs.find_map(|(node, resource)| {
            let request = |pod: &Value| match resource {
                "pods" => 1000,
                _ => thousandths(&pod["spec"]["containers"][0]["resources"]["requests"][resource]),
            };
            let over =
                self.pods_on(node).map(request).sum::<i64>() > thousandths(&node["status"]["allocatable"][resource]);
            over.then(|| format!("{resource} of {}", node["metadata"]["name"]))
        })
    }

    fn node_of(&self, pod: &Value) -> Option<&Value> {
        self.nodes.iter().find(|node| node["metadata"]["name"] == pod["spec"]["nodeName"])
    }

    fn pods_on<'a>(&'a self, node: &'a Value) -> impl Iterator<Item = &'a Value> {
        self.pods.iter().filter(|pod| pod["spec"]["nodeName"] == node["metadata"]["name"])
    }

    /// While an app only gains pods, its emptiest domain only fills, so the skew now is no more than it was at
    /// the last binding in this domain. If the app also lost one, the order of events would be needed to tell.
    fn breaks_spread(&self, pod: &Value, node: &Value, before: &View) -> bool {
        let constraint = &pod["spec"]["topologySpreadConstraints"][0];
        let Some(key) = constraint["topologyKey"].as_str() else { return false };
        let Some(domain) = label(node, key) else { return true };
        // Its node affinity names one node, which leaves it one domain.
        if is_daemon(pod) {
            return false;
        }
        let counts = |other: &&Value| app(other) == app(pod) && other["metadata"]["deletionTimestamp"].is_null();
        let still_counts = |old: &Value| self.pods.iter().filter(counts).any(|now| uid(now) == uid(old));
        let arrivals = self.bound_since(before).filter(|other| app(other) == app(pod));
        if !before.pods.iter().filter(counts).chain(arrivals).all(still_counts) {
            return false;
        }
        let mut domains = BTreeMap::<&str, usize>::new();
        for node in self.nodes.iter().filter(|node| selects(pod, node)) {
            if let Some(domain) = label(node, key) {
                *domains.entry(domain).or_default() += self.pods_on(node).filter(counts).count();
            }
        }
        let skew = domains.get(domain).zip(domains.values().min()).map_or(0, |(own, least)| own - least);
        Some(skew as u64) > constraint["maxSkew"].as_u64()
    }
}

fn uid(pod: &Value) -> &Value {
    &pod["metadata"]["uid"]
}

fn label<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    object["metadata"]["labels"][key].as_str()
}

fn app(pod: &Value) -> Option<&str> {
    label(pod, "app")
}

fn is_daemon(pod: &Value) -> bool {
    pod["metadata"]["ownerReferences"][0]["kind"] == "DaemonSet"
}

fn host_port(pod: &Value) -> Option<u64> {
    pod["spec"]["containers"][0]["ports"][0]["hostPort"].as_u64()
}

fn selects(pod: &Value, node: &Value) -> bool {
    pod["spec"]["nodeSelector"].as_object().into_iter().flatten().all(|(key, value)| label(node, key) == value.as_str())
}

fn tolerates(toleration: &Value, taint: &Value) -> bool {
    let open_or_equal = |field: &str| toleration[field].is_null() || toleration[field] == taint[field];
    let value_suits = toleration["operator"] == "Exists" || toleration["value"] == taint["value"];
    open_or_equal("key") && open_or_equal("effect") && value_suits
}

fn thousandths(quantity: &Value) -> i64 {
    let text = quantity.as_str().unwrap_or("0");
    let units = [("m", 1), ("Mi", 1000 << 20), ("Gi", 1000 << 30), ("", 1000)];
    units.iter().find_map(|(suffix, unit)| Some(text.strip_suffix(suffix)?.parse::<i64>().ok()? * unit)).unwrap()
}
