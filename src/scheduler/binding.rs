//! The phases between the choice of a node and the binding: Reserve, PreBind, and Unreserve if either fails.

use super::{Failure, Handle, PluginSet, Preemption, Profile, plugin::PreBind};
use crate::api::{Pod, Text};

pub enum Prepared {
    Ready,
    /// This plugin's PreBind waits for a change. What was reserved stays reserved.
    Waiting(PluginSet),
    /// Nothing is reserved any more.
    Failed(Failure),
}

pub fn prepare_binding(profile: &Profile, handle: &mut dyn Handle, pod: &Pod, node: &Text) -> Prepared {
    let fail = |handle: &mut dyn Handle, phase: &str, row: usize, error: String| {
        unreserve(profile, handle, pod, node);
        Prepared::Failed(Failure {
            message: format!("running {phase} plugin {:?}: {error}", profile[row].0.name),
            reason: "SchedulerError",
            refused_by: PluginSet::of(row),
            // This ends the pod's nomination, if it has one.
            preemption: Preemption::NoCandidate(String::new()),
        })
    };
    for (row, (plugin, _)) in profile.iter().enumerate() {
        if let Err(error) = (plugin.reserve)(handle, pod, node) {
            return fail(handle, "Reserve", row, error);
        }
    }
    for (row, (plugin, _)) in profile.iter().enumerate() {
        match (plugin.pre_bind)(handle, pod, node) {
            Ok(PreBind::Ready) => {}
            Ok(PreBind::Waiting) => return Prepared::Waiting(PluginSet::of(row)),
            Err(error) => return fail(handle, "PreBind", row, error),
        }
    }
    Prepared::Ready
}

/// Runs every plugin's Unreserve, in the reverse of the order of Reserve.
pub fn unreserve(profile: &Profile, handle: &mut dyn Handle, pod: &Pod, node: &Text) {
    for (plugin, _) in profile.iter().rev() {
        (plugin.unreserve)(handle, pod, node);
    }
}
