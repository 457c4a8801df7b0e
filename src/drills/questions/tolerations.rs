//! Taints, tolerations that fit them or nearly do, and the words for how they compare.

use super::Draw;
use crate::{
    api::{Effect, Taint, Text, Toleration, near_miss::NearMiss},
    drills::rng::Rng,
    text::{Message, msg},
};

/// A key, a value, and another value.
const TAINTS: [(&str, &str, &str); 6] = [
    ("oven", "big", "small"),
    ("team", "red", "blue"),
    ("gpu", "large", "tiny"),
    ("pool", "batch", "web"),
    ("diet", "vegan", "any"),
    ("tier", "gold", "silver"),
];

/// Taints with different keys.
pub fn taints<const N: usize>(rng: &mut Rng, effect: Effect) -> [Taint; N] {
    let mut all = TAINTS;
    rng.shuffle(&mut all);
    std::array::from_fn(|index| Taint::new(all[index].0, all[index].1, effect))
}

pub fn with_other_value(taint: &Taint) -> Taint {
    let other = TAINTS.iter().find(|(key, ..)| taint.key.ends_with(key)).map_or("other", |(.., other)| other);
    Taint { value: other.into(), ..taint.clone() }
}

pub fn with_other_effect(taint: &Taint) -> Taint {
    let effect = if taint.effect == Effect::NoSchedule { Effect::NoExecute } else { Effect::NoSchedule };
    Taint { effect, ..taint.clone() }
}

pub fn with_prefix(taint: &Taint) -> Taint {
    Taint { key: format!("example.com/{}", taint.key).into(), ..taint.clone() }
}

/// The taint's key without its prefix. A key that has no prefix gets an `s` at the end.
pub(super) fn misspelt_key(taint: &Taint) -> Text {
    taint.key.split_once('/').map_or_else(|| format!("{}s", taint.key).into(), |(_, bare)| bare.into())
}

pub fn exact(taint: &Taint) -> Toleration {
    Toleration { key: taint.key.clone(), value: Some(taint.value.clone()), effect: Some(taint.effect), seconds: None }
}

pub fn any_value(taint: &Taint) -> Toleration {
    Toleration { value: None, ..exact(taint) }
}

/// A toleration that is meant to match the taint.
pub(super) fn fitting(draw: &mut Draw, taint: &Taint) -> Toleration {
    draw.pick_for_level(&[
        (1, exact(taint)),
        (1, any_value(taint)),
        (2, Toleration { effect: None, ..exact(taint) }),
        (2, Toleration { effect: None, ..any_value(taint) }),
        (3, Toleration { key: "".into(), ..any_value(taint) }),
        (4, Toleration { key: "".into(), value: None, effect: None, seconds: None }),
    ])
}

/// A toleration that is meant to differ from the taint in one field.
pub(super) fn almost_fitting(draw: &mut Draw, taint: &Taint) -> Toleration {
    let other_effect = with_other_effect(taint);
    draw.pick_for_level(&[
        (1, exact(&with_other_value(taint))),
        (1, exact(&other_effect)),
        (1, Toleration { key: taint.value.clone(), ..any_value(taint) }),
        (2, any_value(&other_effect)),
        (2, Toleration { effect: None, ..exact(&with_other_value(taint)) }),
        (3, Toleration { value: Some("".into()), ..exact(taint) }),
        (3, Toleration { key: misspelt_key(taint), ..any_value(taint) }),
        (4, Toleration { key: "".into(), ..any_value(&other_effect) }),
        (4, Toleration { value: Some(taint.value.to_uppercase().into()), ..exact(taint) }),
    ])
}

/// For `key`, value and effect: whether the field lets the taint pass, and a clause that says why.
pub fn fields(toleration: &Toleration, taint: &Taint) -> [(bool, Message); 3] {
    let compare_field = |field: &str, own: &str, wanted: &str| match own == wanted {
        true => msg!("question-field-same", field, own),
        false => msg!("question-field-differs", field, own, wanted),
    };
    let key = match &*toleration.key {
        "" => msg!("question-field-any-key"),
        own => compare_field("key", own, &taint.key),
    };
    let value = match toleration.value.as_deref() {
        None => msg!("question-field-any-value"),
        Some("") => msg!("question-field-empty-value", wanted = &taint.value),
        Some(own) => compare_field("value", own, &taint.value),
    };
    let effect = match toleration.effect {
        None => msg!("question-field-any-effect"),
        Some(own) => compare_field("effect", own.name(), taint.effect.name()),
    };
    // The engine judges each field, in a toleration whose other fields fit.
    let passes = |only: Toleration| only.tolerates(taint);
    [
        (passes(Toleration { key: toleration.key.clone(), ..exact(taint) }), key),
        (passes(Toleration { value: toleration.value.clone(), ..exact(taint) }), value),
        (passes(Toleration { effect: toleration.effect, ..exact(taint) }), effect),
    ]
}

/// Why the toleration does not fit, as a clause.
pub fn mismatch(toleration: &Toleration, taint: &Taint) -> Message {
    let wrong = fields(toleration, taint).into_iter().filter(|(passes, _)| !passes).map(|(_, clause)| clause);
    wrong.reduce(|first, second| msg!("question-clauses", first, second)).unwrap_or_default()
}

/// A sentence on the toleration that fits the taint, or else on the one that comes nearest.
/// `in_use` is all the taints of the node.
pub fn compare(tolerations: &[Toleration], taint: &Taint, in_use: &[Taint]) -> Message {
    if let Some(fitting) = tolerations.iter().find(|toleration| toleration.tolerates(taint)) {
        let [key, value, effect] = fields(fitting, taint).map(|(_, clause)| clause);
        return msg!("question-toleration-fits", count = tolerations.len(), taint, key, value, effect);
    }
    match tolerations {
        [] => msg!("question-no-toleration", taint),
        [only] => msg!("question-toleration-misses", taint, mismatch = mismatch(only, taint)),
        _ => {
            let none_fits = msg!("question-none-fits", taint);
            match NearMiss::find(tolerations, taint, in_use) {
                Some(miss) => none_fits.then(msg!("question-nearest", mismatch = mismatch(&miss.toleration, taint))),
                // None resembles the taint, so each gets its own reason.
                None => {
                    let explain = |toleration| does_not_fit(toleration, taint);
                    none_fits.then(Message::sentences(tolerations.iter().map(explain)))
                }
            }
        }
    }
}

/// A sentence that names the toleration, and says why it does not fit.
pub fn does_not_fit(toleration: &Toleration, taint: &Taint) -> Message {
    msg!("question-named-toleration-misses", toleration = written(toleration), mismatch = mismatch(toleration, taint))
}

/// The toleration as `kubectl describe` writes it, except that an empty `key` is shown as `(empty)`.
pub fn written(toleration: &Toleration) -> Message {
    let text = toleration.to_string();
    if !toleration.key.is_empty() {
        return Message::verbatim(format!("`{text}`"));
    }
    let gap = if toleration.effect.is_some() { "" } else { " " };
    msg!("question-empty-key", rest = format!("{gap}{text}"))
}
