//! Which version an answer about someone's objects follows, and why.

use super::KubernetesVersion;
use crate::{
    api::Json,
    text::{Message, msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VersionSource {
    Given,
    Nodes,
    Default,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VersionChoice {
    pub version: KubernetesVersion,
    pub source: VersionSource,
    /// The oldest and the newest that the nodes report, which may be out of range.
    reported: Option<(KubernetesVersion, KubernetesVersion)>,
}

impl VersionChoice {
    /// Unless one is given, the newest node decides: a kubelet is never newer than its control plane.
    pub fn new<'a>(given: Option<KubernetesVersion>, nodes: impl Iterator<Item = &'a Json>) -> VersionChoice {
        let reported = nodes
            .filter_map(|node| KubernetesVersion::of_any_release(node.at("status.nodeInfo.kubeletVersion").str()))
            .map(|version| (version, version))
            .reduce(|(oldest, newest), (version, _)| (oldest.min(version), newest.max(version)));
        let (version, source) = match (given, reported) {
            (Some(version), _) => (version, VersionSource::Given),
            (None, Some((_, newest))) => (newest.nearest(), VersionSource::Nodes),
            (None, None) => (KubernetesVersion::DEFAULT, VersionSource::Default),
        };
        VersionChoice { version, source, reported }
    }

    /// Which version was taken and why, and whether it was run.
    pub fn message(&self) -> Message {
        let version = self.version.to_string();
        let taken = match (self.source, self.reported) {
            (VersionSource::Given, Some((_, newest))) if newest.minor != self.version.minor => {
                msg!("version-given-against-nodes", version, newest = newest.to_string())
            }
            (VersionSource::Given, _) => msg!("version-given", version),
            (_, None) => msg!("version-default", version),
            (_, Some((_, newest))) if newest != self.version => {
                msg!("version-nearest", version, newest = newest.to_string())
            }
            (_, Some((oldest, _))) if oldest != self.version => {
                msg!("version-newest-node", version, oldest = oldest.to_string())
            }
            _ => msg!("version-of-nodes", version),
        };
        taken.then(self.version.caveat().unwrap_or_default())
    }
}

impl VersionSource {
    pub fn name(self) -> &'static str {
        match self {
            VersionSource::Given => "given",
            VersionSource::Nodes => "nodes",
            VersionSource::Default => "default",
        }
    }
}
