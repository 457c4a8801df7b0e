//! What does cluster-autoscaler do: which pool grows, by how much, and which node goes?

use super::{AnswerForm, Draw, Question, option, tolerations};
use crate::{
    api::{Effect, Json, Taint, Text, list, object},
    cluster::{Action, Cluster, NodeGroup, ScaleDownVerdict},
    course::grade::{answers::Judged, check::trial},
    drills::scene::{self, NODES, POD_NAMES, Spec},
    kubectl::Shell,
    text::{Message, msg},
    wording,
};

const POOLS: [&str; 3] = ["grills", "ovens", "woks"];
const ONLY_POOL: &str = "lunch";
const LABEL: (&str, &str) = ("disk", "ssd");
const SAFE_TO_EVICT: &str = "cluster-autoscaler.kubernetes.io/safe-to-evict";
const REVEAL: &str = "placing scheduler\ncluster-autoscaler";
const MAX_NEW_NODES: usize = 4;

#[derive(Clone, Copy)]
enum Variant {
    WhichPool,
    HowMany,
    WhichNode,
}

pub fn draw(draw: &mut Draw) -> Result<Option<Question>, Message> {
    match draw.variant(&[(1, Variant::WhichPool), (2, Variant::HowMany), (3, Variant::WhichNode)]) {
        Variant::WhichPool => which_pool(draw),
        Variant::HowMany => how_many(draw),
        Variant::WhichNode => which_node(draw),
    }
}

fn group(name: &str, max: usize, cpu: usize) -> NodeGroup {
    let mut group = NodeGroup::new(name, 0, max);
    group.allocatable.extend([("cpu".into(), cpu.to_string().into()), ("memory".into(), "8Gi".into())]);
    group
}

fn add_group(scene: &mut Shell, group: NodeGroup, nodes: usize) -> Result<(), Message> {
    scene::act(&mut scene.cluster, Action::SetNodeGroup(Box::new(group), Some(nodes)))
}

/// A cluster whose only node has no room left.
fn full_cluster(draw: &Draw) -> Result<Shell, Message> {
    let resident = Spec::plain().on(NODES[0]).requesting("cpu", "4").pod("shop");
    scene::build(&[scene::node(NODES[0], &[], &[]), resident], draw.tie_seed)
}

/// A copy in which the autoscaler has been started, and has not yet acted.
fn with_autoscaler(cluster: &Cluster) -> Result<Cluster, Message> {
    let mut copy = cluster.clone();
    scene::act(&mut copy, Action::SetAutoscaler(Some(Box::default())))?;
    Ok(copy)
}

/// Adds the option "none". With several right options the autoscaler would choose, so there is no question.
fn with_none(mut options: Vec<Judged<Message>>, why_none: Message) -> Option<AnswerForm> {
    let right: Vec<&Judged<Message>> = options.iter().filter(|option| option.allowed).collect();
    let none = match right[..] {
        [] => option(msg!("question-pool-none"), true, why_none),
        [only] => option(msg!("question-pool-none"), false, only.why.clone()),
        _ => return None,
    };
    options.push(none);
    Some(AnswerForm::one(options))
}

