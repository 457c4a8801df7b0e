//! Classes, volumes and claims, and the pods' use of them. Like the other fixtures they are the same in every case.

use serde_json::{Value, json};

use crate::api::{name, namespace};
use crate::dice::Dice;
use crate::fixtures::NAMESPACES;
use crate::generate::Scene;
use crate::nodes::{HOSTNAME, ZONE};

const DRIVERS: [&str; 2] = ["disk.example.com", "pool.example.com"];
const ZONES: [&str; 3] = ["a", "b", "c"];
const SIZES: [&str; 4] = ["1Gi", "5Gi", "5368709121", "20Gi"];
const BOUND_CLAIMS: usize = 16;
const DELAYED_CLAIMS: usize = 14;
const FREE_VOLUMES: usize = 14;
/// Claims that keep a pod from every node. `absent` does not exist.
const BROKEN_CLAIMS: [&str; 6] = ["absent", "unbound", "half-bound", "lost", "bereft", "leaving"];
const MAX_NODES: usize = 12;

pub fn all() -> Vec<Value> {
    let dice = &mut Dice::new(0);
    let mut all = Vec::from(classes());
    all.push(object("CSIDriver", DRIVERS[1], json!({"spec": {"storageCapacity": true}})));
    for (zone, capacity) in [("a", "2Gi"), ("b", "10Gi")] {
        let fields =
            json!({"storageClassName": "pooled", "capacity": capacity, "nodeTopology": {"matchLabels": {ZONE: zone}}});
        all.push(in_namespace("default", object("CSIStorageCapacity", zone, fields)));
    }
    for node in (0..MAX_NODES).map(|index| format!("n{index}")) {
        let driver = json!({"name": DRIVERS[0], "nodeID": node, "allocatable": {"count": dice.pick(&[1, 1, 2, 3, 9])}});
        all.push(object("CSINode", &node, json!({"spec": {"drivers": [driver]}})));
    }
    all.extend((0..FREE_VOLUMES).map(|index| free_volume(dice, index)));
    for namespace in NAMESPACES {
        all.extend((0..BOUND_CLAIMS).flat_map(|index| bound_pair(dice, namespace, &format!("bound{index}"))));
        all.extend((0..DELAYED_CLAIMS).map(|index| delayed_claim(dice, namespace, index)));
        all.extend(broken_claims(namespace));
    }
    all
}

/// Gives some of the scene's pods volumes. It has its own dice, so that a seed's cluster is otherwise as without them.
pub fn add_volumes(seed: u64, scene: &mut Scene) {
    let dice = &mut Dice::new(!seed);
    if !dice.chance(45) {
        return;
    }
    // Limits and exclusive claims only bite when the pods share few claims.
    let favourites: Vec<String> = (0..4).map(|_| format!("bound{}", dice.number(0..=BOUND_CLAIMS - 1))).collect();
    let has_disks = dice.chance(20);
    let source = |dice: &mut Dice, is_waiting: bool| {
        let claim = match dice.number(0..=99) {
            0..30 if has_disks => return disk(dice),
            30..33 if is_waiting => dice.pick(&BROKEN_CLAIMS).into(),
            33..70 if is_waiting => format!("delayed{}", dice.number(0..=DELAYED_CLAIMS - 1)),
            _ => dice.pick(&favourites),
        };
        json!({"persistentVolumeClaim": {"claimName": claim}})
    };
    let pods = scene.placed.iter_mut().map(|pod| (pod, false)).chain([(&mut scene.waiting, true)]);
    for (pod, is_waiting) in pods {
        let count = dice.pick(if is_waiting { &[1, 1, 1, 2, 2, 3] } else { &[0, 0, 0, 1, 1, 2] });
        let mut volumes: Vec<Value> = Vec::new();
        for _ in 0..count {
            let volume = source(dice, is_waiting);
            if !volumes.contains(&volume) {
                volumes.push(volume);
            }
        }
        for (index, volume) in volumes.iter_mut().enumerate() {
            volume["name"] = json!(format!("v{index}"));
        }
        if !volumes.is_empty() {
            pod["spec"]["volumes"] = json!(volumes);
        }
    }
}

