//! Each word of the game, with the Kubernetes term for it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: &'static str,
    /// The Kubernetes term; empty if the word is one already.
    pub real: &'static str,
    pub meaning: &'static str,
}

const ENTRIES: &[(&str, &str, &str)] = &[
    ("tray", "pod", "The smallest thing that Kubernetes runs: one or more containers that go to a node together."),
    ("stall", "node", "A machine that runs pods. It has a fixed amount of CPU and memory."),
    (
        "lock",
        "taint",
        "A mark on a node that repels every pod without a matching toleration. It is written key=value:Effect.",
    ),
    ("key", "toleration", "An entry in a pod that lets it ignore a matching taint. It allows; it never attracts."),
    ("sign", "nodeSelector", "Labels that a pod demands of its node. Node affinity does the same with more choices."),
    (
        "hall",
        "topology domain",
        "The nodes that share one value of a label, such as a zone. By hostname, each node is a hall of its own.",
    ),
    ("owner", "controller", "The Deployment or other object that made a pod, and makes a new one when it is deleted."),
    ("label", "", "A key=value note on an object. By itself it changes nothing; selectors look for it."),
    (
        "scheduler",
        "",
        "kube-scheduler: it rules out the nodes that cannot take a new pod, scores the rest and picks the best.",
    ),
    ("Pending", "", "A pod that is not running yet. Without a node, it waits until one fits."),
    ("Terminating", "", "A deleted pod during its grace period, 30 seconds by default. It still takes up room."),
    ("effect", "", "How strict a taint is: NoSchedule, PreferNoSchedule or NoExecute."),
    ("NoSchedule", "", "No new pod without a matching toleration. Pods that are already there stay."),
    ("PreferNoSchedule", "", "The node scores lower for pods without a matching toleration, but still takes them."),
    ("NoExecute", "", "Like NoSchedule, and pods without a matching toleration are deleted from the node."),
    (
        "node affinity",
        "",
        "Rules about node labels in a pod, with operators such as In and NotIn. Each is required or only preferred.",
    ),
    (
        "control plane",
        "",
        "The programs that run a cluster: the API server, the scheduler and the controllers. They often have nodes of their own.",
    ),
    ("kubelet", "", "The agent on each node. It starts and stops the node's pods, and reports the node's health."),
    (
        "evict",
        "",
        "To delete a pod in order to get it off its node. The pod does not move; its controller may make a new one.",
    ),
    ("bare tray", "bare pod", "A pod with no controller. Once it is deleted, nothing replaces it."),
    (
        "grace period",
        "",
        "The time that a deleted pod has to stop before it is killed: terminationGracePeriodSeconds, 30 by default.",
    ),
    (
        "tolerationSeconds",
        "",
        "How long a pod may stay on a node with a matching NoExecute taint. Without it, the pod may stay for ever.",
    ),
    (
        "pressure",
        "",
        "A node's report that it is running out of memory, disk space or process IDs. Each brings a NoSchedule taint.",
    ),
    ("cordon", "", "Marks a node as closed to new pods, until it is uncordoned. Pods that are already there stay."),
    ("drain", "", "Cordons a node and asks to evict each of its pods, as fast as their disruption budgets allow."),
    (
        "budget",
        "PodDisruptionBudget",
        "Says how many of an app's pods must stay ready. A drain obeys it; a NoExecute taint and a plain delete do not.",
    ),
    ("DaemonSet", "", "Keeps one pod on every node that matches its selector and whose taints it tolerates."),
    ("Job", "", "Runs pods until their work is done, and replaces those that are lost on the way."),
    ("spot", "", "A cloud provider's spare machine, rented cheaply, which the provider can take back at short notice."),
    (
        "admission policy",
        "",
        "A rule by which the API server refuses an object before it is stored. Lunch Rush does not simulate these.",
    ),
    ("Deployment", "", "Keeps a chosen number of identical pods alive, and replaces any that go."),
    ("request", "", "The CPU and memory that a pod reserves. The scheduler counts requests, never real usage."),
    (
        "spread rule",
        "topology spread constraint",
        "Asks that matching pods be shared evenly among nodes, zones or other domains.",
    ),
    (
        "maxSkew",
        "",
        "The largest gap allowed between a domain's count of matching pods and the emptiest domain's. It is checked only when a pod is placed; with ScheduleAnyway it only lowers a score.",
    ),
    ("skew", "", "The most matching pods in any topology domain, minus the fewest. An empty domain counts as 0."),
    (
        "zone",
        "",
        "Nodes that can fail together, such as one data centre. The label topology.kubernetes.io/zone names it.",
    ),
    (
        "topologyKey",
        "",
        "The node label by which pods are counted. Nodes with the same value form one topology domain.",
    ),
    ("DoNotSchedule", "", "Makes a spread constraint a filter: a pod stays Pending rather than exceed maxSkew."),
    ("ScheduleAnyway", "", "Makes a spread constraint a score: emptier domains are preferred, and no node is refused."),
    ("minDomains", "", "With fewer topology domains than this, a spread constraint takes the smallest count as 0."),
    (
        "nodeTaintsPolicy",
        "",
        "Whether a spread constraint counts nodes whose taints keep the pod out. Ignore, the default, counts them; Honor does not.",
    ),
    (
        "nodeAffinityPolicy",
        "",
        "Whether a spread constraint counts nodes that the pod's selector or node affinity rules out. Honor, the default, does not; Ignore does.",
    ),
    (
        "matchLabelKeys",
        "",
        "Label names that narrow a spread constraint to the pods that have the same values as the new pod.",
    ),
    (
        "anti-affinity",
        "",
        "Keeps a pod out of every topology domain that holds a matching pod. It can be required or only preferred.",
    ),
    (
        "FailedScheduling",
        "",
        "The event on a pod that fits nowhere. It counts the nodes by the first reason for which each refused.",
    ),
    ("rollout", "", "The replacing of a workload's pods after its template has changed, usually a few at a time."),
    (
        "StatefulSet",
        "",
        "Keeps numbered pods with lasting names. By default it creates and updates them one at a time.",
    ),
    (
        "priority",
        "",
        "A pod's number, taken from its PriorityClass. Higher ones are scheduled first and may preempt lower ones.",
    ),
    ("preemption", "", "The scheduler deletes pods of lower priority from one node, so that a waiting pod fits there."),
    ("autoscaler", "", "An add-on that adds nodes from a template while pods fit nowhere, and removes idle ones."),
    ("canary", "", "One pod that goes first, so that a fault shows while it is still cheap."),
    (
        "keep-apart rule",
        "pod anti-affinity",
        "Keeps a pod out of any domain, such as a node or a zone, that already holds a matching pod.",
    ),
    ("filter", "", "One of the scheduler's checks. A node that fails any of them cannot take the pod."),
    (
        "score",
        "",
        "The scheduler's points for a node that passed every filter. The highest total wins, and a tie is broken at random.",
    ),
    ("replica", "", "One of the identical pods that a Deployment or StatefulSet keeps."),
    ("template", "", "The part of a workload from which its pods are made. Changing it starts a rollout."),
    ("manifest", "", "A Kubernetes object written down, usually as YAML."),
    ("Ready", "", "A pod that can serve, or a node whose kubelet reports that all is well."),
    ("kubectl", "", "The command-line tool that talks to a cluster."),
    ("kind", "", "A tool that runs a real Kubernetes cluster on one computer, with containers as nodes."),
    (
        "namespace",
        "",
        "A named part of a cluster in which pods live. Commands use the one called default unless told otherwise.",
    ),
];

pub fn all() -> impl Iterator<Item = Entry> {
    ENTRIES.iter().map(|&(word, real, meaning)| Entry { word, real, meaning })
}

/// Finds a word in any letter case, and in the plural.
pub fn find(word: &str) -> Option<Entry> {
    all().find(|entry| [word, word.trim_end_matches('s')].iter().any(|form| form.eq_ignore_ascii_case(entry.word)))
}
