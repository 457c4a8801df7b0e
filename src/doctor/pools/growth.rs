//! What each pool would do for a pod, from the autoscalers' own verdicts.

use super::{DeclaredGroup, WrongTag, has_assumed_size};
use crate::{
    api::{Node, Operator, Pod, REGION, Requirement, Taint, Text, ZONE, is_extended_resource, list, object},
    cluster::{ARCH, Action, Cluster, INSTANCE_TYPE, Pool, PoolSpec, ScaleUpObstacle, ScaleUpVerdict},
    doctor::{Cause, diagnosis::causes, near_miss, obstacle::Obstacle, scene::Scene, taints},
    scheduler::{NodeVerdict, Refusal, Shortage},
    text::{Message, msg},
    wording::{self, amount},
};

/// Further pools are only counted.
const MAX_POOLS_DESCRIBED: usize = 20;

/// What one pool would do for some pods.
pub struct Growth {
    pub pool: Pool,
    /// How many nodes it would add, and how many of the `wanted` pods those would hold.
    pub nodes: usize,
    pub pods: usize,
    pub wanted: usize,
    pub template: Option<Node>,
    /// The taints and labels of a new node that keep the pod off it.
    pub causes: Vec<Cause>,
    /// Whatever else refuses the pod.
    pub others: Vec<Message>,
    /// The tags that mislead the autoscaler about this pod.
    pub wrong_tags: Vec<WrongTag>,
    /// Its maximum or its limits stop it.
    pub is_full: bool,
    /// What is not known, and could decide.
    pub unknown: Option<Message>,
    /// The pod's selector, tolerations or devices point to this pool, or would but for a mistake.
    pub is_meant: bool,
}

/// One pod on one cluster.
struct Trial<'a> {
    scene: &'a Scene,
    cluster: &'a Cluster,
    pod: &'a Pod,
    count: usize,
    on_nodes: Vec<Taint>,
}

impl Growth {
    /// For `count` pods like this one. The pools that come closest to taking them are first.
    pub fn all(scene: &Scene, cluster: &Cluster, pod: &Pod, count: usize) -> Vec<Growth> {
        let truthful = with_right_tags(scene, cluster);
        let verdicts = truthful.as_ref().unwrap_or(cluster).scale_up_verdicts(pod, count);
        let by_tags = if truthful.is_some() { cluster.scale_up_verdicts(pod, 1) } else { Vec::new() };
        // Karpenter stops at a pool's taints, and what lies behind them tells whether the pod could use the pool at all.
        let stops_at_taints = |it: &ScaleUpVerdict| matches!(it.obstacles[..], [ScaleUpObstacle::Taints(_)]);
        let behind_taints = if verdicts.iter().any(stops_at_taints) {
            cluster.scale_up_verdicts(&tolerating_all(pod), 1)
        } else {
            Vec::new()
        };
        let on_nodes = scene.taints.iter().map(|(taint, _)| taint.clone()).collect();
        let trial = Trial { scene, cluster, pod, count, on_nodes };
        let mut all = Vec::new();
        for (index, mut verdict) in verdicts.into_iter().enumerate() {
            if stops_at_taints(&verdict) {
                verdict.obstacles.extend(behind_taints.get(index).into_iter().flat_map(|it| it.obstacles.clone()));
            }
            all.push(trial.growth(verdict, by_tags.get(index)));
        }
        all.sort_by_key(|it| (!it.serves(), !it.is_meant, !it.is_wanted(), it.causes.len() + it.others.len()));
        all
    }

    /// Whether nothing is known to refuse the pod, apart from the pool's bounds.
    pub fn accepts(&self) -> bool {
        self.causes.is_empty() && self.others.is_empty() && self.wrong_tags.is_empty()
    }

    /// Whether it is sure to add a node for at least one of the pods.
    pub fn serves(&self) -> bool {
        self.accepts() && self.unknown.is_none() && self.pods > 0
    }

    /// Whether the pod's selector and affinity allow its nodes.
    pub fn is_wanted(&self) -> bool {
        !self.causes.iter().any(|cause| cause.obstacle.is_unwanted())
    }

    pub fn has_mistake(&self) -> bool {
        self.causes.iter().any(|cause| cause.obstacle.is_mistake())
    }

