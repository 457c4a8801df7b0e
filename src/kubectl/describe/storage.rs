//! The pages of claims, volumes, storage classes and CSINodes, and the sources of a volume.

use super::{Page, date, or_none};
use crate::{
    api::{
        Json, Labels, NamespacedName, timestamp,
        volume::{Class, class_of, source_of},
    },
    cluster::Cluster,
    kubectl::print::{
        age,
        storage::{access_modes, claim_of, claim_size_and_modes},
    },
};

/// A heading, its field, and what is shown if the field is not set.
type Detail = (&'static str, &'static str, &'static str);

const READ_ONLY: Detail = ("ReadOnly", "readOnly", "false");
const OPTIONAL: Detail = ("Optional", "optional", "false");

/// The common sources of a volume: the field, its description and its details.
const SOURCES: [(&str, &str, &[Detail]); 8] = [
    (
        "emptyDir",
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        &[("Medium", "medium", ""), ("SizeLimit", "sizeLimit", "<unset>")],
    ),
    ("hostPath", "HostPath (bare host directory volume)", &[("Path", "path", ""), ("HostPathType", "type", "")]),
    ("configMap", "ConfigMap (a volume populated by a ConfigMap)", &[("Name", "name", ""), OPTIONAL]),
    ("secret", "Secret (a volume populated by a Secret)", &[("SecretName", "secretName", ""), OPTIONAL]),
    (
        "persistentVolumeClaim",
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        &[("ClaimName", "claimName", ""), READ_ONLY],
    ),
    ("local", "LocalVolume (a persistent volume backed by local storage on a node)", &[("Path", "path", "")]),
    (
        "nfs",
        "NFS (an NFS mount that lasts the lifetime of a pod)",
        &[("Server", "server", ""), ("Path", "path", ""), READ_ONLY],
    ),
    (
        "csi",
        "CSI (a Container Storage Interface (CSI) volume source)",
        &[("Driver", "driver", ""), ("FSType", "fsType", ""), ("VolumeHandle", "volumeHandle", ""), READ_ONLY],
    ),
];

/// The lines under the name of a pod's volume, or under a PersistentVolume's `Source:`.
pub(super) fn source(page: &mut Page, name: &str, fields: &Json) {
    if let Some(template) = fields.get("volumeClaimTemplate") {
        page.field(
            4,
            "Type",
            "EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)",
        );
        page.field(4, "StorageClass", class_of(template).str());
        page.field(4, "Volume", template.at("spec.volumeName").str());
        page.labels(4, "Labels", template.at("metadata.labels"));
        page.annotations(4, template);
        return size_and_modes(page, 4, template);
    }
    let Some((_, description, details)) = SOURCES.iter().find(|row| row.0 == name) else {
        return page.field(4, "Type", name);
    };
    page.field(4, "Type", description);
    for (heading, field, unset) in *details {
        page.field(4, heading, fields.get(field).map_or(unset.to_string(), Json::plain));
    }
    if name == "csi" {
        page.labels(4, "VolumeAttributes", &fields["volumeAttributes"]);
    }
}

fn size_and_modes(page: &mut Page, indent: usize, claim: &Json) {
    let (size, modes) = claim_size_and_modes(claim);
    page.field(indent, "Capacity", size);
    page.field(indent, "Access Modes", modes);
    page.field(indent, "VolumeMode", claim["spec"].get("volumeMode").map_or("Filesystem", Json::str));
}

fn status(page: &mut Page, cluster: &Cluster, tree: &Json) {
    match timestamp::read(tree.at("metadata.deletionTimestamp")) {
        Some(since) => page.field(0, "Status", format!("Terminating (lasts {})", age(cluster.now() - since))),
        None => page.field(0, "Status", tree.at("status.phase").str()),
    }
}

fn joined(list: &Json, separator: &str) -> String {
    list.items().iter().map(Json::str).collect::<Vec<_>>().join(separator)
}

fn finalizers(page: &mut Page, tree: &Json) {
    page.field(0, "Finalizers", format!("[{}]", joined(tree.at("metadata.finalizers"), " ")));
}

fn inline_pairs(map: &Json) -> String {
    or_none(Labels::of(map).pairs().join(","))
}

/// `Term 0: KEY in [A, B]`, with each further requirement of the term on a line of its own.
fn terms(page: &mut Page, indent: usize, terms: &Json, field: &str) {
    let requirement = |rule: &Json| {
        let operator = rule.get("operator").map_or("in".into(), |operator| operator.str().to_lowercase());
        let values = rule.get("values").map(|values| format!(" [{}]", joined(values, ", ")));
        format!("{} {operator}{}", rule["key"].str(), values.unwrap_or_default())
    };
    for (index, term) in terms.items().iter().enumerate() {
        page.list(indent, &format!("Term {index}"), term[field].items().iter().map(requirement).collect());
    }
}

pub(super) fn claim(page: &mut Page, cluster: &Cluster, tree: &Json) {
    page.field(0, "StorageClass", class_of(tree).str());
    status(page, cluster, tree);
    page.field(0, "Volume", tree.at("spec.volumeName").str());
    page.labels_and_annotations(tree);
    finalizers(page, tree);
    size_and_modes(page, 0, tree);
    let users = cluster.pods_using(&NamespacedName::of(tree));
    page.list(0, "Used By", users.iter().map(|pod| pod.name().to_string()).collect());
}

pub(super) fn claim_templates(page: &mut Page, templates: &Json) {
    page.line(0, if templates.is_null() { "Volume Claims:\t<none>" } else { "Volume Claims:" });
    for template in templates.items() {
        page.field(2, "Name", template.at("metadata.name").str());
        page.field(2, "StorageClass", class_of(template).str());
        page.labels(2, "Labels", template.at("metadata.labels"));
        page.labels(2, "Annotations", template.at("metadata.annotations"));
        page.field(
            2,
            "Capacity",
            template.at("spec.resources.requests").get("storage").map_or("<default>".into(), Json::plain),
        );
        page.field(2, "Access Modes", format!("[{}]", joined(template.at("spec.accessModes"), " ")));
    }
}

pub(super) fn volume(page: &mut Page, cluster: &Cluster, tree: &Json) {
    let spec = &tree["spec"];
    page.labels_and_annotations(tree);
    finalizers(page, tree);
    page.field(0, "StorageClass", class_of(tree).str());
    status(page, cluster, tree);
    page.field(0, "Claim", claim_of(tree));
    page.field(0, "Reclaim Policy", spec["persistentVolumeReclaimPolicy"].str());
    page.field(0, "Access Modes", access_modes(&spec["accessModes"]));
    page.field(0, "VolumeMode", spec["volumeMode"].str());
    page.field(0, "Capacity", spec.at("capacity.storage").str());
    match spec.at("nodeAffinity.required.nodeSelectorTerms") {
        Json::Null => page.field(0, "Node Affinity", "<none>"),
        required => {
            page.line(0, "Node Affinity:\t\n  Required Terms:\t");
            terms(page, 4, required, "matchExpressions");
        }
    }
    page.field(0, "Message", tree.at("status.message").str());
    page.line(0, "Source:");
    let (name, fields) = source_of(spec).unwrap_or(("<unknown>", &Json::Null));
    source(page, name, fields);
}

pub(super) fn class(page: &mut Page, tree: &Json) {
    page.field(0, "IsDefaultClass", if Class::is_default(tree) { "Yes" } else { "No" });
    page.field(0, "Annotations", inline_pairs(tree.at("metadata.annotations")));
    page.field(0, "Provisioner", tree["provisioner"].str());
    page.field(0, "Parameters", inline_pairs(&tree["parameters"]));
    let expands = tree.get("allowVolumeExpansion").map_or("<unset>", |it| if it.is_true() { "True" } else { "False" });
    page.field(0, "AllowVolumeExpansion", expands);
    match tree.get("mountOptions") {
        Some(options) => page.line(0, format!("MountOptions:\n  {}", joined(options, "\n  "))),
        None => page.field(0, "MountOptions", "<none>"),
    }
    page.field(0, "ReclaimPolicy", tree["reclaimPolicy"].str());
    page.field(0, "VolumeBindingMode", tree["volumeBindingMode"].str());
    if let Some(allowed) = tree.get("allowedTopologies") {
        page.line(0, "AllowedTopologies:\t");
        terms(page, 2, allowed, "matchLabelExpressions");
    }
}

pub(super) fn csi_node(page: &mut Page, tree: &Json) {
    page.labels_and_annotations(tree);
    page.field(0, "CreationTimestamp", date(tree.at("metadata.creationTimestamp")));
    page.line(0, "Spec:");
    for (index, driver) in tree.at("spec.drivers").items().iter().enumerate() {
        if index == 0 {
            page.line(2, "Drivers:");
        }
        page.line(4, format!("{}:", driver["name"].str()));
        page.field(6, "Node ID", driver["nodeID"].str());
        if let Some(count) = driver["allocatable"].get("count") {
            page.line(6, "Allocatables:");
            page.field(8, "Count", count);
        }
        if let Some(keys) = driver.get("topologyKeys") {
            page.field(6, "Topology Keys", format!("[{}]", joined(keys, " ")));
        }
    }
}
