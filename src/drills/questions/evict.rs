//! Who is evicted when?

use super::{
    AnswerForm, Draw, Question, Row, option,
    tolerations::{self, written},
};
use crate::{
    api::{Effect, NOT_READY, NamespacedName, Pod, Seconds, Taint, Toleration, UNREACHABLE},
    cluster::Cluster,
    course::grade::check::trial::measure_eviction_times,
    drills::scene::{self, NODES, POD_NAMES, Spec},
    text::{Message, msg},
};

const NODE: &str = NODES[0];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Plain,
    NoSchedule,
    TwoTolerations,
    TwoTaints,
    TaintRemoved,
    Unreachable,
}

pub(super) fn draw(draw: &mut Draw) -> Result<Option<Question>, Message> {
    use Variant::*;
    let variant = draw.variant(&[
        (1, Plain),
        (1, Plain),
        (1, NoSchedule),
        (2, Plain),
        (3, TwoTolerations),
        (3, TwoTaints),
        (4, TaintRemoved),
        (4, Unreachable),
    ]);
    let short = draw.rng.pick(&[20, 30, 40]);
    let long = draw.rng.pick(&[90, 120, 600]);
    let [taint, second] = tolerations::taints(draw.rng, Effect::NoExecute);
    let taint = if variant == Unreachable { Taint::new(UNREACHABLE, "", Effect::NoExecute) } else { taint };
    let mut pod_names = POD_NAMES;
    draw.rng.shuffle(&mut pod_names);
    let pod_names = &pod_names[..3];

    let mut objects = vec![scene::node(NODE, &[], &[]), scene::node(NODES[1], &[], &[])];
    let mut rows = Vec::new();
    for pod_name in pod_names {
        let pod_tolerations = draw_tolerations(draw, variant, [&taint, &second], [short, long]);
        let subject = match &pod_tolerations[..] {
            [] => msg!("question-evict-row-none", pod = pod_name),
            [only] => msg!("question-evict-row-one", pod = pod_name, toleration = written(only)),
            [first, second, ..] => {
                msg!("question-evict-row-two", pod = pod_name, first = written(first), second = written(second))
            }
        };
        objects.push(Spec::tolerating(&pod_tolerations).on(NODE).pod(pod_name));
        rows.push((Row { pod: Some((*pod_name).into()), subject, options: Vec::new() }, pod_tolerations));
    }
    let scene = scene::build(&objects, draw.tie_seed)?;

    let taint_command = |taints: &str| format!("kubectl taint nodes {NODE} {taints}");
    let first = match variant {
        NoSchedule => taint_command(&tolerations::with_other_effect(&taint).to_string()),
        TwoTaints => taint_command(&format!("{taint} {second}")),
        Unreachable => format!("node-state {NODE} offline"),
        _ => taint_command(&taint.to_string()),
    };
    let later = (variant == TaintRemoved).then(|| (60, taint_command(&format!("{taint}-"))));
    let pods: Vec<NamespacedName> = pod_names.iter().map(|pod_name| scene::named(pod_name)).collect();
    let (tainted, times) = measure_eviction_times(&scene, NODE, &first, later.as_ref(), &pods)?;
    if variant != NoSchedule && times.iter().all(|time| Some(time) == times.first()) {
        return Ok(None);
    }
    let mut offered = vec![Some(0), Some(short), Some(long), None];
    if variant == Unreachable {
        offered.insert(if long < 300 { 3 } else { 2 }, Some(300));
    }
    for (((row, pod_tolerations), key), time) in rows.iter_mut().zip(&pods).zip(times) {
        let pod = scene.cluster.pod(key).ok_or_else(|| msg!("drills-error-no-pod"))?;
        let truth = outcome(&key.name, time).then(reason(&tainted, pod, pod_tolerations, time));
        let judge = |guess: &Option<Seconds>| {
            if *guess == time {
                option(label(*guess), true, truth.clone())
            } else {
                option(label(*guess), false, truth.clone().then(explain_wrong_guess(&tainted, pod_tolerations, *guess)))
            }
        };
        row.options = offered.iter().map(judge).collect();
    }

    let reveal = later.map_or(first.clone(), |(wait, command)| format!("{first}\nsleep {wait}\n{command}"));
    Ok(Some(Question {
        scene,
        ask: msg!("drills-topic-evict"),
        facts: match variant {
            Unreachable => msg!("question-evict-facts-unreachable", node = NODE, taint),
            _ => msg!("question-evict-facts", script = &reveal),
        },
        form: AnswerForm::Pick(rows.into_iter().map(|(row, _)| row).collect()),
        takeaway: match variant {
            Plain => msg!("question-evict-takeaway-plain"),
            NoSchedule => msg!("question-evict-takeaway-no-schedule"),
            TwoTolerations => msg!("question-evict-takeaway-two-tolerations"),
            TwoTaints => msg!("question-evict-takeaway-two-taints"),
            TaintRemoved => msg!("question-evict-takeaway-taint-removed"),
            Unreachable => msg!("question-evict-takeaway-unreachable"),
        },
        reveal,
        speed: if variant == Unreachable || long > 300 { 60 } else { 10 },
        domains: None,
    }))
}

