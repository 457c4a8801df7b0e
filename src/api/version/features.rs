//! The table of what differs between versions. A rule asks `has(Feature::…)`, and never compares version numbers.
//! `docs/versions.md` lists the rows for users.

use super::{KubernetesVersion, v1};

/// The releases in which something holds: from the first, up to but not including the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature(KubernetesVersion, KubernetesVersion);

/// From 1.`minor`.0 on.
const fn since(minor: u16) -> Feature {
    since_patch(minor, 0)
}

const fn since_patch(minor: u16, patch: u16) -> Feature {
    Feature(v1(minor, patch), v1(u16::MAX, 0))
}

impl Feature {
    /// It no longer holds in 1.`minor`.0.
    const fn until(self, minor: u16) -> Feature {
        Feature(self.0, v1(minor, 0))
    }
}

impl KubernetesVersion {
    /// The release of Kustomize that is built into this kubectl.
    pub(crate) fn kustomize(self) -> &'static str {
        match self.minor {
            ..=30 => "v5.0.4-0.20230601165947-6ce0bf390ce3",
            31 => "v5.4.2",
            32 => "v5.5.0",
            33 => "v5.6.0",
            34 | 35 => "v5.7.1",
            _ => "v5.8.1",
        }
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        (feature.0..feature.1).contains(&self)
    }
}

/// The scheduler's messages.
impl Feature {
    /// `had untolerated taint(s)`. Before, the reason named the node's first such taint.
    pub const UNNAMED_TAINT_REASON: Feature = since_patch(34, 2);
    /// Nodes that a PreFilter rules out by name give a reason. Before, they were left out of the reasons.
    pub const PRE_FILTER_REASON: Feature = since(32);
    /// `didn't match PersistentVolume's node affinity`. Before, `had volume node affinity conflict`.
    pub const VOLUME_AFFINITY_REASON: Feature = since(33);
    /// `unavailable due to PersistentVolumeClaim with ReadWriteOncePod …`. Before, `node has pod using …`.
    pub const CLAIM_IN_USE_REASON: Feature = since(34);
    /// Preemption cannot help on a node that is smaller than the request. Before, it looked for victims there.
    pub const OVERSIZE_IS_UNRESOLVABLE: Feature = since(34);
    /// The device plugin's PostFilter runs before preemption, and leaves its words in FailedScheduling.
    pub const DEVICE_POST_FILTER_FIRST: Feature = since(34).until(37);
    /// FailedScheduling names the node on which preemption makes room.
    pub const PREEMPTION_SUCCESS_MESSAGE: Feature = since(37);
}

/// Filters and scores.
impl Feature {
    /// A placed pod's sidecars add to its containers in the score. Before, they counted as init containers.
    pub const PLACED_SIDECARS_ARE_SUMMED: Feature = since(32);
    /// A pod that requests neither CPU nor memory gets no balance score.
    pub const BALANCE_SKIPS_BEST_EFFORT: Feature = since(33);
    /// The balance score rates how the pod changes a node's balance, and not the balance that results.
    pub const BALANCE_SCORES_THE_CHANGE: Feature = since(36);
    /// The waiting pod's `namespaceSelector` is also tried on no labels at all, so that a `NotIn` excludes nothing.
    pub const NAMESPACE_SELECTOR_MATCHES_NO_LABELS: Feature = since(34);
    /// A volume's affinity to a hostname rules out the other nodes by name, before any filter runs.
    pub const VOLUME_NAMES_ITS_NODES: Feature = ALWAYS.until(31);
    /// A VolumeAttachment counts against a node's attach limit, even if no pod there has its volume.
    pub const ATTACHMENTS_COUNT: Feature = since(32);
    /// A sidecar's host port is in use.
    pub const SIDECAR_HOST_PORTS: Feature = since(34);
}

/// The scheduler's queue.
impl Feature {
    /// Each plugin says which changes wake a pod that it refused. Before, one check served them all.
    pub const QUEUEING_HINTS: Feature = since(32);
    /// Pod affinity's hint asks whether a node's topology label changed. Before, any new label woke the pod.
    pub const AFFINITY_HINT_COMPARES_NODES: Feature = since(33);
    /// A pod that has preempted is tried again at once, and is told that its victims are still there.
    pub const PREEMPTOR_IS_RETRIED: Feature = ALWAYS.until(31);
    /// Without hints: a pod that is placed or relabelled wakes those that spread refused.
    pub const PLACED_POD_WAKES_SPREAD: Feature = since(31);
}

