//! One file for each admission plugin, and their table. The API server runs them in two phases: first each may change
//! a pod, and after validation each may refuse a request.

mod default_toleration_seconds;
pub mod extended_resource_toleration;
mod inference;
pub mod limit_ranger;
pub mod origin_pod_node_environment;
pub mod pod_node_selector;
mod priority;
pub mod resource_quota;
pub mod runtime_class;
mod selection;
pub mod validating_admission_policy;

pub use inference::AdmissionChoice;
pub use selection::AdmissionPlugins;

use crate::{
    api::{ApiError, Json, Kind, NamespacedName},
    cluster::Cluster,
};

pub struct Plugin {
    /// As in `--enable-admission-plugins`.
    pub name: &'static str,
    pub is_on_by_default: bool,
    /// The kinds that mean nothing without it.
    pub kinds: &'static [Kind],
    /// Changes a new pod. An error says why the pod is forbidden.
    pub mutate: Option<Mutate>,
    /// Whether it changes a pod on an update too.
    pub mutates_updates: bool,
    pub validate: Option<Validate>,
}

type Mutate = fn(&Cluster, &mut Json) -> Result<(), String>;
type Validate = fn(&mut Cluster, &Request) -> Result<Warnings, ApiError>;

/// What kubectl prints after `Warning: `.
pub type Warnings = Vec<String>;

impl Plugin {
    const fn named(name: &'static str) -> Plugin {
        Plugin { name, is_on_by_default: true, kinds: &[], mutate: None, mutates_updates: false, validate: None }
    }
}

/// In the API server's order, which is that of both phases.
pub const PLUGINS: &[Plugin] = &[
    limit_ranger::PLUGIN,
    pod_node_selector::PLUGIN,
    priority::PLUGIN,
    default_toleration_seconds::PLUGIN,
    extended_resource_toleration::PLUGIN,
    runtime_class::PLUGIN,
    origin_pod_node_environment::PLUGIN,
    validating_admission_policy::PLUGIN,
    resource_quota::PLUGIN,
];

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub kind: &'a Kind,
    /// Null for a deletion.
    pub object: &'a Json,
    /// Null for a creation.
    pub old: &'a Json,
    /// Such as `scale`, or empty.
    pub subresource: &'static str,
}

impl<'a> Request<'a> {
    pub fn create(kind: &'a Kind, object: &'a Json) -> Request<'a> {
        Request { kind, object, old: &Json::Null, subresource: "" }
    }

    pub fn operation(&self) -> &'static str {
        match (self.object, self.old) {
            (Json::Null, _) => "DELETE",
            (_, Json::Null) => "CREATE",
            _ => "UPDATE",
        }
    }

    /// The object, or the one that is being deleted.
    pub fn subject(&self) -> &'a Json {
        if self.object.is_null() { self.old } else { self.object }
    }

    pub fn key(&self) -> NamespacedName {
        NamespacedName::of(self.subject())
    }

    /// Whether it writes an object itself.
    fn is_write(&self) -> bool {
        self.subresource.is_empty() && !self.object.is_null()
    }

    fn forbidden(&self, why: String) -> ApiError {
        forbidden(self.kind, self.subject(), why)
    }
}

pub fn forbidden(kind: &Kind, tree: &Json, why: String) -> ApiError {
    let name = tree.at("metadata.name").some_text().unwrap_or_else(|| tree.at("metadata.generateName").text());
    ApiError::Forbidden(kind.clone(), name, why)
}

/// Runs the first phase, of those plugins that are on and pass the test.
pub fn mutate_where(cluster: &Cluster, pod: &mut Json, test: &dyn Fn(&Plugin) -> bool) -> Result<(), ApiError> {
    for mutate in cluster.admission.iter().filter(|plugin| test(plugin)).filter_map(|plugin| plugin.mutate) {
        mutate(cluster, pod).map_err(|why| forbidden(&Kind::Pod, pod, why))?;
    }
    Ok(())
}

/// Runs the first phase for a pod that comes without the rest of its cluster. A pod that states its priority keeps it,
/// and one whose RuntimeClass did not come along goes without. One with a status has met its cluster's rules already.
pub fn mutate_with_what_is_known(cluster: &Cluster, pod: &mut Json) -> Result<(), ApiError> {
    let has_priority = !pod.at("spec.priority").is_null();
    let is_new = pod.at("status.phase").is_null();
    let has_class = !runtime_class::is_missing(cluster, pod);
    mutate_where(cluster, pod, &|plugin| match plugin.name {
        name if name == priority::PLUGIN.name => !has_priority,
        name if name == runtime_class::PLUGIN.name => is_new && has_class,
        name => is_new || name == default_toleration_seconds::PLUGIN.name,
    })
}

/// Runs the second phase.
pub fn validate(cluster: &mut Cluster, request: &Request) -> Result<Warnings, ApiError> {
    let mut warnings = Vec::new();
    for validate in cluster.admission.iter().filter_map(|plugin| plugin.validate) {
        warnings.extend(validate(cluster, request)?);
    }
    Ok(warnings)
}
