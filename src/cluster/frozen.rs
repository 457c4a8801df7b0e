//! A cluster loaded as it stands, in which no controller runs: for judging one scheduling attempt.

use super::{
    AdmissionPlugins, Cluster, Kubelet,
    apiserver::{admission, plugins},
    from_dump,
};
use crate::api::{ApiError, Json, Kind, KubernetesVersion, Order, Pod, defaults, validate};

impl Cluster {
    /// Objects get the API server's defaults and keep their names, uids, owners, nodes and status.
    /// An error comes with the index of the object at fault.
    pub fn frozen(
        objects: &[(Kind, Json)],
        kubernetes: KubernetesVersion,
        plugins: AdmissionPlugins,
    ) -> Result<Cluster, (usize, ApiError)> {
        let mut cluster = Cluster::new(Kubelet::Instant, 0).with_kubernetes(kubernetes).with_admission(plugins);
        let mut in_order: Vec<_> = objects.iter().enumerate().filter(|(_, (kind, _))| *kind != Kind::Event).collect();
        // A quota's status has counted the pods already, so it comes after them.
        in_order.sort_by_key(|(_, (kind, _))| (*kind == Kind::ResourceQuota, *kind == Kind::Pod));
        for (index, (kind, tree)) in in_order {
            load(&mut cluster, kind, tree).map_err(|error| (index, error))?;
        }
        // A dump that lists no volume at all was made without them. Anywhere else, what is not there is missing.
        let is_dump =
            objects.iter().any(|(kind, tree)| *kind == Kind::Pod && !tree.at("metadata.resourceVersion").is_null());
        if is_dump && cluster.store.count(&Kind::PersistentVolume) == 0 {
            from_dump::fill_storage_gaps(&mut cluster, objects);
        }
        Ok(cluster)
    }

    pub fn replace_frozen_pod(&mut self, tree: Json) -> Pod {
        Pod::new(admission::put(self, &Kind::Pod, tree), Order::default())
    }
}

fn load(cluster: &mut Cluster, kind: &Kind, tree: &Json) -> Result<(), ApiError> {
    // What an API server has stored has been through admission and validation already.
    let is_stored = !tree.at("metadata.resourceVersion").is_null();
    let mut tree =
        if is_stored { admission::decode_stored(kind, tree) } else { admission::decode(cluster, kind, tree) }?;
    defaults::fill(kind, &mut tree);
    if !is_stored {
        if *kind == Kind::Pod {
            plugins::mutate_with_what_is_known(cluster, &mut tree)?;
            admission::prepare_pod(cluster, &mut tree);
        }
        if matches!(kind, Kind::Pod | Kind::Node) {
            validate::object(cluster.kubernetes, kind, &tree, None)?;
        }
    }
    admission::check_limits(cluster, kind, &tree)?;
    admission::put_from_dump(cluster, kind, tree);
    Ok(())
}
