//! What policies had to say about requests that they let through.

use super::Request;
use crate::{
    api::{Json, NamespacedName, SharedMap, Text},
    cluster::Cluster,
    text::{Message, msg},
};

const MAX_REMARKS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The policy could not be evaluated in full, for this reason.
    NotChecked(Message),
    /// A validation failed with this message, and the binding only warns.
    Warned(String),
}

/// By the key and the kind of the topmost owner, and by the policy. Saves leave them out.
pub type Remarks = SharedMap<(NamespacedName, Text, Text), Remark>;

/// The object that people edit: a Deployment for its pod, and a CronJob for its Job.
fn topmost(cluster: &Cluster, request: &Request) -> (NamespacedName, Text) {
    let meta = crate::api::Meta::of(request.subject());
    let top = cluster.store.top_owner_of(&meta).map_or(request.subject(), |owner| &owner.tree);
    match top.at("metadata.ownerReferences").items().iter().find(|owner| owner["controller"].is_true()) {
        Some(owner) => (meta.key.beside(&owner["name"].text()), owner["kind"].text()),
        None => (NamespacedName::of(top), Json::text(&top["kind"])),
    }
}

pub fn record(cluster: &mut Cluster, request: &Request, policy: &Text, remark: Remark) {
    let (key, kind) = topmost(cluster, request);
    if let Remark::NotChecked(why) = &remark {
        let notice =
            msg!("admission-policy-not-checked", policy, name = format!("{kind} {}", key.name)).then(why.clone());
        if cluster.notices.len() < 100 && !cluster.notices.contains(&notice) {
            cluster.notices.push(notice);
        }
    }
    let place = (key, kind, policy.clone());
    if cluster.policy_remarks.len() < MAX_REMARKS
        && !matches!(cluster.policy_remarks.get(&place), Some(Remark::NotChecked(_)))
    {
        cluster.policy_remarks.insert(place, remark);
    }
}