fn draw_tolerations(
    draw: &mut Draw,
    variant: Variant,
    [taint, second]: [&Taint; 2],
    spans: [Seconds; 2],
) -> Vec<Toleration> {
    let timed = |base: Toleration, seconds| Toleration { seconds, effect: Some(Effect::NoExecute), ..base };
    let mut stays = [Some(spans[0]), Some(spans[1]), None];
    draw.rng.shuffle(&mut stays);
    let fitting = match variant {
        Variant::Unreachable => tolerations::any_value(taint),
        _ => tolerations::fitting(draw, taint),
    };
    let fitting = if stays[0].is_some() { timed(fitting, stays[0]) } else { fitting };
    let wrong_value = timed(tolerations::exact(&tolerations::with_other_value(taint)), stays[1]);
    let wrong_effect = tolerations::any_value(&tolerations::with_other_effect(taint));
    match (variant, draw.rng.below(6)) {
        (Variant::Unreachable, 0 | 1) => vec![],
        (Variant::Unreachable, 2) => vec![Toleration::exists(NOT_READY, Effect::NoExecute, stays[1])],
        (Variant::TwoTolerations, 0 | 1) => vec![wrong_value, fitting],
        (Variant::TwoTolerations, 2..5) => {
            vec![timed(tolerations::exact(taint), stays[0]), timed(tolerations::any_value(taint), stays[1])]
        }
        (Variant::TwoTaints, 0..4) => {
            vec![timed(tolerations::exact(taint), stays[0]), timed(tolerations::any_value(second), stays[1])]
        }
        (_, 0 | 1) if draw.level == 1 => vec![],
        (_, 0) => vec![wrong_effect],
        (_, 1) => vec![wrong_value],
        _ => vec![fitting],
    }
}

fn no_execute_taints(cluster: &Cluster) -> Vec<Taint> {
    let taints = cluster.node(NODE).into_iter().flat_map(|node| &node.taints);
    taints.filter(|taint| taint.effect == Effect::NoExecute).cloned().collect()
}

fn label(time: Option<Seconds>) -> Message {
    match time {
        None => msg!("question-evict-option-stays"),
        Some(0) => msg!("question-evict-option-at-once"),
        Some(seconds) => msg!("duration-seconds", seconds),
    }
}

fn outcome(pod: &str, time: Option<Seconds>) -> Message {
    match time {
        None => msg!("question-evict-stays", pod),
        Some(0) => msg!("question-evict-goes-at-once", pod),
        Some(seconds) => msg!("question-evict-goes-after", pod, seconds),
    }
}

fn reason(tainted: &Cluster, pod: &Pod, pod_tolerations: &[Toleration], time: Option<Seconds>) -> Message {
    let taints = no_execute_taints(tainted);
    if taints.is_empty() {
        return msg!("question-evict-no-schedule");
    }
    let several = pod_tolerations.len() > 1;
    match tainted.shortest_toleration(pod) {
        None => msg!("question-evict-no-limit", several),
        Some((taint, None)) => tolerations::compare(pod_tolerations, &taint, &taints),
        Some((_, Some(seconds))) if time.is_none() => msg!("question-evict-taint-removed", seconds),
        Some((taint, Some(seconds))) if !taint.is_tolerated_by(pod_tolerations) => {
            msg!("question-evict-default", seconds)
        }
        Some((taint, Some(seconds))) => msg!("question-evict-allows", several, taint, seconds),
    }
}

/// If one of the tolerations suggests this wrong answer, a sentence on why that toleration does not decide.
fn explain_wrong_guess(tainted: &Cluster, pod_tolerations: &[Toleration], guess: Option<Seconds>) -> Message {
    if pod_tolerations.len() <= 1 {
        return Message::default();
    }
    let taints = no_execute_taints(tainted);
    let tempting = pod_tolerations.iter().find(|toleration| toleration.seconds == guess);
    let (Some(tempting), Some(taint)) = (tempting, taints.first()) else { return Message::default() };
    match taints.iter().any(|taint| tempting.tolerates(taint)) {
        true if taints.len() > 1 => msg!("question-evict-other-taint", toleration = written(tempting)),
        true => msg!("question-evict-comes-second", toleration = written(tempting)),
        false => tolerations::does_not_fit(tempting, taint),
    }
}
