//! What an object uses of a ResourceQuota, and which objects a quota counts.

use super::{
    Json, Kind, Quantity, Requirement, ResourceList, defaults::qos_class, effective_list, is_extended_resource, object,
    read_list, validate::pod_terms,
};

/// The kinds that have a name of their own in a quota, beside `count/RESOURCE`.
const NAMED_COUNTS: [&str; 6] =
    ["configmaps", "persistentvolumeclaims", "replicationcontrollers", "resourcequotas", "secrets", "services"];
const COMPUTE: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];

/// By the names that `spec.hard` has for them.
pub fn usage(kind: &Kind, tree: &Json) -> ResourceList {
    let spec = &tree["spec"];
    let resource = kind.resource();
    let one = Quantity::whole(1);
    let mut usage = ResourceList::new();
    let mut count = |name: &str, amount: Quantity| {
        usage.insert(name.into(), amount);
    };
    count(&format!("count/{resource}"), one);
    if NAMED_COUNTS.contains(&resource.as_str()) {
        count(&resource, one);
    }
    match resource.as_str() {
        "pods" if !matches!(tree.at("status.phase").str(), "Succeeded" | "Failed") => {
            count("pods", one);
            count_compute(spec, &mut count);
        }
        "services" if matches!(spec["type"].str(), "NodePort" | "LoadBalancer") => {
            let allocates = spec["allocateLoadBalancerNodePorts"] != Json::Bool(false);
            let ports = spec["ports"].items().iter().filter(|port| allocates || port["nodePort"].count() > 0);
            count("services.nodeports", Quantity::whole(ports.count() as i64));
            count("services.loadbalancers", Quantity::whole((spec["type"].str() == "LoadBalancer").into()));
        }
        "persistentvolumeclaims" => {
            let size = Quantity::of(spec.at("resources.requests.storage"));
            count("requests.storage", size);
            if let Some(class) = spec["storageClassName"].some_text() {
                count(&format!("{class}.storageclass.storage.k8s.io/persistentvolumeclaims"), one);
                count(&format!("{class}.storageclass.storage.k8s.io/requests.storage"), size);
            }
        }
        _ => {}
    }
    usage
}

fn count_compute(spec: &Json, count: &mut impl FnMut(&str, Quantity)) {
    for (name, amount) in effective_list(spec, "requests", &[]) {
        count(&format!("requests.{name}"), amount);
        if !is_extended_resource(&name) {
            count(&name, amount);
        }
    }
    // The overhead adds only to a limit that there is.
    let overhead = read_list(&spec["overhead"]);
    let mut bare = spec.clone();
    bare.remove("overhead");
    for (name, amount) in effective_list(&bare, "limits", &[]) {
        if COMPUTE.contains(&&*name) {
            count(&format!("limits.{name}"), amount + overhead.get(&name).copied().unwrap_or_default());
        }
    }
}

/// Whether the object is in all of the quota's scopes. Only pods are in any.
pub fn is_in_scope(quota: &Json, kind: &Kind, tree: &Json) -> bool {
    let named =
        quota.at("spec.scopes").items().iter().map(|name| object! { "scopeName" => name, "operator" => "Exists" });
    let mut scopes = named.chain(quota.at("spec.scopeSelector.matchExpressions").items().iter().cloned());
    scopes.all(|scope| *kind == Kind::Pod && has_scope(&tree["spec"], &scope))
}

fn has_scope(spec: &Json, scope: &Json) -> bool {
    match scope["scopeName"].str() {
        "Terminating" => !spec["activeDeadlineSeconds"].is_null(),
        "NotTerminating" => spec["activeDeadlineSeconds"].is_null(),
        "BestEffort" => qos_class(spec) == "BestEffort",
        "NotBestEffort" => qos_class(spec) != "BestEffort",
        "PriorityClass" => Requirement::of(scope).holds_for(spec["priorityClassName"].some_text().as_deref()),
        "CrossNamespacePodAffinity" => pod_terms(spec)
            .into_iter()
            .any(|(_, term)| !term["namespaces"].is_null() || !term["namespaceSelector"].is_null()),
        _ => false,
    }
}
