//! A pod goes where its volumes can be reached. A claim that waits for its first pod gets its volume on the way.

use crate::{
    api::{
        Feature, Kind, NamespacedName, Node, Object, Pod, Quantity, Selector, Store, Text,
        volume::{BOUND_BY_CONTROLLER, Claim, Class, NO_PROVISIONER, Reach, SELECTED_NODE, Volume, annotate},
    },
    scheduler::{
        Change, Cycle, Handle, Refusal, VolumeConflict, VolumeProblem,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, Plugin, PreBind, PreFilter},
    },
};

pub const PLUGIN: Plugin = Plugin {
    applies_to: |pod| pod.spec.volumes.has_claims(),
    pre_filter,
    filter: Some(filter),
    pre_bind,
    events_to_register: &[
        Resource::Node,
        Resource::Object("PersistentVolume"),
        Resource::Object("PersistentVolumeClaim"),
        Resource::Object("StorageClass"),
        Resource::Object("CSIDriver"),
        Resource::Object("CSINode"),
        Resource::Object("CSIStorageCapacity"),
    ],
    queueing_hint,
    ..Plugin::named("VolumeBinding")
};

fn claims_of<'a>(store: &'a Store, pod: &Pod) -> impl Iterator<Item = Claim<'a>> {
    pod.claims().filter_map(|(key, _)| Claim::find(store, &key))
}

fn pre_filter(Cycle { pod, store, kubernetes, .. }: &Cycle) -> PreFilter {
    let unusable = |(key, is_ephemeral): (NamespacedName, bool)| {
        let problem = match Claim::find(store, &key) {
            None if is_ephemeral => VolumeProblem::ClaimAwaited,
            None => VolumeProblem::ClaimMissing,
            Some(claim) if claim.phase() == "Lost" => VolumeProblem::ClaimLost(claim.volume_name().into()),
            Some(claim) if claim.0.meta.deletion.is_some() => VolumeProblem::ClaimTerminating,
            Some(claim) if is_ephemeral && !claim.0.meta.is_owned_by(&pod.meta) => {
                VolumeProblem::ClaimForeign(pod.key().clone())
            }
            Some(_) => return None,
        };
        Some(problem.of(&key.name))
    };
    let unbound = || {
        let claim = claims_of(store, pod).find(|claim| !claim.is_bound() && !claim.waits_for_consumer(store))?;
        Some(VolumeProblem::ClaimUnbound.of(claim.name()))
    };
    match pod.claims().find_map(unusable).or_else(unbound) {
        Some(conflict) => conflict.outright(*kubernetes),
        None if kubernetes.has(Feature::VOLUME_NAMES_ITS_NODES) => named_nodes(store, pod),
        None => PreFilter::AnyNode,
    }
}

/// The hostnames that all the pod's volumes have in common, taken for the names of nodes.
fn named_nodes(store: &Store, pod: &Pod) -> PreFilter {
    let volumes: Option<Vec<Volume>> =
        claims_of(store, pod).filter(|it| it.is_bound()).map(|it| it.volume(store)).collect();
    let lists =
        volumes.into_iter().flatten().map(|volume| volume.reach().hostnames()).filter(|names| !names.is_empty());
    match lists.reduce(|a, b| a.into_iter().filter(|name| b.contains(name)).collect()) {
        None => PreFilter::AnyNode,
        Some(names) if names.is_empty() => PreFilter::Refused {
            message: "node(s) didn't satisfy plugin VolumeBinding".into(),
            refusal: Refusal::NotNamed,
        },
        Some(names) => PreFilter::OnlyNodes(names),
    }
}

/// A claim that waits for its first pod.
struct DelayedClaim<'a> {
    claim: Claim<'a>,
    class: Class<'a>,
    /// The volumes that suit it, smallest first. One that is reserved for it is the only one.
    volumes: Vec<(Volume<'a>, Reach)>,
    /// If its driver tracks capacity: the nodes of each pool that is large enough.
    pools: Option<Vec<Selector>>,
}

