//! Claims, volumes and classes that an input names and does not hold. A real cluster may well have them, so each gets
//! a stand-in that ties its pod to no node. Where the input shows that one is really missing, it stays missing.

use std::collections::{BTreeMap, BTreeSet};

use super::{is_stored, stand_ins::put_stand_in};
use crate::{
    api::{
        Json, Kind, NamespacedName, Object, Pod, Text, condition, list, object,
        volume::{BIND_COMPLETED, Claim, Class, IS_DEFAULT_CLASS, PodVolumes, Volume, annotate, class_of},
    },
    cluster::{
        Cluster,
        apiserver::{names, storage},
        controllers::volume::{binder, reclaim},
    },
    text::msg,
};

/// The name of the stand-in for the default class.
const UNKNOWN_CLASS: &str = "unknown";
const UNKNOWN_DRIVER: &str = "unknown.lunch-rush.example";

/// Where kinds that are simulated or not keep a pod spec.
const SPEC_PATHS: [&str; 3] = ["spec", "spec.template.spec", "spec.jobTemplate.spec.template.spec"];

/// What the input says about the objects that it lacks.
#[derive(Default)]
pub(super) struct Gaps<'a> {
    written_claims: Option<&'a BTreeSet<NamespacedName>>,
    /// The classes of claims that are shown to be stuck without one. An empty name is the default class.
    missing_classes: BTreeSet<Text>,
    /// The volumes that name a claim.
    volumes_by_claim: BTreeMap<NamespacedName, Text>,
}

impl Cluster {
    /// Adds stand-ins for what a manifest needs, after it has been applied and before any controller has seen it.
    /// The `written` claims are in the same text, and get none: they are still to come, or were refused.
    pub fn assume_storage_for(&mut self, kind: &Kind, key: &NamespacedName, written: &BTreeSet<NamespacedName>) {
        if !self.simulates_volumes {
            return;
        }
        let Some(tree) = self.get(kind, key) else { return };
        match kind {
            Kind::PersistentVolumeClaim => Gaps::default().fill_for_written_claim(self, key),
            _ => Gaps { written_claims: Some(written), ..Gaps::default() }.fill_for_pods_of(self, &tree),
        }
    }

    /// Says how many claims, volumes and classes are stand-ins, if there are more than `before`.
    pub fn report_storage_stand_ins(&mut self, before: usize) {
        let count = self.storage_stand_ins().saturating_sub(before);
        if count > 0 {
            self.notices.push(msg!("cluster-import-unknown-volumes", count, command = GET_STORAGE));
        }
    }

    pub fn storage_stand_ins(&self) -> usize {
        let kinds = [Kind::PersistentVolumeClaim, Kind::PersistentVolume, Kind::StorageClass];
        kinds.iter().flat_map(|kind| self.store.all(kind)).filter(|object| object.is_stand_in()).count()
    }
}

/// The command that prints what the stand-ins replace.
pub const GET_STORAGE: &str = "kubectl get pvc,pv,sc -A -o json";

