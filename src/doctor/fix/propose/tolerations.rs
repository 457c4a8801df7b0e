//! Cures for a taint: the toleration that fits it and no other.

use super::{Plan, Proposer};
use crate::{
    api::{Taint, Toleration},
    doctor::{
        fix::plan::END,
        near_miss::NearMiss,
        taints::{Purpose, purpose},
    },
};

impl Proposer<'_> {
    pub(super) fn tolerate(&self, plan: &mut Plan, taint: &Taint, miss: Option<&NearMiss>) -> Option<()> {
        let miss = miss.filter(|miss| miss.is_idle);
        // The control plane is opened only to a pod that has asked for it, by a toleration or by its selector.
        let is_selected = self.groups.len() > 1 && self.groups.iter().all(|it| it.is_wanted() == (it == self.group));
        if purpose(&taint.key) == Purpose::System && miss.is_none() && !is_selected {
            return None;
        }
        let mut right = Toleration::fitting(taint);
        right.effect = right.effect.filter(|_| !self.scene.has_nodes_from_events());
        let own = self.workload.own_tolerations();
        let index =
            miss.and_then(|miss| own.iter().find(|(_, own)| *own == miss.toleration)).map(|(at, _)| at.to_string());
        let is_taken =
            |index: &String| plan.tweaks.iter().any(|(path, _)| path.get(1).is_some_and(|at| **at == **index));
        let (Some(index), Some(miss)) = (index.filter(|index| !is_taken(index)), miss) else {
            plan.steps.push(format!("tolerate {}", taint.pair()));
            plan.set(&["tolerations", END], right.tree());
            if !is_selected && !self.group.is_missed() {
                plan.cautions.push("Make sure that those nodes are meant for it.".into());
            }
            return Some(());
        };
        let (field, _, real) = miss.contrast(taint);
        let faults = [miss.key.is_some(), miss.value.is_some(), miss.wrong_effect].into_iter().filter(|it| *it).count();
        plan.steps.push(match real.is_empty() {
            _ if faults > 1 => format!("correct the toleration to match {taint}"),
            true => "remove the toleration's value".into(),
            false => format!("correct the toleration's {field} to {real}"),
        });
        let mut set = |field: &str, value: Option<&str>| plan.set(&["tolerations", &index, field], value);
        if miss.key.is_some() {
            set("key", Some(&taint.key));
        }
        if miss.value.is_some() {
            set("value", right.value.as_deref());
        }
        if miss.wrong_effect {
            set("effect", Some(taint.effect.name()));
            set("tolerationSeconds", None);
        }
        Some(())
    }
}