fn which_pool(draw: &mut Draw) -> Result<Option<Question>, Message> {
    #[derive(Clone, Copy)]
    enum Flaw {
        None,
        Taint,
        NoLabel,
        Small,
        AtMaximum,
        UntaggedLabel,
        UntaggedTaint,
    }
    let pod_name = draw.rng.pick(&POD_NAMES);
    let [own, foreign] = tolerations::taints(draw.rng, Effect::NoSchedule);
    let spec = Spec::tolerating(&[tolerations::exact(&own)]).selecting(LABEL.0, LABEL.1).requesting("cpu", "3");
    let label = format!("{}={}", LABEL.0, LABEL.1);

    let mut scene = full_cluster(draw)?;
    let mut rows = Vec::new();
    for name in POOLS {
        let flaw = draw.pick_for_level(&[
            (1, Flaw::None),
            (1, Flaw::Taint),
            (1, Flaw::NoLabel),
            (2, Flaw::None),
            (2, Flaw::Small),
            (2, Flaw::AtMaximum),
            (3, Flaw::UntaggedLabel),
            (3, Flaw::UntaggedTaint),
        ]);
        let cpu = if matches!(flaw, Flaw::Small) { 2 } else { 4 };
        let mut group = group(name, 1, cpu);
        let label = (Text::from(LABEL.0), Text::from(LABEL.1));
        match flaw {
            Flaw::NoLabel => {}
            Flaw::UntaggedLabel => group.untagged_labels.extend([label]),
            _ => group.labels.extend([label]),
        }
        match flaw {
            Flaw::Taint => group.taints.push(foreign.clone()),
            Flaw::UntaggedTaint => group.untagged_taints.push(foreign.clone()),
            _ => group.taints.extend(draw.rng.one_in(2).then(|| own.clone())),
        }
        let nodes = usize::from(matches!(flaw, Flaw::AtMaximum));
        rows.push(describe(&group, nodes, cpu));
        add_group(&mut scene, group, nodes)?;
        if nodes > 0 {
            let resident = Spec::plain().on(&format!("{name}-1")).requesting("cpu", "4");
            scene::create(&mut scene.cluster, &resident.pod(&format!("shop-{}", rows.len())))?;
        }
    }
    scene::create(&mut scene.cluster, &spec.pod(pod_name))?;

    let cluster = with_autoscaler(&scene.cluster)?;
    let Some(pod) = cluster.pod(&scene::named(pod_name)) else { return Ok(None) };
    let mut options = Vec::new();
    for verdict in cluster.scale_up_verdicts(pod, 1) {
        let pool = &verdict.pool.name;
        let why = msg!("scale-up-of-pool", pool, answer = wording::scale_up(&cluster, pod, &verdict));
        options.push(option(Message::verbatim(pool), verdict.nodes > 0, why));
    }
    Ok(with_none(options, msg!("question-pool-none-grows")).map(|form| Question {
        scene,
        ask: msg!("question-pool-ask-which", pod = pod_name),
        facts: msg!("question-pool-facts-which", pod = pod_name, pools = Message::lines(rows), label, taint = own),
        form,
        takeaway: msg!("question-pool-takeaway-which"),
        reveal: REVEAL.into(),
        speed: 10,
        domains: None,
    }))
}

/// A list item with all that decides whether the group grows.
fn describe(group: &NodeGroup, nodes: usize, cpu: usize) -> Message {
    let label = |(key, value): (&Text, &Text)| msg!("question-pool-label", label = format!("{key}={value}"));
    let taint = |taint: &Taint| msg!("question-pool-taint", taint);
    let tagged: Vec<Message> = group.labels.iter().map(label).chain(group.taints.iter().map(taint)).collect();
    let untagged: Vec<Message> =
        group.untagged_labels.iter().map(label).chain(group.untagged_taints.iter().map(taint)).collect();
    let mut sentences = vec![msg!("question-pool-row", pool = &group.name, nodes, max = group.max, cpu)];
    if !tagged.is_empty() {
        sentences.push(msg!("question-pool-tagged", things = Message::all_of(tagged)));
    }
    if !untagged.is_empty() {
        sentences.push(msg!("question-pool-untagged", things = Message::all_of(untagged)));
    }
    Message::sentences(sentences)
}

fn how_many(draw: &mut Draw) -> Result<Option<Question>, Message> {
    let app = draw.rng.pick(&POD_NAMES);
    let count = 3 + draw.rng.below(3);
    let max = draw.rng.pick(&[3, MAX_NEW_NODES, MAX_NEW_NODES]);
    // No size fills a node exactly, so the share of a kube-proxy never changes the answer.
    let request = draw.rng.pick(&["900m", "1200m", "1500m", "2100m", "2500m"]);
    let mut scene = full_cluster(draw)?;
    add_group(&mut scene, group(ONLY_POOL, max, 4), 0)?;
    for number in 1..=count {
        scene::create(&mut scene.cluster, &Spec::plain().requesting("cpu", request).pod(&format!("{app}-{number}")))?;
    }

    let cluster = with_autoscaler(&scene.cluster)?;
    let Some(pod) = cluster.pod(&scene::named(&format!("{app}-1"))) else { return Ok(None) };
    let Some(verdict) = cluster.scale_up_verdicts(pod, count).pop() else { return Ok(None) };
    let mut why = msg!("scale-up-would", count = verdict.nodes, pods = verdict.pods);
    if verdict.pods < count {
        why = why.then(msg!("question-pool-capped", max));
    }
    let judge = |nodes: usize| option(Message::verbatim(nodes), nodes == verdict.nodes, why.clone());
    Ok(Some(Question {
        scene,
        ask: msg!("question-pool-ask-count"),
        facts: msg!("question-pool-facts-count", count, request, pool = ONLY_POOL, max),
        form: AnswerForm::one((1..=MAX_NEW_NODES).map(judge).collect()),
        takeaway: msg!("question-pool-takeaway-count"),
        reveal: REVEAL.into(),
        speed: 10,
        domains: None,
    }))
}

