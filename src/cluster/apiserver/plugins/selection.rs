//! Which admission plugins a cluster runs.

use super::{PLUGINS, Plugin, origin_pod_node_environment, pod_node_selector};
use crate::{
    api::{Json, Kind},
    text::{Message, msg},
};

/// A bit for each row of `PLUGINS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AdmissionPlugins(u32);

impl Default for AdmissionPlugins {
    fn default() -> AdmissionPlugins {
        AdmissionPlugins::those(&|plugin| plugin.is_on_by_default)
    }
}

impl AdmissionPlugins {
    pub const NONE: AdmissionPlugins = AdmissionPlugins(0);

    pub(in crate::cluster) fn those(test: &dyn Fn(&Plugin) -> bool) -> AdmissionPlugins {
        AdmissionPlugins(PLUGINS.iter().enumerate().map(|(bit, plugin)| u32::from(test(plugin)) << bit).sum())
    }

    pub fn named(name: &str) -> Result<AdmissionPlugins, Message> {
        match AdmissionPlugins::those(&|plugin| plugin.name.eq_ignore_ascii_case(name.trim())) {
            AdmissionPlugins::NONE => {
                let known = Message::list(PLUGINS.iter().map(|plugin| plugin.name));
                Err(msg!("admission-unknown-plugin", name = format!("{name:?}"), known))
            }
            found => Ok(found),
        }
    }

    /// The defaults, and these too.
    pub fn enabling(names: &[String]) -> Result<AdmissionPlugins, Message> {
        names
            .iter()
            .try_fold(AdmissionPlugins::default(), |so_far, name| Ok(so_far.with(AdmissionPlugins::named(name)?)))
    }

    pub fn with(self, others: AdmissionPlugins) -> AdmissionPlugins {
        AdmissionPlugins(self.0 | others.0)
    }

    pub fn without(self, others: AdmissionPlugins) -> AdmissionPlugins {
        AdmissionPlugins(self.0 & !others.0)
    }

    pub(in crate::cluster) fn iter(self) -> impl Iterator<Item = &'static Plugin> {
        PLUGINS.iter().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, plugin)| plugin)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.iter().map(|plugin| plugin.name)
    }

    pub(in crate::cluster) fn has(self, plugin: &Plugin) -> bool {
        self.names().any(|name| name == plugin.name)
    }

    /// The plugins that are off here.
    pub fn others(self) -> AdmissionPlugins {
        AdmissionPlugins::those(&|_| true).without(self)
    }

    /// Whether objects of this kind have no effect, because their plugin is off. They are then stored unchecked.
    pub fn ignores(self, kind: &Kind) -> bool {
        kind.is_admission_rule() && self.others().iter().any(|plugin| plugin.kinds.contains(kind))
    }

    /// The plugins that a lesson's text gives work to, of those that read a kind of their own.
    pub fn mentioned_in(text: &str) -> AdmissionPlugins {
        // `runtimeClassName` names its kind with a small letter.
        AdmissionPlugins::those(&|plugin| plugin.kinds.iter().any(|kind| text.contains(&kind.name()[1..])))
    }

    /// The plugins that this object gives work to.
    pub fn reading(kind: &Kind, tree: &Json) -> AdmissionPlugins {
        let names_class = kind.pod_spec_path().is_some_and(|path| !tree.at(path)["runtimeClassName"].is_null());
        let has_annotation =
            |key: &str| *kind == Kind::Namespace && tree.at("metadata.annotations")[key].some_text().is_some();
        let is_for_origin = has_annotation(origin_pod_node_environment::ANNOTATION)
            || origin_pod_node_environment::is_configuration(kind);
        let is_for_selector = has_annotation(pod_node_selector::ANNOTATION);
        AdmissionPlugins::those(&|plugin| {
            plugin.kinds.contains(if names_class { &Kind::RuntimeClass } else { kind })
                || (is_for_selector && plugin.name == pod_node_selector::PLUGIN.name)
                || (is_for_origin && plugin.name == origin_pod_node_environment::PLUGIN.name)
        })
    }

    /// Says that these are off, and how to turn each on.
    pub fn off_notices(self) -> impl Iterator<Item = Message> {
        self.names()
            .map(|plugin| msg!("admission-plugin-is-off", plugin, command = format!("admission-plugin {plugin} on")))
    }
}
