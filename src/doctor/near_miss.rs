//! Words for the tolerations, labels and names that were meant to match.

use super::phrases::{clauses_with_and, in_quotes};
pub use crate::api::near_miss::{Difference, NearMiss, nearest};
use crate::{
    api::Taint,
    cluster::Cluster,
    text::{Message, msg},
};

impl Difference {
    /// Adds a remark in brackets to the right spelling of a word, if the kind of difference is worth one.
    pub fn annotate(self, word: &str) -> Message {
        match self {
            Difference::LetterCase => msg!("doctor-differs-in-case", word),
            Difference::Spelling => msg!("doctor-differs-in-spelling", word),
            Difference::Prefix => msg!("doctor-differs-in-prefix", word),
            Difference::Renamed => msg!("doctor-differs-by-renaming", word),
            Difference::NoValue | Difference::Other => Message::verbatim(word),
        }
    }
}

/// The one node that a name most likely stands for, also if it lacks the node's DNS domain.
pub fn nearest_node<'a>(cluster: &'a Cluster, written: &str) -> Option<&'a str> {
    let is_near = |name: &&str| {
        name.split('.').next() == Some(written) || Difference::between(written, name) != Difference::Other
    };
    let mut near = cluster.nodes().map(|node| &**node.name()).filter(is_near);
    let first = near.next()?;
    near.next().is_none().then_some(first)
}

impl NearMiss {
    /// Names each field in which the toleration differs from the taint. The sentence calls the taint `taint_label`.
    pub fn message(&self, taint: &Taint, taint_label: &str) -> Message {
        let toleration = &self.toleration;
        let mut faults = Vec::new();
        if let Some(difference) = self.key {
            let wanted = difference.annotate(&in_quotes(&taint.key));
            faults.push(msg!("doctor-fault-key", wanted, written = in_quotes(&toleration.key)));
        }
        if let Some(difference) = self.value {
            let written = in_quotes(toleration.value.as_deref().unwrap_or(""));
            let wanted = in_quotes(&taint.value);
            faults.push(match difference {
                Difference::NoValue => msg!("doctor-fault-no-value", wanted),
                _ if taint.value.is_empty() => msg!("doctor-fault-extra-value", written),
                _ => msg!("doctor-fault-value", written, wanted = difference.annotate(&wanted)),
            });
        }
        if self.wrong_effect
            && let Some(effect) = toleration.effect
        {
            faults.push(msg!("doctor-fault-effect", written = effect.name(), wanted = taint.effect.name()));
        }
        msg!(
            "doctor-near-miss",
            toleration = toleration.to_string(),
            taint = taint_label,
            faults = clauses_with_and(&faults)
        )
    }
}
