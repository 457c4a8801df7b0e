//! What the scheduler reads of a pod's volumes.

use crate::api::{Json, NamespacedName, Pod, Text};

/// A disk that a pod names itself, without a claim.
#[derive(Debug)]
pub struct Disk {
    /// The field of its source, such as `iscsi`.
    source: &'static str,
    pub id: Text,
    /// For Ceph: the same image in two clusters is not the same disk.
    monitors: Json,
    /// Whether other pods that only read it may be on the same node.
    is_shareable: bool,
}

impl Disk {
    fn of(volume: &Json) -> Option<Disk> {
        let ids =
            [("gcePersistentDisk", "pdName"), ("awsElasticBlockStore", "volumeID"), ("iscsi", "iqn"), ("rbd", "image")];
        let (source, id) = ids.into_iter().find(|(source, id)| volume[source][id].some_text().is_some())?;
        let fields = &volume[source];
        let id = match source {
            "rbd" => format!("{}/{}", fields.get("pool").map_or("rbd", Json::str), fields[id].str()).into(),
            _ => fields[id].text(),
        };
        let is_shareable = fields["readOnly"].is_true() && source != "awsElasticBlockStore";
        Some(Disk { source, id, monitors: fields["monitors"].clone(), is_shareable })
    }

    pub fn clashes_with(&self, other: &Disk) -> bool {
        let share_a_monitor = || self.monitors.items().iter().any(|own| other.monitors.items().contains(own));
        (self.source, &self.id) == (other.source, &other.id)
            && (self.source != "rbd" || share_a_monitor())
            && !(self.is_shareable && other.is_shareable)
    }
}

#[derive(Debug)]
pub struct PodVolumes {
    /// In the spec's order: a claim's name, or with `true` the name of an ephemeral volume.
    claims: Vec<(Text, bool)>,
    pub disks: Vec<Disk>,
}

impl PodVolumes {
    pub fn of(spec: &Json) -> PodVolumes {
        let claim = |volume: &Json| match volume.get("ephemeral") {
            Some(_) => Some((volume["name"].text(), true)),
            None => Some((volume.at("persistentVolumeClaim.claimName").some_text()?, false)),
        };
        let volumes = spec["volumes"].items();
        PodVolumes {
            claims: volumes.iter().filter_map(claim).collect(),
            disks: volumes.iter().filter_map(Disk::of).collect(),
        }
    }

    pub fn has_claims(&self) -> bool {
        !self.claims.is_empty()
    }

    pub fn has_ephemeral(&self) -> bool {
        self.claims.iter().any(|(_, is_ephemeral)| *is_ephemeral)
    }

    /// The claims that the spec names, which leaves out those of ephemeral volumes.
    pub fn named_claims(&self) -> impl Iterator<Item = &Text> {
        self.claims.iter().filter(|(_, is_ephemeral)| !is_ephemeral).map(|(name, _)| name)
    }
}

pub fn ephemeral_claim_name(pod: &str, volume: &str) -> Text {
    format!("{pod}-{volume}").into()
}

impl Pod {
    /// Each of its claims, and whether that is an ephemeral volume's.
    pub fn claims(&self) -> impl Iterator<Item = (NamespacedName, bool)> {
        self.spec.volumes.claims.iter().map(|(name, is_ephemeral)| {
            let name = if *is_ephemeral { ephemeral_claim_name(self.name(), name) } else { name.clone() };
            (self.key().beside(&name), *is_ephemeral)
        })
    }
}
