//! Manifests, applied to the cluster that is there.

use super::Import;
use crate::{
    api::{ApiError, Kind, Meta, NamespacedName, object},
    cluster::{Action, Cluster},
    kubectl::as_applied,
    paste::Found,
    task,
};

/// What a cluster writes into an object, and a manifest leaves out.
const SERVER_METADATA: [&str; 7] = [
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "ownerReferences",
];

impl<'a> Import<'a> {
    /// As `kubectl apply` would, but what others need goes first and namespaces are made.
    pub(super) async fn apply(
        &mut self,
        mut objects: Vec<&'a Found>,
        mut cluster: Cluster,
    ) -> Result<Cluster, ApiError> {
        cluster.begin_command();
        objects.sort_by_key(|found| !matches!(found.kind, Kind::Namespace | Kind::PriorityClass | Kind::Node));
        for found in objects {
            let owner = Meta::of(&found.tree).owner.filter(|owner| owner.kind == Some(Kind::Deployment));
            let is_owner =
                |it: &Found| it.kind == Kind::Deployment && owner.as_ref().is_some_and(|own| own.name == it.key().name);
            if owner.is_some() && self.paste.objects.iter().any(is_owner) {
                self.refuse(found, "its Deployment makes its own");
                continue;
            }
            match self.apply_one(found, &mut cluster) {
                Ok(()) => self.taken.push(found),
                Err(limit @ ApiError::Simulator(_)) => return Err(limit),
                Err(error) => self.refuse_for(found, &error),
            }
            cluster.react().await?;
            task::yield_now().await;
        }
        cluster.settling().await.map(|()| cluster)
    }

    fn apply_one(&mut self, found: &Found, cluster: &mut Cluster) -> Result<(), ApiError> {
        let (kind, key, mut tree) = (found.kind.clone(), found.key(), found.tree.clone());
        SERVER_METADATA.iter().for_each(|field| tree.slot("metadata").remove(field));
        tree.set("metadata.namespace", kind.is_namespaced().then_some(&key.namespace));
        if kind != Kind::Node {
            tree.remove("status");
        }
        if kind.is_namespaced() && cluster.get(&Kind::Namespace, &NamespacedName::global(&key.namespace)).is_none() {
            let mut namespace = object! { "apiVersion" => "v1", "kind" => "Namespace" };
            namespace.set("metadata.name", &key.namespace);
            cluster.apply(Action::Create(Kind::Namespace, namespace))?;
            self.summary.notes.push(format!("The namespace {} was made.", key.namespace));
        }
        let live = cluster.get(&kind, &key);
        let tree =
            as_applied(&kind, live.as_ref(), &tree).map_err(|why| ApiError::Conflict(kind.clone(), key.name, why))?;
        let action = if live.is_some() { Action::Update(kind, tree) } else { Action::Create(kind, tree) };
        self.summary.notes.extend(cluster.apply(action)?.warnings);
        Ok(())
    }
}