/// The only pod of a node in a pool that may shrink.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tenant {
    Plain,
    Large,
    Bare,
    LocalData,
    Pinned,
    Released,
    Budgeted,
}

impl Tenant {
    /// The pod is `APP-0` either way, since a StatefulSet's names are the same for every seed.
    fn objects(self, app: &str) -> Vec<Json> {
        let mut spec = Spec::plain().requesting("cpu", if self == Tenant::Large { "2500m" } else { "500m" });
        if matches!(self, Tenant::LocalData | Tenant::Released) {
            spec = spec.with("volumes", list![object! { "name" => "scratch", "emptyDir" => object! {} }]);
        }
        if self == Tenant::Bare {
            return vec![spec.pod(&format!("{app}-0"))];
        }
        let mut template = spec.template(app);
        match self {
            Tenant::Pinned => template.set("metadata.annotations", scene::labels(&[(SAFE_TO_EVICT, "false")])),
            Tenant::Released => template.set("metadata.annotations", scene::labels(&[(SAFE_TO_EVICT, "true")])),
            _ => {}
        }
        let named = |api_version: &str, kind: &str, spec: Json| {
            object! { "apiVersion" => api_version, "kind" => kind, "metadata" => object! { "name" => app }, "spec" => spec }
        };
        let owner = object! { "selector" => scene::selector(app), "template" => template };
        let mut objects = vec![named("apps/v1", "StatefulSet", owner)];
        if self == Tenant::Budgeted {
            let budget = object! { "minAvailable" => 1, "selector" => scene::selector(app) };
            objects.push(named("policy/v1", "PodDisruptionBudget", budget));
        }
        objects
    }

    fn describe(self) -> Message {
        match self {
            Tenant::Plain => msg!("question-pool-tenant-plain"),
            Tenant::Large => msg!("question-pool-tenant-large"),
            Tenant::Bare => msg!("question-pool-tenant-bare"),
            Tenant::LocalData => msg!("question-pool-tenant-local-data"),
            Tenant::Pinned => msg!("question-pool-tenant-pinned"),
            Tenant::Released => msg!("question-pool-tenant-released"),
            Tenant::Budgeted => msg!("question-pool-tenant-budgeted"),
        }
    }
}

fn which_node(draw: &mut Draw) -> Result<Option<Question>, Message> {
    use Tenant::*;
    const NODE_COUNT: usize = 3;
    let mut tenants = [Plain, Large, Bare, LocalData, Pinned, Released, Budgeted];
    let mut apps = POD_NAMES;
    draw.rng.shuffle(&mut tenants);
    draw.rng.shuffle(&mut apps);

    let mut scene = scene::build(&[], draw.tie_seed)?;
    add_group(&mut scene, group(ONLY_POOL, NODE_COUNT, 4), NODE_COUNT)?;
    let mut rows = Vec::new();
    for (number, (tenant, app)) in (1..=NODE_COUNT).zip(tenants.into_iter().zip(apps)) {
        for tree in tenant.objects(app) {
            scene::create(&mut scene.cluster, &tree)?;
        }
        let (pod, node) = (format!("{app}-0"), format!("{ONLY_POOL}-{number}"));
        trial::run(&mut scene, &format!("place {pod} {node}"))?;
        rows.push(msg!("question-pool-tenant", pod, node, fact = tenant.describe()));
    }

    let cluster = with_autoscaler(&scene.cluster)?;
    let mut options = Vec::new();
    for (node, verdict) in cluster.scale_down_verdicts() {
        let goes = matches!(verdict, ScaleDownVerdict::Unneeded { .. });
        let why = match goes {
            true => msg!("question-pool-goes", node = &node),
            false => msg!("question-pool-stays", node = &node).then(wording::scale_down(&cluster, &verdict)),
        };
        options.push(option(Message::verbatim(&node), goes, why));
    }
    Ok(with_none(options, msg!("question-pool-none-goes")).map(|form| Question {
        scene,
        ask: msg!("question-pool-ask-removal"),
        facts: msg!("question-pool-facts-removal", pods = Message::lines(rows)),
        form,
        takeaway: msg!("question-pool-takeaway-removal"),
        reveal: REVEAL.into(),
        speed: 60,
        domains: None,
    }))
}
