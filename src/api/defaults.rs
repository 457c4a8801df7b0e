//! What the API server fills in.

use std::sync::LazyLock;

use super::{
    Effect, Feature, Json, Kind, KubernetesVersion, NOT_READY, Toleration, UNREACHABLE, effective_list, list, object,
    placement::{PREFERRED, REQUIRED},
};

pub const DEFAULT_GRACE_SECONDS: i64 = 30;
const DEFAULT_TOLERATION_SECONDS: i64 = 300;

/// Defaults that apply on every write.
pub fn fill(kind: &Kind, tree: &mut Json) {
    if let Some(path) = kind.pod_spec_path() {
        default_pod_spec(tree.slot_at(path));
    }
    if matches!(kind, Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet) {
        tree.set_default("spec.revisionHistoryLimit", 10);
    }
    if matches!(kind, Kind::Deployment | Kind::StatefulSet | Kind::ReplicaSet) {
        tree.set_default("spec.replicas", 1);
    }
    match kind {
        Kind::Pod => default_pod(tree.slot("spec")),
        Kind::Node => {
            tree.set_default("spec", object! {});
            tree.set("spec.unschedulable", tree.at("spec.unschedulable").is_true().then_some(true));
            tree.set_default("status.allocatable", tree.at("status.capacity").clone());
        }
        Kind::LimitRange => tree.each_at("spec.limits", default_limit),
        Kind::ValidatingAdmissionPolicy => {
            tree.set_default("spec.failurePolicy", "Fail");
            default_match_resources(tree, "spec.matchConstraints");
        }
        Kind::ValidatingAdmissionPolicyBinding => default_match_resources(tree, "spec.matchResources"),
        Kind::Deployment => {
            tree.set_default("spec.progressDeadlineSeconds", 600);
            tree.set("spec.paused", tree.at("spec.paused").is_true().then_some(true));
            default_strategy(tree.slot_at("spec.strategy"), object! { "maxSurge" => "25%", "maxUnavailable" => "25%" });
        }
        Kind::DaemonSet => {
            default_strategy(tree.slot_at("spec.updateStrategy"), object! { "maxSurge" => 0, "maxUnavailable" => 1 });
        }
        Kind::StatefulSet => {
            tree.set_default("spec.podManagementPolicy", "OrderedReady");
            tree.set_default("spec.persistentVolumeClaimRetentionPolicy.whenDeleted", "Retain");
            tree.set_default("spec.persistentVolumeClaimRetentionPolicy.whenScaled", "Retain");
            default_claim_templates(tree);
            // A strategy that names only its type gets no partition.
            let update = tree.slot_at("spec.updateStrategy");
            if update["type"].is_null() || !update["rollingUpdate"].is_null() {
                default_strategy(update, object! { "partition" => 0 });
            }
        }
        Kind::Job => default_job(tree.slot("spec")),
        Kind::Service => default_service(tree.slot("spec")),
        Kind::PriorityClass => {
            tree.set_default("value", 0);
            tree.set_default("preemptionPolicy", "PreemptLowerPriority");
        }
        Kind::PersistentVolumeClaim => {
            default_claim(tree);
            mirror_data_source(tree.slot("spec"));
        }
        Kind::PersistentVolume => {
            tree.set_default("spec.volumeMode", "Filesystem");
            tree.set_default("spec.persistentVolumeReclaimPolicy", "Retain");
        }
        Kind::StorageClass => {
            tree.set_default("reclaimPolicy", "Delete");
            tree.set_default("volumeBindingMode", "Immediate");
        }
        Kind::CsiDriver => {
            let spec = tree.slot("spec");
            spec.set_default("attachRequired", true);
            spec.set_default("fsGroupPolicy", "ReadWriteOnceWithFSType");
            spec.set_default("volumeLifecycleModes", list!["Persistent"]);
            for flag in ["podInfoOnMount", "requiresRepublish", "seLinuxMount", "storageCapacity"] {
                spec.set_default(flag, false);
            }
        }
        Kind::Namespace => {
            *tree.slot_at("metadata.labels").slot("kubernetes.io/metadata.name") = tree.at("metadata.name").clone();
            tree.set_default("spec.finalizers", list!["kubernetes"]);
        }
        _ => {}
    }
}

