//! Tolerations and labels that were meant to match, and what keeps them from it.

use super::{Taint, Toleration};

/// Keys that Kubernetes or a well-known tool has given up, with their successors.
const RENAMED: [(&str, &str); 9] = [
    ("node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"),
    ("node.alpha.kubernetes.io/notReady", "node.kubernetes.io/not-ready"),
    ("node.alpha.kubernetes.io/unreachable", "node.kubernetes.io/unreachable"),
    ("karpenter.sh/provisioner-name", "karpenter.sh/nodepool"),
    ("beta.kubernetes.io/os", "kubernetes.io/os"),
    ("beta.kubernetes.io/arch", "kubernetes.io/arch"),
    ("beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type"),
    ("failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"),
    ("failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"),
];

/// How one word differs from another. The likeliest mistake comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    LetterCase,
    Spelling,
    Prefix,
    Renamed,
    /// The operator is Equal, and there is no value.
    NoValue,
    Other,
}

impl Difference {
    pub fn between(written: &str, real: &str) -> Difference {
        const MAX_COMPARED_LENGTH: usize = 320;
        let bare = |text: &str| text.to_lowercase().replace(['-', '_', '.', ' '], "");
        let [(own_prefix, own), (prefix, name)] = [written, real].map(|key| key.rsplit_once('/').unwrap_or(("", key)));
        // A long prefix that two keys share does not make their names alike.
        let (a, b) = if own_prefix == prefix { (own, name) } else { (written, real) };
        let max_typos = (a.len().min(b.len()) / 4).min(2);
        if written.eq_ignore_ascii_case(real) {
            Difference::LetterCase
        } else if RENAMED.contains(&(written, real)) || RENAMED.contains(&(real, written)) {
            Difference::Renamed
        } else if own.eq_ignore_ascii_case(name) && !name.is_empty() {
            Difference::Prefix
        } else if are_numbered(a, b) {
            Difference::Other
        } else if bare(a) == bare(b)
            || (a.len() + b.len() <= MAX_COMPARED_LENGTH && strsim::osa_distance(a, b) <= max_typos)
        {
            Difference::Spelling
        } else {
            Difference::Other
        }
    }
}

/// Zones, teams and pools differ in their last character by design: `eu-west-1a`, `team-b`, `pool2`.
fn are_numbered(a: &str, b: &str) -> bool {
    match (a.as_bytes(), b.as_bytes()) {
        ([stem @ .., last], [other @ .., _]) if stem == other => {
            last.is_ascii_digit() || !stem.last().is_some_and(u8::is_ascii_alphabetic)
        }
        _ => false,
    }
}

/// The candidate that a word most likely stands for.
pub fn nearest<'a>(written: &str, candidates: impl Iterator<Item = &'a str>) -> Option<(Difference, &'a str)> {
    let judged = candidates.filter(|real| *real != written).map(|real| (Difference::between(written, real), real));
    judged.filter(|(difference, _)| *difference != Difference::Other).min()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearMiss {
    pub toleration: Toleration,
    pub key: Option<Difference>,
    pub value: Option<Difference>,
    pub wrong_effect: bool,
    /// It tolerates no taint of the cluster as it is, so correcting it takes nothing away.
    pub matches_no_taint: bool,
}

impl NearMiss {
    /// Of the tolerations, none of which tolerates the taint, the one that was most likely meant to.
    pub fn find(tolerations: &[Toleration], taint: &Taint, in_use: &[Taint]) -> Option<NearMiss> {
        let misses = tolerations.iter().filter(|own| !own.key.is_empty()).filter_map(|own| {
            // A toleration with the key of another taint was meant for that taint.
            if own.key != taint.key && in_use.iter().any(|other| other.key == own.key) {
                return None;
            }
            let key = (own.key != taint.key).then(|| Difference::between(&own.key, &taint.key));
            // If the keys are unlike, only an equal value connects the two, and a value such as "true" is too common.
            let is_distinctive = !matches!(&*taint.value, "" | "true" | "yes" | "present" | "1");
            if key == Some(Difference::Other) && !(is_distinctive && own.value.as_ref() == Some(&taint.value)) {
                return None;
            }
            let value = own.value.as_ref().filter(|value| **value != taint.value).map(|value| match &**value {
                "" => Difference::NoValue,
                value => Difference::between(value, &taint.value),
            });
            let wrong_effect = own.effect.is_some_and(|effect| effect != taint.effect);
            let matches_no_taint = !in_use.iter().any(|other| own.tolerates(other));
            Some(NearMiss { toleration: own.clone(), key, value, wrong_effect, matches_no_taint })
        });
        misses.min_by_key(|miss| (!miss.matches_no_taint, miss.key, miss.value, miss.wrong_effect))
    }

    /// Whether it looks like a mistake, rather than a toleration for other nodes.
    pub fn is_likely_mistake(&self) -> bool {
        self.matches_no_taint && self.value != Some(Difference::Other)
    }

    /// The first field that differs, as the toleration and the taint have it.
    pub fn contrast(&self, taint: &Taint) -> (&'static str, String, String) {
        let own = &self.toleration;
        match (self.key, self.value) {
            (Some(_), _) => ("key", own.key.to_string(), taint.key.to_string()),
            (_, Some(_)) => ("value", own.value.as_deref().unwrap_or("").into(), taint.value.to_string()),
            _ => ("effect", own.effect.map_or("", |effect| effect.name()).into(), taint.effect.name().into()),
        }
    }
}