/// Completes the storage of a loaded dump. Returns the claims that were only written, and so are still to be bound.
pub fn fill_gaps(cluster: &mut Cluster, objects: &[(Kind, Json)]) -> Vec<NamespacedName> {
    let of_kind = |kind: Kind| objects.iter().filter(move |(own, _)| *own == kind).map(|(_, tree)| tree);
    let key_of = |tree: &Json| {
        let namespace = tree.at("metadata.namespace").some_text().unwrap_or_else(|| "default".into());
        NamespacedName { namespace, name: tree.at("metadata.name").text() }
    };
    let is_shown = |tree: &&Json| is_stored(tree) || !tree.at("status.phase").is_null();
    let shown: BTreeSet<_> = of_kind(Kind::PersistentVolumeClaim).filter(is_shown).map(key_of).collect();
    let lists_classes = of_kind(Kind::StorageClass).any(is_stored);
    let store = cluster.store.clone();
    let claims = || store.all(&Kind::PersistentVolumeClaim).map(|claim| Claim(claim));

    let mut gaps = Gaps::default();
    for volume in Volume::all(&store) {
        gaps.volumes_by_claim.extend(volume.claim_key().map(|claim| (claim, volume.name().clone())));
        if matches!(volume.phase(), "" | "Pending") {
            reclaim::sync_volume(cluster, &volume.0.meta.key);
        }
    }
    for claim in claims().filter(|claim| shown.contains(claim.key()) && claim.phase() == "Pending") {
        if lists_classes || is_said(cluster, claim.key(), "unbound immediate") {
            gaps.missing_classes.insert(claim.class_name().into());
        }
    }
    let mut written = Vec::new();
    for claim in claims() {
        if !shown.contains(claim.key()) {
            gaps.fill_for_written_claim(cluster, claim.key());
            written.push(claim.key().clone());
        } else if claim.phase() == "Bound" {
            gaps.bind(cluster, claim.0);
        } else if claim.phase() == "Pending" && claim.volume_name().is_empty() && !claim.class_name().is_empty() {
            gaps.assume_class(cluster, &claim.0.tree);
        }
    }
    for pod in cluster.pods().filter(|pod| pod.spec.volumes.has_claims()).cloned().collect::<Vec<_>>() {
        gaps.fill_for_pod(cluster, &pod);
    }
    for owner in store.kinds().flat_map(|kind| store.all(kind)) {
        gaps.fill_for_pods_of(cluster, &owner.tree);
    }
    written
}

/// Whether the real scheduler's message for a pod of the claim has these words.
fn is_said(cluster: &Cluster, claim: &NamespacedName, words: &str) -> bool {
    let mut pods = cluster.pods_by_claim.get(claim).into_iter().flat_map(|pods| pods.values());
    pods.any(|pod| condition(&pod.tree, "PodScheduled")["message"].str().contains(words))
}

