//! The typed view of a StorageClass.

use std::cmp::Reverse;

use crate::api::{Json, Kind, NamespacedName, Node, Object, Store};

pub const IS_DEFAULT_CLASS: &str = "storageclass.kubernetes.io/is-default-class";
pub const NO_PROVISIONER: &str = "kubernetes.io/no-provisioner";

/// The provisioners that were once part of Kubernetes, and the CSI drivers that serve their classes now.
const MIGRATED: [(&str, &str); 7] = [
    ("kubernetes.io/aws-ebs", "ebs.csi.aws.com"),
    ("kubernetes.io/azure-disk", "disk.csi.azure.com"),
    ("kubernetes.io/azure-file", "file.csi.azure.com"),
    ("kubernetes.io/cinder", "cinder.csi.openstack.org"),
    ("kubernetes.io/gce-pd", "pd.csi.storage.gke.io"),
    ("kubernetes.io/portworx-volume", "pxd.portworx.com"),
    ("kubernetes.io/vsphere-volume", "csi.vsphere.vmware.com"),
];

#[derive(Clone, Copy)]
pub struct Class<'a>(pub &'a Object);

impl<'a> Class<'a> {
    pub fn find(store: &'a Store, name: &str) -> Option<Class<'a>> {
        store.get(&Kind::StorageClass, &NamespacedName::global(name)).map(|object| Class(object))
    }

    /// Of several default classes the newest wins, and then the first by name.
    pub fn default_in(store: &'a Store) -> Option<Class<'a>> {
        let defaults = store.all(&Kind::StorageClass).filter(|class| Class::is_default(&class.tree));
        defaults.min_by_key(|class| (class.is_stand_in(), Reverse(class.meta.created))).map(|object| Class(object))
    }

    pub fn is_default(tree: &Json) -> bool {
        let keys = [IS_DEFAULT_CLASS, "storageclass.beta.kubernetes.io/is-default-class"];
        keys.iter().any(|key| tree.at("metadata.annotations")[key].str() == "true")
    }

    pub fn name(self) -> &'a str {
        &self.0.meta.key.name
    }

    pub fn provisioner(self) -> &'a str {
        self.0.tree["provisioner"].str()
    }

    /// The driver that makes its volumes, if any does.
    pub fn driver(self) -> Option<&'a str> {
        let named = self.provisioner();
        let migrated = MIGRATED.iter().find(|(old, _)| *old == named).map(|(_, driver)| *driver);
        migrated.or((!named.is_empty() && !named.starts_with("kubernetes.io/")).then_some(named))
    }

    pub fn waits_for_consumer(self) -> bool {
        self.0.tree["volumeBindingMode"].str() == "WaitForFirstConsumer"
    }

    /// Whether its `allowedTopologies` include the node.
    pub fn allows(self, node: &Node) -> bool {
        let holds = |rule: &Json| {
            node.label(rule["key"].str()).is_some_and(|own| rule["values"].items().iter().any(|it| it.str() == own))
        };
        let matches = |rules: &[Json]| !rules.is_empty() && rules.iter().all(holds);
        let terms = self.0.tree["allowedTopologies"].items();
        terms.is_empty() || terms.iter().any(|term| matches(term["matchLabelExpressions"].items()))
    }
}
