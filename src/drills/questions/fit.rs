//! Does this key fit?

use super::{AnswerForm, Draw, Question, judge_nodes, option, tolerations};
use crate::{
    api::{Effect, Toleration, untolerated},
    drills::scene::{self, DISHES, NODES, Spec},
};

pub fn draw(draw: &mut Draw) -> Result<Option<Question>, String> {
    let (dish, count) = (draw.rng.pick(&DISHES), draw.reached(&[(1, 1), (3, 2), (4, 2)]));
    let effect = draw.rng.pick(&[Effect::NoSchedule, Effect::NoSchedule, Effect::NoExecute]);
    let [first, second] = tolerations::taints(draw.rng, effect);
    let first = if draw.level >= 3 && draw.rng.one_in(2) { tolerations::with_prefix(&first) } else { first };
    let second = if draw.rng.one_in(2) { tolerations::with_other_effect(&second) } else { second };
    let taints = &[first, second][..count];

    let spoilt = draw.rng.one_in(2).then(|| draw.rng.below(count));
    let key = |(index, taint)| match spoilt == Some(index) {
        true => tolerations::near_miss(draw, taint),
        false => tolerations::fitting(draw, taint),
    };
    let mut keys: Vec<Toleration> = taints.iter().enumerate().map(key).collect();
    draw.rng.shuffle(&mut keys);
    keys.dedup();
    let mut spec = Spec::tolerating(&keys);
    let omits_equal = draw.level >= 3 && draw.rng.one_in(3) && keys.iter().any(|key| key.value.is_some());
    spec.0.each_at("tolerations", |key| {
        if omits_equal && key["operator"].str() == "Equal" {
            key.remove("operator");
        }
    });

    let scene = scene::build(&[scene::node(NODES[0], &[], taints), spec.pod(dish)], draw.tie_seed)?;
    let fits = judge_nodes(&scene.cluster, dish).iter().any(|node| node.allowed);
    let telling = if fits { taints.iter().collect() } else { untolerated(taints, &keys).collect::<Vec<_>>() };
    let why = telling.iter().map(|taint| tolerations::compare(&keys, taint)).collect::<Vec<_>>().join(" ");
    let locks: Vec<String> = taints.iter().map(|taint| format!("`{taint}`")).collect();
    let (ask, yes, no) = match count {
        1 => ("Does this key fit?", "Yes, it fits", "No, it does not"),
        _ => ("Does it get past both locks?", "Yes, past both", "No, it does not"),
    };
    Ok(Some(Question {
        scene,
        ask: ask.into(),
        facts: format!(
            "{} is locked with {}. **{dish}** carries:\n\n{}",
            NODES[0],
            locks.join(" and "),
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
