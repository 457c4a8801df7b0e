//! A paste as a living cluster, together with what the paste did and did not say about it.

mod admission;
mod assumed_facts;
mod bound_pods;
mod changes;
mod stand_ins;

use std::collections::BTreeMap;

pub use stand_ins::{is_stand_in, launch, resume};

use super::{
    Name,
    obstacle::Obstacle,
    taints,
    workload::{Workload, controller},
};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Node, Pod, PodTerm, Seconds, Taint, Text, condition},
    cluster::{Cluster, Kubelet},
    kubectl::Shell,
    paste::{Autoscaler, Found, InputFormat, Known, Paste, Reporter, SchedulingEvent, Unknown},
};

pub struct Scene {
    pub shell: Shell,
    /// Empty for a cluster that was not pasted, of which everything is known.
    pub paste: Paste,
    /// What the API server would refuse, by the index of the object.
    pub refused: Vec<(usize, ApiError)>,
    /// Why the rollouts that manifests start could not be played to their end.
    pub cut_short: Option<ApiError>,
    /// Each distinct one, with its nodes.
    pub taints: Vec<(Taint, Vec<Text>)>,
    index: BTreeMap<Name, usize>,
    /// Nodes of which only an event tells.
    hearsay: Vec<Text>,
    tolerated_resources: Vec<Text>,
}

impl Scene {
    pub fn living(shell: Shell) -> Scene {
        let taints = taints::in_use(&shell.cluster);
        Scene {
            shell,
            taints,
            paste: Paste::default(),
            refused: Vec::new(),
            index: BTreeMap::new(),
            hearsay: Vec::new(),
            cut_short: None,
            tolerated_resources: Vec::new(),
        }
    }

    pub async fn pasted(mut paste: Paste) -> Scene {
        paste.objects.iter_mut().for_each(|found| stand_ins::complete(&mut found.tree));
        let hearsay = stand_ins::nodes_from_events(&paste);
        let mut trees = paste.trees();
        stand_ins::mark_ready(&mut trees);
        let tolerated_resources = admission::tolerated_resources(&paste);
        let mut manifests = Vec::new();
        for (index, (found, (_, tree))) in paste.objects.iter().zip(&mut trees).enumerate() {
            admission::add_to(tree, found, &paste, &tolerated_resources);
            if let Some(mut running) = found.running.clone() {
                admission::add_to(&mut running, found, &paste, &tolerated_resources);
                manifests.push((index, std::mem::replace(tree, running)));
            } else if found.form == InputFormat::Manifest {
                changes::resume_new(tree);
            }
        }
        assumed_facts::lend_to_all(&paste, &mut trees);
        bound_pods::give_to_owners(&paste, &mut trees);
        trees.extend(hearsay.iter().map(|tree| (Kind::Node, assumed_facts::lent(&paste, tree, Known::default()))));
        trees.extend(stand_ins::priority_classes(&paste));
        let (mut cluster, mut refused) = Cluster::adopt(&trees, Kubelet::Instant, 0).await;
        drop(trees);
        let has_pods = paste.objects.iter().any(|found| found.kind == Kind::Pod && found.form == InputFormat::Stored);
        for (index, found) in
            paste.objects.iter().enumerate().filter(|(_, found)| !has_pods || found.form != InputFormat::Stored)
        {
            refused.extend(launch(&mut cluster, &found.kind, &found.key()).err().map(|error| (index, error)));
        }
        let version = cluster.version();
        for (index, manifest) in manifests {
            let found = &paste.objects[index];
            refused.extend(
                changes::apply(&mut cluster, &found.kind, &found.key(), &manifest).err().map(|error| (index, error)),
            );
        }
        let written = || paste.objects.iter().filter(|found| found.form == InputFormat::Manifest);
        for found in written().filter(|found| found.running.is_none()) {
            if matches!(found.kind, Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet) {
                changes::roll_if_changed(&mut cluster, &found.kind, &found.key());
            }
        }
        let scaled = autoscale_all(&mut cluster, &paste);
        let is_new = |pod: &Pod| pod.is_waiting() && pod.meta.created >= cluster.now();
        let has_begun =
            cluster.version() != version || written().next().is_some() && cluster.pods().any(|pod| is_new(pod));
        let played = if has_begun { changes::play_out(&mut cluster) } else { Ok(()) };
        let cut_short = scaled.and(played).err();
        cluster.take_notices();
        let names = paste.objects.iter().map(Name::of);
        let (index, hearsay) =
            (names.zip(0..).collect(), hearsay.iter().map(|tree| NamespacedName::of(tree).name).collect());
        Scene { paste, refused, cut_short, index, hearsay, tolerated_resources, ..Scene::living(Shell::new(cluster)) }
    }

