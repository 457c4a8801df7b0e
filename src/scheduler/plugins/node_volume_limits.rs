//! A node takes no more volumes of a CSI driver than its CSINode allows.

use std::collections::BTreeSet;

use crate::{
    api::{
        Feature, Json, Kind, NamespacedName, Pod, Store, Text,
        volume::{Claim, Volume},
    },
    scheduler::{
        Change, Cycle, VolumeProblem,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin {
    applies_to: |pod| pod.spec.volumes.has_claims(),
    filter: Some(filter),
    events_to_register: &[
        Resource::Node,
        Resource::PlacedPod,
        Resource::Object("CSINode"),
        Resource::Object("PersistentVolumeClaim"),
        Resource::Object("VolumeAttachment"),
    ],
    queueing_hint,
    ..Plugin::named("NodeVolumeLimits")
};

/// Sources from before CSI: the field, the field of its id, and the driver that attaches such a disk now.
const MIGRATED: [(&str, &str, &str); 4] = [
    ("awsElasticBlockStore", "volumeID", "ebs.csi.aws.com"),
    ("azureDisk", "diskURI", "disk.csi.azure.com"),
    ("cinder", "volumeID", "cinder.csi.openstack.org"),
    ("gcePersistentDisk", "pdName", "pd.csi.storage.gke.io"),
];

/// A driver, and what tells one of its volumes from the others.
type Attachment<'a> = (&'a str, Text);

fn of_volume(volume: Volume<'_>) -> Option<Attachment<'_>> {
    // A redacted volume has lost its handle.
    let id = |handle: &Json| handle.some_text().unwrap_or_else(|| volume.name().clone());
    if let Some(csi) = volume.spec().get("csi") {
        return Some((csi["driver"].str(), id(&csi["volumeHandle"])));
    }
    MIGRATED.iter().find_map(|(source, field, driver)| Some((*driver, id(&volume.spec().get(source)?[field]))))
}

/// A claim without a volume counts for the driver that will make one.
fn of_pod<'a>(store: &'a Store, pod: &Pod) -> impl Iterator<Item = Attachment<'a>> {
    pod.claims().filter_map(move |(key, _)| {
        let claim = Claim::find(store, &key)?;
        match claim.volume(store) {
            Some(volume) => of_volume(volume),
            None => Some((claim.class(store)?.driver()?, key.to_string().into())),
        }
    })
}

/// What VolumeAttachments say is attached, by node. A volume stays attached for a while after its pod has gone.
fn recorded_attachments(store: &Store) -> Vec<(&str, Attachment<'_>)> {
    let specs = store.all(&Kind::VolumeAttachment).map(|attachment| &attachment.tree["spec"]);
    let mut attachments = Vec::from_iter(specs.filter_map(|spec| {
        let volume = Volume::find(store, spec.at("source.persistentVolumeName").str())?;
        Some((spec["nodeName"].str(), of_volume(volume)?))
    }));
    attachments.sort();
    attachments
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let store = cycle.store;
    store.all(&Kind::CsiNode).next()?;
    let wanted: BTreeSet<Attachment> = of_pod(store, cycle.pod).collect();
    wanted.first()?;
    let recorded =
        if cycle.kubernetes.has(Feature::ATTACHMENTS_COUNT) { recorded_attachments(store) } else { Vec::new() };
    Some(Box::new(move |candidate: &CandidateNode| {
        let node = &**candidate.node().name();
        let drivers = store.get(&Kind::CsiNode, &NamespacedName::global(node))?.tree.at("spec.drivers").items();
        let mut attached: BTreeSet<Attachment> = candidate.pods().flat_map(|pod| of_pod(store, pod)).collect();
        let new: Vec<&str> = wanted.difference(&attached).map(|(driver, _)| *driver).collect();
        let own = recorded[recorded.partition_point(|(other, _)| *other < node)..].iter();
        attached.extend(own.take_while(|(other, _)| *other == node).map(|(_, attachment)| attachment.clone()));
        drivers.iter().find_map(|driver| {
            let name = driver["name"].str();
            let limit = driver.at("allocatable.count").int()?;
            let added = new.iter().filter(|own| **own == name).count();
            let total = added + attached.iter().filter(|(own, _)| *own == name).count();
            (added > 0 && total as i64 > limit)
                .then(|| VolumeProblem::AttachLimit(limit).of(&name.into()).into_refusal())
        })
    }))
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    let is_detached = matches!(change, Change::Object(Some(gone), None) if gone.kind == Kind::VolumeAttachment);
    is_detached
        || change.touches_taints()
        || change.touches_storage_of(pod)
        || change.departed_pod().is_some_and(|gone| gone.spec.volumes.has_claims())
}