/// The API server and the controllers.
impl Feature {
    /// A node is unreachable after 50 seconds of silence, and not 40.
    pub const LONGER_NODE_GRACE_PERIOD: Feature = since(32);
    /// A spread constraint's `matchLabelKeys` are written into its selector when the pod is made.
    pub const SPREAD_LABEL_KEYS_ARE_MERGED: Feature = since(34);
    /// A validation error shows a map or a struct as JSON. Before, it showed a Go literal.
    pub const JSON_IN_ERRORS: Feature = since(34);
    /// The error for `Exists` with a value shows that value. Before, it showed the whole toleration.
    pub const TOLERATION_ERROR_SHOWS_VALUE: Feature = since(32);
    /// The values of required node affinity must be label values.
    pub const NODE_AFFINITY_VALUES_ARE_CHECKED: Feature = since(33);
    /// The label `node-role.kubernetes.io/master` gets a warning.
    pub const MASTER_LABEL_WARNING: Feature = since(31);
    /// An error about a label says `bytes` and `a valid label key`, for `characters` and `a qualified name`.
    pub const NEWER_LABEL_ERRORS: Feature = since(35);
    /// The list of a toleration's operators names `Lt` and `Gt`, though their gate is off and they are refused.
    pub const COMPARISON_OPERATORS_ARE_LISTED: Feature = since(35);
    /// A pod has a `metadata.generation`.
    pub const POD_GENERATION: Feature = since(33);
    /// A StatefulSet's `revisionHistoryLimit` can be changed.
    pub const MUTABLE_REVISION_HISTORY_LIMIT: Feature = since(33);
    /// Binding clears `status.nominatedNodeName`.
    pub const BINDING_CLEARS_NOMINATION: Feature = since(35);
    /// Binding copies the node's zone and region labels to the pod.
    pub const POD_TOPOLOGY_LABELS: Feature = since(35);
    /// A StatefulSet's rolling update takes `maxUnavailable`. It was also on from 1.35.0 to 1.35.3, which is left out.
    pub const STATEFUL_SET_MAX_UNAVAILABLE: Feature = since(37);
}

/// kubectl, which is taken to be of the cluster's version.
impl Feature {
    /// `apply` leaves out null values when it creates an object.
    pub const APPLY_DROPS_NULLS: Feature = since(31);
    /// A space follows `due to error:` when a drain fails.
    pub const DRAIN_ERROR_SPACE: Feature = since(31);
    /// A drain that waits too long says `context deadline exceeded`. Before, `global timeout reached`.
    pub const DRAIN_DEADLINE_ERROR: Feature = since(32);
    /// `no objects passed to scale` goes on to say which were not found.
    pub const SCALE_NAMES_MISSING_OBJECTS: Feature = since(32);
    /// scale gives only the server's error for objects that are not found.
    pub const SCALE_RETURNS_NOT_FOUND: Feature = since(35);
    /// `wait --for=create`.
    pub const WAIT_FOR_CREATE: Feature = since(31);
    /// PriorityClasses have the column PREEMPTIONPOLICY.
    pub const PREEMPTION_POLICY_COLUMN: Feature = since(32);
    /// A `creationTimestamp` that is not set is left out. Before, it was printed as null.
    pub const NULL_TIMESTAMP_IS_OMITTED: Feature = since(34);
    /// `deleted from default namespace`.
    pub const DELETE_NAMES_NAMESPACE: Feature = since(34);
    /// drain says `cannot delete` once of pods with no controller, and not twice.
    pub const DRAIN_SAYS_CANNOT_DELETE_ONCE: Feature = since(36);
    /// label prints `modified` when it both adds and removes.
    pub const LABEL_SAYS_MODIFIED: Feature = since(36);
}

/// A field of `fields.txt` that some version lacks, or drops because its feature gate is off.
#[derive(Debug)]
pub struct VersionedField {
    pub owner: &'static str,
    pub name: &'static str,
    /// In other versions it is an unknown field.
    pub exists: Feature,
    /// In other versions the API server drops it without a word.
    pub enabled: Feature,
}

const fn field(owner: &'static str, name: &'static str, exists: Feature, enabled: Feature) -> VersionedField {
    VersionedField { owner, name, exists, enabled }
}

const ALWAYS: Feature = since(0);
const NEVER: Feature = ALWAYS.until(0);

pub const FIELDS: &[VersionedField] = &[
    field("PodAffinityTerm", "matchLabelKeys", ALWAYS, since(31)),
    field("PodAffinityTerm", "mismatchLabelKeys", ALWAYS, since(31)),
    field("PodSpec", "resources", since(32), since(34)),
    field("RollingUpdateStatefulSetStrategy", "maxUnavailable", ALWAYS, Feature::STATEFUL_SET_MAX_UNAVAILABLE),
    field("PodSpec", "workloadRef", since(35).until(36), NEVER),
    field("PodSpec", "schedulingGroup", since(36), NEVER),
    field("PodSpec", "evictionResponders", since(37), NEVER),
    field("JobSpec", "scheduling", since(37), NEVER),
    field("NodeSpec", "podPreemptionPolicy", since(37), NEVER),
    // The rest do not affect placement, so they are kept wherever they exist.
    field("PodResourceClaim", "source", ALWAYS.until(31), ALWAYS),
    field("PodResourceClaim", "resourceClaimName", since(31), ALWAYS),
    field("PodResourceClaim", "resourceClaimTemplateName", since(31), ALWAYS),
    field("ResourceClaim", "request", since(31), ALWAYS),
    field("NodeRuntimeHandlerFeatures", "userNamespaces", since(31), ALWAYS),
    field("NodeStatus", "features", since(31), ALWAYS),
    field("PodSecurityContext", "supplementalGroupsPolicy", since(31), ALWAYS),
    field("Volume", "image", since(31), ALWAYS),
    field("PodSecurityContext", "seLinuxChangePolicy", since(32), ALWAYS),
    field("Lifecycle", "stopSignal", since(33), ALWAYS),
    field("NodeSystemInfo", "swap", since(33), ALWAYS),
    field("Container", "restartPolicyRules", since(34), ALWAYS),
    field("EnvVarSource", "fileKeyRef", since(34), ALWAYS),
    field("PodSpec", "hostnameOverride", since(34), ALWAYS),
    field("VolumeProjection", "podCertificate", since(34), ALWAYS),
    field("NodeStatus", "declaredFeatures", since(35), ALWAYS),
    field("PodCertificateProjection", "userAnnotations", since(35), ALWAYS),
];