    pub fn cluster(&self) -> &Cluster {
        &self.shell.cluster
    }

    pub fn is_board(&self) -> bool {
        self.paste.sources.is_empty()
    }

    pub fn unknowns(&self) -> Vec<Unknown> {
        if self.is_board() { Vec::new() } else { self.paste.unknowns() }
    }

    /// Without the pods that are known only by the room that they take.
    pub fn workloads(&self) -> Vec<Workload> {
        let mut all = Workload::all(self.cluster());
        all.retain(|workload| self.text_of(workload).is_none_or(|found| found.form != InputFormat::Resident));
        all
    }

    pub fn found(&self, name: &Name) -> Option<&Found> {
        self.paste.objects.get(*self.index.get(name)?)
    }

    /// The object that shows the workload's pod spec: itself, or one of its pods if it was worked out from them.
    pub fn text_of(&self, workload: &Workload) -> Option<&Found> {
        let mut pods = [&workload.pod].into_iter().chain(&workload.pods);
        self.found(&workload.name).or_else(|| pods.find_map(|pod| self.found(&Name::new("Pod", pod.key()))))
    }

    pub fn known_of(&self, workload: &Workload) -> Known {
        self.text_of(workload).map_or(Known::ALL, |found| found.known)
    }

    pub fn known_of_node(&self, name: &Text) -> Known {
        let otherwise =
            if self.has_nodes_from_events() { Known { taints: true, ..Known::default() } } else { Known::ALL };
        self.pasted_node(name).map_or(otherwise, |found| found.known)
    }

    fn pasted_node(&self, name: &Text) -> Option<&Found> {
        self.found(&Name::new("Node", &NamespacedName { namespace: Text::default(), name: name.clone() }))
    }

    /// Whether there are nodes, and the paste tells this of each.
    pub fn knows(&self, fact: fn(&Known) -> bool) -> bool {
        let pasted = self.paste.nodes().all(|found| fact(&found.known));
        pasted && !self.has_nodes_from_events() && self.cluster().nodes().next().is_some()
    }

    pub fn has_nodes_from_events(&self) -> bool {
        !self.hearsay.is_empty()
    }

    /// False where the obstacle rests on something that the paste does not say.
    pub fn can_blame(&self, node: &Node, obstacle: &Obstacle) -> bool {
        let known = || self.known_of_node(node.name());
        let shows = |key: &str| {
            self.pasted_node(node.name()).is_some_and(|found| found.tree.at("metadata.labels").get(key).is_some())
        };
        match obstacle {
            Obstacle::Cordon | Obstacle::Condition(_) | Obstacle::Taint(..) | Obstacle::Port(_) => true,
            Obstacle::Label(wanted) => known().labels || shows(&wanted.key),
            Obstacle::Skew(key) => known().labels || shows(key),
            Obstacle::NotNamed => known().name,
            Obstacle::Room { .. } => known().capacity,
            Obstacle::PodAffinity => known().labels && known().pods,
            Obstacle::SpreadLabel(_) | Obstacle::PodAntiAffinity | Obstacle::ExistingAntiAffinity => known().labels,
        }
    }

    /// The workload's pods that the paste shows with a status, as it shows them.
    pub fn shown_pods<'a>(&'a self, workload: &'a Workload) -> impl Iterator<Item = &'a Json> {
        // A StatefulSet's new pod has the name of the one that it replaced.
        let shown = |pod: &Pod| {
            let found = self.found(&Name::new("Pod", pod.key()))?;
            found.tree.at("metadata.uid").some_text().is_none_or(|uid| uid == pod.meta.uid).then_some(found)
        };
        let found = workload.pods.iter().filter_map(move |pod| shown(pod));
        found.map(|found| &found.tree).filter(|tree| !tree.at("status.phase").is_null())
    }

    /// Whether its pods exist, as against being what would come of a manifest.
    pub fn is_live(&self, workload: &Workload) -> bool {
        self.is_board() || self.shown_pods(workload).next().is_some()
    }

