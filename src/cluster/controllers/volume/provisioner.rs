//! The stand-in for every CSI driver's provisioner. It makes a volume at once, in one zone.

use crate::{
    api::{
        Json, Kind, NamespacedName, Object, STAND_IN, ZONE, list, object,
        volume::{Claim, Class, PROVISIONED_BY},
    },
    cluster::{Cluster, apiserver::admission},
};

/// The selected node's zone. With no such node, the first that the class allows, or else the nodes' first by name.
fn choose_zone<'a>(cluster: &'a Cluster, claim: Claim, class: Class<'a>) -> Option<&'a str> {
    if let Some(node) = claim.selected_node() {
        return cluster.node(node)?.label(ZONE);
    }
    let rules = class.0.tree["allowedTopologies"].items().iter().flat_map(|term| term["matchLabelExpressions"].items());
    let allowed = rules.filter(|rule| rule["key"].str() == ZONE).flat_map(|rule| rule["values"].items()).next();
    allowed
        .map(Json::str)
        .or_else(|| cluster.nodes().filter_map(|node| node.label(ZONE)).filter(|it| !it.is_empty()).min())
}

/// Makes the claim's volume, which is reserved for it.
pub fn provision(cluster: &mut Cluster, claim: Claim, class: Class, driver: &str) -> Option<Object> {
    if claim.0.meta.deletion.is_some() {
        return None;
    }
    // Nothing is known of where the volumes of a stand-in class would be.
    let is_stand_in = class.0.is_stand_in();
    let affinity = choose_zone(cluster, claim, class).filter(|_| !is_stand_in).map(|zone| {
        let in_zone = object! { "key" => ZONE, "operator" => "In", "values" => list![zone] };
        object! { "required" => object! { "nodeSelectorTerms" => list![object! { "matchExpressions" => list![in_zone] }] } }
    });
    let name = format!("pvc-{}", claim.0.meta.uid);
    let mut reference = claim.reference();
    reference.remove("resourceVersion");
    let annotations = object! { PROVISIONED_BY => driver, STAND_IN => is_stand_in.then_some("true") };
    let spec = object! {
        "accessModes" => &claim.spec()["accessModes"],
        "capacity" => object! { "storage" => claim.spec().at("resources.requests.storage") },
        "claimRef" => reference,
        "csi" => object! { "driver" => driver, "volumeHandle" => &*name },
        "nodeAffinity" => affinity,
        "persistentVolumeReclaimPolicy" => &class.0.tree["reclaimPolicy"],
        "storageClassName" => class.name(),
        "volumeMode" => &claim.spec()["volumeMode"],
    };
    let kind = Kind::PersistentVolume;
    let metadata = object! { "name" => &*name, "annotations" => annotations };
    let tree = object! { "apiVersion" => "v1", "kind" => kind.name(), "metadata" => metadata, "spec" => spec };
    let tree = admission::admit(cluster, &kind, tree).ok()?;
    admission::put(cluster, &kind, tree);
    cluster.store.get(&kind, &NamespacedName::global(&name)).map(|volume| Object::clone(volume))
}