    /// The node that it would add, or why it would not, the main reason first. Each sentence names the pool.
    pub fn sentences(&self, scene: &Scene) -> Vec<Message> {
        let pool = &self.pool.name;
        let declared = scene.pools.group(pool);
        let on_new_node = |cause: &Message| msg!("doctor-pool-refuses", pool, cause);
        let causes =
            self.causes.iter().filter(|cause| self.is_wanted() || self.is_meant || cause.obstacle.is_unwanted());
        let mut all: Vec<Message> = causes.map(|cause| on_new_node(&cause.message)).collect();
        if !self.is_wanted() {
            return all;
        }
        let misled = |group: &DeclaredGroup| {
            Vec::from_iter(self.wrong_tags.iter().map(|it| it.message(pool, group.pasted.format)))
        };
        all.extend(declared.map(misled).unwrap_or_default());
        all.extend(self.others.iter().map(on_new_node));
        if self.is_full {
            all.push(self.bounds(declared));
        } else if self.serves() {
            let instance = self.template.as_ref().and_then(|node| node.label(INSTANCE_TYPE)).unwrap_or_default();
            let is_karpenter = matches!(self.pool.spec, PoolSpec::Karpenter(_));
            let has_instance = !instance.is_empty();
            all.push(msg!("doctor-pool-adds", pool, is_karpenter, has_instance, instance, count = self.nodes));
        }
        if self.accepts() && (1..self.wanted).contains(&self.pods) {
            all.push(msg!("doctor-pool-holds-some", pool, pods = self.pods, wanted = self.wanted));
        }
        all.extend(self.unknown.clone().filter(|_| self.accepts() && !self.is_full));
        all
    }

    fn bounds(&self, declared: Option<&DeclaredGroup>) -> Message {
        let pool = &self.pool.name;
        match &self.pool.spec {
            PoolSpec::Group(group) => {
                let max = declared.and_then(|it| it.pasted.range).map_or(group.max, |(_, max)| max);
                msg!("doctor-pool-at-maximum", pool, max, has_room = self.pods > 0)
            }
            PoolSpec::Karpenter(own) => {
                let limits = Message::list(own.limits.iter().map(|(resource, limit)| format!("{resource}: {limit}")));
                msg!("doctor-pool-at-limits", pool, limits)
            }
        }
    }
}

/// The sentences of all these pools.
pub fn reasons(scene: &Scene, all: &[Growth]) -> Vec<Message> {
    let (shown, rest) = all.split_at(all.len().min(MAX_POOLS_DESCRIBED));
    let more = (!rest.is_empty()).then(|| msg!("doctor-pool-others", count = rest.len()));
    shown.iter().flat_map(|growth| growth.sentences(scene)).chain(more).collect()
}

/// The cluster as it would be if the tags of its empty groups were right. `None` if they are.
fn with_right_tags(scene: &Scene, cluster: &Cluster) -> Option<Cluster> {
    let mut truthful = None;
    for declared in scene.pools.groups.iter().filter(|it| it.goes_by_tags && !it.wrong_tags.is_empty()) {
        let Some(group) = cluster.node_group(&declared.name) else { continue };
        let mut group = (**group).clone();
        group.labels.retain(|key, _| !declared.wrong_tags.iter().any(|it| !it.is_taint && it.key == *key));
        group.labels.extend(declared.real.labels.clone());
        group.taints = declared.real.taints.clone();
        (group.untagged_labels, group.untagged_taints) = Default::default();
        let copy = truthful.get_or_insert_with(|| cluster.clone());
        copy.begin_command();
        copy.apply(Action::SetNodeGroup(Box::new(group), None)).ok()?;
    }
    truthful
}

fn tolerating_all(pod: &Pod) -> Pod {
    let mut tree = pod.tree.clone();
    tree.set("spec.tolerations", list![object! { "operator" => "Exists" }]);
    Pod::new(tree, pod.order)
}

fn requirements_of(pod: &Pod) -> impl Iterator<Item = &Requirement> {
    let rules = &pod.spec.node_rules;
    rules.selector.0.iter().chain(rules.required.iter().flat_map(|term| &term.expressions.0))
}

/// Whether the pod asks for more than a platform or a place, which any pool may offer.
pub fn selects_pool(pod: &Pod) -> bool {
    let is_common =
        |key: &str| ["/os", "/arch", "/zone", "/region", "/capacity-type"].iter().any(|it| key.ends_with(it));
    requirements_of(pod).any(|it| !is_common(&it.key) && !it.holds_for(None))
}

