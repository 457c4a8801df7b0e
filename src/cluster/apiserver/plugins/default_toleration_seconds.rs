//! DefaultTolerationSeconds: lets a pod stay five minutes on a node that is not ready or unreachable.

use super::Plugin;
use crate::{
    api::{Json, defaults},
    cluster::Cluster,
};

pub const PLUGIN: Plugin =
    Plugin { mutate: Some(mutate), mutates_updates: true, ..Plugin::named("DefaultTolerationSeconds") };

fn mutate(_: &Cluster, pod: &mut Json) -> Result<(), String> {
    defaults::add_default_tolerations(pod.slot("spec"));
    Ok(())
}
