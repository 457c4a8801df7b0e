//! The Job controller. Its pods are placed but never finish, since nothing runs in them.

use super::{
    Controller, Reconciler,
    owner::{MAX_MADE, pod_from, source, unless_zero},
};
use crate::{
    api::{JOB_INDEX, Json, Kind, Object, Pod, Seconds, condition, timestamp},
    cluster::{
        Cause, Cluster,
        apiserver::watch::WatchEvent,
        work_queue::{Stage, Work},
    },
};

const FIRST_BACKOFF: Seconds = 10;
const MAX_BACKOFF: Seconds = 600;

pub const CONTROLLER: Controller = Controller {
    name: "job-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::Job, stage: Stage::Pods, sync: Cluster::sync_job }),
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        cluster.queue_owner(&Kind::Job, &pod.meta);
    }
}

impl Cluster {
    /// A pod that anyone but its Job ends counts as failed, and its replacement waits ever longer.
    pub(in crate::cluster) fn count_job_failure(&mut self, pod: &Pod, cause: &Cause) {
        let job = self.store.owner_of(&pod.meta).filter(|owner| owner.kind == Kind::Job && *cause != Cause::ScaledDown);
        let Some(job) = job.cloned() else { return };
        let disrupted =
            matches!(cause, Cause::Taint { .. } | Cause::Evicted | Cause::Preempted { .. } | Cause::NodeGone);
        let covers =
            |rule: &&Json| rule["onPodConditions"].items().iter().any(|on| on["type"].str() == "DisruptionTarget");
        let rule = job.tree.at("spec.podFailurePolicy.rules").items().iter().find(covers).filter(|_| disrupted);
        let failed = job.status("failed") + i64::from(rule.is_none_or(|rule| rule["action"].str() != "Ignore"));
        let fails_job = rule.is_some_and(|rule| rule["action"].str() == "FailJob");
        self.edit_object(&job.kind, &job.meta.key, |cluster, tree| {
            tree.set("status.failed", unless_zero(failed as usize));
            if fails_job {
                cluster.set_condition(tree, "FailureTarget", "True", "PodFailurePolicy", "");
            }
        });
        let backoff = (FIRST_BACKOFF << (failed - 1).clamp(0, 10)).min(MAX_BACKOFF);
        self.work_queue.set_timer(self.now + backoff, Work::JobBackoff(job.meta.key.clone()));
    }

    fn sync_job(&mut self, job: &Object) {
        let (spec, key) = (&job.tree["spec"], &job.meta.key);
        let had_failed = !condition(&job.tree, "FailureTarget").is_null();
        let fails = !had_failed && job.status("failed") > spec["backoffLimit"].count();
        let suspended = spec["suspend"].is_true();
        let owned_pods = self.claim_pods(job);
        let (active, mut others): (Vec<&Pod>, Vec<_>) =
            owned_pods.pods.values().map(|pod| &**pod).partition(|pod| pod.is_active());
        // Only a Job from a dump has pods that succeeded.
        let left = match (spec["completions"].int(), job.status("succeeded")) {
            (Some(completions), succeeded) => (completions - succeeded).max(0),
            (None, 0) => i64::MAX,
            (None, _) => active.len() as i64,
        };
        let over = ["Complete", "SuccessCriteriaMet", "Failed"].map(|end| condition(&job.tree, end)["status"].str());
        let stopped = had_failed || fails || suspended || over.contains(&"True");
        let wanted = if stopped { 0 } else { spec["parallelism"].count().min(left) as usize };

        for pod in self.first_to_go(job, active.len().saturating_sub(wanted)) {
            self.delete_own_pod(job, &pod, Cause::ScaledDown);
        }
        others.retain(|pod| !pod.is_finished() && spec["podReplacementPolicy"].str() == "Failed");
        if self.work_queue.deadline(&Work::JobBackoff(key.clone())).is_none() {
            self.add_job_pods(job, &[active, others].concat(), wanted);
        }

        let pods = self.pods_of(&job.meta);
        let limit_reached = "Job has reached the specified backoff limit";
        self.edit_object(&job.kind, key, |cluster, tree| {
            tree.set("status.active", unless_zero(pods.iter().filter(|pod| pod.is_active()).count()));
            tree.set("status.ready", pods.iter().filter(|pod| pod.is_active() && pod.is_ready()).count());
            tree.set("status.terminating", pods.iter().filter(|pod| pod.is_terminating()).count());
            if suspended {
                cluster.set_condition(tree, "Suspended", "True", "JobSuspended", "Job suspended");
            } else {
                tree.set_default("status.startTime", timestamp::write(cluster.now));
                if !condition(tree, "Suspended").is_null() {
                    cluster.set_condition(tree, "Suspended", "False", "JobResumed", "Job resumed");
                }
            }
            if fails {
                cluster.set_condition(tree, "FailureTarget", "True", "BackoffLimitExceeded", limit_reached);
            }
            // It has failed for good once its last pod is gone.
            let target = condition(tree, "FailureTarget").clone();
            if !target.is_null() && pods.iter().all(|pod| pod.is_finished()) {
                cluster.set_condition(tree, "Failed", "True", target["reason"].str(), target["message"].str());
            }
        });
        if fails {
            self.record(source(job), &job.kind, &job.meta, "BackoffLimitExceeded", limit_reached.into());
        }
    }

    fn add_job_pods(&mut self, job: &Object, counted: &[&Pod], wanted: usize) {
        let missing = wanted.saturating_sub(counted.len());
        if job.tree.at("spec.completionMode").str() != "Indexed" {
            return drop(self.create_alike(job, missing));
        }
        let taken: std::collections::BTreeSet<_> =
            counted.iter().filter_map(|pod| pod.meta.labels.get(JOB_INDEX)).collect();
        let free = (0_u32..).map(|index| index.to_string()).filter(|index| !taken.contains(index.as_str()));
        for index in free.take(missing.min(MAX_MADE)) {
            let mut pod = pod_from(job, job.tree.at("spec.template"));
            pod.set("metadata.generateName", format!("{}-{index}-", job.meta.key.name));
            *pod.slot_at("metadata.labels").slot(JOB_INDEX) = index.into();
            if self.create_pod(job, pod).is_err() {
                break;
            }
        }
    }
}
