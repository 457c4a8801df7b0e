//! Where can it land, and where does the scheduler put it?

use super::{AnswerForm, Draw, Question, is_mixed, judge_nodes, option, tolerations};
use crate::{
    api::{Effect, Taint, Text, list, object},
    cluster::Cluster,
    course::grade::answers::Judged,
    drills::scene::{self, NODES, POD_NAMES, Spec},
    scheduler::{Decision, Verdict},
    text::{Message, msg},
};

const PREFERRED_TERMS: &str = "affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution";

pub fn draw(draw: &mut Draw) -> Result<Option<Question>, Message> {
    if draw.level >= 2 && draw.variant.is_multiple_of(3) {
        draw_score_question(draw)
    } else {
        draw_filter_question(draw)
    }
}

fn draw_filter_question(draw: &mut Draw) -> Result<Option<Question>, Message> {
    let pod_name = draw.rng.pick(&POD_NAMES);
    let level = draw.level;
    let [own, foreign, soft] = tolerations::taints(draw.rng, Effect::NoSchedule);
    let soft = Taint { effect: Effect::PreferNoSchedule, ..soft };
    let toleration = tolerations::fitting(draw, &own);
    let has_selector = level >= 2 && !draw.rng.one_in(3);
    let has_size = level >= 3 && !draw.rng.one_in(3);
    let mut spec = Spec::tolerating(&[toleration]);
    if has_selector {
        spec = match level >= 4 && draw.rng.one_in(2) {
            true => spec.requiring(scene::node_term("disk", "NotIn", "hdd")),
            false => spec.selecting("disk", "ssd"),
        };
    }
    if has_size {
        spec = spec.requesting("cpu", draw.rng.pick(&["1500m", "2"]));
    }

    let mut objects = Vec::new();
    for (index, name) in NODES.iter().enumerate().take(if level >= 3 { 4 } else { 3 }) {
        let taints = draw.pick_for_level(&[
            (1, vec![]),
            (1, vec![own.clone()]),
            (1, vec![foreign.clone()]),
            (1, vec![tolerations::with_other_value(&own)]),
            (2, vec![soft.clone()]),
            (2, vec![tolerations::with_other_effect(&own)]),
            (3, vec![own.clone(), foreign.clone()]),
            (3, vec![own.clone(), soft.clone()]),
        ]);
        let disk = draw.rng.pick(&[Some("ssd"), Some("ssd"), Some("ssd"), Some("hdd"), None]);
        // The label is drawn even when it is not used: skipping the draw would change what a seed generates.
        let disk = if has_selector { disk } else { None };
        let mut node = scene::node(name, disk.map(|disk| ("disk", disk)).as_slice(), &taints);
        node.set("spec.unschedulable", (level >= 4 && draw.rng.one_in(6)).then_some(true));
        objects.push(node);
        if has_size && draw.rng.one_in(2) && taints.iter().all(|taint| taint.effect != Effect::NoExecute) {
            let resident = Spec::plain().on(name).requesting("cpu", draw.rng.pick(&["1", "2", "2500m", "3"]));
            objects.push(resident.pod(&format!("shop-{}", index + 1)));
        }
    }
    objects.push(spec.pod(pod_name));

    let scene = scene::build(&objects, draw.tie_seed)?;
    let nodes = judge_nodes(&scene.cluster, pod_name);
    let may_fit_nowhere = level >= 2 && draw.variant % 4 == 1;
    let is_useful = is_mixed(&nodes) || (may_fit_nowhere && nodes.iter().all(|node| !node.allowed));
    Ok(is_useful.then(|| Question {
        scene,
        ask: msg!("question-land-ask", pod = pod_name),
        facts: msg!("question-mark-facts", pod = pod_name, listing = spec.listing()),
        form: AnswerForm::Mark(nodes),
        takeaway: msg!("question-land-takeaway"),
        reveal: "placing scheduler".into(),
        speed: 1,
        domains: None,
    }))
}

