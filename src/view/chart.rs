//! The timeline as a chart: the position of each moment, the counts of ready, waiting and evicted pods, and the
//! changes of taints.

use std::sync::Arc;

use crate::{
    api::{Effect, Seconds},
    cluster::{Cause, Ending},
    old_wording::{self, duration, listed},
    session::{
        Session,
        timeline::{Moment, Timeline},
    },
};

/// Both axes run from 0 to this.
pub const SIZE: i64 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    pub points: Vec<Point>,
    /// The index of the current moment.
    pub current: usize,
    /// The clock's position on the x axis.
    pub now: i64,
    pub lines: Vec<Line>,
    /// A sentence on how long the latest NoExecute taint took, or will take, to evict the pods of its nodes.
    pub eviction_summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    /// `Some(true)` where a taint was added, and `Some(false)` where one was removed.
    pub taint: Option<bool>,
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub name: &'static str,
    /// An SVG path.
    pub path: String,
    pub current_count: usize,
}

/// Many commands share one second and a wait can take a day, so a gap's width grows only with its logarithm.
fn gap_width(gap: Seconds) -> i64 {
    2 + i64::from((gap.max(0) + 1).ilog2())
}

/// The x of each time, scaled so that the last is at `SIZE`.
fn x_positions(times: &[Seconds]) -> Vec<i64> {
    let mut xs = vec![0];
    let mut total = 0;
    for pair in times.windows(2) {
        total += gap_width(pair[1] - pair[0]);
        xs.push(total);
    }
    xs.into_iter().map(|x| x * SIZE / total.max(1)).collect()
}

impl Chart {
    pub fn of(session: &Session) -> Chart {
        let moments = session.timeline().moments();
        let current = session.timeline().current();
        let times: Vec<Seconds> = moments.iter().map(|moment| moment.cluster().now()).collect();
        let xs = x_positions(&times);
        let past_current = xs.get(current + 1).map_or(0, |next| {
            (next - xs[current]) * (session.cluster().now() - times[current])
                / (times[current + 1] - times[current]).max(1)
        });
        let most = moments.iter().map(|moment| moment.ready.max(moment.waiting).max(moment.evicted)).max().unwrap_or(0);
        let line = |name, count: fn(&Moment) -> usize| {
            let y = |moment: &Moment| SIZE - count(moment) as i64 * SIZE / most.max(1) as i64;
            let steps: String = moments.iter().zip(&xs).map(|(moment, x)| format!("H{x}V{}", y(moment))).collect();
            Line { name, path: format!("M0 {}{steps}H{SIZE}", y(&moments[0])), current_count: count(&moments[current]) }
        };
        Chart {
            points: moments.iter().zip(&xs).map(|(moment, x)| Point::of(moment, *x)).collect(),
            current,
            now: xs[current] + past_current,
            lines: vec![
                line("ready", |moment| moment.ready),
                line("waiting", |moment| moment.waiting),
                line("evicted", |moment| moment.evicted),
            ],
            eviction_summary: eviction_summary(session.timeline()).unwrap_or_default(),
        }
    }

    pub fn nearest(&self, x: i64) -> usize {
        (0..self.points.len()).min_by_key(|index| (self.points[*index].x - x).abs()).unwrap_or(0)
    }
}

impl Point {
    fn of(moment: &Moment, x: i64) -> Point {
        let (taint, what) = match (moment.added_taints.first(), moment.removed_taints.first()) {
            (Some((node, taint)), _) => (Some(true), format!("the lock {taint} goes on {node}")),
            (_, Some((node, taint))) => (Some(false), format!("the lock {taint} comes off {node}")),
            _ if !moment.command.is_empty() => (None, format!("`{}`", moment.command)),
            _ => (None, format!("{} ready, {} waiting, {} evicted", moment.ready, moment.waiting, moment.evicted)),
        };
        Point { x, taint, title: format!("{}: {what}", old_wording::clock(moment.cluster().now())) }
    }
}

fn eviction_summary(timeline: &Timeline) -> Option<String> {
    let moments = timeline.moments();
    let evicting =
        |moment: &Moment| moment.added_taints.iter().find(|(_, taint)| taint.effect == Effect::NoExecute).cloned();
    let (start, (_, taint)) =
        moments.iter().enumerate().rev().find_map(|(at, moment)| Some((at, evicting(moment)?)))?;
    let first = moments[start].cluster();
    let last = moments.last()?.cluster();
    let before = moments.get(start.checked_sub(1)?)?.cluster();
    let nodes_with_new_taints = || moments[start].added_taints.iter().map(|(node, _)| node);
    let is_victim = |ending: &&Arc<Ending>| {
        let pod = &ending.pod;
        ending.version >= before.version()
            && matches!(&ending.cause, Cause::Taint { taint: cause, .. } if *cause == taint)
            && before.pod(pod.key()).is_some_and(|old| old.meta.uid == pod.meta.uid)
            && nodes_with_new_taints().any(|node| Some(node) == pod.node.as_ref())
    };
    let victims: Vec<_> = last.endings().filter(is_victim).collect();
    let evicted = victims.iter().map(|ending| ending.at).max()? - first.now();
    let is_clear = |moment: &&Arc<Moment>| {
        victims
            .iter()
            .all(|ending| moment.cluster().pod(ending.pod.key()).is_none_or(|pod| pod.meta.uid != ending.pod.meta.uid))
    };
    let nodes: Vec<_> =
        moments[start].added_taints.iter().filter(|(_, own)| *own == taint).map(|(node, _)| node).collect();
    let gone = match moments[start..].iter().find(is_clear) {
        Some(moment) => format!("gone after {}", duration(moment.cluster().now() - first.now())),
        None => "then Terminating".into(),
    };
    Some(format!("From the lock on {} to the last tray: evicted after {}, {gone}.", listed(&nodes), duration(evicted)))
}
