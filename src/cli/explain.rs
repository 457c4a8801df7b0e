//! The public way to ask for one scheduling attempt.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use crate::{
    Error,
    api::{Json, Kind, Pod, warnings},
    cluster::Cluster,
    kubectl::hints_for_object,
    manifest::{Document, Manifest},
    scheduler::{Decision, Refusal},
};

/// What the scheduler makes of one pod.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Every node, by name.
    pub nodes: Vec<NodeExplanation>,
    /// The FailedScheduling text, if the attempt fails.
    pub message: Option<String>,
    /// The nodes that tie for the highest score; a real scheduler picks one of them.
    pub best: Vec<String>,
    /// What would matter on a real cluster and was not simulated.
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NodeExplanation {
    pub name: String,
    pub feasible: bool,
    /// What Kubernetes reports, which is only the first filter that fails.
    pub reasons: Vec<String>,
    /// Weighted, by plugin. Empty unless the node is feasible.
    pub scores: BTreeMap<String, i64>,
    /// Every filter, in order.
    pub filters: Vec<FilterResult>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FilterResult {
    pub plugin: String,
    /// Empty if the filter passes.
    pub reasons: Vec<String>,
}

/// Makes one scheduling attempt for `pod` (`NAME` or `NAMESPACE/NAME`) among the objects of `files`, which
/// are pairs of a name and a text. No controller runs. A pod that has a node is judged as if it had none.
pub fn explain(files: &[(&str, &str)], pod: &str) -> Result<Explanation, Error> {
    let manifests: Vec<(&str, Manifest)> = files.iter().map(|(name, text)| (*name, Manifest::read(text))).collect();
    let (mut objects, mut origins) = (Vec::new(), Vec::new());
    for (name, manifest) in &manifests {
        if let Some(error) = &manifest.error {
            return Err(Error(format!(
                "{name}, {error}{}",
                error.hint.as_ref().map_or(String::new(), |hint| format!("\n{hint}"))
            )));
        }
        for document in &manifest.documents {
            let (version, kind) = (&document.tree["apiVersion"], &document.tree["kind"]);
            let unknown = || {
                Error(format!(
                    "{}: no matches for kind {kind} in version {version}",
                    place((name, manifest, document), "kind")
                ))
            };
            objects.push((Kind::of(&document.tree).ok_or_else(unknown)?, document.tree.clone()));
            origins.push((*name, manifest, document));
        }
    }
    let mut cluster = Cluster::frozen(&objects).map_err(|(index, error)| {
        let hints = hints_for_object(&error, &objects[index].1, |path| place(origins[index], path));
        Error(if hints.is_empty() {
            format!("{}: {error}", place(origins[index], ""))
        } else {
            format!("{error}\n{}", hints.join("\n"))
        })
    })?;
    let pod = find(&cluster, pod)?;
    let mut notices = warnings::not_simulated(&Kind::Pod, &pod.tree);
    notices
        .extend(pod.node.as_ref().map(|node| format!("The pod is on {node} already; it is judged as if it were new.")));
    notices.extend(
        pod.spec
            .gated
            .then(|| "The pod has scheduling gates; this is the attempt that follows their removal.".to_string()),
    );
    let mut unbound = pod.tree.clone();
    unbound.set("spec.nodeName", Json::Null);
    let pod = cluster.replace_frozen_pod(unbound);
    Ok(Explanation::of(&cluster, &pod, notices))
}

fn place((name, manifest, document): (&str, &Manifest, &Document), path: &str) -> String {
    manifest.line_of(document, path).map_or(name.to_string(), |line| format!("{name}, line {line}"))
}

fn find(cluster: &Cluster, name: &str) -> Result<Pod, Error> {
    let named: Vec<_> = cluster.pods().filter(|pod| &**pod.name() == name || pod.key().to_string() == name).collect();
    match named[..] {
        [only] => Ok(Pod::clone(only)),
        [] => {
            let waiting: Vec<_> =
                cluster.pods().filter(|pod| pod.is_waiting()).take(5).map(|pod| pod.name().to_string()).collect();
            let advice = if waiting.is_empty() {
                "they hold no waiting Pod".into()
            } else {
                format!("waiting there: {}", waiting.join(", "))
            };
            Err(Error(format!("no pod named {name:?} is in the files; {advice}")))
        }
        _ => match named.iter().filter(|pod| pod.is_waiting()).collect::<Vec<_>>()[..] {
            [only] => Ok(Pod::clone(only)),
            _ => Err(Error(format!("several namespaces have a pod named {name:?}; write NAMESPACE/{name}"))),
        },
    }
}

impl Explanation {
    fn of(cluster: &Cluster, pod: &Pod, notices: Vec<String>) -> Explanation {
        let verdict = cluster.verdict(pod);
        let reasons = |refusal: &Option<Refusal>| refusal.as_ref().map(Refusal::reasons).unwrap_or_default();
        let nodes = verdict.nodes.iter().map(|node| NodeExplanation {
            name: node.name.to_string(),
            feasible: node.is_feasible(),
            reasons: reasons(&node.reported),
            scores: node.scores.iter().map(|(plugin, score)| (plugin.to_string(), *score)).collect(),
            filters: node
                .filters
                .iter()
                .map(|(plugin, refusal)| FilterResult { plugin: plugin.to_string(), reasons: reasons(refusal) })
                .collect(),
        });
        let best = if let Decision::Best(best) = &verdict.decision {
            best.iter().map(ToString::to_string).collect()
        } else {
            Vec::new()
        };
        Explanation { nodes: nodes.collect(), message: verdict.message().map(String::from), best, notices }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for node in &self.nodes {
            match node.feasible {
                true => writeln!(f, "{}: fits, score {}", node.name, node.scores.values().sum::<i64>())?,
                false => writeln!(f, "{}: {}", node.name, node.reasons.join(", "))?,
            }
            node.scores
                .iter()
                .filter(|(_, score)| **score != 0)
                .try_for_each(|(plugin, score)| writeln!(f, "  {score:>5}  {plugin}"))?;
            let further =
                node.filters.iter().filter(|filter| !filter.reasons.is_empty() && filter.reasons != node.reasons);
            further.into_iter().try_for_each(|filter| writeln!(f, "  also: {}", filter.reasons.join(", ")))?;
        }
        match (&self.message, &self.best[..]) {
            (Some(message), _) => writeln!(f, "\nFailedScheduling: {message}")?,
            (None, [only]) => writeln!(f, "\nThe pod goes to {only}.")?,
            (None, tied) => writeln!(f, "\nA tie: the pod goes to one of {}.", tied.join(", "))?,
        }
        self.notices.iter().try_for_each(|notice| writeln!(f, "Note: {notice}"))
    }
}
