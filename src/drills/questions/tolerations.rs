//! Taints, tolerations that fit them or nearly do, and the words for how they compare.

use super::Draw;
use crate::{
    api::{Effect, Taint, Text, Toleration},
    drills::rng::Rng,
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
pub(super) fn near_miss(draw: &mut Draw, taint: &Taint) -> Toleration {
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
pub fn fields(toleration: &Toleration, taint: &Taint) -> [(bool, String); 3] {
    let same = |field: &str, own: &str, wanted: &str| match own == wanted {
        true => format!("the {field} is `{own}` on both"),
        false => format!("the {field} is `{own}`, not `{wanted}`"),
    };
    let key = match &*toleration.key {
        "" => "an empty `key` takes any `key`".into(),
        own => same("`key`", own, &taint.key),
    };
    let value = match toleration.value.as_deref() {
        None => "`Exists` takes any value".into(),
        Some("") => format!("`Equal` with no value takes only an empty value, not `{}`", taint.value),
        Some(own) => same("value", own, &taint.value),
    };
    let effect = match toleration.effect {
        None => "an empty effect takes any effect".into(),
        Some(own) => same("effect", own.name(), taint.effect.name()),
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
pub fn mismatch(toleration: &Toleration, taint: &Taint) -> String {
    let wrong = fields(toleration, taint).into_iter().filter(|(passes, _)| !passes);
    wrong.map(|(_, clause)| clause).collect::<Vec<_>>().join(", and ")
}

/// A sentence on the toleration that fits the taint, or else on the one that comes nearest.
pub fn compare(tolerations: &[Toleration], taint: &Taint) -> String {
    let distance = |toleration: &&Toleration| {
        let [key, value, effect] = fields(toleration, taint).map(|(passes, _)| usize::from(!passes));
        2 * key + value + effect
    };
    let which = |one: &'static str, several: &'static str| if tolerations.len() == 1 { one } else { several };
    match tolerations.iter().min_by_key(distance) {
        None => format!("It has no key for `{taint}`."),
        Some(best) if best.tolerates(taint) => {
            let [key, value, effect] = fields(best, taint).map(|(_, clause)| clause);
            format!("{} fits `{taint}`: {key}, {value}, and {effect}.", which("Its key", "One key"))
        }
        Some(best) => {
            let miss = format!("`{taint}`{} {}.", which(":", ". In the nearest,"), mismatch(best, taint));
            format!("{} {miss}", which("Its key does not fit", "No key fits"))
        }
    }
}
