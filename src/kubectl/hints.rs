//! Our own advice beside kubectl's errors: the likely mistake, and where it is.

use super::Files;
use crate::{
    api::{ApiError, Effect, Kind, NamespacedName},
    cluster::Cluster,
    text::{Message, msg},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    General(Message),
    /// About one line or field of a manifest.
    Located {
        place: Message,
        advice: Message,
    },
    /// Like `Located`, but it only points at a field, so it is of no use to somebody who cannot see the manifest.
    Pointer {
        place: Message,
        advice: Message,
    },
    /// A command would have waited for ever, for this reason.
    GaveUp(Message),
}

impl Hint {
    pub fn message(&self) -> Message {
        match self {
            Hint::General(advice) => advice.clone(),
            Hint::Located { place, advice } | Hint::Pointer { place, advice } => msg!("hint-located", place, advice),
            Hint::GaveUp(obstacle) => msg!("hint-gave-up").then(obstacle.clone()),
        }
    }

    /// For a page that runs a command for the user, and shows neither a prompt nor the command's manifest.
    pub fn without_terminal(&self) -> Option<Message> {
        match self {
            Hint::General(advice) | Hint::Located { advice, .. } => Some(advice.clone()),
            Hint::Pointer { .. } => None,
            Hint::GaveUp(obstacle) => Some(msg!("hint-endless-wait").then(obstacle.clone())),
        }
    }
}

impl From<Message> for Hint {
    fn from(advice: Message) -> Hint {
        Hint::General(advice)
    }
}

/// The candidate that was most likely meant, if the word is a typo.
pub fn closest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_COMPARED_LENGTH: usize = 100;
    let word = word.to_lowercase();
    if word.len() > MAX_COMPARED_LENGTH {
        return None;
    }
    let scored = candidates.map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate));
    scored.filter(|(distance, _)| *distance <= (word.len() / 3).clamp(1, 3)).min().map(|(_, candidate)| candidate)
}

pub fn for_missing_file(files: &Files, name: &str) -> Message {
    match closest(name, files.names()) {
        Some(close) => msg!("hint-did-you-mean", close),
        None => msg!("hint-missing-file"),
    }
}

pub fn for_effect(effect: &str) -> Message {
    match closest(effect, Effect::ALL.map(Effect::name).into_iter()) {
        Some(close) => msg!("hint-effect-misspelt", close),
        None => msg!("hint-effects"),
    }
}

pub fn for_api_error(cluster: &Cluster, error: &ApiError) -> Option<Message> {
    Some(match error {
        ApiError::NotFound(kind, name) => {
            let keys: Vec<NamespacedName> = cluster.list(kind).iter().map(NamespacedName::of).collect();
            let names = || keys.iter().map(|key| &*key.name);
            let longer = || names().find(|known| known.strip_prefix(&**name).is_some_and(|rest| rest.starts_with('-')));
            match (keys.iter().find(|key| key.name == *name), closest(name, names()).or_else(longer)) {
                (Some(elsewhere), _) => msg!("hint-other-namespace", namespace = &elsewhere.namespace),
                (None, Some(close)) => msg!("hint-did-you-mean", close),
                (None, None) if *kind == Kind::Namespace => msg!("hint-create-namespace", name),
                (None, None) => msg!("hint-list-objects", resource = kind.plural()),
            }
        }
        ApiError::AlreadyExists(..) => msg!("hint-already-exists"),
        ApiError::Conflict(..) => msg!("hint-conflict"),
        ApiError::Invalid(Kind::Pod, _, causes)
            if causes.iter().any(|cause| cause.path == "spec" || cause.text.contains("existing toleration")) =>
        {
            msg!("hint-pod-immutable")
        }
        ApiError::Forbidden(Kind::Pod, _, why) if why.contains("PriorityClass") => msg!("hint-priority-class"),
        ApiError::Forbidden(_, _, why) | ApiError::Denied { why, .. } => return admission_advice(why),
        _ => return None,
    })
}

/// What to do about a refusal by an admission plugin, from the API server's text.
pub fn admission_advice(error: &str) -> Option<Message> {
    let has = |words: &str| error.contains(words);
    Some(if has("ValidatingAdmissionPolicy") {
        msg!("admission-advice-policy", command = "kubectl get validatingadmissionpolicy -o yaml")
    } else if has("failed quota") {
        msg!("admission-advice-quota-unset", command = "kubectl describe resourcequota -A")
    } else if has("exceeded quota") {
        msg!("admission-advice-quota", command = "kubectl describe resourcequota -A")
    } else if has(" usage per ") || has("limit to request ratio") {
        msg!("admission-advice-limit-range", command = "kubectl describe limitrange -A")
    } else if has("RuntimeClass") || has("runtimeClass") {
        msg!("admission-advice-runtime-class", command = "kubectl get runtimeclass -o yaml")
    } else if has("node label selector") {
        msg!("admission-advice-namespace", command = "kubectl describe namespaces")
    } else {
        return None;
    })
}
