//! Fixes that get a pool to add a node. Each is kept only if the autoscaler's verdict then allows the pod.

use super::{command, edit, pool_commands, propose, trial};
use crate::{
    api::{Json, Kind, NamespacedName, Operator, Pod, Resources, object},
    cluster::{Action, Cluster, PoolSpec},
    doctor::{
        Change, Diagnosis, Fix, Severity,
        diagnosis::pools::{needs_node, pods_without_node},
        obstacle::Obstacle,
        policy,
        pools::{Growth, MISSING_ADVICE},
        scene::{self, Scene},
        workload::Workload,
    },
    kubectl::quoted,
    text::{Message, msg},
};

const MAX_POOLS_TRIED: usize = 3;

struct Case<'a> {
    scene: &'a Scene,
    workload: &'a Workload,
    count: usize,
    before: &'a Growth,
}

/// The fixes for the pools together with `on_nodes`, the best first.
pub async fn with_pools(
    scene: &Scene,
    workload: &Workload,
    diagnosis: &Diagnosis,
    mut on_nodes: Vec<Fix>,
    most: usize,
) -> Vec<Fix> {
    // A pool that is not in the paste may need none of them.
    if diagnosis.answer.advice.iter().any(|advice| advice.id == MISSING_ADVICE) {
        on_nodes.iter_mut().for_each(|fix| fix.is_last_resort = true);
    }
    if !scene.pools.has_any || diagnosis.severity < Severity::Error || !needs_node(scene, workload, diagnosis) {
        return on_nodes;
    }
    let (_, count) = pods_without_node(scene, workload);
    let all = Growth::all(scene, scene.cluster(), &workload.pod, count);
    let tried = all.iter().filter(|growth| growth.others.is_empty()).take(MAX_POOLS_TRIED.min(most));
    let mut fixes: Vec<Fix> = Vec::new();
    for before in tried {
        // Once the pod's own pool can be made to grow, no other team's is opened.
        if before.is_meant || before.causes.is_empty() || fixes.iter().all(|fix| fix.is_last_resort) {
            fixes.extend(Case { scene, workload, count, before }.fix().await);
        }
    }
    if fixes.iter().any(|fix| !fix.is_last_resort) {
        on_nodes.retain(|fix| !fix.is_last_resort);
    }
    // A fix for nodes that exist needs no new one, unless it is the pool itself that is at fault.
    let (of_pool, of_pod): (Vec<Fix>, Vec<Fix>) = fixes.into_iter().partition(|fix| fix.change == Change::Pool);
    let mut ranked: Vec<Fix> = Vec::new();
    for fix in [of_pool, on_nodes, of_pod].concat() {
        if ranked.iter().all(|known| known.script != fix.script) {
            ranked.push(fix);
        }
    }
    ranked.sort_by_key(|fix| fix.is_last_resort);
    ranked.truncate(most);
    ranked
}

