//! Cures for the pod's own rules: its selector, its affinity and its spread.

use super::{Plan, Proposer, Way};
use crate::{
    api::{Json, Operator, REQUIRED_NODE_TERMS, Requirement},
    doctor::{Cause, obstacle::Obstacle},
};

impl Proposer<'_> {
    pub(super) fn reselect(
        &self,
        plan: &mut Plan,
        wanted: &Requirement,
        near: Option<&(String, String)>,
    ) -> Option<()> {
        let (spec, (written, real)) = (self.workload.spec(), near?);
        let is_key = **written == *wanted.key;
        plan.steps.push(format!("correct the selector's {} to {real}", if is_key { "key" } else { "value" }));
        if let Some(value) = spec["nodeSelector"].get(&wanted.key).filter(|_| wanted.operator == Operator::Equals) {
            plan.set(&["nodeSelector", &wanted.key], (!is_key).then_some(real.as_str()));
            if is_key {
                plan.set(&["nodeSelector", real], value);
            }
            return Some(());
        }
        let (term, expression) = spec.at(REQUIRED_NODE_TERMS).items().iter().enumerate().find_map(|(term, tree)| {
            Some((term, tree["matchExpressions"].items().iter().position(|one| Requirement::of(one) == *wanted)?))
        })?;
        let leaf = match is_key {
            true => "key".into(),
            false => format!("values.{}", wanted.values.iter().position(|value| **value == **written)?),
        };
        let path = format!("{REQUIRED_NODE_TERMS}.{term}.matchExpressions.{expression}.{leaf}");
        plan.set(&path.split('.').collect::<Vec<_>>(), real.as_str());
        Some(())
    }

    pub(super) fn respread(&self, plan: &mut Plan, key: &str, cause: &Cause, way: Way) -> Option<()> {
        let pod = &self.workload.pod;
        let index = pod.spec.spread.iter().position(|one| one.hard && &*one.topology_key == key)?;
        let sum = self.scene.cluster().spread_sums(pod).into_iter().nth(index)?;
        let (field, value): (&str, Json) = match (way, &cause.obstacle, &cause.contrast) {
            (Way::Other, ..) => {
                plan.cautions.push("The spread is then only a preference.".into());
                ("whenUnsatisfiable", "ScheduleAnyway".into())
            }
            (_, _, Some((_, real))) => ("topologyKey", real.as_str().into()),
            (_, Obstacle::Skew(_), _) if !sum.has_enough_domains => ("minDomains", sum.domains.len().into()),
            (_, Obstacle::Skew(_), _) if sum.domains.iter().any(|domain| !domain.tainted.is_empty()) => {
                ("nodeTaintsPolicy", "Honor".into())
            }
            _ => return None,
        };
        let index = index.to_string();
        plan.steps.push(format!("set {field} to {}", value.plain()));
        plan.set(&["topologySpreadConstraints", &index, field], value);
        if way == Way::Other {
            plan.set(&["topologySpreadConstraints", &index, "minDomains"], Json::Null);
        }
        Some(())
    }
}
