//! Does this toleration match the taint?

use super::{AnswerForm, Draw, Question, judge_nodes, option, tolerations};
use crate::{
    api::{Effect, Toleration, untolerated},
    drills::scene::{self, NODES, POD_NAMES, Spec},
    text::{Message, msg},
};

pub fn draw(draw: &mut Draw) -> Result<Option<Question>, Message> {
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
            pod_tolerations.push(tolerations::almost_fitting(draw, taint));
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
        Message::sentences(deciding_taints.iter().map(|taint| tolerations::compare(&pod_tolerations, taint, taints)));
    let taint_list = Message::all_of(taints.iter().map(|taint| format!("`{taint}`")));
    let yes = option(msg!("question-fit-yes", count), fits, why.clone());
    let no = option(msg!("question-fit-no"), !fits, why);
    Ok(Some(Question {
        scene,
        ask: msg!("question-fit-ask", count),
        facts: msg!(
            "question-fit-facts",
            node = NODES[0],
            taints = taint_list,
            pod = pod_name,
            listing = spec.listing()
        ),
        form: AnswerForm::one(vec![yes, no]),
        takeaway: match count {
            _ if omits_equal => msg!("question-fit-takeaway-no-operator"),
            1 => msg!("question-fit-takeaway-one"),
            _ => msg!("question-fit-takeaway-two"),
        },
        reveal: "placing scheduler".into(),
        speed: 1,
        domains: None,
    }))
}
