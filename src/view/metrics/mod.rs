//! The operator's measures over time, as small charts, and the log of who changed which taint.

mod sample;
#[cfg(test)]
mod tests;

pub use sample::Sample;

use crate::{
    api::Seconds,
    cluster::{Actor, Cluster, TaintChange},
    service::Hour,
    text::{Message, msg},
    wording::{clock, duration},
};

/// Both axes of a chart run from 0 to this.
pub const SIZE: i64 = 100;
/// Shares are in tenths of a percent.
const WHOLE: i64 = 1000;
const PLAYGROUND_OBJECTIVE: i64 = 990;
const MAX_LOG_LINES: usize = 60;

const PENDING_QUERY: &str = "sum(kube_pod_status_unschedulable)

sum(kube_pod_status_unschedulable and on (namespace, pod)
  kube_pod_info{priority_class=~\"system-.*-critical\"})";
const EVICTIONS_QUERY: &str = "increase(taint_eviction_controller_pod_deletions_total[1h])";
const CHANGES_QUERY: &str = "count(
  (kube_node_spec_taint unless kube_node_spec_taint offset 5m)
  or (kube_node_spec_taint offset 5m unless kube_node_spec_taint))";
const WILDCARDS_QUERY: &str = "count(kube_pod_tolerations{key=\"\", operator=\"Exists\"}
  unless on (namespace, pod) kube_pod_owner{owner_kind=\"DaemonSet\"})";
const RESERVED_QUERY: &str = "sum(kube_pod_container_resource_requests{resource=\"cpu\"}
  and on (node) kube_node_spec_taint{key=\"dedicated\"})
/ sum(kube_node_status_allocatable{resource=\"cpu\"}
  and on (node) kube_node_spec_taint{key=\"dedicated\"})";
const UNTAGGED_QUERY: &str = "count by (key, effect) (kube_node_spec_taint
  and on (node) (time() - kube_node_created < 600))";
const AVAILABILITY_QUERY: &str = "sum(kube_deployment_status_replicas_available)
/ sum(kube_deployment_spec_replicas)";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metrics {
    /// The stretch of time that the charts show.
    pub span: Message,
    pub measures: Vec<Measure>,
    /// Newest first.
    pub log: Vec<Message>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Measure {
    pub title: Message,
    pub value: Message,
    /// An SVG path.
    pub path: String,
    /// A second line on the same scale: the critical pods, or the objective.
    pub second_path: String,
    pub good: Message,
    /// What a real cluster can tell of it, and the PromQL if there is any.
    pub in_prometheus: Message,
    pub query: &'static str,
}

/// A share at each sample, and the least that it should be over the whole time.
struct Availability {
    shares: Vec<i64>,
    overall: i64,
    objective: i64,
    title: Message,
}

/// A sample for each state. Those of `known` are reused for as long as they match.
pub fn samples<'a>(states: impl Iterator<Item = &'a Cluster>, known: &[Sample]) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    let mut still_matches = true;
    for (index, state) in states.enumerate() {
        let same = known.get(index).filter(|old| (old.version, old.at) == (state.version(), state.now()));
        still_matches &= same.is_some();
        samples.push(same.filter(|_| still_matches).cloned().unwrap_or_else(|| Sample::of(state, samples.last())));
    }
    samples
}

fn percent(share: i64) -> Message {
    msg!("metric-percent", number = Message::tenths(share))
}

impl Metrics {
    /// Availability is the share of wanted replicas that are Ready. `last` is the state of the last sample.
    pub fn of(samples: &[Sample], last: &Cluster) -> Metrics {
        let share = |ready: i128, wanted: i128| if wanted > 0 { (ready * 1000 / wanted) as i64 } else { WHOLE };
        let shares: Vec<i64> =
            samples.iter().map(|one| share(one.ready_replicas.into(), one.wanted_replicas.into())).collect();
        let weighted = |count: fn(&Sample) -> i64| -> i128 {
            samples.windows(2).map(|pair| i128::from(count(&pair[0])) * i128::from(pair[1].at - pair[0].at)).sum()
        };
        let overall = match weighted(|one| one.wanted_replicas) {
            0 => shares.last().copied().unwrap_or(WHOLE),
            wanted => share(weighted(|one| one.ready_replicas), wanted),
        };
        let title = msg!("metric-availability");
        Metrics::new(samples, last, Availability { shares, overall, objective: PLAYGROUND_OBJECTIVE, title })
    }

    /// Availability is the share of the diners so far who did not leave.
    pub fn of_hour(hour: &Hour) -> Metrics {
        let samples = samples(hour.frames().iter().map(|frame| &frame.cluster), &[]);
        let shares = hour.frames().iter().map(|frame| {
            let diners = frame.served() + frame.left() + frame.queues.iter().map(|queue| queue.waiting()).sum::<u32>();
            if diners == 0 { WHOLE } else { i64::from(diners - frame.left()) * WHOLE / i64::from(diners) }
        });
        let shares: Vec<i64> = shares.collect();
        let availability = Availability {
            overall: shares.last().copied().unwrap_or(WHOLE),
            shares,
            objective: i64::from(hour.level.serve) * 10,
            title: msg!("metric-diners"),
        };
        let last = hour.frames().last().map_or(hour.cluster(), |frame| &frame.cluster);
        Metrics::new(&samples, last, availability)
    }

    fn new(samples: &[Sample], last: &Cluster, availability: Availability) -> Metrics {
        let Some((first, now)) = samples.first().zip(samples.last()) else { return Metrics::default() };
        let times: Vec<Seconds> = samples.iter().map(|sample| sample.at).collect();
        let series = |value: fn(&Sample) -> i64| samples.iter().map(value).collect::<Vec<i64>>();
        let most = |value: fn(&Sample) -> i64| samples.iter().map(value).max().unwrap_or(0);
        let line = |value: fn(&Sample) -> i64| path(&times, &series(value), 0, most(value));
        let now_and_most =
            |value: fn(&Sample) -> i64| msg!("metric-now-and-most", now = value(now), most = most(value));
        let evicted = |sample: &Sample| sample.evictions.values().sum::<i64>();
        let by_taint = now.evictions.iter().map(|(taint, count)| msg!("metric-by-taint", taint, count));
        let Availability { shares, overall, objective, title } = availability;
        // From a little below the worst share, so that a small dip shows.
        let floor = (shares.iter().copied().min().unwrap_or(0).min(objective) - 20).max(0);
        let critical = most(|sample| sample.critical_pending);
        let measures = vec![
            Measure {
                title,
                value: msg!(
                    "metric-against-objective",
                    share = percent(overall),
                    objective = percent(objective),
                    is_met = overall >= objective
                ),
                path: path(&times, &shares, floor, WHOLE),
                second_path: path(&times, &vec![objective; times.len()], floor, WHOLE),
                good: msg!("metric-availability-good"),
                in_prometheus: msg!("metric-availability-real"),
                query: AVAILABILITY_QUERY,
            },
            Measure {
                title: msg!("metric-pending"),
                value: now_and_most(|sample| sample.pending).then(msg!("metric-critical", critical)),
                path: line(|sample| sample.pending),
                second_path: path(&times, &series(|sample| sample.critical_pending), 0, most(|sample| sample.pending)),
                good: msg!("metric-pending-good"),
                in_prometheus: msg!("metric-pending-real"),
                query: PENDING_QUERY,
            },
            Measure {
                title: msg!("metric-evictions"),
                value: if now.evictions.is_empty() { msg!("metric-none") } else { Message::commas(by_taint) },
                path: line(evicted),
                good: msg!("metric-evictions-good"),
                in_prometheus: msg!("metric-evictions-real"),
                query: EVICTIONS_QUERY,
                ..Measure::default()
            },
            Measure {
                title: msg!("metric-changes"),
                value: msg!("metric-in-all", count = now.taint_changes),
                path: line(|sample| sample.taint_changes),
                good: msg!("metric-changes-good"),
                in_prometheus: msg!("metric-changes-real"),
                query: CHANGES_QUERY,
                ..Measure::default()
            },
            Measure {
                title: msg!("metric-wildcards"),
                value: now_and_most(|sample| sample.wildcards),
                path: line(|sample| sample.wildcards),
                good: msg!("metric-wildcards-good"),
                in_prometheus: msg!("metric-wildcards-real"),
                query: WILDCARDS_QUERY,
                ..Measure::default()
            },
            Measure {
                title: msg!("metric-delay"),
                value: now.eviction_delay.map_or(msg!("metric-none"), duration),
                path: line(|sample| sample.eviction_delay.unwrap_or(0)),
                good: msg!("metric-delay-good"),
                in_prometheus: msg!("metric-delay-real"),
                ..Measure::default()
            },
            Measure {
                title: msg!("metric-reserved"),
                value: now.reserved_use.map_or(msg!("metric-no-reserved"), percent),
                path: path(&times, &series(|sample| sample.reserved_use.unwrap_or(0)), 0, WHOLE),
                good: msg!("metric-reserved-good"),
                in_prometheus: msg!("metric-reserved-real"),
                query: RESERVED_QUERY,
                ..Measure::default()
            },
            Measure {
                title: msg!("metric-untagged"),
                value: now_and_most(|sample| sample.untagged_nodes),
                path: line(|sample| sample.untagged_nodes),
                good: msg!("metric-untagged-good"),
                in_prometheus: msg!("metric-untagged-real"),
                query: UNTAGGED_QUERY,
                ..Measure::default()
            },
        ];
        Metrics {
            span: msg!("metric-span", from = clock(first.at), to = clock(now.at)),
            measures,
            log: last.taint_changes().rev().take(MAX_LOG_LINES).map(|change| log_line(change)).collect(),
        }
    }
}

/// Steps over time. If no time has passed, the samples stand evenly apart.
fn path(times: &[Seconds], values: &[i64], floor: i64, ceiling: i64) -> String {
    let span = times[times.len() - 1] - times[0];
    let x = |index: usize| match span {
        0 => index as i64 * SIZE / times.len() as i64,
        _ => (times[index] - times[0]) * SIZE / span,
    };
    let y = |index: usize| SIZE - (values[index] - floor) * SIZE / (ceiling - floor).max(1);
    let changes = (1..values.len()).filter(|index| y(*index) != y(index - 1));
    let steps: String = changes.map(|index| format!("H{}V{}", x(index), y(index))).collect();
    format!("M0 {}{steps}H{SIZE}", y(0))
}

fn log_line(change: &TaintChange) -> Message {
    let actor = match change.actor {
        Actor::User => msg!("taint-log-user"),
        Actor::Controller(name) => Message::verbatim(name),
        Actor::Cloud => msg!("taint-log-cloud"),
        Actor::Scenario => msg!("taint-log-scenario"),
    };
    let TaintChange { node, taint, is_added, .. } = change;
    msg!("taint-log-line", time = clock(change.at), actor, taint, node, is_added)
}
