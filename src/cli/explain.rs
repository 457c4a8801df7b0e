//! The public way to ask for one scheduling attempt.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use crate::{
    Error, VersionTaken,
    api::{Feature, Json, Kind, KubernetesVersion, Pod, VersionChoice, VersionSource, warnings},
    cluster::{AdmissionChoice, AdmissionPlugins, Cluster},
    kubectl::{Hint, hints_for_object},
    manifest::{Document, Manifest},
    scheduler::{Candidate, Decision, Failure, Preemption, Refusal},
    text::{Message, msg},
};

/// The flags of `lunch-rush explain`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// Without one, the nodes' `kubeletVersion` decides.
    pub kubernetes: Option<KubernetesVersion>,
    /// Admission plugins to turn on, beside the default ones and those that the input shows to be on.
    pub admission: Vec<String>,
}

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
    pub kubernetes: VersionTaken,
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
    explain_with(files, pod, &ExplainOptions::default())
}

/// Like [`explain`], for a chosen kind of cluster.
pub fn explain_with(files: &[(&str, &str)], pod: &str, options: &ExplainOptions) -> Result<Explanation, Error> {
    let manifests: Vec<(&str, Manifest)> = files.iter().map(|(name, text)| (*name, Manifest::read(text))).collect();
    let mut objects = Vec::new();
    let mut origins = Vec::new();
    for (name, manifest) in &manifests {
        if let Some(error) = &manifest.error {
            let problem = msg!("explain-unreadable", file = name, problem = error.message());
            return Err(Error(Message::lines([problem, error.hint.clone().unwrap_or_default()])));
        }
        for document in &manifest.documents {
            let (version, kind) = (&document.tree["apiVersion"], &document.tree["kind"]);
            let unknown = || {
                let problem = format!("no matches for kind {kind} in version {version}");
                Error(msg!("explain-refused", place = place((name, manifest, document), "kind"), problem))
            };
            objects.push((Kind::of(&document.tree).ok_or_else(unknown)?, document.tree.clone()));
            origins.push((*name, manifest, document));
        }
    }
    let nodes = objects.iter().filter(|(kind, _)| *kind == Kind::Node).map(|(_, tree)| tree);
    let choice = VersionChoice::new(options.kubernetes, nodes);
    let asked = AdmissionPlugins::enabling(&options.admission).map_err(Error)?;
    let admission = AdmissionChoice::new(asked, &mut objects.iter().map(|(kind, tree)| (kind, tree)));
    let mut cluster = Cluster::frozen(&objects, choice.version, admission.plugins).map_err(|(index, error)| {
        let hints = hints_for_object(&error, &objects[index].1, |path| place(origins[index], path));
        Error(if hints.is_empty() {
            msg!("explain-refused", place = place(origins[index], ""), problem = error.message())
        } else {
            Message::lines([error.message()].into_iter().chain(hints.iter().map(Hint::message)))
        })
    })?;
    let pod = find(&cluster, pod)?;
    if pod.spec.volumes.has_claims() {
        cluster.report_storage_stand_ins(0);
    }
    let mut notices = cluster.take_notices();
    notices.dedup();
    notices.extend(warnings::not_simulated(&Kind::Pod, &pod.tree));
    if pod.tree.at("status.phase").is_null() {
        notices.extend(admission.notes);
        notices.extend(cluster.review(&pod));
    }
    if let Some(node) = &pod.node {
        notices.push(msg!("explain-already-placed", node));
    }
    if pod.spec.gated {
        notices.push(msg!("explain-gated"));
    }
    let mut unbound = pod.tree.clone();
    unbound.set("spec.nodeName", Json::Null);
    let pod = cluster.replace_frozen_pod(unbound);
    Ok(Explanation::of(&cluster, &pod, notices, &choice))
}

fn place((name, manifest, document): (&str, &Manifest, &Document), path: &str) -> Message {
    match manifest.line_of(document, path) {
        Some(line) => msg!("hint-file-line", name, line),
        None => Message::verbatim(name),
    }
}

fn find(cluster: &Cluster, name: &str) -> Result<Pod, Error> {
    let named: Vec<_> = cluster.pods().filter(|pod| &**pod.name() == name || pod.key().to_string() == name).collect();
    match named[..] {
        [only] => Ok(Pod::clone(only)),
        [] => {
            let waiting: Vec<_> =
                cluster.pods().filter(|pod| pod.is_waiting()).take(5).map(|pod| pod.name().to_string()).collect();
            Err(Error(msg!(
                "explain-no-pod",
                name = format!("{name:?}"),
                count = waiting.len(),
                waiting = Message::commas(waiting)
            )))
        }
        _ => match named.iter().filter(|pod| pod.is_waiting()).collect::<Vec<_>>()[..] {
            [only] => Ok(Pod::clone(only)),
            _ => Err(Error(msg!("explain-ambiguous-pod", name))),
        },
    }
}

impl Explanation {
    fn of(cluster: &Cluster, pod: &Pod, notices: Vec<Message>, choice: &VersionChoice) -> Explanation {
        let verdict = cluster.verdict(pod);
        let reasons =
            |refusal: &Option<Refusal>| refusal.as_ref().map(|it| it.reasons(choice.version)).unwrap_or_default();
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
        let notices = notices.iter().map(Message::to_string).collect();
        let mut message = verdict.message().map(String::from);
        if let (Some(message), Decision::Failed(Failure { preemption: Preemption::Found(tied), .. })) =
            (&mut message, &verdict.decision)
            && choice.version.has(Feature::PREEMPTION_SUCCESS_MESSAGE)
        {
            message.extend(tied.first().map(Candidate::success_text));
        }
        Explanation { nodes: nodes.collect(), message, best, notices, kubernetes: VersionTaken::of(choice) }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for node in &self.nodes {
            if node.feasible {
                writeln!(f, "{}", msg!("explain-fits", node = &node.name, score = node.scores.values().sum::<i64>()))?;
            } else {
                writeln!(f, "{}: {}", node.name, node.reasons.join(", "))?;
            }
            for (plugin, score) in node.scores.iter().filter(|(_, score)| **score != 0) {
                writeln!(f, "  {score:>5}  {plugin}")?;
            }
            for filter in &node.filters {
                if !filter.reasons.is_empty() && filter.reasons != node.reasons {
                    writeln!(f, "  {}", msg!("explain-also", reasons = filter.reasons.join(", ")))?;
                }
            }
        }
        match (&self.message, &self.best[..]) {
            (Some(message), _) => writeln!(f, "\nFailedScheduling: {message}")?,
            (None, [node]) => writeln!(f, "\n{}", msg!("explain-best", node))?,
            (None, tied) => writeln!(f, "\n{}", msg!("explain-tie", nodes = Message::commas(tied)))?,
        }
        for notice in &self.notices {
            writeln!(f, "{}", msg!("explain-note", notice))?;
        }
        if self.kubernetes.source != VersionSource::Default.name() {
            writeln!(f, "{}", self.kubernetes.message)?;
        }
        Ok(())
    }
}
