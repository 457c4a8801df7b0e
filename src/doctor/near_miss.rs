//! Words for the tolerations, labels and names that were meant to match.

pub use crate::api::near_miss::{Difference, NearMiss, nearest};
use crate::{api::Taint, cluster::Cluster};

impl Difference {
    /// Follows `"a" is not "b"`.
    pub fn remark(self) -> &'static str {
        match self {
            Difference::LetterCase => " (letter case counts)",
            Difference::Spelling => " (it looks like a typo)",
            Difference::Prefix => " (the prefix is part of the key)",
            Difference::Renamed => " (the key was renamed)",
            Difference::NoValue | Difference::Other => "",
        }
    }
}

/// The one node that a name most likely stands for, also if it lacks the node's domain.
pub fn nearest_node<'a>(cluster: &'a Cluster, written: &str) -> Option<&'a str> {
    let is_near = |name: &&str| {
        name.split('.').next() == Some(written) || Difference::between(written, name) != Difference::Other
    };
    let mut near = cluster.nodes().map(|node| &**node.name()).filter(is_near);
    near.next().filter(|_| near.next().is_none())
}

impl NearMiss {
    pub fn sentence(&self, taint: &Taint) -> String {
        let own = &self.toleration;
        let mut faults = Vec::new();
        if let Some(difference) = self.key {
            faults.push(format!("its key {:?} is not {:?}{}", own.key, taint.key, difference.remark()));
        }
        let value = own.value.as_deref().unwrap_or("");
        faults.extend(self.value.map(|difference| match difference {
            Difference::NoValue => format!(
                "it has no value and its operator is Equal (the default), which matches only the empty string, \
                 while the taint's value is {:?}",
                taint.value
            ),
            _ if taint.value.is_empty() => format!("it has the value {value:?}, while the taint has none"),
            _ => format!("its value {value:?} is not the taint's {:?}{}", taint.value, difference.remark()),
        }));
        if let Some(effect) = own.effect.filter(|_| self.wrong_effect) {
            faults.push(format!("its effect is {}, while the taint's is {}", effect.name(), taint.effect.name()));
        }
        format!("The toleration {own} does not match the taint {taint}: {}.", faults.join(", and "))
    }
}