    /// Whether it has, or would have, pods that do not exist on the real cluster yet.
    pub fn has_new_pods(&self, workload: &Workload) -> bool {
        !self.is_live(workload)
            || (self.is_written(workload) && self.shown_pods(workload).count() < workload.pods.len())
    }

    /// Whether the paste has all the pods that the pod's required affinity could match.
    pub fn has_pods_for_affinity(&self, pod: &Pod) -> bool {
        let is_listed = |namespace: &Text| self.paste.listed_namespace.as_ref() == Some(namespace);
        let is_covered = |term: &PodTerm| term.namespace_selector.is_none() && term.namespaces.iter().all(is_listed);
        self.knows(|known| known.pods) || pod.spec.affinity.iter().all(is_covered)
    }

    pub fn autoscaler_of(&self, workload: &Workload) -> Option<&Autoscaler> {
        let name = &workload.name;
        self.paste.autoscalers.iter().find(|it| it.target_kind == name.kind && it.target == name.key)
    }

    /// Whether its manifest is paused or suspended, and it is judged as if it were resumed.
    pub fn is_judged_as_resumed(&self, workload: &Workload) -> bool {
        self.found(&workload.name).is_some_and(|found| changes::is_paused(&found.tree))
            && !changes::is_paused(&workload.tree)
    }

    /// How many of its pods the paste itself shows to be without a node.
    pub fn shown_waiting(&self, workload: &Workload) -> usize {
        let waiting = self.shown_pods(workload).filter(|tree| stand_ins::is_waiting(tree)).count();
        let listed = || self.paste.rows.iter().filter(|row| row.is_unscheduled() && workload.may_own(&row.key)).count();
        match self.is_live(workload) {
            true => waiting,
            false => listed().max(self.event_for(workload).is_some().into()).min(workload.pods.len()),
        }
    }

    /// The same, with those that have a node and have not started.
    pub fn shown_pending(&self, workload: &Workload) -> usize {
        let pending = self.shown_pods(workload).filter(|tree| tree.at("status.phase").str() == "Pending");
        pending.count().max(self.shown_waiting(workload))
    }

    /// The scheduler's word on the workload, or else an autoscaler's.
    pub fn event_for(&self, workload: &Workload) -> Option<&SchedulingEvent> {
        self.events_for(workload).first().copied()
    }

    /// The first that each reporter has of its pods.
    pub fn events_for(&self, workload: &Workload) -> Vec<&SchedulingEvent> {
        let is_live = !self.paste.events.is_empty() && self.is_live(workload);
        let waits = |key: &NamespacedName| {
            let mut own = self.shown_pods(workload).filter(|tree| stand_ins::is_waiting(tree)).map(NamespacedName::of);
            let is_unknown = |key: &NamespacedName| key.namespace.is_empty();
            own.any(|own| {
                own.name == key.name && (is_unknown(key) || is_unknown(&own) || own.namespace == key.namespace)
            })
        };
        let is_own = |event: &&SchedulingEvent| match &event.pod {
            Some(key) if is_live => key.name.starts_with(&*workload.name.key.name) && waits(key),
            // An event of a pod that the manifest has replaced is out of date.
            Some(key) => {
                workload.may_own(key) && (workload.kind == Kind::Pod || self.found(&Name::new("Pod", key)).is_none())
            }
            None if is_live => self.shown_pods(workload).any(stand_ins::is_waiting) && self.has_one_subject(),
            None => self.has_one_subject(),
        };
        let of = |by: Reporter| self.paste.events.iter().filter(|event| event.by == by).find(is_own);
        [Reporter::Scheduler, Reporter::Autoscaler, Reporter::Karpenter].into_iter().filter_map(of).collect()
    }

    /// Whether an event that names no pod can only be about one thing.
    fn has_one_subject(&self) -> bool {
        self.paste.subjects().filter(|found| found.pod_spec_path().is_some()).take(2).count() == 1
    }

    pub fn has_slips(&self, workload: &Workload) -> bool {
        let index = self.index.get(&workload.name).copied();
        self.paste.slips.iter().any(|slip| slip.refused && slip.object.is_some() && slip.object == index)
    }

    /// Whether what its RuntimeClass adds is part of its spec here.
    pub fn has_runtime_class(&self, workload: &Workload) -> bool {
        self.found(&workload.name).is_some_and(|found| admission::runtime_class(&self.paste, found).is_some())
    }

