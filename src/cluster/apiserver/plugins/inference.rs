//! The plugins that the cluster behind some objects most likely runs. No dump shows the API server's flags.

use std::collections::BTreeMap;

use super::{AdmissionPlugins, Plugin, extended_resource_toleration, origin_pod_node_environment, pod_node_selector};
use crate::{
    api::{Json, Kind, Text},
    text::{Message, msg},
};

/// The services that run ExtendedResourceToleration: each with the start of its nodes' labels, and a part of their version.
const MANAGED: [(&str, &str, Option<&str>); 3] = [
    ("EKS", "eks.amazonaws.com/", Some("-eks-")),
    ("GKE", "cloud.google.com/gke-", Some("-gke.")),
    ("AKS", "kubernetes.azure.com/", None),
];

pub struct AdmissionChoice {
    pub plugins: AdmissionPlugins,
    /// A sentence for each plugin that the objects turned on.
    pub notes: Vec<Message>,
}

impl AdmissionChoice {
    /// `asked` are on in any case.
    pub fn new<'a>(
        asked: AdmissionPlugins,
        objects: &mut dyn Iterator<Item = (&'a Kind, &'a Json)>,
    ) -> AdmissionChoice {
        let objects: Vec<_> = objects.collect();
        let of_kind = |wanted: Kind| objects.iter().filter(move |(kind, _)| **kind == wanted).map(|(_, tree)| *tree);
        let mut choice = AdmissionChoice { plugins: asked, notes: Vec::new() };
        if let Some(service) = of_kind(Kind::Node).find_map(managed_service) {
            choice.add(&extended_resource_toleration::PLUGIN, msg!("admission-taken-for-managed", service));
        }
        let selectors: BTreeMap<&str, Vec<(Text, Text)>> = of_kind(Kind::Namespace).filter_map(own_selector).collect();
        // Whether each pod that was admitted in such a namespace has its selector. The annotation is often set in vain.
        let evidence: Vec<bool> = of_kind(Kind::Pod)
            .filter(|pod| !pod.at("status.phase").is_null())
            .filter_map(|pod| {
                let labels = selectors.get(pod.at("metadata.namespace").str())?;
                Some(labels.iter().all(|(key, value)| pod.at("spec.nodeSelector")[&**key].str() == &**value))
            })
            .collect();
        if !selectors.is_empty() && (evidence.is_empty() || evidence.contains(&true)) {
            choice.add(
                &pod_node_selector::PLUGIN,
                msg!("admission-taken-for-annotation", annotation = pod_node_selector::ANNOTATION),
            );
        }
        let origin = &origin_pod_node_environment::PLUGIN;
        if objects
            .iter()
            .any(|(kind, tree)| kind.pod_spec_path().is_none() && AdmissionPlugins::reading(kind, tree).has(origin))
        {
            choice.add(origin, msg!("admission-taken-for-openshift"));
        }
        choice
    }

    fn add(&mut self, plugin: &Plugin, note: Message) {
        if !self.plugins.has(plugin) {
            self.plugins = self.plugins.with(AdmissionPlugins::those(&|other| other.name == plugin.name));
            self.notes.push(note);
        }
    }
}

fn managed_service(node: &Json) -> Option<&'static str> {
    let has_label = |start: &str| node.at("metadata.labels").entries().iter().any(|(key, _)| key.starts_with(start));
    let version = node.at("status.nodeInfo.kubeletVersion").str();
    MANAGED
        .iter()
        .find(|(_, start, mark)| has_label(start) || mark.is_some_and(|mark| version.contains(mark)))
        .map(|row| row.0)
}

fn own_selector(namespace: &Json) -> Option<(&str, Vec<(Text, Text)>)> {
    let selector = namespace.at("metadata.annotations")[pod_node_selector::ANNOTATION].some_text()?;
    Some((namespace.at("metadata.name").str(), pod_node_selector::parse(&selector)?))
}