/// The fixtures that can bear on a case with these pods.
pub fn used_by(scene: &Scene) -> Vec<Value> {
    let is_used = |of: Option<&str>, claim: &Value| {
        let mut pods = scene.placed.iter().chain([&scene.waiting]).filter(|pod| namespace(pod) == of);
        let names_it = |volume: &Value| volume["persistentVolumeClaim"]["claimName"] == *claim;
        pods.any(|pod| pod["spec"]["volumes"].as_array().is_some_and(|volumes| volumes.iter().any(names_it)))
    };
    let bears = |fixture: &Value| match (fixture["kind"].as_str(), fixture["spec"].get("claimRef")) {
        (Some("PersistentVolumeClaim"), _) => is_used(namespace(fixture), &fixture["metadata"]["name"]),
        (Some("CSINode"), _) => scene.nodes.iter().any(|node| name(node) == name(fixture)),
        (_, Some(claim)) => is_used(claim["namespace"].as_str(), &claim["name"]),
        _ => true,
    };
    if scene.waiting["spec"].get("volumes").is_none() { Vec::new() } else { all().into_iter().filter(bears).collect() }
}

fn object(kind: &str, name: &str, mut fields: Value) -> Value {
    fields["apiVersion"] = json!(if kind.starts_with("Persistent") { "v1" } else { "storage.k8s.io/v1" });
    fields["kind"] = json!(kind);
    fields["metadata"]["name"] = json!(name);
    fields
}

fn in_namespace(namespace: &str, mut object: Value) -> Value {
    object["metadata"]["namespace"] = json!(namespace);
    object
}

fn classes() -> [Value; 5] {
    let class = |name: &str, provisioner: &str, mode: &str| {
        object("StorageClass", name, json!({"provisioner": provisioner, "volumeBindingMode": mode}))
    };
    let delayed = |name: &str, provisioner: &str| class(name, provisioner, "WaitForFirstConsumer");
    let mut narrow = delayed("narrow", DRIVERS[0]);
    narrow["allowedTopologies"] = json!([
        {"matchLabelExpressions": [{"key": ZONE, "values": ["a"]}]},
        {"matchLabelExpressions": [{"key": ZONE, "values": ["b", "c"]}, {"key": "disk", "values": ["ssd"]}]},
    ]);
    let local = delayed("local", "kubernetes.io/no-provisioner");
    [
        delayed("zonal", DRIVERS[0]),
        narrow,
        delayed("pooled", DRIVERS[1]),
        local,
        class("eager", DRIVERS[0], "Immediate"),
    ]
}

fn claim(namespace: &str, name: &str, class: &str, size: &str, mode: &str) -> Value {
    let spec = json!({"storageClassName": class, "accessModes": [mode], "resources": {"requests": {"storage": size}}});
    in_namespace(namespace, object("PersistentVolumeClaim", name, json!({"spec": spec})))
}

fn bind(mut claim: Value, volume: &str) -> Value {
    claim["spec"]["volumeName"] = json!(volume);
    claim["metadata"]["annotations"] = json!({"pv.kubernetes.io/bind-completed": "yes"});
    claim
}