    /// Whether it asks for a device whose taint its managed cluster tolerates for it.
    pub fn gets_device_toleration(&self, workload: &Workload) -> bool {
        let spec = self.found(&workload.name).map(|found| found.tree.at(workload.spec_path));
        spec.is_some_and(|spec| !admission::added_tolerations(&self.tolerated_resources, spec).is_empty())
    }

    /// Whether its spec here has more than its text.
    pub fn is_changed_on_admission(&self, workload: &Workload) -> bool {
        self.has_runtime_class(workload) || self.gets_device_toleration(workload)
    }

    /// Whether the paste has a manifest that changes it while it runs.
    pub fn is_being_changed(&self, workload: &Workload) -> bool {
        let is_own = |found: &Found| {
            let owner = controller(&found.tree);
            owner["name"].str() == &*workload.name.key.name
                && owner["kind"].str() == &*workload.name.kind
                && found.key().namespace == workload.name.key.namespace
        };
        let manifest = self.found(&workload.name).filter(|found| found.form == InputFormat::Manifest);
        manifest.is_some_and(|found| found.running.is_some() || self.paste.objects.iter().any(is_own))
    }

    /// The paste's LimitRanges, ResourceQuotas and Namespaces.
    pub fn namespace_rules(&self) -> impl Iterator<Item = &Found> {
        let of_kind = |kind: &'static str| {
            let from = self.index.range(Name::new(kind, &NamespacedName::global(""))..);
            from.take_while(move |(name, _)| &*name.kind == kind).map(|(_, index)| &self.paste.objects[*index])
        };
        ["LimitRange", "Namespace", "ResourceQuota"].into_iter().flat_map(of_kind)
    }

    /// Whether its pods are, or would be, made anew from text that somebody wrote.
    pub fn is_written(&self, workload: &Workload) -> bool {
        self.found(&workload.name)
            .is_some_and(|found| found.form == InputFormat::Manifest && found.tree.at("status.phase").is_null())
    }

    /// Whether the paste shows that the API server refuses its pods.
    pub fn fails_to_create(&self, workload: &Workload) -> bool {
        let found = self.found(&workload.name).filter(|found| found.running.is_none());
        found.is_some_and(|found| condition(&found.tree, "ReplicaFailure")["status"].str() == "True")
    }

    /// A later state of a paste's cluster. Of the paste it keeps only the volumes, which no command changes.
    pub fn after(paste: &Paste, shell: Shell) -> Scene {
        let is_storage =
            |found: &&Found| matches!(found.kind.name(), "PersistentVolumeClaim" | "PersistentVolume" | "StorageClass");
        let objects: Vec<Found> = paste.objects.iter().filter(is_storage).cloned().collect();
        let mut scene = Scene::living(shell);
        scene.index = objects.iter().map(Name::of).zip(0..).collect();
        scene.paste.objects = objects;
        scene
    }

    pub fn is_pinned(&self, workload: &Workload) -> bool {
        self.found(&workload.name).is_some_and(|found| !found.tree.at(workload.spec_path)["nodeName"].is_null())
    }

    /// The `nodeName` of a manifest, if the paste names its nodes and that is none of them.
    pub fn absent_node<'a>(&self, workload: &'a Workload) -> Option<&'a str> {
        let name = workload.spec()["nodeName"].str();
        let is_meant = self.is_pinned(workload) && self.has_new_pods(workload) && self.knows(|known| known.name);
        (is_meant && !name.is_empty() && self.cluster().node(name).is_none()).then_some(name)
    }
}

/// A dump shows what its autoscalers have done, so one acts here only if it or its target is a manifest.
fn autoscale_all(cluster: &mut Cluster, paste: &Paste) -> Result<(), ApiError> {
    for autoscaler in &paste.autoscalers {
        let is_target =
            |found: &&Found| found.kind.name() == &*autoscaler.target_kind && found.key() == autoscaler.target;
        if let Some(target) = paste.objects.iter().find(is_target)
            && (!autoscaler.is_stored || target.form == InputFormat::Manifest)
        {
            changes::autoscale(cluster, &target.kind, autoscaler)?;
        }
    }
    Ok(())
}

/// Lets the clock run until nothing more is due, or the time is up. False if the simulator gave up.
pub async fn rest(cluster: &mut Cluster, patience: Seconds) -> bool {
    cluster.begin_command();
    cluster.waiting_until(Some(patience), &mut |now| now.next_due().is_none()).await.is_ok()
}
