//! The public way to name a version of Kubernetes, and to learn which one an answer follows.

use std::str::FromStr;

use serde::Serialize;

use crate::{
    Error,
    api::{KubernetesVersion, VersionChoice},
};

impl FromStr for KubernetesVersion {
    type Err = Error;

    fn from_str(text: &str) -> Result<KubernetesVersion, Error> {
        KubernetesVersion::read(text).map_err(Error)
    }
}

/// The version of Kubernetes that an answer follows.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct VersionTaken {
    /// Such as `1.31.4`.
    pub version: String,
    /// `given`, `nodes` or `default`.
    pub source: &'static str,
    /// False for a version that follows its source code and was not run.
    pub recorded: bool,
    /// All of this in a sentence or two.
    pub message: String,
}

impl VersionTaken {
    pub(crate) fn of(choice: &VersionChoice) -> VersionTaken {
        VersionTaken {
            version: choice.version.to_string(),
            source: choice.source.name(),
            recorded: choice.version.is_recorded(),
            message: choice.message().to_string(),
        }
    }
}
