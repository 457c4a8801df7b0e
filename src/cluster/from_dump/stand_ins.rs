//! Objects that a dump names and does not hold. Each is made from what names it, so that nothing is collected as
//! garbage and an evicted pod is replaced as on the real cluster.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{is_stored, template, volumes};
use crate::{
    api::{
        Json, Kind, Meta, NamespacedName, NodeRules, Object, Pod, REQUIRED_NODE_TERMS, STAND_IN, Text, condition,
        defaults, list, object, timestamp, untolerated,
    },
    cluster::{
        Cluster, MAX_PODS, REVISION,
        apiserver::{names, storage},
        controllers::{
            deployment::{self, TEMPLATE_HASH},
            revisions::REVISION_HASH,
        },
    },
    text::msg,
};

/// A class has the priority of the pods that name it, or 0 if only a stored template does.
pub(super) fn add_priority_classes(cluster: &mut Cluster, objects: &[(Kind, Json)]) {
    for with_priority in [true, false] {
        for (tree, spec) in objects.iter().filter_map(|(kind, tree)| Some((tree, tree.at(kind.pod_spec_path()?)))) {
            let key = NamespacedName::global(spec["priorityClassName"].str());
            let known = if with_priority { spec["priority"].int().is_some() } else { is_stored(tree) };
            if known && !key.name.is_empty() && cluster.store.get(&Kind::PriorityClass, &key).is_none() {
                let policy = spec["preemptionPolicy"].some_text();
                let class = object! { "value" => spec["priority"].count(), "preemptionPolicy" => policy };
                put_stand_in(cluster, Kind::PriorityClass, &key, None, class);
            }
        }
    }
}

/// A class has the overhead of the pods that name it. Its selector and tolerations cannot be told from theirs.
pub(super) fn add_runtime_classes(cluster: &mut Cluster, objects: &[(Kind, Json)]) {
    let specs = objects.iter().filter_map(|(_, tree)| {
        let paths = ["spec", "spec.template.spec", "spec.jobTemplate.spec.template.spec"];
        paths.into_iter().map(|path| tree.at(path)).find(|spec| spec["runtimeClassName"].some_text().is_some())
    });
    let mut specs: Vec<&Json> = specs.collect();
    specs.sort_by_key(|spec| spec["overhead"].is_null());
    for spec in specs {
        let key = NamespacedName::global(spec["runtimeClassName"].str());
        if cluster.store.get(&Kind::RuntimeClass, &key).is_none() {
            let overhead = spec.get("overhead").map(|overhead| object! { "podFixed" => overhead });
            put_stand_in(
                cluster,
                Kind::RuntimeClass,
                &key,
                None,
                object! { "handler" => "unknown", "overhead" => overhead },
            );
        }
    }
}

pub(super) fn add_owners(cluster: &mut Cluster) {
    let mut pods_by_owner: BTreeMap<(Kind, NamespacedName), Vec<Arc<Pod>>> = BTreeMap::new();
    // `describe` does not show which node a waiting daemon pod is for, and a DaemonSet would delete such a pod.
    let lacks_its_node = |pod: &Pod| {
        pod.meta.has_owner_of_kind(&Kind::DaemonSet)
            && pod.node.is_none()
            && pod.spec.node_rules.named_nodes().is_none()
    };
    for pod in cluster.pods().filter(|pod| !lacks_its_node(pod)) {
        if let Some(owner) = missing_owner(cluster, &pod.meta).filter(|(kind, _)| *kind != Kind::Deployment) {
            pods_by_owner.entry(owner).or_default().push(pod.clone());
        }
    }
    // Of a Deployment's sets, the one with the newest pod has the first claim to be current.
    let mut pods_by_owner: Vec<_> = pods_by_owner.into_iter().collect();
    pods_by_owner.sort_by_key(|(_, pods)| {
        template::newest_preferring_active(pods).map(|pod| (!pod.is_active(), -pod.meta.created))
    });
    for ((kind, key), pods) in pods_by_owner {
        let found = cluster.store.get(&kind, &key).cloned();
        let owner = found.unwrap_or_else(|| add_owner(cluster, kind, &key, &pods));
        for pod in pods {
            let mut tree = owned_by(&pod.tree, &owner);
            if owner.tree.at("spec.selector.matchLabels").get(STAND_IN).is_some() {
                *tree.slot_at("metadata.labels").slot(STAND_IN) = (&owner.meta.uid).into();
            }
            storage::edit_pod(cluster, &pod, tree);
        }
    }
    add_deployments(cluster);
    let made = cluster.store.kinds().flat_map(|kind| cluster.store.all(kind));
    let made: Vec<_> = made.filter(|object| object.is_stand_in() && !object.kind.is_storage()).collect();
    if let Some(first) = made.first() {
        cluster.notices.push(msg!(
            "cluster-import-stand-ins",
            kind = first.kind.name(),
            name = &first.meta.key.name,
            count = made.len(),
            annotation = STAND_IN
        ));
    }
}