impl Trial<'_> {
    /// `by_tags` is the pool's verdict with the tags that it really has, if some group has wrong ones.
    fn growth(&self, verdict: ScaleUpVerdict, by_tags: Option<&ScaleUpVerdict>) -> Growth {
        let mut growth = Growth {
            pool: verdict.pool,
            nodes: verdict.nodes,
            pods: verdict.pods,
            wanted: self.count,
            template: verdict.template.map(|(node, _)| (*node).clone()),
            causes: Vec::new(),
            others: Vec::new(),
            wrong_tags: Vec::new(),
            is_full: false,
            unknown: None,
            is_meant: false,
        };
        for obstacle in &verdict.obstacles {
            self.add_obstacle(&mut growth, obstacle);
        }
        growth.causes.sort_by_key(|cause| !cause.obstacle.is_unwanted());
        let is_short = (1..self.count).contains(&growth.pods);
        let pool = growth.pool.name.clone();
        match &growth.pool.spec {
            PoolSpec::Karpenter(own) => growth.is_full |= is_short && !own.limits.is_empty(),
            PoolSpec::Group(group) => {
                growth.is_full |= is_short && growth.pool.nodes.len() + growth.nodes >= group.max;
                if has_assumed_size(group) && self.pod.spec.requests.iter().any(|(_, amount)| amount > 0) {
                    let instance = group.labels.get(INSTANCE_TYPE).cloned().unwrap_or_default();
                    let has_instance = !instance.is_empty();
                    growth.unknown = Some(msg!("doctor-pool-unknown-size", pool = &pool, has_instance, instance));
                }
            }
        }
        if let Some(declared) = self.scene.pools.group(&pool) {
            let is_fixed = declared.pasted.range.is_some_and(|(min, max)| min >= max.max(1));
            if is_fixed && declared.pasted.size.is_none() && growth.pool.nodes.is_empty() {
                growth.unknown = Some(msg!("doctor-pool-unknown-nodes", pool = &pool));
            }
            if declared.is_blank {
                growth.causes.clear();
                growth.unknown = Some(msg!("doctor-pool-unknown-traits", pool));
            }
            growth.wrong_tags = by_tags.map(|it| self.misleading_tags(declared, &growth, it)).unwrap_or_default();
        }
        growth.is_meant = self.is_meant(&growth);
        growth
    }

    fn add_obstacle(&self, growth: &mut Growth, obstacle: &ScaleUpObstacle) {
        let message = wording::scale_up_obstacle(self.cluster, self.pod, obstacle);
        let label = |wanted: Option<&Requirement>, contrast| {
            let obstacle = wanted.cloned().map_or(Obstacle::NotNamed, Obstacle::Label);
            Cause { obstacle, message: message.clone(), contrast }
        };
        match (obstacle, &growth.pool.spec) {
            (ScaleUpObstacle::AtMaximum(_) | ScaleUpObstacle::Limits, _) => growth.is_full = true,
            (ScaleUpObstacle::UnknownInstanceType, _) => {
                growth.unknown = Some(msg!("doctor-pool-unknown-instance-type", pool = &growth.pool.name));
            }
            (ScaleUpObstacle::Taints(taints), _) => growth.causes.extend(taints.iter().map(|it| self.taint(it))),
            (ScaleUpObstacle::Requirements { pod, pool }, _) => {
                let offered = pool.iter().filter(|it| matches!(it.operator, Operator::In | Operator::Equals));
                let offered = offered.flat_map(|it| &it.values).map(|value| &**value);
                let mut written = pod.iter().flat_map(|it| &it.values);
                growth.causes.push(label(pod.first(), written.find_map(|it| contrast(it, offered.clone()))));
            }
            (ScaleUpObstacle::UndefinedLabel(key), PoolSpec::Karpenter(own)) => {
                let wanted = requirements_of(self.pod).find(|it| it.key == *key);
                growth.causes.push(label(wanted, contrast(key, own.requirements.iter().map(|it| &*it.key))));
            }
            (ScaleUpObstacle::Refused(node, judged), _) => self.add_refusals(growth, node, judged),
            _ => growth.others.push(message),
        }
    }

    fn add_refusals(&self, growth: &mut Growth, node: &Node, judged: &NodeVerdict) {
        let pool = growth.pool.name.clone();
        let declared = self.scene.pools.group(&pool);
        // A group may span zones, and a machine that is not known may be of any architecture.
        let is_open = |key: &str| {
            declared.is_some_and(|group| match key {
                _ if group.real.labels.contains_key(key) => false,
                ARCH | INSTANCE_TYPE => !group.knows_size,
                _ => key == REGION || (key.ends_with("/zone") && (key != ZONE || group.pasted.zones.len() != 1)),
            })
        };
        for refusal in judged.refusals() {
            for obstacle in Obstacle::all_in(refusal, self.pod, node) {
                let key: &str = match &obstacle {
                    Obstacle::Label(wanted) => &wanted.key,
                    Obstacle::Skew(key) | Obstacle::SpreadLabel(key) => key,
                    other if other.is_out_of_reach() => ZONE,
                    _ => "",
                };
                if is_open(key) {
                    growth.unknown = Some(msg!("doctor-pool-unknown-label", pool = &pool, key));
                    continue;
                }
                match (&obstacle, refusal) {
                    (Obstacle::Taint(taint, _), _) => growth.causes.push(self.taint(taint)),
                    (Obstacle::Label(wanted), _) => {
                        let (message, contrast) = causes::unmet_label(wanted, &[node]);
                        growth.causes.push(Cause { obstacle, message, contrast });
                    }
                    (_, Refusal::Shortages(all)) => growth.others.extend(all.iter().map(too_small)),
                    _ => growth.others.push(wording::summary(refusal, &[&pool])),
                }
            }
        }
        growth.others.sort();
        growth.others.dedup();
    }

    fn taint(&self, taint: &Taint) -> Cause {
        let miss = self.scene.pools.near_miss(&self.pod.spec.tolerations, taint, &self.on_nodes);
        causes::explain(self.scene, self.cluster, self.pod, &[], Obstacle::Taint(taint.clone(), miss))
    }

    /// The wrong tags for which the autoscaler refuses the pod, or adds a node that the pod cannot use.
    fn misleading_tags(&self, declared: &DeclaredGroup, real: &Growth, by_tags: &ScaleUpVerdict) -> Vec<WrongTag> {
        let mut obstacles: Vec<Obstacle> = Vec::new();
        for obstacle in &by_tags.obstacles {
            if let ScaleUpObstacle::Refused(node, judged) = obstacle {
                obstacles.extend(judged.refusals().flat_map(|refusal| Obstacle::all_in(refusal, self.pod, node)));
            }
        }
        if by_tags.obstacles.is_empty() {
            obstacles.extend(real.causes.iter().map(|cause| cause.obstacle.clone()));
        }
        let is_about = |tag: &WrongTag, obstacle: &Obstacle| match obstacle {
            Obstacle::Taint(taint, _) => tag.is_taint && taint.key == tag.key,
            Obstacle::Label(wanted) => !tag.is_taint && wanted.key == tag.key,
            _ => false,
        };
        let wrong = declared.wrong_tags.iter().filter(|_| declared.goes_by_tags);
        wrong.filter(|tag| obstacles.iter().any(|obstacle| is_about(tag, obstacle))).cloned().collect()
    }

    fn is_meant(&self, growth: &Growth) -> bool {
        let pod = self.pod;
        if !growth.is_wanted() {
            return growth.causes.iter().all(|cause| !cause.obstacle.is_unwanted() || cause.contrast.is_some());
        }
        let own: Vec<Taint> = match self.scene.pools.group(&growth.pool.name) {
            Some(declared) => declared.real.taints.clone(),
            None => growth.pool.spec.taints(),
        };
        let wants_device = pod.spec.requests.iter().any(|(name, amount)| amount > 0 && is_extended_resource(name));
        selects_pool(pod)
            || growth.has_mistake()
            || own.iter().any(|taint| taints::reserves(taint) && taints::is_named_by(taint, pod))
            || (wants_device && growth.others.is_empty() && growth.unknown.is_none())
    }
}

fn contrast<'a>(written: &Text, candidates: impl Iterator<Item = &'a str>) -> Option<(String, String)> {
    near_miss::nearest(written, candidates).map(|(_, real)| (written.to_string(), real.to_string()))
}

fn too_small(Shortage { resource, requested, used, allocatable }: &Shortage) -> Message {
    let requested = amount(resource, *requested);
    match *allocatable {
        0 => msg!("doctor-cause-resource-absent", resource, requested),
        all => {
            let available = amount(resource, all.saturating_sub(*used).max(0));
            msg!("doctor-cause-node-too-small", resource, requested, available)
        }
    }
}
