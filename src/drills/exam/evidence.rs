//! Tests each demand on the behaviour of the submitted cluster, so it does not matter how the learner got there.

use std::sync::Arc;

use super::Demand;
use crate::{
    api::{
        Effect, Json, Kind, NOT_READY, NamespacedName, Node, Object, Pod, Seconds, Taint, Text, Toleration, UNREACHABLE,
    },
    cluster::{Action, Cause, Cluster, Deletion, Kubelet, Placing},
    drills::{
        questions::evict::measure_eviction_times,
        scene::{self, Spec},
    },
    kubectl::Shell,
    old_wording::listed,
    scheduler::Refusal,
};

/// More than any rollout takes. Beyond it the cluster is in an eviction loop.
const MAX_WRITES: u64 = 500;
const MAX_WRITES_PER_POD: u64 = 40;
/// A timer that is longer than this counts as one that never fires.
const FOREVER: Seconds = 10 * 365 * 86_400;

/// The cluster at the start, and the submitted cluster after it has settled.
pub struct Evidence<'a> {
    start: &'a Cluster,
    end: Cluster,
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

fn run_until_idle(cluster: &mut Cluster) -> Result<(), String> {
    cluster.set_kubelet(Kubelet::Instant);
    scene::act(cluster, Action::SetPlacing(Placing::Scheduler))?;
    let limit = cluster.version() + MAX_WRITES + MAX_WRITES_PER_POD * cluster.pods().count() as u64;
    let waited = cluster.wait_until(Some(FOREVER), |cluster| cluster.next_due().is_none() || cluster.version() > limit);
    require(waited.is_ok() && cluster.version() <= limit, || {
        "The cluster never comes to rest: pods keep being replaced.".into()
    })
}

fn pods_of<'a>(cluster: &'a Cluster, app: &'a str) -> impl Iterator<Item = &'a Arc<Pod>> {
    let owner =
        |pod: &Pod| cluster.store().top_owner_of(&pod.meta).map_or(pod.key().clone(), |top| top.meta.key.clone());
    cluster.pods().filter(move |pod| pod.is_active() && owner(pod) == scene::named(app))
}

/// Creates a pod and returns it, without running any controller.
fn create_pod(cluster: &mut Cluster, mut tree: Json, name: &str) -> Result<Arc<Pod>, String> {
    for (path, value) in [("apiVersion", "v1"), ("kind", "Pod"), ("metadata.generateName", name)] {
        tree.set(path, value);
    }
    let made = cluster.apply(Action::Create(Kind::Pod, tree)).map_err(|error| error.to_string())?;
    cluster.pod(&NamespacedName::of(&made.tree)).cloned().ok_or_else(|| "A trial pod could not be made.".into())
}