fn missing_owner(cluster: &Cluster, meta: &Meta) -> Option<(Kind, NamespacedName)> {
    if cluster.store.owner_of(meta).is_some() {
        return None;
    }
    let owner = meta.owner.as_ref()?;
    Some((owner.kind.clone().filter(Kind::is_workload)?, meta.key.beside(&owner.name)))
}

fn add_owner(cluster: &mut Cluster, kind: Kind, key: &NamespacedName, pods: &[Arc<Pod>]) -> Arc<Object> {
    let uid = pods.first().and_then(|pod| owner_uid(&pod.meta)).unwrap_or_else(|| names::generate_uid(cluster).into());
    let mut template = template::infer_from_pods(&kind, pods);
    if template.at("metadata.labels").entries().is_empty() {
        *template.slot_at("metadata.labels").slot(STAND_IN) = (&uid).into();
    }
    let labels = template.at("metadata.labels").clone();
    let created = pods.iter().map(|pod| pod.meta.created).min().map(timestamp::write);
    let mut tree = object! {
        "metadata" => object! { "labels" => &labels, "creationTimestamp" => created },
        "spec" => object! { "selector" => object! { "matchLabels" => labels }, "template" => template },
    };
    let active = pods.iter().filter(|pod| pod.is_active()).count();
    match kind {
        Kind::DaemonSet => keep_off_other_nodes(cluster, tree.slot_at("spec.template.spec"), pods),
        Kind::StatefulSet => {
            cover_ordinals(tree.slot("spec"), pods);
            infer_claim_templates(cluster, tree.slot("spec"), pods);
        }
        Kind::Job => {
            tree.set("spec.parallelism", active);
            tree.set("spec.manualSelector", true);
        }
        _ => {
            tree.set("spec.replicas", active);
            join_deployment(cluster, key, &mut tree);
        }
    }
    // A rollout whose rules are not known is not carried on.
    let hash = |pod: &Arc<Pod>| pod.tree.at("metadata.labels")[REVISION_HASH].clone();
    if kind != Kind::ReplicaSet && pods.windows(2).any(|pair| hash(&pair[0]) != hash(&pair[1])) {
        tree.set("spec.updateStrategy.type", "OnDelete");
    }
    put_stand_in(cluster, kind, key, Some(uid), tree)
}

/// A daemon pod no longer shows its template's node affinity, so the nodes without one are ruled out by name.
fn keep_off_other_nodes(cluster: &Cluster, spec: &mut Json, pods: &[Arc<Pod>]) {
    let Some(pod) = template::newest_preferring_active(pods) else { return };
    let node_of = |pod: &Arc<Pod>| pod.node.clone().or_else(|| pod.spec.node_rules.named_nodes()?.pop());
    let taken = pods.iter().filter_map(node_of).collect::<BTreeSet<_>>();
    let rules = NodeRules::of(spec);
    let open = cluster.nodes().filter(|node| {
        !taken.contains(node.name())
            && rules.allow(node)
            && untolerated(&node.taints, &pod.spec.tolerations).count() == 0
    });
    let fields: Vec<Json> = open
        .map(|node| object! { "key" => "metadata.name", "operator" => "NotIn", "values" => list![node.name()] })
        .collect();
    if !fields.is_empty() {
        spec.set(REQUIRED_NODE_TERMS, list![object! { "matchFields" => fields }]);
    }
}

/// A set named after its template hash belongs to a Deployment, and has its template if it is the current one.
fn join_deployment(cluster: &Cluster, key: &NamespacedName, set: &mut Json) {
    let hash = set.at("metadata.labels")[TEMPLATE_HASH].clone();
    let name = key.name.strip_suffix(hash.str()).and_then(|name| name.strip_suffix('-'));
    let Some(name) = name else { return };
    // A Deployment needs a label other than the hash to select its pods.
    if set.at("metadata.labels").entries().len() <= 1 {
        return;
    }
    let owner = object! { "apiVersion" => "apps/v1", "kind" => "Deployment", "name" => name, "controller" => true };
    set.set("metadata.ownerReferences", list![owner]);
    let Some(deployment) = cluster.store.get(&Kind::Deployment, &key.beside(&name.into())) else { return };
    *set = owned_by(set, deployment);
    // The Deployment's condition names its current set, in quotes.
    let named = condition(&deployment.tree, "Progressing")["message"].str().split('"').nth(1).filter(|it| *it != name);
    let mut sets = cluster.children(&deployment.meta, &Kind::ReplicaSet).into_iter();
    if named.is_none_or(|named| named == &*key.name) && !sets.any(|set| deployment::is_current(deployment, &set)) {
        set.set("spec.template", deployment.tree.at("spec.template"));
        set.set("spec.selector", deployment.tree.at("spec.selector"));
        set.slot_at("spec.template.metadata.labels").set(TEMPLATE_HASH, &hash);
        set.slot_at("spec.selector.matchLabels").set(TEMPLATE_HASH, hash);
        *set.slot_at("metadata.annotations").slot(REVISION) =
            deployment::revision(deployment).max(1).to_string().into();
    }
}