/// The defaults that only some versions have.
pub fn fill_by_version(kubernetes: KubernetesVersion, kind: &Kind, tree: &mut Json) {
    let strategy = tree.at("spec.updateStrategy");
    let is_rolling = strategy["type"].is_null() || !strategy["rollingUpdate"].is_null();
    if *kind == Kind::StatefulSet && is_rolling && kubernetes.has(Feature::STATEFUL_SET_MAX_UNAVAILABLE) {
        tree.set_default("spec.updateStrategy.rollingUpdate.maxUnavailable", 1);
    }
}

fn default_claim(claim: &mut Json) {
    claim.set_default("spec.volumeMode", "Filesystem");
    claim.set_default("spec.resources", object! {});
}

/// A claim has its source under both names, each with an `apiGroup` even if that is null.
fn mirror_data_source(spec: &mut Json) {
    for (from, to) in [("dataSource", "dataSourceRef"), ("dataSourceRef", "dataSource")] {
        if spec[from].is_map() {
            spec.slot(from).slot("apiGroup");
            spec.set_default(to, spec[from].clone());
        }
    }
}

pub(super) fn default_claim_templates(set: &mut Json) {
    set.each_at("spec.volumeClaimTemplates", |claim| {
        default_claim(claim);
        claim.set("apiVersion", "v1");
        claim.set("kind", Kind::PersistentVolumeClaim.name());
        claim.set_default("status.phase", "Pending");
    });
}

fn default_strategy(strategy: &mut Json, rolling: Json) {
    strategy.set_default("type", "RollingUpdate");
    if strategy["type"].str() == "RollingUpdate" {
        for (field, value) in rolling.entries() {
            strategy.slot("rollingUpdate").set_default(field, value);
        }
    }
}

/// A container's default limit is its maximum, and its default request is its default limit or else its minimum.
fn default_limit(limit: &mut Json) {
    if limit["type"].str() != "Container" {
        return;
    }
    for (field, source) in [("default", "max"), ("defaultRequest", "default"), ("defaultRequest", "min")] {
        for (name, amount) in limit[source].clone().entries() {
            if limit[field].get(name).is_none() {
                *limit.slot(field).slot(name) = amount.clone();
            }
        }
    }
}

fn default_match_resources(tree: &mut Json, path: &str) {
    if !tree.at(path).is_map() {
        return;
    }
    let resources = tree.slot_at(path);
    resources.set_default("matchPolicy", "Equivalent");
    resources.set_default("namespaceSelector", object! {});
    resources.set_default("objectSelector", object! {});
    for rules in ["resourceRules", "excludeResourceRules"] {
        resources.each_at(rules, |rule| rule.set_default("scope", "*"));
    }
}

