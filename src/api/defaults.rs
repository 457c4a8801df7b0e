//! What the API server fills in.

use super::{
    Effect, Json, Kind, NOT_READY, Toleration, UNREACHABLE, effective_list, list, object,
    placement::{PREFERRED, REQUIRED},
};

pub const DEFAULT_GRACE_SECONDS: i64 = 30;
const DEFAULT_TOLERATION_SECONDS: i64 = 300;

/// Defaults that apply on every write.
pub fn fill(kind: &Kind, tree: &mut Json) {
    if let Some(path) = kind.pod_spec_path() {
        pod_spec(tree.slot_at(path));
    }
    if matches!(kind, Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet) {
        tree.set_default("spec.revisionHistoryLimit", 10);
    }
    if matches!(kind, Kind::Deployment | Kind::StatefulSet | Kind::ReplicaSet) {
        tree.set_default("spec.replicas", 1);
    }
    match kind {
        Kind::Pod => pod(tree.slot("spec")),
        Kind::Node => {
            tree.set_default("spec", object! {});
            tree.set("spec.unschedulable", tree.at("spec.unschedulable").is_true().then_some(true));
            tree.set_default("status.allocatable", tree.at("status.capacity").clone());
        }
        Kind::Deployment => {
            tree.set_default("spec.progressDeadlineSeconds", 600);
            tree.set("spec.paused", tree.at("spec.paused").is_true().then_some(true));
            strategy(tree.slot_at("spec.strategy"), object! { "maxSurge" => "25%", "maxUnavailable" => "25%" });
        }
        Kind::DaemonSet => {
            strategy(tree.slot_at("spec.updateStrategy"), object! { "maxSurge" => 0, "maxUnavailable" => 1 });
        }
        Kind::StatefulSet => {
            tree.set_default("spec.podManagementPolicy", "OrderedReady");
            tree.set_default("spec.persistentVolumeClaimRetentionPolicy.whenDeleted", "Retain");
            tree.set_default("spec.persistentVolumeClaimRetentionPolicy.whenScaled", "Retain");
            // A strategy that names only its type gets no partition, and a maxUnavailable is behind a feature gate.
            let update = tree.slot_at("spec.updateStrategy");
            update.set("rollingUpdate.maxUnavailable", Json::Null);
            if update["type"].is_null() || !update["rollingUpdate"].is_null() {
                strategy(update, object! { "partition" => 0 });
            }
        }
        Kind::Job => job(tree.slot("spec")),
        Kind::Service => service(tree.slot("spec")),
        Kind::PriorityClass => {
            tree.set_default("value", 0);
            tree.set_default("preemptionPolicy", "PreemptLowerPriority");
        }
        Kind::Namespace => {
            *tree.slot_at("metadata.labels").slot("kubernetes.io/metadata.name") = tree.at("metadata.name").clone();
            tree.set_default("spec.finalizers", list!["kubernetes"]);
        }
        _ => {}
    }
}

fn strategy(strategy: &mut Json, rolling: Json) {
    strategy.set_default("type", "RollingUpdate");
    if strategy["type"].str() == "RollingUpdate" {
        for (field, value) in rolling.entries() {
            strategy.slot("rollingUpdate").set_default(field, value);
        }
    }
}

fn job(spec: &mut Json) {
    if spec["parallelism"].is_null() {
        spec.set_default("completions", 1);
    }
    spec.set_default("parallelism", 1);
    spec.set_default("backoffLimit", 6);
    spec.set_default("completionMode", "NonIndexed");
    spec.set_default("manualSelector", false);
    spec.set_default("suspend", false);
    let replaces = if spec["podFailurePolicy"].is_null() { "TerminatingOrFailed" } else { "Failed" };
    spec.set_default("podReplacementPolicy", replaces);
}

fn service(spec: &mut Json) {
    spec.set_default("type", "ClusterIP");
    spec.set_default("sessionAffinity", "None");
    spec.each_at("ports", |port| {
        port.set_default("protocol", "TCP");
        port.set_default("targetPort", port["port"].clone());
    });
}

fn each_container(spec: &mut Json, mut edit: impl FnMut(&mut Json)) {
    spec.each_at("containers", &mut edit);
    spec.each_at("initContainers", &mut edit);
}

/// For pods and templates alike.
fn pod_spec(spec: &mut Json) {
    spec.set_default("dnsPolicy", "ClusterFirst");
    spec.set_default("restartPolicy", "Always");
    spec.set_default("schedulerName", "default-scheduler");
    spec.set_default("securityContext", object! {});
    spec.set_default("terminationGracePeriodSeconds", DEFAULT_GRACE_SECONDS);
    each_container(spec, |container| {
        let image = container["image"].str().rsplit('/').next().unwrap_or_default();
        let floating = !image.contains([':', '@']) || image.ends_with(":latest");
        container.set_default("imagePullPolicy", if floating { "Always" } else { "IfNotPresent" });
        container.set_default("resources", object! {});
        container.set_default("terminationMessagePath", "/dev/termination-log");
        container.set_default("terminationMessagePolicy", "File");
        container.each_at("ports", |port| port.set_default("protocol", "TCP"));
    });
}

