//! A saved cluster's unfinished work: timers, the scheduler's queue and the node controller's rate limits.

use super::{RestoreError, delta_list, items, key_of, keyed, past_time};
use crate::{
    api::{Json, Kind, NamespacedName, Text, object},
    cluster::{
        Cluster, MAX_PODS, Placing,
        controllers::TaskId,
        scheduling::{restore, restore::Refused},
        work_queue::Work,
    },
    scheduler::PluginSet,
    text::msg,
};

const MAX_TIMERS: usize = 10 * MAX_PODS;

/// `None` for work that never has a timer.
fn timer_entry(work: &Work) -> Option<Json> {
    let (what, key) = match work {
        Work::Sync(kind, key) => return Some(keyed(key, object! { "what" => "sync", "kind" => kind.name() })),
        Work::Task(id, key) => (id.task().name, key.clone()),
        Work::Flush => ("retry-waiting", NamespacedName::default()),
        Work::Kubelet(pod) => ("start-or-stop", pod.clone()),
        Work::Schedule => return None,
    };
    Some(keyed(&key, object! { "what" => what }))
}

fn timer_of(entry: &Json) -> Option<Work> {
    let key = key_of(entry);
    Some(match entry["what"].str() {
        "sync" => Work::Sync(Kind::simulated(entry["kind"].str())?, key),
        "retry-waiting" => Work::Flush,
        "start-or-stop" => Work::Kubelet(key),
        name => Work::Task(TaskId::named(name)?, key),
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

pub(super) async fn save(cluster: &Cluster, saved: &mut Json) {
    let mut timers = cluster.work_queue.timers().filter_map(|(at, work)| Some(with(timer_entry(work)?, "at", *at)));
    let mut waiting = cluster.queue.waiting().into_iter().map(|(key, refused)| {
        let refused = refused.map(|Refused { by, since, outdated }| {
            let plugins: Vec<Json> = by.names(cluster.profile).map(Json::from).collect();
            object! { "by" => plugins, "at" => since, "outdated" => outdated }
        });
        keyed(key, object! { "refused" => refused })
    });
    let tainted = cluster.zones.last_tainted.iter().map(|(zone, at)| with(zone_entry(zone), "at", *at));
    let zones = object! {
        "lastTainted" => tainted.collect::<Vec<_>>(),
        "halted" => cluster.zones.halted.iter().map(zone_entry).collect::<Vec<_>>(),
        "allDown" => cluster.zones.all_were_down,
    };
    let loops = cluster.loop_guard.stopped.iter().map(|(kind, key)| keyed(key, object! { "kind" => kind.name() }));
    saved.set("placing", if cluster.placing() == Placing::ByHand { "by-hand" } else { "scheduler" });
    saved.set("timers", delta_list::fold(&mut timers).await);
    saved.set("waiting", delta_list::fold(&mut waiting).await);
    saved.set("zones", zones);
    saved.set("stoppedLoops", loops.collect::<Vec<_>>());
}

pub(super) async fn restore(cluster: &mut Cluster, saved: &Json) -> Result<(), RestoreError> {
    for entry in delta_list::unfold(saved, "timers", MAX_TIMERS).await? {
        let (at, work) = entry["at"].int().zip(timer_of(&entry)).ok_or_else(|| msg!("cluster-save-unknown-timer"))?;
        cluster.work_queue.set_timer(at.max(cluster.now), work);
    }
    let waiting = delta_list::unfold(saved, "waiting", MAX_PODS).await?;
    let waiting = waiting.iter().map(|entry| {
        let refused = entry.get("refused").map(|refused| Refused {
            by: PluginSet::named(cluster.profile, |name| refused["by"].items().iter().any(|own| own.str() == name)),
            since: past_time(cluster, &refused["at"]),
            outdated: refused["outdated"].is_true(),
        });
        (key_of(entry), refused)
    });
    let placing = if saved["placing"].str() == "by-hand" { Placing::ByHand } else { Placing::Scheduler };
    restore::restore_queue(cluster, placing, waiting.collect());
    for entry in items(&saved["zones"], "lastTainted")? {
        cluster.zones.last_tainted.insert(zone_of(entry), past_time(cluster, &entry["at"]));
    }
    cluster.zones.halted.extend(items(&saved["zones"], "halted")?.iter().map(zone_of));
    cluster.zones.all_were_down = saved.at("zones.allDown").is_true();
    for entry in items(saved, "stoppedLoops")? {
        cluster.loop_guard.stopped.extend(Kind::simulated(entry["kind"].str()).map(|kind| (kind, key_of(entry))));
    }
    Ok(())
}
