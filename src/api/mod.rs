//! Kubernetes objects and the API server's rules about them. Knows no text format and no clock.

pub mod cel;
pub mod defaults;
mod error;
mod json;
mod kind;
mod labels;
pub mod limits;
pub mod near_miss;
mod node;
mod object;
pub mod patch;
mod placement;
mod pod;
mod quantity;
pub mod quota;
mod resources;
pub mod schema;
mod selector_syntax;
mod shared_map;
mod store;
mod taint;
mod text;
pub mod timestamp;
pub mod validate;
mod version;
pub mod volume;
pub mod warnings;

pub use error::{ApiError, FieldError};
pub use json::Json;
pub(crate) use json::{list, object};
pub use kind::Kind;
pub use labels::{
    CONTROL_PLANE, HOSTNAME, JOB_INDEX, Labels, Operator, POD_INDEX, POD_NAME, REGION, ROLE_PREFIX, Requirement,
    Selector, ZONE,
};
pub use node::Node;
pub use object::{Meta, NamespacedName, Object, condition, scaled};
pub use placement::{NodeRules, PodTerm, REQUIRED_NODE_TERMS, Spread};
pub use pod::{CRITICAL_PRIORITY, HostPort, Order, Phase, Pod, PodSpec};
pub use quantity::Quantity;
pub use resources::{ResourceList, Resources, effective_list, is_extended_resource, read_list};
pub use selector_syntax::parse_selector;
pub use shared_map::SharedMap;
pub use store::Store;
pub use taint::{Effect, NOT_READY, Taint, Toleration, UNREACHABLE, UNSCHEDULABLE, untolerated};
pub use text::{Text, fingerprint};
pub use timestamp::Seconds;
pub use version::{Feature, KubernetesVersion, VersionChoice, VersionSource};

/// The ConfigMap in which cluster-autoscaler's priority expander finds its table.
pub const PRIORITY_CONFIG_MAP: &str = "cluster-autoscaler-priority-expander";
pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// `kubectl rollout restart` sets it on the pod template.
pub const RESTARTED_AT: &str = "kubectl.kubernetes.io/restartedAt";
/// Marks a pod of which only the name, the node and the requests are known, as from `kubectl describe node`.
pub const OWNER_UNKNOWN: &str = "lunch-rush/owner-unknown";
/// Marks an object that differs from the one in its cluster, and so must never be applied there. Its value is
/// `redacted`, or `guessed` if even fields that the simulator reads may be missing.
pub const INCOMPLETE: &str = "lunch-rush/incomplete";
/// Marks an object that a dump names and does not hold, and that was made up in its place.
pub const STAND_IN: &str = "lunch-rush/stand-in";