fn default_job(spec: &mut Json) {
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

fn default_service(spec: &mut Json) {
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
fn default_pod_spec(spec: &mut Json) {
    spec.set_default("dnsPolicy", "ClusterFirst");
    spec.set_default("restartPolicy", "Always");
    spec.set_default("schedulerName", "default-scheduler");
    spec.set_default("securityContext", object! {});
    spec.set_default("terminationGracePeriodSeconds", DEFAULT_GRACE_SECONDS);
    each_container(spec, |container| {
        let image = container["image"].str().rsplit('/').next().unwrap_or_default();
        let is_latest = !image.contains([':', '@']) || image.ends_with(":latest");
        container.set_default("imagePullPolicy", if is_latest { "Always" } else { "IfNotPresent" });
        container.set_default("resources", object! {});
        container.set_default("terminationMessagePath", "/dev/termination-log");
        container.set_default("terminationMessagePolicy", "File");
        container.each_at("ports", |port| port.set_default("protocol", "TCP"));
    });
}

/// For pods only: a template keeps a limit without a request as it is.
fn default_pod(spec: &mut Json) {
    spec.set_default("enableServiceLinks", true);
    let host_network = spec["hostNetwork"].is_true();
    each_container(spec, |container| {
        default_requests_to_limits(container.slot("resources"));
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
        default_requests_to_limits(spec.slot("resources"));
    }
}

fn default_requests_to_limits(resources: &mut Json) {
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
    // All pods share these trees.
    static DEFAULTS: LazyLock<[Json; 2]> = LazyLock::new(|| default_tolerations().map(|default| default.tree()));
    for default in &*DEFAULTS {
        let covered = |existing: &Json| {
            (existing["key"].str().is_empty() || existing["key"] == default["key"])
                && matches!(existing["effect"].str(), "" | "NoExecute")
        };
        if !spec["tolerations"].items().iter().any(covered) {
            spec.slot("tolerations").items_mut().push(default.clone());
        }
    }
}

/// At creation, `matchLabelKeys` and `mismatchLabelKeys` are written into their selectors.
pub fn merge_label_keys(kubernetes: KubernetesVersion, pod: &mut Json) {
    let labels = pod.at("metadata.labels").clone();
    let merge = |term: &mut Json| {
        for (field, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
            for key in term[field].clone().items() {
                if let Some(value) = labels.get(key.str())
                    && term["labelSelector"].is_map()
                {
                    let expression = object! { "key" => key, "operator" => operator, "values" => list![value] };
                    term.slot_at("labelSelector.matchExpressions").items_mut().push(expression);
                }
            }
        }
    };
    if kubernetes.has(Feature::SPREAD_LABEL_KEYS_ARE_MERGED) {
        pod.each_at("spec.topologySpreadConstraints", merge);
    }
    if pod.at("spec.affinity").is_null() {
        return;
    }
    for side in ["podAffinity", "podAntiAffinity"] {
        pod.each_at(&format!("spec.affinity.{side}.{REQUIRED}"), merge);
        pod.each_at(&format!("spec.affinity.{side}.{PREFERRED}"), |weighted| {
            merge(weighted.slot("podAffinityTerm"));
        });
    }
}

/// Undoes `merge_label_keys` in a pod spec.
pub fn unmerge_label_keys(spec: &mut Json) {
    fn unmerge(term: &mut Json) {
        let keys = [term["matchLabelKeys"].items(), term["mismatchLabelKeys"].items()].concat();
        let expressions = term.at("labelSelector.matchExpressions").items().iter();
        let own: Vec<Json> = expressions.filter(|expression| !keys.contains(&expression["key"])).cloned().collect();
        term.set_unless_empty("labelSelector.matchExpressions", own);
    }
    spec.each_at("topologySpreadConstraints", unmerge);
    for side in ["podAffinity", "podAntiAffinity"] {
        spec.each_at(&format!("affinity.{side}.{REQUIRED}"), unmerge);
        spec.each_at(&format!("affinity.{side}.{PREFERRED}"), |weighted| {
            unmerge(weighted.slot("podAffinityTerm"));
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
    // Pod-level resources, if there are any, count instead of those of the containers.
    let holders: Vec<&Json> = if spec["resources"].entries().is_empty() { containers.collect() } else { vec![spec] };
    let mut pairs = Vec::new();
    for holder in holders {
        for name in ["cpu", "memory"] {
            pairs.push((amount(holder, "requests", name), amount(holder, "limits", name)));
        }
    }
    if pairs.iter().all(|pair| *pair == (0, 0)) {
        "BestEffort"
    } else if pairs.iter().all(|(request, limit)| request == limit && *limit > 0) {
        "Guaranteed"
    } else {
        "Burstable"
    }
}
