//! Does this toleration match the taint?

use super::{AnswerForm, Draw, Question, judge_nodes, option, tolerations};
use crate::{
    api::{Effect, Toleration, untolerated},
    drills::scene::{self, NODES, POD_NAMES, Spec},
};

pub fn draw(draw: &mut Draw) -> Result<Option<Question>, String> {
    let pod_name = draw.rng.pick(&POD_NAMES);
    let count = draw.pick_for_level(&[(1, 1), (3, 2), (4, 2)]);
    let effect = draw.rng.pick(&[Effect::NoSchedule, Effect::NoSchedule, Effect::NoExecute]);
    let [first, second] = tolerations::taints(draw.rng, effect);
    let first = if draw.level >= 3 && draw.rng.one_in(2) { tolerations::with_prefix(&first) } else { first };
    let second = if draw.rng.one_in(2) { tolerations::with_other_effect(&second) } else { second };
    let taints = &[first, second][..count];

    let mismatched_index = if draw.rng.one_in(2) { Some(draw.rng.below(count)) } else { None };
    let mut pod_tolerations: Vec<Toleration> = Vec::new();
    for (index, taint) in taints.iter().enumerate() {
        if mismatched_index == Some(index) {
            pod_tolerations.push(tolerations::near_miss(draw, taint));
        } else {
            pod_tolerations.push(tolerations::fitting(draw, taint));
        }
    }
    draw.rng.shuffle(&mut pod_tolerations);
    pod_tolerations.dedup();
    let mut spec = Spec::tolerating(&pod_tolerations);
    let omits_equal =
        draw.level >= 3 && draw.rng.one_in(3) && pod_tolerations.iter().any(|toleration| toleration.value.is_some());
    spec.0.each_at("tolerations", |toleration| {
        if omits_equal && toleration["operator"].str() == "Equal" {
            toleration.remove("operator");
        }
    });

    let scene = scene::build(&[scene::node(NODES[0], &[], taints), spec.pod(pod_name)], draw.tie_seed)?;
    let fits = judge_nodes(&scene.cluster, pod_name).iter().any(|node| node.allowed);
    let deciding_taints =
        if fits { taints.iter().collect() } else { untolerated(taints, &pod_tolerations).collect::<Vec<_>>() };
    let why =
        deciding_taints.iter().map(|taint| tolerations::compare(&pod_tolerations, taint)).collect::<Vec<_>>().join(" ");
    let taint_texts: Vec<String> = taints.iter().map(|taint| format!("`{taint}`")).collect();
    let (ask, yes, no) = match count {
        1 => ("Does this key fit?", "Yes, it fits", "No, it does not"),
        _ => ("Does it get past both locks?", "Yes, past both", "No, it does not"),
    };
    Ok(Some(Question {
        scene,
        ask: ask.into(),
        facts: format!(
            "{} is locked with {}. **{pod_name}** carries:\n\n{}",
            NODES[0],
            taint_texts.join(" and "),
            spec.listing()
        ),
        form: AnswerForm::one(vec![option(yes, fits, why.clone()), option(no, !fits, why)]),
        moral: match count {
            _ if omits_equal => "A key with no `operator` uses `Equal`.",
            1 => "A key fits when `key`, value and effect all pass.",
            _ => "Every lock needs a key that fits. One key may open several.",
        },
        reveal: "placing scheduler".into(),
        speed: 1,
        domains: None,
    }))
}
