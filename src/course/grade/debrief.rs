//! Compares the evictions and downtime of the learner's attempt with those of the author's solution.

use crate::{
    cluster::Cause,
    course::{
        Task, ahead,
        play::{
            referee::{Availability, Departure, Referee},
            setup::play,
        },
    },
    kubectl::Shell,
    old_wording::{self, duration},
};

const MAX_LISTED: usize = 5;

pub struct Debrief {
    /// What is measured, the learner's figure, and the solution's.
    pub rows: Vec<[String; 3]>,
    /// Which of the learner's pods were deleted, when and why.
    pub departures: Vec<String>,
}

fn is_eviction(departure: &&Departure) -> bool {
    matches!(departure.ending.cause, Cause::Taint { .. } | Cause::Evicted | Cause::Preempted { .. })
}

fn duration_text(seconds: i64, is_ongoing: bool) -> String {
    if is_ongoing { "still".into() } else { duration(seconds) }
}

impl Debrief {
    pub fn of(task: &Task, start: &Shell, own: &Shell, rest: bool) -> Debrief {
        let mut solved = start.clone();
        if let Ok(script) = task.solution_for(start) {
            // If the solution fails, the comparison uses the state that it reached.
            play(&mut solved, &script, rest).ok();
        }
        let record = |shell: &Shell| shell.cluster.observer::<Referee>().cloned().unwrap_or_default();
        let own = if rest { record(&ahead(own)) } else { record(own) };
        let authors = record(&solved);
        let row =
            |what: &str, read: fn(&Referee) -> usize| [what.into(), read(&own).to_string(), read(&authors).to_string()];
        let mut rows = vec![
            row("Trays evicted", |record| record.ended().iter().filter(is_eviction).count()),
            row("Trays deleted or replaced", |record| record.ended().iter().filter(|one| !is_eviction(one)).count()),
        ];
        let touched = own
            .workloads
            .iter()
            .zip(&authors.workloads)
            .filter(|(own, authors)| own.fewest_ready.min(authors.fewest_ready) < own.wanted);
        let mut had_downtime = false;
        let downtime_row = rows.len();
        for (own, authors) in touched {
            let row = |what: &str, read: fn(&Availability) -> String| {
                [format!("{}: {what}", own.key.name), read(own), read(authors)]
            };
            // If the solution also stops the workload, then stopping it is not downtime.
            if own.is_stopped && authors.is_stopped {
                rows.push(row("stopped", |_| "yes".into()));
                continue;
            }
            rows.push(row("fewest ready", |workload| format!("{} of {}", workload.fewest_ready, workload.wanted)));
            if (own.degraded_seconds, authors.degraded_seconds) != (own.down_seconds, authors.down_seconds) {
                rows.push(row("short of trays", |workload| {
                    duration_text(workload.degraded_seconds, workload.is_degraded)
                }));
            }
            if own.fewest_ready.min(authors.fewest_ready) == 0 {
                had_downtime = true;
                rows.push(row("down", |workload| duration_text(workload.down_seconds, workload.ready == 0)));
            }
        }
        if !had_downtime {
            rows.insert(downtime_row, ["Downtime", "none", "none"].map(String::from));
        }
        Debrief { rows, departures: departures(own.ended()) }
    }
}

/// Pods that were deleted at the same time for the same reason share a line.
fn departures(ended: &[Departure]) -> Vec<String> {
    let groups = ended.chunk_by(|one, next| one.after == next.after && one.ending.cause == next.ending.cause);
    let mut lines: Vec<String> = groups
        .map(|group| {
            let names: Vec<String> = group.iter().map(|one| old_wording::pod_name(&one.ending.pod)).collect();
            format!(
                "At {}, {}: {}.",
                duration(group[0].after),
                old_wording::listed(&names),
                old_wording::reason(&group[0].ending.cause)
            )
        })
        .collect();
    if lines.len() > MAX_LISTED + 1 {
        let more = lines.split_off(MAX_LISTED).len();
        lines.push(format!("And {more} more like these."));
    }
    lines
}