fn add_deployments(cluster: &mut Cluster) {
    let mut pods_by_owner: BTreeMap<NamespacedName, Vec<Arc<Object>>> = BTreeMap::new();
    for set in cluster.store.all(&Kind::ReplicaSet) {
        if let Some((Kind::Deployment, key)) = missing_owner(cluster, &set.meta) {
            pods_by_owner.entry(key).or_default().push(set.clone());
        }
    }
    for (key, sets) in pods_by_owner {
        let Some(new) = sets.iter().max_by_key(|set| (deployment::revision(set), set.meta.created)) else {
            continue;
        };
        let template = deployment::template_of(new);
        let mut selector = new.tree.at("spec.selector").clone();
        selector.slot("matchLabels").remove(TEMPLATE_HASH);
        let mut spec = object! {
            "replicas" => sets.iter().map(|set| set.replicas()).sum::<i64>().min(MAX_PODS as i64),
            "minReadySeconds" => new.tree.at("spec.minReadySeconds"),
            "selector" => selector,
            "template" => &template,
        };
        let mut others = sets.iter().filter(|set| !Arc::ptr_eq(set, new));
        if others.any(|old| old.replicas() > 0 || deployment::template_of(old) == template) {
            spec.set("paused", true);
            spec.set("strategy.rollingUpdate.maxSurge", 0);
        }
        let metadata = object! { "labels" => template.at("metadata.labels") };
        let tree = object! { "metadata" => metadata, "spec" => spec };
        let found = cluster.store.get(&Kind::Deployment, &key).cloned();
        let owner = found.unwrap_or_else(|| put_stand_in(cluster, Kind::Deployment, &key, owner_uid(&new.meta), tree));
        for set in &sets {
            storage::put_object(cluster, &Kind::ReplicaSet, owned_by(&set.tree, &owner));
        }
    }
}

pub(super) fn put_stand_in(
    cluster: &mut Cluster,
    kind: Kind,
    key: &NamespacedName,
    uid: Option<Text>,
    mut tree: Json,
) -> Arc<Object> {
    tree.set("apiVersion", kind.api_version());
    tree.set("kind", kind.name());
    tree.set("metadata.name", &key.name);
    tree.set("metadata.namespace", kind.is_namespaced().then_some(&key.namespace));
    tree.set("metadata.uid", uid.unwrap_or_else(|| names::generate_uid(cluster).into()));
    tree.set("metadata.generation", (!kind.is_storage()).then_some(1));
    tree.set_default("metadata.creationTimestamp", timestamp::write(cluster.now));
    *tree.slot_at("metadata.annotations").slot(STAND_IN) = "true".into();
    defaults::fill(&kind, &mut tree);
    let stored = storage::put_object(cluster, &kind, tree);
    Arc::new(Object::new(kind, stored))
}

fn owner_uid(meta: &Meta) -> Option<Text> {
    Some(meta.owner_uid()).filter(|uid| !uid.is_empty())
}

/// The tree with its controller's reference pointing at `owner`.
fn owned_by(tree: &Json, owner: &Object) -> Json {
    let mut tree = tree.clone();
    tree.each_at("metadata.ownerReferences", |reference| {
        if reference["controller"].is_true() {
            reference.set("uid", &owner.meta.uid);
        }
    });
    tree
}

/// Makes a StatefulSet's spec ask for every ordinal from its lowest pod's to its highest.
fn cover_ordinals(spec: &mut Json, pods: &[Arc<Pod>]) {
    let ordinals = || pods.iter().filter_map(|pod| pod.name().rsplit('-').next()?.parse::<i32>().ok().map(i64::from));
    let first = ordinals().min().unwrap_or(0);
    spec.set("replicas", ordinals().max().map_or(0, |last| (last + 1 - first).min(MAX_PODS as i64)));
    spec.set("ordinals.start", (first > 0).then_some(first));
    spec.set("serviceName", pods.first().map(|pod| pod.tree.at("spec.subdomain")));
}

/// A claim that is named after its volume and its pod comes from a template, so each ordinal has its own.
fn infer_claim_templates(cluster: &Cluster, spec: &mut Json, pods: &[Arc<Pod>]) {
    let Some(pod) = template::newest_preferring_active(pods) else { return };
    let (claimed, others): (Vec<Json>, Vec<Json>) =
        pod.tree.at("spec.volumes").items().iter().cloned().partition(|volume| {
            volume.at("persistentVolumeClaim.claimName").str() == format!("{}-{}", volume["name"].str(), pod.name())
        });
    let template = |volume: &Json| {
        let key = pod.key().beside(&volume.at("persistentVolumeClaim.claimName").text());
        let mut claim = cluster
            .get(&Kind::PersistentVolumeClaim, &key)
            .map_or_else(volumes::smallest_claim, |it| it["spec"].clone());
        claim.remove("volumeName");
        object! { "metadata" => object! { "name" => &volume["name"] }, "spec" => claim }
    };
    spec.set_unless_empty("volumeClaimTemplates", claimed.iter().map(template).collect::<Vec<_>>());
    spec.set_unless_empty("template.spec.volumes", others);
}