/// For pods only: a template keeps a limit without a request as it is.
fn pod(spec: &mut Json) {
    spec.set_default("enableServiceLinks", true);
    let host_network = spec["hostNetwork"].is_true();
    each_container(spec, |container| {
        request_the_limits(container.slot("resources"));
        if host_network {
            container.each_at("ports", |port| {
                if port["hostPort"].count() == 0 {
                    port.set("hostPort", port["containerPort"].clone());
                }
            });
        }
    });
    if !spec.at("resources.limits").is_null() {
        let containers = object! { "containers" => &spec["containers"], "initContainers" => &spec["initContainers"] };
        for (name, sum) in effective_list(&containers, "requests", &[]) {
            if matches!(&*name, "cpu" | "memory") {
                spec.slot_at("resources.requests").set_default(&name, sum.to_string());
            }
        }
        request_the_limits(spec.slot("resources"));
    }
}

fn request_the_limits(resources: &mut Json) {
    for (name, limit) in resources["limits"].clone().entries() {
        if resources["requests"].get(name).is_none() {
            *resources.slot("requests").slot(name) = limit.clone();
        }
    }
}

/// The two tolerations that the DefaultTolerationSeconds admission plugin gives to a pod.
pub fn default_tolerations() -> [Toleration; 2] {
    [NOT_READY, UNREACHABLE].map(|key| Toleration::exists(key, Effect::NoExecute, Some(DEFAULT_TOLERATION_SECONDS)))
}

pub fn add_default_tolerations(spec: &mut Json) {
    for default in default_tolerations() {
        let covered = |own: &Json| {
            (own["key"].str().is_empty() || own["key"].str() == &*default.key)
                && matches!(own["effect"].str(), "" | "NoExecute")
        };
        if !spec["tolerations"].items().iter().any(covered) {
            spec.slot("tolerations").items_mut().push(default.tree());
        }
    }
}

/// At creation, `matchLabelKeys` and `mismatchLabelKeys` are written into their selectors.
pub fn merge_label_keys(pod: &mut Json) {
    let labels = pod.at("metadata.labels").clone();
    let merge = |term: &mut Json| {
        for (field, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
            for key in term[field].clone().items() {
                if let (Some(value), true) = (labels.get(key.str()), term["labelSelector"].is_map()) {
                    let expression = object! { "key" => key, "operator" => operator, "values" => list![value] };
                    term.slot_at("labelSelector.matchExpressions").items_mut().push(expression);
                }
            }
        }
    };
    pod.each_at("spec.topologySpreadConstraints", merge);
    for side in ["podAffinity", "podAntiAffinity"] {
        pod.each_at(&format!("spec.affinity.{side}.{REQUIRED}"), merge);
        pod.each_at(&format!("spec.affinity.{side}.{PREFERRED}"), |weighted| {
            merge(weighted.slot("podAffinityTerm"));
        });
    }
}

/// A StatefulSet's pod gets a volume for each claim template, in place of any of the same name.
pub fn add_claim_volumes(spec: &mut Json, claims: &Json, pod_name: &str) {
    let names = || claims.items().iter().map(|claim| claim.at("metadata.name"));
    let claimed = names().map(|name| {
        object! { "name" => name, "persistentVolumeClaim" => object! { "claimName" => format!("{}-{pod_name}", name.str()) } }
    });
    let others = spec["volumes"].items().iter().filter(|volume| names().all(|name| *name != volume["name"]));
    spec.set_unless_empty("volumes", claimed.chain(others.cloned()).collect::<Vec<_>>());
}

pub fn qos_class(spec: &Json) -> &'static str {
    let amount = |holder: &Json, side: &str, name: &str| super::Quantity::of(&holder["resources"][side][name]).millis();
    let containers = spec["containers"].items().iter().chain(spec["initContainers"].items());
    let holders: Vec<&Json> = if spec["resources"].entries().is_empty() { containers.collect() } else { vec![spec] };
    let pairs: Vec<(i64, i64)> = (holders.iter())
        .flat_map(|holder| {
            ["cpu", "memory"].map(|name| (amount(holder, "requests", name), amount(holder, "limits", name)))
        })
        .collect();
    if pairs.iter().all(|pair| *pair == (0, 0)) {
        "BestEffort"
    } else if pairs.iter().all(|(request, limit)| request == limit && *limit > 0) {
        "Guaranteed"
    } else {
        "Burstable"
    }
}
