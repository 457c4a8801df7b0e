//! On which nodes does the pod stay within `maxSkew`?

use super::{AnswerForm, Draw, Question, is_mixed, judge_nodes, tolerations};
use crate::{
    api::{Effect, HOSTNAME, Text},
    cluster::Cluster,
    course::grade::answers::Judged,
    drills::scene::{self, NODES, Spec},
};

const APP: &str = "shop";
const NEW_POD: &str = "shop-new";
const ZONE: &str = "zone";
/// With fewer pods there is nothing to count.
const MIN_PODS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Nodes,
    Zones,
    OtherApp,
    Tainted,
    Unlabelled,
    MinDomains,
    TwoRules,
    Selector,
}

pub fn draw(draw: &mut Draw) -> Result<Option<Question>, String> {
    use Variant::*;
    let variant = draw.variant(&[
        (1, Nodes),
        (2, Zones),
        (2, OtherApp),
        (3, Tainted),
        (3, Unlabelled),
        (4, MinDomains),
        (4, TwoRules),
        (4, Selector),
    ]);
    let by_zone = matches!(variant, Zones | Unlabelled | TwoRules);
    let count = if by_zone || draw.level >= 3 { 4 } else { 3 };
    let special_node = draw.rng.below(count);
    let max_skew = draw.rng.pick(&[1, 1, 2]);
    let mut rule = scene::spread(APP, if by_zone { ZONE } else { HOSTNAME }, max_skew);
    match variant {
        Tainted if draw.rng.one_in(2) => rule.set("nodeTaintsPolicy", "Honor"),
        Selector if draw.rng.one_in(2) => rule.set("nodeAffinityPolicy", "Ignore"),
        MinDomains => rule.set("minDomains", count + draw.rng.below(2)),
        _ => {}
    }
    let mut rules = vec![rule];
    if variant == TwoRules {
        rules.push(scene::spread(APP, HOSTNAME, 1));
    }
    let mut spec = Spec::plain().spreading(rules);
    if variant == Selector {
        spec = spec.selecting("disk", "ssd");
    }

    let zones = draw.rng.pick(&[["a", "a", "b", "b"], ["a", "a", "b", "c"], ["a", "b", "b", "c"]]);
    let mut objects = Vec::new();
    let mut pods = Vec::new();
    for (index, name) in NODES.iter().enumerate().take(count) {
        let label = match variant {
            Unlabelled | Selector if index == special_node => None,
            Selector => Some(("disk", "ssd")),
            _ => by_zone.then_some((ZONE, zones[index])),
        };
        let [taint] = tolerations::taints(draw.rng, Effect::NoSchedule);
        let taint = (variant == Tainted && index == special_node).then_some(taint);
        objects.push(scene::node(name, label.as_slice(), taint.as_slice()));
        let own = match variant {
            Tainted | Selector | Unlabelled if index == special_node => 0,
            Tainted | Selector | MinDomains => 1 + draw.rng.below(2),
            _ => draw.rng.below(if count == 3 && variant != OtherApp { 4 } else { 3 }),
        };
        let other_app_pods = if variant == OtherApp { draw.rng.below(3) } else { 0 };
        for app in std::iter::repeat_n(APP, own).chain(std::iter::repeat_n("tea", other_app_pods)) {
            pods.push(Spec::plain().on(name).pod(&format!("{app}-{}", pods.len() + 1)));
        }
    }
    if pods.len() < MIN_PODS {
        return Ok(None);
    }
    objects.extend(pods);
    objects.push(spec.pod(NEW_POD));

    let scene = scene::build(&objects, draw.tie_seed)?;
    let mut nodes = judge_nodes(&scene.cluster, NEW_POD);
    let is_stuck = draw.level >= 3 && draw.rng.one_in(2) && nodes.iter().all(|node| !node.allowed);
    if !is_mixed(&nodes) && !is_stuck {
        return Ok(None);
    }
    add_sums(&scene.cluster, &mut nodes);
    Ok(Some(Question {
        scene,
        ask: "Which stalls keep the skew?".into(),
        facts: format!("Mark every stall that would take **{NEW_POD}**.\n\n{}", spec.listing()),
        form: AnswerForm::Mark(nodes),
        moral: match variant {
            Nodes => "Count the new tray in, and subtract the emptiest hall: that gap may be `maxSkew` at most.",
            Zones => "The count is for the whole hall, whichever of its stalls the trays are on.",
            OtherApp => "Only trays that match the `labelSelector` count.",
            Tainted => "A locked stall still counts as a hall, unless `nodeTaintsPolicy` is `Honor`.",
            Unlabelled => "A stall without the `topologyKey` label is in no hall, and is ruled out.",
            MinDomains => "With fewer halls than `minDomains`, the emptiest hall counts as 0.",
            TwoRules => "A stall must pass both rules.",
            Selector => "A stall that the sign rules out is not counted, unless `nodeAffinityPolicy` is `Ignore`.",
        },
        reveal: String::new(),
        speed: 1,
        domains: by_zone.then_some((ZONE, APP)),
    }))
}

/// Adds the skew calculation to the explanation of each node that passes. A refusal already includes it.
fn add_sums(cluster: &Cluster, nodes: &mut [Judged<Text>]) {
    let sums = cluster.pod(&scene::named(NEW_POD)).map(|pod| cluster.spread_sums(pod)).unwrap_or_default();
    for node in nodes.iter_mut().filter(|node| node.allowed) {
        node.why = "It fits.".into();
        for sum in &sums {
            let Some(domain) = sum.domains.iter().find(|domain| domain.nodes.contains(&node.subject)) else { continue };
            let place = if &*sum.constraint.topology_key == ZONE { "in this zone" } else { "here" };
            let count = domain.count + sum.own;
            let min = sum.min;
            node.why += &format!(" That makes {count} {place} against {min}: a gap of {}.", count - min);
        }
    }
}