impl Gaps<'_> {
    fn fill_for_pod(&self, cluster: &mut Cluster, pod: &Pod) {
        // A waiting pod's ephemeral volumes are left to their controller.
        for (claim, is_ephemeral) in pod.claims().filter(|(_, is_ephemeral)| !is_ephemeral || pod.node.is_some()) {
            self.assume_claim(cluster, &claim, is_ephemeral.then(|| list![pod.reference()]));
        }
        if pod.node.is_none() {
            self.fill_for_pods_of(cluster, &pod.tree);
        }
    }

    /// For a pod, or for the pods that an object will make.
    fn fill_for_pods_of(&self, cluster: &mut Cluster, tree: &Json) {
        let own = NamespacedName::of(tree);
        for spec in SPEC_PATHS.map(|path| tree.at(path)) {
            for name in PodVolumes::of(spec).named_claims() {
                self.assume_claim(cluster, &own.beside(name), None);
            }
            for template in spec["volumes"].items().iter().filter_map(|it| it["ephemeral"].get("volumeClaimTemplate")) {
                self.assume_class(cluster, template);
            }
        }
        for template in tree.at("spec.volumeClaimTemplates").items() {
            self.assume_class(cluster, template);
        }
    }

    fn fill_for_written_claim(&self, cluster: &mut Cluster, key: &NamespacedName) {
        let store = cluster.store.clone();
        let Some(claim) = Claim::find(&store, key).filter(|claim| !claim.is_bound()) else { return };
        let has_volume = match claim.volume_name() {
            "" => Volume::suited_to(&store, claim).next().is_some(),
            _ => claim.volume(&store).is_some(),
        };
        // Its volume exists if a pod runs with it. Otherwise it may, unless one is made for it.
        let is_running = cluster.pods_using(key).iter().any(|pod| pod.is_ready());
        let is_static = !claim.volume_name().is_empty() || *class_of(&claim.0.tree) == "".into();
        if has_volume {
            if is_running {
                binder::sync_claim(cluster, key);
            }
        } else if is_running || is_static {
            self.bind(cluster, claim.0);
        } else {
            self.assume_class(cluster, &claim.0.tree);
        }
    }

    fn assume_claim(&self, cluster: &mut Cluster, key: &NamespacedName, owners: Option<Json>) {
        let is_written = self.written_claims.is_some_and(|claims| claims.contains(key));
        if is_written
            || Claim::find(&cluster.store, key).is_some()
            || is_said(cluster, key, &format!("{:?} not found", key.name))
        {
            return;
        }
        let volume = self.volumes_by_claim.get(key).and_then(|name| Volume::find(&cluster.store, name));
        let uid = volume.and_then(|volume| volume.spec().at("claimRef.uid").some_text());
        let tree = object! { "metadata" => object! { "ownerReferences" => owners }, "spec" => smallest_claim() };
        let claim = put_stand_in(cluster, Kind::PersistentVolumeClaim, key, uid, tree);
        self.bind(cluster, &claim);
    }

    /// For a claim or a template of one. A class of which the input has volumes needs no object.
    fn assume_class(&self, cluster: &mut Cluster, claim: &Json) {
        let store = &cluster.store;
        let named = class_of(claim);
        let is_known = match named {
            Json::Null => Class::default_in(store).is_some(),
            _ if named.str().is_empty() || Class::find(store, named.str()).is_some() => true,
            _ => Volume::all(store).any(|it| it.class_name() == named.str() && it.phase() == "Available"),
        };
        if is_known || self.missing_classes.contains(named.str()) {
            return;
        }
        let key = NamespacedName::global(named.some_text().as_deref().unwrap_or(UNKNOWN_CLASS));
        let mut class = object! { "provisioner" => UNKNOWN_DRIVER, "volumeBindingMode" => "WaitForFirstConsumer" };
        if named.is_null() {
            annotate(&mut class, IS_DEFAULT_CLASS, "true");
        }
        put_stand_in(cluster, Kind::StorageClass, &key, None, class);
    }

    /// Makes a claim that is known to be bound look so to the scheduler, with a stand-in if its volume is missing.
    fn bind(&self, cluster: &mut Cluster, claim: &Object) {
        let spec = &claim.tree["spec"];
        let named = spec["volumeName"].some_text().or_else(|| self.volumes_by_claim.get(&claim.meta.key).cloned());
        let name = named.unwrap_or_else(|| format!("pvc-{}", names::generate_uid(cluster)).into());
        let key = NamespacedName::global(&name);
        if cluster.store.get(&Kind::PersistentVolume, &key).is_none() {
            let fallback = smallest_claim();
            let given =
                |path: &str| Some(spec.at(path)).filter(|it| !it.is_null()).unwrap_or(fallback.at(path)).clone();
            let spec = object! {
                "accessModes" => given("accessModes"),
                "capacity" => object! { "storage" => given("resources.requests.storage") },
                "claimRef" => Claim(claim).reference(),
                "csi" => object! { "driver" => UNKNOWN_DRIVER, "volumeHandle" => &name },
                "storageClassName" => spec["storageClassName"].some_text(),
                "volumeMode" => &spec["volumeMode"],
            };
            put_stand_in(cluster, Kind::PersistentVolume, &key, None, object! { "spec" => spec });
        }
        // A claim from a table has no uid of its own, and a written volume no status.
        storage::edit_object(cluster, &Kind::PersistentVolume, &key, |_, tree| {
            if tree.at("spec.claimRef.uid").str() != &*claim.meta.uid {
                tree.set("spec.claimRef", Claim(claim).reference());
            }
            tree.set("status.phase", "Bound");
        });
        storage::edit_object(cluster, &claim.kind, &claim.meta.key, |_, tree| {
            tree.set("spec.volumeName", name);
            tree.set("status.phase", "Bound");
            annotate(tree, BIND_COMPLETED, "yes");
        });
    }
}

/// The spec of a claim of which nothing is known.
pub(super) fn smallest_claim() -> Json {
    let requests = object! { "storage" => "1Gi" };
    object! { "accessModes" => list!["ReadWriteOnce"], "resources" => object! { "requests" => requests } }
}