impl Case<'_> {
    async fn fix(&self) -> Option<Fix> {
        let before = self.before;
        if !before.causes.is_empty() {
            match self.change_pod().await {
                None => self.label_node_pool().await,
                found => found,
            }
        } else if !before.wrong_tags.is_empty() {
            self.correct_tags()
        } else if before.is_full {
            match before.pool.spec {
                PoolSpec::Group(_) => self.raise_maximum(),
                PoolSpec::Karpenter(_) => self.raise_limits().await,
            }
        } else {
            None
        }
    }

    fn growth_in(&self, cluster: &Cluster, pod: &Pod) -> Option<Growth> {
        let all = Growth::all(self.scene, cluster, pod, self.count);
        all.into_iter().find(|growth| growth.pool.name == self.before.pool.name)
    }

    /// `None` unless the pool then takes all the pods, or nothing known stops it.
    fn proven(&self, after: &Growth, title: Message, script: String) -> Option<Fix> {
        let is_clear = after.accepts() && !after.is_full && (after.unknown.is_some() || after.pods >= self.count);
        let pool = &after.pool.name;
        is_clear.then(|| Fix {
            title,
            change: Change::Pool,
            script,
            nodes: Vec::new(),
            result: match after.unknown {
                Some(_) => msg!("doctor-pool-result-open", pool),
                None => msg!("doctor-pool-result", pool, count = after.nodes),
            },
            unchecked: after.unknown.clone().unwrap_or_default(),
            is_last_resort: false,
            caution: None,
            block: None,
            diff: None,
        })
    }

    /// The cluster once the script has run and the workload has its new pods.
    async fn play(&self, script: &str) -> Option<Cluster> {
        let Case { scene, workload, .. } = *self;
        let mut shell = scene.shell.clone();
        scene::resume(&mut shell.cluster, &workload.kind, &workload.tree);
        trial::play(&mut shell, script, Some(workload)).await?;
        Some(shell.cluster)
    }

    async fn change_pod(&self) -> Option<Fix> {
        let Case { scene, workload, before, .. } = *self;
        let mut plan = propose::for_new_node(scene, workload, &before.causes)?;
        plan.cautions.clear();
        if !before.is_meant {
            plan.cautions.push(msg!("doctor-pool-caution-foreign", pool = &before.pool.name));
        }
        let command = command::write(scene, workload, &plan)?;
        let script = Vec::from_iter([command.script].into_iter().chain(command.delete_pending)).join("\n");
        let cluster = self.play(&script).await.filter(|after| !policy::is_broken_by_fix(scene, workload, after))?;
        let newest = workload.pods_in(&cluster).into_iter().max_by_key(|pod| pod.order.created)?;
        let mut after = self.growth_in(&cluster, &newest)?;
        // The pool's own bounds are a second trouble, and do not make a right toleration wrong.
        let bounds = (after.accepts() && after.is_full).then(|| Message::sentences(after.sentences(scene)));
        if bounds.is_some() {
            (after.is_full, after.unknown) = (false, bounds);
        }
        let diff = scene.text_of(workload).and_then(|found| edit::diff(&scene.paste, found, &plan));
        let caution = Message::sentences(plan.cautions.iter().cloned().chain(command.caution));
        Some(Fix {
            change: command.change,
            is_last_resort: !before.is_meant,
            caution: Some(caution).filter(|caution| !caution.is_empty()),
            block: edit::block(scene, workload, &plan, diff.as_ref()),
            diff,
            ..self.proven(&after, plan.title(), script)?
        })
    }

    async fn patch_node_pool(&self, spec: Json, title: Message, caution: Message) -> Option<Fix> {
        let name = command::target(&NamespacedName::new("default", &self.before.pool.name))?;
        let patch = object! { "spec" => spec };
        let script = format!("kubectl patch nodepool {name} --type=merge -p {}", quoted(&patch.to_string()));
        let after = self.growth_in(&self.play(&script).await?, &self.workload.pod)?;
        let block = Some(crate::manifest::to_yaml(&patch));
        Some(Fix { caution: Some(caution), block, ..self.proven(&after, title, script)? })
    }

    /// For a label that the pod asks for, and that a NodePool which is open to it does not name at all.
    async fn label_node_pool(&self) -> Option<Fix> {
        let (PoolSpec::Karpenter(pool), [cause]) = (&self.before.pool.spec, &self.before.causes[..]) else {
            return None;
        };
        let Obstacle::Label(wanted) = &cause.obstacle else { return None };
        let is_unnamed = pool.requirements.iter().all(|own| own.key != wanted.key);
        let value = wanted
            .values
            .first()
            .filter(|_| is_unnamed && matches!(wanted.operator, Operator::Equals | Operator::In))?;
        let labels = Json::map(vec![(wanted.key.clone(), value.into())]);
        let spec = object! { "template" => object! { "metadata" => object! { "labels" => labels } } };
        let title = msg!("doctor-pool-step-label", pool = &pool.name, label = format!("{}={value}", wanted.key));
        let fix = self.patch_node_pool(spec, title, msg!("doctor-pool-caution-drift")).await?;
        Some(Fix { is_last_resort: true, ..fix })
    }

    async fn raise_limits(&self) -> Option<Fix> {
        let PoolSpec::Karpenter(pool) = &self.before.pool.spec else { return None };
        let mut cluster = self.scene.cluster().clone();
        let mut tree = cluster.get(&Kind::NodePool, &NamespacedName::global(&pool.name))?;
        tree.set("spec.limits", Json::Null);
        cluster.begin_command();
        cluster.apply(Action::Update(Kind::NodePool, tree)).ok()?;
        let unbounded = self.growth_in(&cluster, &self.workload.pod)?;
        let present = self.before.pool.nodes.iter().filter_map(|name| cluster.node(name)).map(|node| &**node);
        let mut total = Resources::default();
        for node in present.chain(std::iter::repeat_n(unbounded.template.as_ref()?, unbounded.nodes)) {
            total.add(&Resources::of(node.tree.at("status.capacity")), 1);
        }
        let whole = |amount: i64, unit: u64| amount.unsigned_abs().div_ceil(unit);
        let mut limits = object! {};
        for (resource, limit) in &pool.limits {
            let used = total.get(resource);
            let nodes = self.before.pool.nodes.len() + unbounded.nodes;
            *limits.slot(resource) = match &**resource {
                "nodes" if nodes as i64 > limit.units() => nodes.to_string().into(),
                "cpu" if used > limit.millis() => whole(used, 1000).to_string().into(),
                "memory" if used > limit.units() => format!("{}Gi", whole(used, 1 << 30)).into(),
                name if name != "cpu" && used > limit.units() => used.to_string().into(),
                _ => limit.to_string().into(),
            };
        }
        let raised = limits.entries().iter().filter(|(name, new)| pool.limits[name].to_string() != new.str());
        let raised = Message::list(raised.map(|(name, new)| format!("{name}: {}", new.str())));
        let title = msg!("doctor-pool-step-limits", pool = &pool.name, limits = raised);
        self.patch_node_pool(object! { "limits" => limits }, title, msg!("doctor-pool-caution-cost")).await
    }

    fn raise_maximum(&self) -> Option<Fix> {
        let PoolSpec::Group(group) = &self.before.pool.spec else { return None };
        let declared = self.scene.pools.group(&group.name)?;
        let with_more = |nodes: usize| {
            let mut raised = (**group).clone();
            raised.max += nodes;
            let mut cluster = self.scene.cluster().clone();
            cluster.begin_command();
            cluster.apply(Action::SetNodeGroup(Box::new(raised), Some(self.before.pool.nodes.len()))).ok()?;
            self.growth_in(&cluster, &self.workload.pod)
        };
        let more = with_more(self.count)?.nodes.saturating_sub(self.before.nodes).max(1);
        let (min, max) = declared.pasted.range?;
        let max = max.max(declared.pasted.size.unwrap_or(0)).max(group.max) + more;
        let (script, block) = pool_commands::set_maximum(&declared.pasted, min, max)?;
        let title = msg!("doctor-pool-step-maximum", pool = &group.name, max);
        let caution = msg!("doctor-pool-caution-cost").then(msg!("doctor-pool-caution-cloud"));
        Some(Fix { caution: Some(caution), block, ..self.proven(&with_more(more)?, title, script)? })
    }

    /// A verdict is made with the right tags already, so it is the trial.
    fn correct_tags(&self) -> Option<Fix> {
        let Case { scene, workload, before, .. } = *self;
        let declared = scene.pools.group(&before.pool.name)?;
        let (script, block) = pool_commands::set_tags(&declared.pasted, &before.wrong_tags)?;
        let after = Growth { wrong_tags: Vec::new(), ..self.growth_in(scene.cluster(), &workload.pod)? };
        let title = msg!("doctor-pool-step-tags", pool = &declared.name, count = before.wrong_tags.len());
        Some(Fix { caution: Some(msg!("doctor-pool-caution-cloud")), block, ..self.proven(&after, title, script)? })
    }
}
