//! The API server's path for a write: decode, default, admit, validate, store.

use super::{
    conditions, known_specs, names,
    plugins::{self, Request, Warnings, forbidden},
    storage, volumes,
};
use crate::{
    api::{
        ApiError, Feature, Json, Kind, NamespacedName, Order, Pod, Text, defaults, object, schema, timestamp, validate,
        warnings,
    },
    cluster::{Applied, Cluster, MAX_NODES, MAX_PODS, autoscaling::karpenter, kubelet::node_state},
    text::msg,
};

/// Metadata that only the server writes.
const SERVER_FIELDS: [&str; 5] =
    ["creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "generation", "resourceVersion"];

/// Decodes as `--validate=strict` does.
pub fn decode(cluster: &mut Cluster, kind: &Kind, tree: &Json) -> Result<Json, ApiError> {
    let schema::Decoded { mut tree, unknown, gated } = match cluster.admission.ignores(kind) {
        true => schema::decode_as(None, schema::Type::ANY, kind, tree)?,
        false => cluster.decode(kind, tree)?,
    };
    if !unknown.is_empty() {
        return Err(ApiError::UnknownFields(kind.clone(), unknown));
    }
    let kubernetes = cluster.kubernetes;
    cluster.notices.extend(gated.iter().map(|path| kubernetes.gated_field_notice(path)));
    defaults::fill_by_version(kubernetes, kind, &mut tree);
    Ok(scoped(kind, tree))
}

/// For what an API server has stored, which may have had other feature gates. Unknown fields are dropped.
pub fn decode_stored(kind: &Kind, tree: &Json) -> Result<Json, ApiError> {
    Ok(scoped(kind, schema::decode(kind, tree)?.0))
}

fn scoped(kind: &Kind, mut tree: Json) -> Json {
    tree.set("metadata.managedFields", Json::Null);
    if kind.is_namespaced() {
        tree.set_default("metadata.namespace", "default");
    } else {
        tree.set("metadata.namespace", Json::Null);
    }
    tree
}

pub fn create(cluster: &mut Cluster, kind: &Kind, tree: &Json) -> Result<Applied, ApiError> {
    if *kind == Kind::Event {
        return Err(ApiError::Simulator(msg!("cluster-events-not-simulated")));
    }
    let tree =
        if *kind == Kind::Pod { known_specs::decode_pod(cluster, tree) } else { volumes::decode(cluster, kind, tree) }?;
    karpenter::check(cluster, kind, &tree)?;
    let (tree, of_plugins) = admit_with_warnings(cluster, kind, tree, cluster.simulates_volumes)?;
    volumes::tell_if_ignored(cluster, kind, &tree);
    cluster.notices.extend(cluster.not_simulated(kind, &tree));
    let warnings = [warnings::of_object(cluster.kubernetes, kind, &tree), of_plugins].concat();
    Ok(Applied { tree: put(cluster, kind, tree), warnings })
}

/// A new object as it will be stored. Controllers come in here, since their trees need no decoding.
pub fn admit(cluster: &mut Cluster, kind: &Kind, tree: Json) -> Result<Json, ApiError> {
    admit_with_warnings(cluster, kind, tree, false).map(|(tree, _)| tree)
}

fn admit_with_warnings(
    cluster: &mut Cluster,
    kind: &Kind,
    mut tree: Json,
    checks_storage: bool,
) -> Result<(Json, Warnings), ApiError> {
    check_namespace(cluster, kind, &tree)?;
    defaults::fill(kind, &mut tree);
    match kind {
        Kind::Pod => {
            plugins::mutate_where(cluster, &mut tree, &|_| true)?;
            prepare_pod(cluster, &mut tree);
        }
        Kind::PriorityClass => check_single_default(cluster, &tree)?,
        _ => volumes::admit(cluster, kind, &mut tree),
    }
    set_server_fields(cluster, kind, &mut tree);
    if *kind == Kind::Pod {
        known_specs::validate_pod(cluster, &mut tree, checks_storage)?;
    } else if !cluster.admission.ignores(kind) {
        validate::object_and_storage(cluster.kubernetes, kind, &tree, None, checks_storage)?;
    }
    let warnings = plugins::validate(cluster, &Request::create(kind, &tree))?;
    if cluster.get(kind, &NamespacedName::of(&tree)).is_some() {
        return Err(ApiError::AlreadyExists(kind.clone(), NamespacedName::of(&tree).name));
    }
    check_limits(cluster, kind, &tree)?;
    if *kind == Kind::Node {
        node_state::register(cluster, &mut tree);
    }
    Ok((tree, warnings))
}

/// Stores one more pod like this new one, under a generated name and uid of its own. Only a quota can refuse it.
pub fn admit_replica(cluster: &mut Cluster, pod: &Pod) -> Result<Json, ApiError> {
    let mut tree = pod.tree.clone();
    tree.set("metadata.name", Json::Null);
    set_name_and_uid(cluster, &Kind::Pod, &mut tree);
    plugins::resource_quota::check(cluster, &Request::create(&Kind::Pod, &tree))?;
    check_limits(cluster, &Kind::Pod, &tree)?;
    Ok(storage::put_pod(cluster, Pod::with_spec(tree, pod.spec.clone(), pod.order)))
}

/// The simulator's limits on nodes and pods, for an object that is about to be stored, whichever way it came in.
pub fn check_limits(cluster: &Cluster, kind: &Kind, tree: &Json) -> Result<(), ApiError> {
    let asked = || tree.at("spec.replicas").count().max(tree.at("spec.parallelism").count());
    let is_new = || cluster.get(kind, &NamespacedName::of(tree)).is_none();
    match kind {
        Kind::Node if cluster.snapshot.nodes().len() >= MAX_NODES && is_new() => {
            Err(ApiError::Simulator(msg!("cluster-limit-nodes", max = MAX_NODES)))
        }
        Kind::Pod if cluster.pods.len() >= MAX_PODS && is_new() => Err(too_many_pods()),
        _ if kind.is_workload() && asked() > MAX_PODS as i64 => Err(too_many_pods()),
        _ => Ok(()),
    }
}

fn check_namespace(cluster: &Cluster, kind: &Kind, tree: &Json) -> Result<(), ApiError> {
    let namespace = tree.at("metadata.namespace").text();
    match cluster.store.get(&Kind::Namespace, &NamespacedName::global(&namespace)) {
        None if kind.is_namespaced() => Err(ApiError::NotFound(Kind::Namespace, namespace)),
        Some(found) if found.meta.deletion.is_some() => {
            let why = format!("unable to create new content in namespace {namespace} because it is being terminated");
            Err(forbidden(kind, tree, why))
        }
        _ => Ok(()),
    }
}

/// What the API server itself does to a new pod, after the plugins.
pub fn prepare_pod(cluster: &Cluster, pod: &mut Json) {
    defaults::merge_label_keys(cluster.kubernetes, pod);
    if pod.at("spec.terminationGracePeriodSeconds").count() < 0 {
        pod.set("spec.terminationGracePeriodSeconds", 1);
    }
}

fn check_single_default(cluster: &Cluster, class: &Json) -> Result<(), ApiError> {
    if !class["globalDefault"].is_true() {
        return Ok(());
    }
    let mut others =
        cluster.store.all(&Kind::PriorityClass).filter(|other| other.meta.key != NamespacedName::of(class));
    match others.find(|other| other.tree["globalDefault"].is_true()) {
        Some(other) => {
            let why = format!(
                "PriorityClass {} is already marked as default. Only one default can exist",
                other.meta.key.name
            );
            Err(forbidden(&Kind::PriorityClass, class, why))
        }
        None => Ok(()),
    }
}

/// Sets the uid, and the name if the object asks for a generated one.
fn set_name_and_uid(cluster: &mut Cluster, kind: &Kind, tree: &mut Json) {
    if let Some(prefix) = tree.at("metadata.generateName").some_text()
        && tree.at("metadata.name").is_null()
    {
        while tree.at("metadata.name").is_null() || cluster.get(kind, &NamespacedName::of(tree)).is_some() {
            tree.set("metadata.name", names::generate_name(cluster, &prefix));
        }
    }
    tree.set("metadata.uid", Text::from(names::generate_uid(cluster)));
}

/// Writes what the server owns: name, uid, timestamps and the first status.
pub fn set_server_fields(cluster: &mut Cluster, kind: &Kind, tree: &mut Json) {
    set_name_and_uid(cluster, kind, tree);
    for field in &SERVER_FIELDS {
        tree.slot("metadata").remove(field);
    }
    tree.set("metadata.creationTimestamp", timestamp::write(cluster.now));
    let is_policy = plugins::validating_admission_policy::PLUGIN.kinds.contains(kind);
    let is_counted = *kind != Kind::Pod || cluster.kubernetes.has(Feature::POD_GENERATION);
    if kind.pod_spec_path().is_some() && is_counted
        || matches!(kind, Kind::PodDisruptionBudget | Kind::PriorityClass)
        || is_policy
    {
        tree.set("metadata.generation", 1);
    }
    match kind {
        Kind::Node | Kind::PriorityClass | Kind::Unsimulated(_) => {}
        Kind::RuntimeClass | Kind::LimitRange | Kind::ValidatingAdmissionPolicyBinding => {}
        Kind::Namespace => tree.set("status", object! { "phase" => "Active" }),
        Kind::Pod => {
            tree.set("status", object! { "phase" => "Pending", "qosClass" => defaults::qos_class(&tree["spec"]) });
            if !tree.at("spec.schedulingGates").is_null() {
                let message = "Scheduling is blocked due to non-empty scheduling gates";
                conditions::set(cluster, tree, "PodScheduled", "False", "SchedulingGated", message);
            }
        }
        _ if kind.is_storage() => tree.set("status", volumes::first_status(cluster, kind)),
        _ => tree.set("status", object! {}),
    }
    if *kind == Kind::Job && !tree.at("spec.manualSelector").is_true() {
        label_job(tree);
    }
    if *kind == Kind::Service && tree.at("spec.type").str() != "ExternalName" {
        tree.set_default("spec.clusterIP", format!("10.96.{}.{}", cluster.rng.u8(1..), cluster.rng.u8(1..255)));
    }
}

pub fn update(cluster: &mut Cluster, kind: &Kind, tree: &Json) -> Result<Applied, ApiError> {
    update_through(cluster, kind, tree, "")
}

/// Changes a workload's replicas. A policy sees a `Scale` then, and not the workload.
pub fn update_scale(cluster: &mut Cluster, kind: &Kind, tree: &Json) -> Result<Applied, ApiError> {
    update_through(cluster, kind, tree, "scale")
}

fn scale_of(workload: &Json) -> Json {
    let meta = &workload["metadata"];
    object! {
        "apiVersion" => "autoscaling/v1",
        "kind" => "Scale",
        "metadata" => object! { "name" => &meta["name"], "namespace" => &meta["namespace"] },
        "spec" => object! { "replicas" => workload.at("spec.replicas").int().filter(|replicas| *replicas != 0) },
        "status" => object! { "replicas" => workload.at("status.replicas").count() },
    }
}

fn update_through(
    cluster: &mut Cluster,
    kind: &Kind,
    tree: &Json,
    subresource: &'static str,
) -> Result<Applied, ApiError> {
    let mut tree = volumes::decode(cluster, kind, tree)?;
    let key = NamespacedName::of(&tree);
    let stored = if *kind == Kind::Event { None } else { cluster.get(kind, &key) };
    let old = stored.ok_or_else(|| ApiError::NotFound(kind.clone(), key.name.clone()))?;
    let version = tree.at("metadata.resourceVersion");
    if !version.is_null() && version != old.at("metadata.resourceVersion") {
        let why = "the object has been modified; please apply your changes to the latest version and try again";
        return Err(ApiError::Conflict(kind.clone(), key.name, why.into()));
    }
    defaults::fill(kind, &mut tree);
    for field in &SERVER_FIELDS {
        tree.slot("metadata").set(field, &old["metadata"][field]);
    }
    tree.set_default("metadata.uid", old.at("metadata.uid"));
    if !matches!(kind, Kind::Unsimulated(_)) {
        tree.set("status", &old["status"]);
    }
    match kind {
        Kind::Pod => {
            plugins::mutate_where(cluster, &mut tree, &|plugin| plugin.mutates_updates)?;
            for path in ["spec.priority", "spec.preemptionPolicy"] {
                tree.set_default(path, old.at(path));
            }
        }
        Kind::Service => tree.set_default("spec.clusterIP", old.at("spec.clusterIP")),
        Kind::PriorityClass => check_single_default(cluster, &tree)?,
        _ => {}
    }
    if !cluster.admission.ignores(kind) {
        validate::object_and_storage(cluster.kubernetes, kind, &tree, Some(&old), cluster.simulates_volumes)?;
    }
    karpenter::check(cluster, kind, &tree)?;
    let [object, stored] = [&tree, &old].map(|tree| if subresource == "scale" { scale_of(tree) } else { tree.clone() });
    let request = Request { kind, object: &object, old: &stored, subresource };
    volumes::check_resize(cluster, &request)?;
    let of_plugins = plugins::validate(cluster, &request)?;
    check_limits(cluster, kind, &tree)?;
    let told = cluster.not_simulated(kind, &old);
    cluster.notices.extend(cluster.not_simulated(kind, &tree).into_iter().filter(|notice| !told.contains(notice)));
    let spec_changed = tree["spec"] != old["spec"];
    let warnings = if spec_changed && *kind != Kind::Pod {
        warnings::of_object(cluster.kubernetes, kind, &tree)
    } else {
        Vec::new()
    };
    let warnings = [warnings, of_plugins].concat();
    let annotated = *kind == Kind::Deployment && tree.at("metadata.annotations") != old.at("metadata.annotations");
    if (spec_changed || annotated)
        && let Some(generation) = old.at("metadata.generation").int()
    {
        tree.set("metadata.generation", generation + 1);
    }
    Ok(Applied { tree: if tree == old { tree } else { put(cluster, kind, tree) }, warnings })
}

pub fn update_node_status(cluster: &mut Cluster, tree: &Json) -> Result<Applied, ApiError> {
    let wanted = decode(cluster, &Kind::Node, tree)?;
    let key = NamespacedName::of(&wanted);
    let old = cluster.get(&Kind::Node, &key).ok_or(ApiError::NotFound(Kind::Node, key.name))?;
    let mut tree = old.clone();
    tree.set("status", &wanted["status"]);
    let warnings =
        plugins::validate(cluster, &Request { kind: &Kind::Node, object: &tree, old: &old, subresource: "status" })?;
    Ok(Applied { tree: if tree == old { tree } else { put(cluster, &Kind::Node, tree) }, warnings })
}

pub fn admit_deletion(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName) -> Result<Warnings, ApiError> {
    let Some(old) = cluster.get(kind, key) else { return Ok(Warnings::new()) };
    plugins::validate(cluster, &Request { kind, object: &Json::Null, old: &old, subresource: "" })
}

/// A policy on the deletion of pods does not see an eviction.
pub fn admit_eviction(cluster: &mut Cluster, pod: &NamespacedName) -> Result<Warnings, ApiError> {
    let metadata = object! { "name" => &pod.name, "namespace" => &pod.namespace };
    let eviction = object! { "apiVersion" => "policy/v1", "kind" => "Eviction", "metadata" => metadata };
    plugins::validate(cluster, &Request { subresource: "eviction", ..Request::create(&Kind::Pod, &eviction) })
}

/// Stores a tree that needs no further check, and returns it with its new `resourceVersion`.
pub fn put(cluster: &mut Cluster, kind: &Kind, tree: Json) -> Json {
    match kind {
        Kind::Node => storage::put_node(cluster, tree),
        Kind::Pod => {
            let new = Order { created: cluster.command, started: cluster.command };
            let order = cluster.pod(&NamespacedName::of(&tree)).map_or(new, |old| old.order);
            let pod = match cluster.known_specs.parsed(&tree) {
                Some(spec) => Pod::with_spec(tree, spec, order),
                None => Pod::new(tree, order),
            };
            storage::put_pod(cluster, pod)
        }
        _ => storage::put_object(cluster, kind, tree),
    }
}

/// Stores an object from a dump, which need not hold its namespace.
pub fn put_from_dump(cluster: &mut Cluster, kind: &Kind, tree: Json) {
    let namespace = NamespacedName::of(&tree).namespace;
    if kind.is_namespaced() && cluster.store.get(&Kind::Namespace, &NamespacedName::global(&namespace)).is_none() {
        put_built_in(cluster, Kind::Namespace, &namespace, object! {});
    }
    put(cluster, kind, tree);
}

pub fn put_built_in(cluster: &mut Cluster, kind: Kind, name: &str, mut tree: Json) {
    tree.set("apiVersion", kind.api_version());
    tree.set("kind", kind.name());
    tree.set("metadata.name", name);
    tree.set("metadata.namespace", kind.is_namespaced().then_some("default"));
    defaults::fill(&kind, &mut tree);
    set_server_fields(cluster, &kind, &mut tree);
    storage::put_object(cluster, &kind, tree);
}

fn too_many_pods() -> ApiError {
    ApiError::Simulator(msg!("cluster-limit-pods", max = MAX_PODS))
}

/// A Job selects its pods by its own uid.
fn label_job(job: &mut Json) {
    let name = job.at("metadata.name").clone();
    let uid = job.at("metadata.uid").clone();
    let labels = job.slot_at("spec.template.metadata.labels");
    for prefix in ["", "batch.kubernetes.io/"] {
        *labels.slot(&format!("{prefix}job-name")) = name.clone();
        *labels.slot(&format!("{prefix}controller-uid")) = uid.clone();
    }
    let labels = labels.clone();
    job.set_default("metadata.labels", labels);
    *job.slot_at("spec.selector.matchLabels").slot("batch.kubernetes.io/controller-uid") = uid;
}
