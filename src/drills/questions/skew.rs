//! On which nodes does the pod stay within `maxSkew`?

use super::{AnswerForm, Draw, Question, is_mixed, judge_nodes, option, tolerations};
use crate::{
    api::{Effect, HOSTNAME, Text},
    cluster::Cluster,
    course::grade::answers::Judged,
    drills::scene::{self, NODES, Spec},
    text::{Message, msg},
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

pub fn draw(draw: &mut Draw) -> Result<Option<Question>, Message> {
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
        ask: msg!("question-skew-ask"),
        facts: msg!("question-mark-facts", pod = NEW_POD, listing = spec.listing()),
        form: AnswerForm::Mark(nodes),
        takeaway: match variant {
            Nodes => msg!("question-skew-takeaway-nodes"),
            Zones => msg!("question-skew-takeaway-zones"),
            OtherApp => msg!("question-skew-takeaway-other-app"),
            Tainted => msg!("question-skew-takeaway-tainted"),
            Unlabelled => msg!("question-skew-takeaway-unlabelled"),
            MinDomains => msg!("question-skew-takeaway-min-domains"),
            TwoRules => msg!("question-skew-takeaway-two-rules"),
            Selector => msg!("question-skew-takeaway-selector"),
        },
        reveal: String::new(),
        speed: 1,
        domains: by_zone.then(|| (ZONE.into(), APP.into())),
    }))
}

/// Adds the skew calculation to the explanation of each node that passes. A refusal already includes it.
fn add_sums(cluster: &Cluster, nodes: &mut [Judged<Text>]) {
    let sums = cluster.pod(&scene::named(NEW_POD)).map(|pod| cluster.spread_counts(pod)).unwrap_or_default();
    for node in nodes.iter_mut().filter(|node| node.allowed) {
        let mut sentences = vec![msg!("question-skew-fits")];
        for sum in &sums {
            let Some(domain) = sum.domains.iter().find(|domain| domain.nodes.contains(&node.subject)) else { continue };
            let by_zone = &*sum.constraint.topology_key == ZONE;
            let count = domain.count + sum.own;
            sentences.push(msg!("question-skew-sum", by_zone, count, min = sum.min, gap = count - sum.min));
        }
        *node = option(node.subject.clone(), true, Message::sentences(sentences));
    }
}
