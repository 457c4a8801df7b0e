//! The timeline as a chart: the position of each moment, the counts of ready, waiting and evicted pods, and the
//! changes of taints.

use std::sync::Arc;

use crate::{
    api::{Effect, Seconds},
    cluster::{Cause, Ending},
    session::{
        Session,
        timeline::{Moment, Timeline},
    },
    text::{Message, msg},
    wording::{clock, duration},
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
    pub eviction_summary: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    /// The width of the gap before it. Unlike `x`, it stays the same when moments are added.
    pub gap: i64,
    /// `Some(true)` where a taint was added, and `Some(false)` where one was removed.
    pub taint: Option<bool>,
    pub title: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The CSS class that gives the line its colour.
    pub class: &'static str,
    /// An SVG path.
    pub path: String,
    /// With the count at the current moment.
    pub legend: Message,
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
        let line = |class, legend, count: fn(&Moment) -> usize| {
            let y = |moment: &Moment| SIZE - count(moment) as i64 * SIZE / most.max(1) as i64;
            let steps: String = moments.iter().zip(&xs).map(|(moment, x)| format!("H{x}V{}", y(moment))).collect();
            Line { class, path: format!("M0 {}{steps}H{SIZE}", y(&moments[0])), legend }
        };
        let shown = &moments[current];
        let gap_before = |index: usize| index.checked_sub(1).map_or(0, |last| gap_width(times[index] - times[last]));
        Chart {
            points: (0..moments.len()).map(|index| Point::of(&moments[index], xs[index], gap_before(index))).collect(),
            current,
            now: xs[current] + past_current,
            lines: vec![
                line("ready", msg!("timeline-ready", count = shown.ready), |moment| moment.ready),
                line("waiting", msg!("timeline-waiting", count = shown.waiting), |moment| moment.waiting),
                line("evicted", msg!("timeline-evicted", count = shown.evicted), |moment| moment.evicted),
            ],
            eviction_summary: eviction_summary(session.timeline()).unwrap_or_default(),
        }
    }

    pub fn nearest(&self, x: i64) -> usize {
        (0..self.points.len()).min_by_key(|index| (self.points[*index].x - x).abs()).unwrap_or(0)
    }
}

impl Point {
    fn of(moment: &Moment, x: i64, gap: i64) -> Point {
        let Moment { command, ready, waiting, evicted, .. } = moment;
        let time = clock(moment.cluster().now());
        let (taint, title) = match (moment.added_taints.first(), moment.removed_taints.first()) {
            (Some((node, taint)), _) => (Some(true), msg!("timeline-taint-added", time, taint, node)),
            (_, Some((node, taint))) => (Some(false), msg!("timeline-taint-removed", time, taint, node)),
            _ if !command.is_empty() => (None, msg!("timeline-command", time, command)),
            _ => (None, msg!("timeline-counts", time, ready, waiting, evicted)),
        };
        Point { x, gap, taint, title }
    }
}

fn eviction_summary(timeline: &Timeline) -> Option<Message> {
    let moments = timeline.moments();
    let evicting =
        |moment: &Moment| moment.added_taints.iter().find(|(_, taint)| taint.effect == Effect::NoExecute).cloned();
    let (start, (_, taint)) =
        moments.iter().enumerate().rev().find_map(|(at, moment)| Some((at, evicting(moment)?)))?;
    let first = moments[start].cluster();
    let last = moments.last()?.cluster();
    let before = moments.get(start.checked_sub(1)?)?.cluster();
    let nodes_with_new_taints = || moments[start].added_taints.iter().map(|(node, _)| node);
    let is_evicted = |ending: &&Arc<Ending>| {
        let pod = &ending.pod;
        ending.version >= before.version()
            && matches!(&ending.cause, Cause::Taint { taint: cause, .. } if *cause == taint)
            && before.same_pod(pod).is_some()
            && nodes_with_new_taints().any(|node| Some(node) == pod.node.as_ref())
    };
    let evictions: Vec<_> = last.endings().filter(is_evicted).collect();
    let evicted = duration(evictions.iter().map(|ending| ending.at).max()? - first.now());
    let is_clear = |moment: &&Arc<Moment>| {
        evictions
            .iter()
            .all(|ending| moment.cluster().pod(ending.pod.key()).is_none_or(|pod| pod.meta.uid != ending.pod.meta.uid))
    };
    let nodes =
        Message::list(moments[start].added_taints.iter().filter(|(_, own)| *own == taint).map(|(node, _)| node));
    Some(match moments[start..].iter().find(is_clear) {
        Some(moment) => {
            msg!("timeline-evicted-and-gone", nodes, evicted, gone = duration(moment.cluster().now() - first.now()))
        }
        None => msg!("timeline-evicted-not-gone", nodes, evicted),
    })
}