fn volume(dice: &mut Dice, name: &str, class: &str, modes: &[&str]) -> Value {
    let spec = json!({"storageClassName": class, "accessModes": modes, "capacity": {"storage": dice.pick(&SIZES)}});
    let mut volume = object("PersistentVolume", name, json!({"spec": spec}));
    let among =
        |key: &str, values: Value| json!({"matchExpressions": [{"key": key, "operator": "In", "values": values}]});
    let hosts = among(HOSTNAME, dice.list(1..=2, |dice| json!(format!("n{}", dice.number(0..=4)))));
    let zones = among(ZONE, json!(dice.several(1..=2, &ZONES)));
    let terms = match dice.number(0..=9) {
        0 | 1 => {
            volume["spec"]["local"] = json!({"path": "/mnt"});
            volume["spec"]["nodeAffinity"] = json!({"required": {"nodeSelectorTerms": [hosts]}});
            return volume;
        }
        2 => Some(json!([hosts, zones])),
        3..=5 => Some(json!([zones])),
        6 | 7 => {
            let key = dice.pick(&[ZONE, "failure-domain.beta.kubernetes.io/zone"]);
            volume["metadata"]["labels"] = json!({key: dice.several(1..=2, &ZONES).join("__")});
            None
        }
        _ => None,
    };
    if let Some(terms) = terms {
        volume["spec"]["nodeAffinity"] = json!({"required": {"nodeSelectorTerms": terms}});
    }
    volume["spec"]["csi"] = json!({"driver": dice.pick(&[DRIVERS[0], DRIVERS[0], DRIVERS[1]]), "volumeHandle": name});
    volume
}

fn bound_pair(dice: &mut Dice, namespace: &str, name: &str) -> [Value; 2] {
    let mode = dice.pick(&["ReadWriteOnce", "ReadWriteOnce", "ReadWriteMany", "ReadWriteOncePod"]);
    let volume_name = format!("{namespace}-{name}");
    let mut volume = volume(dice, &volume_name, "eager", &[mode]);
    volume["spec"]["claimRef"] = json!({"namespace": namespace, "name": name});
    [volume, bind(claim(namespace, name, "eager", "1Gi", mode), &volume_name)]
}

fn free_volume(dice: &mut Dice, index: usize) -> Value {
    let modes = dice.pick(&[&["ReadWriteOnce"][..], &["ReadWriteOnce", "ReadWriteMany"]]);
    let class = dice.pick(&["local", "local", "local", "narrow", "pooled"]);
    let mut volume = volume(dice, &format!("free{index}"), class, modes);
    // Among volumes of one size the real scheduler's choice is arbitrary, and it can decide what a second claim gets.
    volume["spec"]["capacity"]["storage"] = json!(format!("{}Mi", 1024 + 1700 * index));
    volume["metadata"]["labels"]["tier"] = json!(dice.pick(&["gold", "tin"]));
    dice.maybe_set(10, &mut volume["spec"], "volumeMode", &["Block"]);
    volume["status"] = json!({"phase": if dice.chance(88) { "Available" } else { "Released" }});
    volume
}

fn delayed_claim(dice: &mut Dice, namespace: &str, index: usize) -> Value {
    let class = dice.pick(&["zonal", "narrow", "pooled", "local", "local"]);
    let mode = dice.pick(&["ReadWriteOnce", "ReadWriteOnce", "ReadWriteMany"]);
    let mut claim = claim(namespace, &format!("delayed{index}"), class, dice.pick(&SIZES), mode);
    dice.maybe_set(20, &mut claim["spec"], "selector", &[json!({"matchLabels": {"tier": "gold"}})]);
    dice.maybe_set(10, &mut claim["metadata"], "annotations", &[json!({"volume.kubernetes.io/selected-node": "n1"})]);
    claim
}

fn broken_claims(namespace: &str) -> [Value; 5] {
    let named = |name: &str, class: &str| claim(namespace, name, class, "1Gi", "ReadWriteOnce");
    let mut half_bound = named("half-bound", "zonal");
    half_bound["spec"]["volumeName"] = json!("gone");
    let mut lost = bind(named("lost", "eager"), "gone");
    lost["status"] = json!({"phase": "Lost"});
    let mut leaving = named("leaving", "zonal");
    leaving["metadata"]["deletionTimestamp"] = json!("2100-01-01T00:00:00Z");
    [named("unbound", "eager"), half_bound, lost, bind(named("bereft", "eager"), "gone"), leaving]
}

fn disk(dice: &mut Dice) -> Value {
    let iqn = dice.pick(&["iqn.2001-04.com.example:one", "iqn.2001-04.com.example:two"]);
    json!({"iscsi": {"targetPortal": "192.0.2.1:3260", "iqn": iqn, "lun": 0, "readOnly": dice.chance(50)}})
}
