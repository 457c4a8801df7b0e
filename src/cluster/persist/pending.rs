//! What a saved cluster has in hand: timers, the scheduler's queue and the node controller's rate limits.

use super::{Damage, delta_list, items, key_of, keyed};
use crate::{
    api::{Json, Kind, NamespacedName, Text, object},
    cluster::{Cluster, MAX_PODS, Placing, scheduling::Refused, work_queue::Work},
    scheduler::Plugins,
};

const MAX_TIMERS: usize = 10 * MAX_PODS;

/// Work that is never put off has no name here.
fn timer_entry(work: &Work) -> Option<Json> {
    let (what, key) = match work {
        Work::NodeSilent(node) => ("node-unreachable", NamespacedName::global(node)),
        Work::ZoneHealth => ("taint-next-node", NamespacedName::default()),
        Work::EvictionDue(pod) => ("evict", pod.clone()),
        Work::PodGc(node) => ("collect-pods", NamespacedName::global(node)),
        Work::Sync(kind, key) => return Some(keyed(key, object! { "what" => "sync", "kind" => kind.name() })),
        Work::JobBackoff(job) => ("job-backoff", job.clone()),
        Work::ProgressDeadline(deployment) => ("progress-deadline", deployment.clone()),
        Work::Flush => ("retry-waiting", NamespacedName::default()),
        Work::Kubelet(pod) => ("start-or-stop", pod.clone()),
        Work::NodeTaints(_) | Work::TaintEviction(_) | Work::Collect(..) | Work::Namespace(_) | Work::Schedule => {
            return None;
        }
    };
    Some(keyed(&key, object! { "what" => what }))
}

fn timer_of(entry: &Json) -> Option<Work> {
    let key = key_of(entry);
    Some(match entry["what"].str() {
        "node-unreachable" => Work::NodeSilent(key.name),
        "taint-next-node" => Work::ZoneHealth,
        "evict" => Work::EvictionDue(key),
        "collect-pods" => Work::PodGc(key.name),
        "sync" => Work::Sync(Kind::simulated(entry["kind"].str())?, key),
        "job-backoff" => Work::JobBackoff(key),
        "progress-deadline" => Work::ProgressDeadline(key),
        "retry-waiting" => Work::Flush,
        "start-or-stop" => Work::Kubelet(key),
        _ => return None,
    })
}

fn zone_entry([region, zone]: &[Text; 2]) -> Json {
    object! { "region" => region, "zone" => zone }
}

fn zone_of(entry: &Json) -> [Text; 2] {
    [entry["region"].text(), entry["zone"].text()]
}

fn with(mut entry: Json, name: &str, value: impl Into<Json>) -> Json {
    entry.set(name, value);
    entry
}

impl Cluster {
    pub(super) async fn save_pending(&self, saved: &mut Json) {
        let mut timers = self.work_queue.timers().filter_map(|(at, work)| Some(with(timer_entry(work)?, "at", *at)));
        let mut waiting = self.queue.waiting().into_iter().map(|(key, refused)| {
            let refused = refused.map(|Refused { by, since, outdated }| {
                let plugins: Vec<Json> = by.names().map(Json::from).collect();
                object! { "by" => plugins, "at" => since, "outdated" => outdated }
            });
            keyed(key, object! { "refused" => refused })
        });
        let tainted = self.zones.last_tainted.iter().map(|(zone, at)| with(zone_entry(zone), "at", *at));
        let zones = object! {
            "lastTainted" => tainted.collect::<Vec<_>>(),
            "halted" => self.zones.halted.iter().map(zone_entry).collect::<Vec<_>>(),
            "allDown" => self.zones.all_were_down,
        };
        let loops = self.churn.stopped.iter().map(|(kind, key)| keyed(key, object! { "kind" => kind.name() }));
        saved.set("placing", if self.placing() == Placing::ByHand { "by-hand" } else { "scheduler" });
        saved.set("timers", delta_list::fold(&mut timers).await);
        saved.set("waiting", delta_list::fold(&mut waiting).await);
        saved.set("zones", zones);
        saved.set("stoppedLoops", loops.collect::<Vec<_>>());
    }

    pub(super) fn restore_pending(&mut self, saved: &Json) -> Result<(), Damage> {
        for entry in delta_list::unfold(saved, "timers", MAX_TIMERS)? {
            let (at, work) = entry["at"].int().zip(timer_of(&entry)).ok_or("a timer is unknown")?;
            self.work_queue.set_timer(at.max(self.now), work);
        }
        let waiting = delta_list::unfold(saved, "waiting", MAX_PODS)?;
        let waiting = waiting.iter().map(|entry| {
            let refused = entry.get("refused").map(|refused| Refused {
                by: Plugins::named(|name| refused["by"].items().iter().any(|own| own.str() == name)),
                since: self.past_time(&refused["at"]),
                outdated: refused["outdated"].is_true(),
            });
            (key_of(entry), refused)
        });
        let placing = if saved["placing"].str() == "by-hand" { Placing::ByHand } else { Placing::Scheduler };
        self.restore_queue(placing, waiting.collect());
        for entry in items(&saved["zones"], "lastTainted")? {
            self.zones.last_tainted.insert(zone_of(entry), self.past_time(&entry["at"]));
        }
        self.zones.halted.extend(items(&saved["zones"], "halted")?.iter().map(zone_of));
        self.zones.all_were_down = saved.at("zones.allDown").is_true();
        for entry in items(saved, "stoppedLoops")? {
            self.churn.stopped.extend(Kind::simulated(entry["kind"].str()).map(|kind| (kind, key_of(entry))));
        }
        Ok(())
    }
}