/// The nodes differ only in their taints and labels, so that the learner can compare the scores without arithmetic.
fn draw_score_question(draw: &mut Draw) -> Result<Option<Question>, Message> {
    let pod_name = draw.rng.pick(&POD_NAMES);
    let level = draw.level;
    let [own, foreign, soft] = tolerations::taints(draw.rng, Effect::NoSchedule);
    let soft = Taint { effect: Effect::PreferNoSchedule, ..soft };
    let mut spec = Spec::tolerating(&[tolerations::exact(&own)]);
    if level >= 3 {
        let preference = object! { "weight" => 50, "preference" => scene::node_term("disk", "In", "ssd") };
        spec = spec.with(PREFERRED_TERMS, list![preference]);
    }
    let mut objects = Vec::new();
    for name in NODES.iter().take(if level >= 3 { 4 } else { 3 }) {
        let taint = draw.rng.pick(&[None, Some(&own), Some(&foreign), Some(&soft)]).cloned();
        // Only the top level sets a preferred affinity against a PreferNoSchedule taint on the same node.
        let may_attract = level >= 4 || (level == 3 && taint.as_ref() != Some(&soft));
        let disk = (may_attract && draw.rng.one_in(2)).then_some(("disk", "ssd"));
        objects.push(scene::node(name, disk.as_slice(), taint.as_slice()));
    }
    objects.push(spec.pod(pod_name));

    let scene = scene::build(&objects, draw.tie_seed)?;
    let options = ranked(&scene.cluster, pod_name);
    let has_choice = judge_nodes(&scene.cluster, pod_name).iter().filter(|node| node.allowed).count() > 1;
    Ok((has_choice && is_mixed(&options)).then(|| Question {
        scene,
        ask: msg!("question-score-ask", pod = pod_name),
        facts: msg!("question-score-facts", pod = pod_name, listing = spec.listing()),
        form: AnswerForm::one(options),
        takeaway: msg!("question-score-takeaway"),
        reveal: "placing scheduler".into(),
        speed: 1,
        domains: None,
    }))
}

/// Every node, and whether the scheduler might choose it.
fn ranked(cluster: &Cluster, pod: &str) -> Vec<Judged<Message>> {
    let Some(verdict) = cluster.pod(&scene::named(pod)).map(|pod| cluster.verdict(pod)) else { return Vec::new() };
    let Decision::Best(best) = &verdict.decision else { return Vec::new() };
    let judge = |node: Judged<Text>| {
        let name = &node.subject;
        let is_best = best.contains(&node.subject);
        let reason = match &best[..] {
            _ if !node.allowed => msg!("question-score-refused", node = name).then(node.why.clone()),
            [top, ..] if !is_best => {
                msg!(
                    "question-score-lower",
                    node = name,
                    best = top,
                    differences = score_differences(&verdict, name, top)
                )
            }
            [_] => msg!("question-score-highest", node = name),
            _ => msg!("question-score-tie", nodes = Message::list(best)),
        };
        option(Message::verbatim(name), is_best, reason)
    };
    judge_nodes(cluster, pod).into_iter().map(judge).collect()
}

/// A list of the plugins' scores in which the best node differs from this one.
fn score_differences(verdict: &Verdict, node: &str, best: &str) -> Message {
    let scores = |name| verdict.node(name).map_or(&[][..], |node| &node.scores);
    let mut differences = Vec::new();
    for (&(plugin, own), &(_, top)) in scores(node).iter().zip(scores(best)) {
        if own == top {
            continue;
        }
        let points = msg!("question-score-points", count = (top - own).abs());
        differences.push(match (plugin, own < top) {
            ("TaintToleration", true) => msg!("question-score-more-no-taint", points),
            ("NodeAffinity", true) => msg!("question-score-more-affinity", points),
            ("NodeAffinity", false) => msg!("question-score-fewer-affinity", points),
            (_, true) => msg!("question-score-more", points),
            (_, false) => msg!("question-score-fewer", points),
        });
    }
    Message::list(differences)
}
