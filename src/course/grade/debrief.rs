//! What a way through an incident cost, beside what the solution costs.

use crate::{
    cluster::Cause,
    course::{
        Task, ahead,
        play::{
            referee::{Departure, Referee, Service},
            setup::play,
        },
    },
    kubectl::Shell,
    wording::{self, duration},
};

const MAX_LISTED: usize = 5;

pub struct Debrief {
    /// What is measured, the learner's figure, and the solution's.
    pub rows: Vec<[String; 3]>,
    /// Which of the learner's pods went, when and why.
    pub departures: Vec<String>,
}

fn is_eviction(departure: &&Departure) -> bool {
    matches!(departure.ending.cause, Cause::Taint { .. } | Cause::Evicted | Cause::Preempted { .. })
}

fn lasted(seconds: i64, goes_on: bool) -> String {
    if goes_on { "still".into() } else { duration(seconds) }
}

impl Debrief {
    pub fn of(task: &Task, start: &Shell, own: &Shell, rest: bool) -> Debrief {
        let mut solved = start.clone();
        task.solution_for(start).and_then(|script| play(&mut solved, &script, rest)).ok();
        let record = |shell: &Shell| shell.cluster.observer::<Referee>().cloned().unwrap_or_default();
        let (own, authors) = (record(&if rest { ahead(own) } else { own.clone() }), record(&solved));
        let row =
            |what: &str, read: fn(&Referee) -> usize| [what.into(), read(&own).to_string(), read(&authors).to_string()];
        let mut rows = vec![
            row("Trays evicted", |record| record.ended().iter().filter(is_eviction).count()),
            row("Trays deleted or replaced", |record| record.ended().iter().filter(|one| !is_eviction(one)).count()),
        ];
        let touched = own
            .services
            .iter()
            .zip(&authors.services)
            .filter(|(own, authors)| own.fewest_ready.min(authors.fewest_ready) < own.wanted);
        let (mut unharmed, count) = (true, rows.len());
        for (own, authors) in touched {
            let row = |what: &str, read: fn(&Service) -> String| {
                [format!("{}: {what}", own.key.name), read(own), read(authors)]
            };
            // What the solution stops too was meant to stop.
            if own.is_stopped && authors.is_stopped {
                rows.push(row("stopped", |_| "yes".into()));
                continue;
            }
            rows.push(row("fewest ready", |service| format!("{} of {}", service.fewest_ready, service.wanted)));
            if (own.short, authors.short) != (own.down, authors.down) {
                rows.push(row("short of trays", |service| lasted(service.short, service.is_short)));
            }
            if own.fewest_ready.min(authors.fewest_ready) == 0 {
                unharmed = false;
                rows.push(row("down", |service| lasted(service.down, service.ready == 0)));
            }
        }
        if unharmed {
            rows.insert(count, ["Downtime", "none", "none"].map(String::from));
        }
        Debrief { rows, departures: departures(own.ended()) }
    }
}

/// Pods that went at one time for one reason share a line.
fn departures(ended: &[Departure]) -> Vec<String> {
    let groups = ended.chunk_by(|one, next| one.after == next.after && one.ending.cause == next.ending.cause);
    let mut lines: Vec<String> = groups
        .map(|group| {
            let names: Vec<String> = group.iter().map(|one| wording::pod_name(&one.ending.pod)).collect();
            format!(
                "At {}, {}: {}.",
                duration(group[0].after),
                wording::listed(&names),
                wording::reason(&group[0].ending.cause)
            )
        })
        .collect();
    if lines.len() > MAX_LISTED + 1 {
        let more = lines.split_off(MAX_LISTED).len();
        lines.push(format!("And {more} more like these."));
    }
    lines
}