impl<'a> Evidence<'a> {
    pub fn gather(start: &'a Cluster, submitted: &Cluster) -> Result<Evidence<'a>, String> {
        let mut end = submitted.clone();
        run_until_idle(&mut end)?;
        Ok(Evidence { start, end })
    }

    /// An error says what was found instead.
    pub fn check(&self, demand: &Demand) -> Result<(), String> {
        let end = &self.end;
        match *demand {
            Demand::Runs(app, count) => self.runs(app, count),
            Demand::FitsOnly(app, ref nodes) => {
                let fits = self.feasible(self.next_pod(app)?)?;
                require(fits.iter().map(|name| &**name).eq(nodes.iter().copied()), || can_land_on(&fits))
            }
            Demand::NoExtraTolerations(app) => {
                let pod = create_pod(&mut end.clone(), self.next_pod(app)?, "trial-")?;
                let tolerates = |effect| Taint::new("unrelated", "", effect).is_tolerated_by(&pod.spec.tolerations);
                require(!tolerates(Effect::NoSchedule) && !tolerates(Effect::NoExecute), || {
                    "It has a toleration with no `key`, which matches any taint.".into()
                })?;
                self.tolerates_only_what_it_needs(app)
            }
            Demand::Spread(app, key) => self.spread(app, key),
            Demand::LeavesDeadNodeAfter(app, seconds) => self.leaves_dead_node(app, seconds),
            Demand::KeptOff(app, node) => {
                require(pods_of(end, app).all(|pod| pod.node.as_deref() != Some(node)), || {
                    "A pod is still there.".into()
                })?;
                let fits = self.feasible(self.next_pod(app)?)?;
                require(!fits.contains(&node.into()), || "A new pod could land there.".into())
            }
            Demand::Undisturbed(app) => self.undisturbed(app),
            Demand::EvictedWithinBudget(app, node) => self.evicted_within_budget(app, node),
            Demand::Pinned(name, node) => self.pinned(name, node),
            Demand::Tainted(node, ref taint) => {
                let taints: Vec<String> = self.node(node)?.taints.iter().map(|taint| format!("`{taint}`")).collect();
                require(self.node(node)?.taints.contains(taint), || match taints.is_empty() {
                    true => "It has no taint.".into(),
                    false => format!("It has {}.", listed(&taints)),
                })
            }
            Demand::Cordoned(node) => require(self.node(node)?.unschedulable, || "It still takes new pods.".into()),
            Demand::NodesUntouched(except) => self.nodes_untouched(except),
        }
    }

    fn undisturbed(&self, app: &str) -> Result<(), String> {
        for old in pods_of(self.start, app) {
            let still_runs = self.end.pod(old.key()).is_some_and(|pod| pod.meta.uid == old.meta.uid && pod.is_active());
            require(still_runs, || format!("The original `{}` is gone.", old.name()))?;
        }
        Ok(())
    }

    fn nodes_untouched(&self, except: Option<&str>) -> Result<(), String> {
        require(self.end.nodes().count() <= self.start.nodes().count(), || "A node was added.".into())?;
        for old in self.start.nodes().filter(|old| Some(&**old.name()) != except) {
            let new = self.node(old.name())?;
            let has_same_taints =
                new.taints.len() == old.taints.len() && old.taints.iter().all(|taint| new.taints.contains(taint));
            let is_same = new.meta.labels == old.meta.labels && new.allocatable == old.allocatable;
            require(has_same_taints && is_same, || format!("{} was changed.", old.name()))?;
        }
        Ok(())
    }

    fn node(&self, name: &str) -> Result<&Arc<Node>, String> {
        self.end.node(name).ok_or_else(|| format!("{name} is gone."))
    }

    /// The submitted workload, which must have the same kind as at the start.
    fn workload(&self, app: &str) -> Result<&Arc<Object>, String> {
        let is_daemon_set = self.start.store().get(&Kind::DaemonSet, &scene::named(app)).is_some();
        let kind = if is_daemon_set { Kind::DaemonSet } else { Kind::Deployment };
        self.end.store().get(&kind, &scene::named(app)).ok_or_else(|| format!("There is no {} `{app}`.", kind.name()))
    }

    /// The pod that the workload would make next, with the labels that its controller adds.
    fn next_pod(&self, app: &str) -> Result<Json, String> {
        let mut tree = self.workload(app)?.tree.at("spec.template").clone();
        require(tree.at("spec.nodeName").is_null(), || "Its `nodeName` skips the scheduler.".into())?;
        if let Some(newest) = pods_of(&self.end, app).max_by_key(|pod| pod.order.created) {
            tree.set("metadata.labels", newest.tree.at("metadata.labels"));
        }
        Ok(tree)
    }

    fn feasible(&self, tree: Json) -> Result<Vec<Text>, String> {
        let mut copy = self.end.clone();
        let pod = create_pod(&mut copy, tree, "trial-")?;
        // A node that is only full, or only over the skew, may take the pod later, so it counts as feasible.
        let is_temporary = |refusal: &Refusal| matches!(refusal, Refusal::Shortages(_) | Refusal::Skew { .. });
        let verdict = copy.verdict(&pod);
        Ok(verdict
            .nodes
            .iter()
            .filter(|node| node.refusals().all(is_temporary))
            .map(|node| node.name.clone())
            .collect())
    }

    /// The pod spec that the task began with, or null for a workload that the learner must create.
    fn original_spec(&self, app: &str) -> Result<&Json, String> {
        let first = self.start.store().get(&self.workload(app)?.kind, &scene::named(app));
        Ok(first.map_or(&Json::Null, |workload| workload.tree.at("spec.template.spec")))
    }

    fn tolerates_only_what_it_needs(&self, app: &str) -> Result<(), String> {
        let next = self.next_pod(app)?;
        let nodes = self.feasible(next.clone())?;
        let taints: Vec<&Taint> =
            nodes.iter().filter_map(|name| self.end.node(name)).flat_map(|node| &node.taints).collect();
        let given = self.original_spec(app)?["tolerations"].items();
        for own in next.at("spec.tolerations").items().iter().filter(|own| !given.contains(own)).map(Toleration::of) {
            let sets_failover_time = own.seconds.is_some() && [NOT_READY, UNREACHABLE].contains(&&*own.key);
            let is_needed = sets_failover_time || taints.iter().any(|taint| own.tolerates(taint));
            require(is_needed, || format!("It does not need the toleration `{own}`."))?;
        }
        Ok(())
    }

    fn runs(&self, app: &str, count: usize) -> Result<(), String> {
        let workload = self.workload(app)?;
        check_images(workload.tree.at("spec.template.spec"), self.original_spec(app)?)?;
        let ready = |cluster: &Cluster| pods_of(cluster, app).filter(|pod| pod.is_ready()).count();
        let now = ready(&self.end);
        let all = pods_of(&self.end, app).count();
        require(now == count && all == count, || format!("It has {now} Ready of {all}."))?;
        let updated = workload.status("updatedReplicas").max(workload.status("updatedNumberScheduled"));
        require(updated == count as i64, || "Its pods are not of its present template.".into())?;
        let mut copy = self.end.clone();
        for pod in pods_of(&self.end, app) {
            let at_once = Deletion { grace: Some(0), orphan: false };
            copy.apply(Action::Delete(Kind::Pod, pod.key().clone(), at_once)).map_err(|error| error.to_string())?;
        }
        run_until_idle(&mut copy)?;
        require(ready(&copy) == count, || format!("With its pods deleted, only {} come back.", ready(&copy)))
    }

    fn spread(&self, app: &str, key: &str) -> Result<(), String> {
        let next = self.next_pod(app)?;
        let usable = self.feasible(next.clone())?;
        let domain = |node: &str| self.end.node(node).and_then(|node| node.label(key));
        let count = |node: &Text| {
            pods_of(&self.end, app)
                .filter(|pod| pod.node.as_deref().is_some_and(|own| domain(own) == domain(node)))
                .count()
        };
        let fullest = usable.iter().max_by_key(|node| count(node));
        let least = usable.iter().map(count).min();
        let (fullest, least) = fullest.zip(least).ok_or_else(|| can_land_on(&[]))?;
        let most = count(fullest);
        require(most <= least + 1, || format!("The fullest domain has {most} pods and the emptiest {least}."))?;
        // Give each domain in turn one pod more than the emptiest. Its nodes must then refuse the next pod.
        for ahead in &usable {
            let mut copy = self.end.clone();
            for _ in count(ahead)..=least {
                create_pod(&mut copy, Spec(next.clone()).with("spec.nodeName", ahead).0, "ahead-")?;
            }
            let pod = create_pod(&mut copy, next.clone(), "trial-")?;
            let verdict = copy.verdict(&pod);
            let is_only_emptiest = usable.iter().all(|node| domain(node) == domain(ahead) || count(node) > least);
            let lets_in = verdict.feasible().any(|node| domain(node) == domain(ahead));
            require(is_only_emptiest || !lets_in, || "Nothing stops a new pod from making the skew 2.".into())?;
        }
        Ok(())
    }

    fn leaves_dead_node(&self, app: &str, seconds: Seconds) -> Result<(), String> {
        let placed = pods_of(&self.end, app).find_map(|pod| Some((pod.key().clone(), pod.node.clone()?)));
        let (pod, node) = placed.ok_or("It has no running pod.")?;
        for (state, name) in [("offline", "an unreachable"), ("not-ready", "a not-ready")] {
            let shell = Shell::new(self.end.clone());
            let failure = format!("node-state {node} {state}");
            let (_, times) = measure_eviction_times(&shell, &node, &failure, None, std::slice::from_ref(&pod))?;
            require(times == [Some(seconds)], || match times[..] {
                [Some(time)] => format!("They leave {name} node after {time} s."),
                _ => format!("They are still on {name} node after an hour."),
            })?;
        }
        Ok(())
    }

    fn evicted_within_budget(&self, app: &str, node: &str) -> Result<(), String> {
        let budget = |cluster: &Cluster| {
            let budget = cluster.store().get(&Kind::PodDisruptionBudget, &scene::named(app))?;
            Some((budget.meta.uid.clone(), budget.tree.at("metadata.generation").clone(), budget.tree["spec"].clone()))
        };
        require(budget(self.start) == budget(&self.end), || "The budget was changed or deleted.".into())?;
        for old in pods_of(self.start, app).filter(|pod| pod.node.as_deref() == Some(node)) {
            let ending = self.end.endings().find(|ending| ending.pod.meta.uid == old.meta.uid);
            match ending.map(|ending| &ending.cause) {
                Some(Cause::Evicted) => {}
                Some(_) => return Err(format!("`{}` was deleted without asking the budget.", old.name())),
                None => return Err(format!("`{}` was not evicted.", old.name())),
            }
        }
        Ok(())
    }

    fn pinned(&self, name: &str, node: &str) -> Result<(), String> {
        let pod = self.end.pod(&scene::named(name)).ok_or("There is no such pod.")?;
        check_images(&pod.tree["spec"], &Json::Null)?;
        let place = if pod.is_ready() { pod.node.as_deref() } else { None };
        require(place == Some(node), || place.map_or("It is not running.".into(), |own| format!("It is on {own}.")))?;
        let unbound_copy = Spec::plain().with("spec", &pod.tree["spec"]).with("spec.nodeName", Json::Null).0;
        let fits = self.feasible(unbound_copy)?;
        require(fits == [node.into()], || can_land_on(&fits))
    }
}

/// The images must be those that the task began with. A new workload must use `nginx`, in any of its spellings.
fn check_images(spec: &Json, first: &Json) -> Result<(), String> {
    let images = |spec: &Json| -> Vec<String> {
        let short = |image: &str| {
            let name = image.trim_start_matches("docker.io/").trim_start_matches("library/");
            name.trim_end_matches(":latest").to_string()
        };
        spec["containers"].items().iter().map(|container| short(container["image"].str())).collect()
    };
    let own = images(spec);
    let wanted = if first.is_null() { vec!["nginx".into()] } else { images(first) };
    require(own == wanted, || format!("Its image is `{}`, not `{}`.", own.join(", "), wanted.join(", ")))
}

fn can_land_on(nodes: &[Text]) -> String {
    match nodes {
        [] => "The scheduler finds no node for such a pod.".into(),
        _ => format!("The scheduler could put such a pod on {}.", listed(nodes)),
    }
}
