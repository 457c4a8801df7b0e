//! The Kubernetes versions that the engine can follow. What differs between them is in `features.rs` and nowhere else.

mod choice;
mod features;

use std::fmt;

pub use choice::{VersionChoice, VersionSource};
pub use features::Feature;
pub(super) use features::{FIELDS, VersionedField};

use serde::{Deserialize, Deserializer, de::Error};

use crate::text::{Message, msg};

/// A release of Kubernetes, such as 1.31.4. It is parsed from `1.31`, `v1.31` or `v1.31.4-eks-2d5f260`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KubernetesVersion {
    minor: u16,
    patch: u16,
}

const fn v1(minor: u16, patch: u16) -> KubernetesVersion {
    KubernetesVersion { minor, patch }
}

impl KubernetesVersion {
    /// For each minor version, the release that was recorded or whose source was read. Oldest first.
    pub const ALL: [KubernetesVersion; 8] =
        [v1(30, 3), v1(31, 4), v1(32, 3), v1(33, 4), v1(34, 3), v1(35, 6), v1(36, 3), v1(37, 0)];
    /// The newest that was recorded.
    pub const DEFAULT: KubernetesVersion = v1(34, 3);
    /// What a save or a lesson follows if it names no version. It stays when the default moves.
    pub(crate) const UNNAMED: KubernetesVersion = v1(34, 3);
    const OLDEST: KubernetesVersion = Self::ALL[0];
    const NEWEST: KubernetesVersion = Self::ALL[Self::ALL.len() - 1];

    /// Whether a real control plane of this minor version was run and compared. The others follow their source.
    pub fn is_recorded(self) -> bool {
        self.minor <= Self::DEFAULT.minor
    }

    /// Such as `1.31`.
    pub(crate) fn minor_name(self) -> String {
        format!("1.{}", self.minor)
    }

    /// The shortest text that reads as this version.
    pub(crate) fn short_name(self) -> String {
        if Self::ALL.contains(&self) { self.minor_name() } else { self.to_string() }
    }

    /// Such as `v1.31.4`, as a kubelet reports it.
    pub(crate) fn tag(self) -> String {
        format!("v{self}")
    }

    pub(crate) fn read(text: &str) -> Result<KubernetesVersion, Message> {
        let [oldest, newest] = [Self::OLDEST, Self::NEWEST].map(Self::minor_name);
        match Self::of_any_release(text) {
            Some(version) if version.nearest() == version => Ok(version),
            Some(_) => Err(msg!("version-out-of-range", given = text.trim(), oldest, newest)),
            None => Err(msg!("version-unreadable", given = format!("{text:?}"), oldest, newest)),
        }
    }

    /// The warning for a version that was not run.
    pub(crate) fn caveat(self) -> Option<Message> {
        (!self.is_recorded()).then(|| msg!("version-not-run", version = self.minor_name()))
    }

    /// For a field that the API server drops without a word.
    pub(crate) fn gated_field_notice(self, path: &str) -> Message {
        msg!("version-gated-field", path, version = self.minor_name())
    }

    /// It may be out of range. A vendor's suffix, such as `-gke.1200` or `+k3s1`, is passed over.
    fn of_any_release(text: &str) -> Option<KubernetesVersion> {
        let text = text.trim();
        let numbers = text.strip_prefix(['v', 'V']).unwrap_or(text).split(['-', '+']).next()?;
        let numbers: Vec<u16> = numbers.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        match numbers[..] {
            [1, minor] => Some(Self::ALL.into_iter().find(|known| known.minor == minor).unwrap_or(v1(minor, 0))),
            [1, minor, patch] => Some(v1(minor, patch)),
            _ => None,
        }
    }

    fn nearest(self) -> KubernetesVersion {
        match self.minor {
            minor if minor < Self::OLDEST.minor => Self::OLDEST,
            minor if minor > Self::NEWEST.minor => Self::NEWEST,
            _ => self,
        }
    }
}

impl Default for KubernetesVersion {
    fn default() -> KubernetesVersion {
        KubernetesVersion::DEFAULT
    }
}

impl<'de> Deserialize<'de> for KubernetesVersion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<KubernetesVersion, D::Error> {
        KubernetesVersion::read(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl fmt::Display for KubernetesVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}.{}", self.minor, self.patch)
    }
}
