//! The API server's path for a write: decode, default, admit, validate, store.

use super::{conditions, names, storage, volumes};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Order, Pod, defaults, object, schema, timestamp, validate, warnings},
    cluster::{Applied, Cluster, MAX_NODES, MAX_PODS, kubelet::node_state},
    text::msg,
};

/// Metadata that only the server writes.
const SERVER_FIELDS: [&str; 5] =
    ["creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "generation", "resourceVersion"];

/// Decodes as `--validate=strict` does.
pub fn decode(cluster: &Cluster, kind: &Kind, tree: &Json) -> Result<Json, ApiError> {
    let (tree, unknown) = cluster.decode(kind, tree)?;
    if unknown.is_empty() { Ok(scoped(kind, tree)) } else { Err(ApiError::UnknownFields(kind.clone(), unknown)) }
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
    let tree = admit(cluster, kind, volumes::decode(cluster, kind, tree)?)?;
    volumes::check(cluster, kind, &tree, None)?;
    cluster.notices.extend(warnings::not_simulated(kind, &tree));
    let warnings = warnings::of_object(kind, &tree);
    Ok(Applied { tree: put(cluster, kind, tree), warnings })
}

/// A new object as it will be stored. Controllers come in here, since their trees need no decoding.
pub fn admit(cluster: &mut Cluster, kind: &Kind, mut tree: Json) -> Result<Json, ApiError> {
    check_namespace(cluster, kind, &tree)?;
    defaults::fill(kind, &mut tree);
    match kind {
        Kind::Pod if !tree.at("spec.overhead").is_null() && tree.at("spec.runtimeClassName").is_null() => {
            let why = "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead";
            return Err(forbidden(kind, &tree, why.into()));
        }
        Kind::Pod => admit_pod(cluster, &mut tree)?,
        Kind::PriorityClass => check_single_default(cluster, &tree)?,
        _ => volumes::admit(cluster, kind, &mut tree),
    }
    set_server_fields(cluster, kind, &mut tree);
    validate::object(kind, &tree, None)?;
    if cluster.get(kind, &NamespacedName::of(&tree)).is_some() {
        return Err(ApiError::AlreadyExists(kind.clone(), NamespacedName::of(&tree).name));
    }
    check_limits(cluster, kind, &tree)?;
    if *kind == Kind::Node {
        node_state::register(cluster, &mut tree);
    }
    Ok(tree)
}

/// Stores one more pod like this new one, under a generated name and uid of its own.
pub fn admit_replica(cluster: &mut Cluster, pod: &Pod) -> Result<Json, ApiError> {
    let mut tree = pod.tree.clone();
    tree.set("metadata.name", Json::Null);
    set_name_and_uid(cluster, &Kind::Pod, &mut tree);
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

pub fn admit_pod(cluster: &Cluster, pod: &mut Json) -> Result<(), ApiError> {
    let class = match pod.at("spec.priorityClassName").some_text() {
        Some(name) => Some(
            cluster
                .store
                .get(&Kind::PriorityClass, &NamespacedName::global(&name))
                .ok_or_else(|| forbidden(&Kind::Pod, pod, format!("no PriorityClass with name {name} was found")))?,
        ),
        None => cluster.store.all(&Kind::PriorityClass).find(|class| class.tree["globalDefault"].is_true()),
    };
    let priority = class.map_or(Json::Int(0), |class| class.tree["value"].clone());
    let policy = class.map_or("PreemptLowerPriority".into(), |class| class.tree["preemptionPolicy"].clone());
    let fields = [
        ("spec.priority", "integer value of priority", priority),
        ("spec.preemptionPolicy", "string value of PreemptionPolicy", policy),
    ];
    for (path, what, computed) in fields {
        if !pod.at(path).is_null() && *pod.at(path) != computed {
            let given = pod.at(path).plain();
            let computed = computed.plain();
            let why = format!(
                "the {what} ({given}) must not be provided in pod spec; priority admission controller computed \
                 {computed} from the given PriorityClass name"
            );
            return Err(forbidden(&Kind::Pod, pod, why));
        }
        pod.set(path, computed);
    }
    pod.set("spec.priorityClassName", class.map(|class| &class.meta.key.name));
    defaults::add_default_tolerations(pod.slot("spec"));
    defaults::merge_label_keys(cluster.kubernetes, pod);
    if pod.at("spec.terminationGracePeriodSeconds").count() < 0 {
        pod.set("spec.terminationGracePeriodSeconds", 1);
    }
    Ok(())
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
    tree.set("metadata.uid", names::generate_uid(cluster));
}

/// Writes what the server owns: name, uid, timestamps and the first status.
pub fn set_server_fields(cluster: &mut Cluster, kind: &Kind, tree: &mut Json) {
    set_name_and_uid(cluster, kind, tree);
    for field in &SERVER_FIELDS {
        tree.slot("metadata").remove(field);
    }
    tree.set("metadata.creationTimestamp", timestamp::write(cluster.now));
    if kind.pod_spec_path().is_some() || matches!(kind, Kind::PodDisruptionBudget | Kind::PriorityClass) {
        tree.set("metadata.generation", 1);
    }
    match kind {
        Kind::Node | Kind::PriorityClass | Kind::Unsimulated(_) => {}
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
            defaults::add_default_tolerations(tree.slot("spec"));
            for path in ["spec.priority", "spec.preemptionPolicy"].iter() {
                tree.set_default(path, old.at(path));
            }
        }
        Kind::Service => tree.set_default("spec.clusterIP", old.at("spec.clusterIP")),
        Kind::PriorityClass => check_single_default(cluster, &tree)?,
        _ => {}
    }
    validate::object(kind, &tree, Some(&old))?;
    volumes::check(cluster, kind, &tree, Some(&old))?;
    check_limits(cluster, kind, &tree)?;
    let told = warnings::not_simulated(kind, &old);
    cluster.notices.extend(warnings::not_simulated(kind, &tree).into_iter().filter(|notice| !told.contains(notice)));
    let spec_changed = tree["spec"] != old["spec"];
    let warnings = if spec_changed && *kind != Kind::Pod { warnings::of_object(kind, &tree) } else { Vec::new() };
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
    Ok(Applied { tree: if tree == old { tree } else { put(cluster, &Kind::Node, tree) }, warnings: Vec::new() })
}

/// Stores a tree that needs no further check, and returns it with its new `resourceVersion`.
pub fn put(cluster: &mut Cluster, kind: &Kind, tree: Json) -> Json {
    match kind {
        Kind::Node => storage::put_node(cluster, tree),
        Kind::Pod => {
            let new = Order { created: cluster.command, started: cluster.command };
            let order = cluster.pod(&NamespacedName::of(&tree)).map_or(new, |old| old.order);
            storage::put_pod(cluster, Pod::new(tree, order))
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

fn forbidden(kind: &Kind, tree: &Json, why: String) -> ApiError {
    let name = tree.at("metadata.name").some_text().unwrap_or_else(|| tree.at("metadata.generateName").text());
    ApiError::Forbidden(kind.clone(), name, why)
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