impl<'a> DelayedClaim<'a> {
    /// Smallest first, which is the order in which they choose.
    fn all_of(store: &'a Store, pod: &Pod) -> Vec<DelayedClaim<'a>> {
        let delayed = claims_of(store, pod).filter(|claim| claim.waits_for_consumer(store));
        let mut all: Vec<_> = delayed.filter_map(|claim| Some(Self::new(store, claim, claim.class(store)?))).collect();
        all.sort_by_key(|delayed| delayed.claim.size().units());
        all
    }

    fn new(store: &'a Store, claim: Claim<'a>, class: Class<'a>) -> DelayedClaim<'a> {
        let mut volumes = Vec::from_iter(Volume::suited_to(store, claim).filter(|it| it.class_name() == class.name()));
        volumes.sort_by_cached_key(|volume| volume.size().units());
        if let Some(reserved) = volumes.iter().find(|volume| volume.is_reserved_for(claim)) {
            volumes = vec![*reserved];
        }
        let driver = store.get(&Kind::CsiDriver, &NamespacedName::global(class.provisioner()));
        let is_large_enough = |pool: &Object| {
            let most = pool.tree.get("maximumVolumeSize").unwrap_or(&pool.tree["capacity"]);
            pool.tree["storageClassName"].str() == class.name() && !claim.size().exceeds(Quantity::of(most))
        };
        let pools = driver.filter(|driver| driver.tree.at("spec.storageCapacity").is_true()).map(|_| {
            let pools = store.all(&Kind::CsiStorageCapacity).filter(|pool| is_large_enough(pool));
            pools.filter_map(|pool| Selector::of(&pool.tree["nodeTopology"])).collect()
        });
        DelayedClaim { claim, class, volumes: volumes.into_iter().map(|it| (it, it.reach())).collect(), pools }
    }

    /// Why no new volume can be made for it on this node.
    fn provisioning_problem(&self, node: &Node) -> Option<VolumeProblem> {
        if self.class.provisioner() == NO_PROVISIONER || !self.class.allows(node) {
            return Some(VolumeProblem::NoVolume);
        }
        let has_room = self.pools.as_ref().is_none_or(|pools| pools.iter().any(|it| it.matches(&node.meta.labels)));
        (!has_room).then_some(VolumeProblem::NoCapacity)
    }
}

/// Each claim with the volume that it would get on this node, or `None` for a new one.
fn assign<'a>(
    claims: &[DelayedClaim<'a>],
    node: &Node,
) -> Result<Vec<(Claim<'a>, Option<Volume<'a>>)>, VolumeConflict> {
    if let Some(taken) = claims.iter().find(|it| it.claim.selected_node().is_some_and(|own| own != &**node.name())) {
        return Err(VolumeProblem::NoVolume.of(taken.claim.name()));
    }
    let mut assigned: Vec<(Claim, Option<Volume>)> = Vec::new();
    for delayed in claims {
        let is_taken =
            |volume: Volume| assigned.iter().any(|(_, own)| own.is_some_and(|own| own.name() == volume.name()));
        let is_usable = |(volume, reach): &&(Volume, Reach)| {
            delayed.claim.selected_node().is_none() && !is_taken(*volume) && reach.unmet_affinity(node).is_none()
        };
        let volume = delayed.volumes.iter().find(is_usable).map(|(volume, _)| *volume);
        if volume.is_none()
            && let Some(problem) = delayed.provisioning_problem(node)
        {
            return Err(problem.of(delayed.claim.name()));
        }
        assigned.push((delayed.claim, volume));
    }
    Ok(assigned)
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let store = cycle.store;
    let bound = claims_of(store, cycle.pod).filter(|claim| claim.is_bound() && claim.phase() != "Lost");
    let bound: Vec<_> = bound.map(|claim| (claim, claim.volume(store).map(Volume::reach))).collect();
    let delayed = DelayedClaim::all_of(store, cycle.pod);
    Some(Box::new(move |candidate: &CandidateNode| {
        let node = candidate.node();
        let out_of_reach = bound.iter().find_map(|(claim, reach)| {
            let problem = match reach {
                Some(reach) => VolumeProblem::NodeAffinity(reach.unmet_affinity(node)?.clone()),
                None => VolumeProblem::VolumeMissingAtNode(claim.volume_name().into()),
            };
            Some(problem.of(claim.name()))
        });
        let conflicts: Vec<_> = out_of_reach.into_iter().chain(assign(&delayed, node).err()).collect();
        (!conflicts.is_empty()).then_some(Refusal::Volumes(conflicts))
    }))
}

/// Reserves a volume for each waiting claim, or tells the provisioner for which node to make one.
fn pre_bind(handle: &mut dyn Handle, pod: &Pod, node: &Text) -> Result<PreBind, String> {
    if !pod.spec.volumes.has_claims() {
        return Ok(PreBind::Ready);
    }
    let store = handle.store().clone();
    let chosen = handle.node(node).ok_or_else(|| format!("binding volumes: node {node:?} not found"))?;
    let assigned = assign(&DelayedClaim::all_of(&store, pod), chosen);
    let assigned = assigned.map_err(|conflict| format!("binding volumes: no volume for claim {:?}", conflict.name))?;
    for (claim, volume) in &assigned {
        let object = volume.map_or(claim.0, |volume| volume.0);
        let mut tree = object.tree.clone();
        match volume {
            Some(volume) if volume.is_reserved_for(*claim) => {}
            Some(_) => {
                tree.set("spec.claimRef", claim.reference());
                annotate(&mut tree, BOUND_BY_CONTROLLER, "yes");
            }
            None => annotate(&mut tree, SELECTED_NODE, node),
        }
        if tree != object.tree {
            handle.put(&object.kind, tree);
        }
    }
    for (claim, _) in &assigned {
        handle.await_binding(claim.key());
    }
    Ok(if claims_of(handle.store(), pod).all(Claim::is_bound) { PreBind::Ready } else { PreBind::Waiting })
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    // A volume that belongs to another pod's claim is of no use to this one.
    if let Change::Object(_, Some(new)) = change
        && new.kind == Kind::PersistentVolume
        && let Some(claim) = Volume(new).claim_key()
    {
        return pod.claims().any(|(own, _)| own == claim);
    }
    change.touches_taints() || change.touches_node_labels() || change.touches_storage_of(pod)
}
