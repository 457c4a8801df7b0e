//! The timeline as something to draw: where each moment stands, the three counts, and the changes of locks.

use crate::{
    api::{Effect, Seconds},
    cluster::Cause,
    session::{
        Session,
        timeline::{Moment, Timeline},
    },
    wording::{self, duration, listed},
};

/// Both axes run from 0 to this.
pub const SIZE: i64 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    pub stops: Vec<Stop>,
    /// The moment that has last come, and where the clock stands.
    pub here: usize,
    pub now: i64,
    pub lines: Vec<Line>,
    /// How long the latest evicting lock took, or will take, to clear its stall.
    pub clearing: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub x: i64,
    /// `Some(true)` where a lock went on, and `Some(false)` where one came off.
    pub taint: Option<bool>,
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub name: &'static str,
    /// An SVG path.
    pub path: String,
    pub present: usize,
}

/// Many commands share one second and a wait can take a day, so a gap's width grows only with its logarithm.
fn width(gap: Seconds) -> i64 {
    2 + i64::from((gap.max(0) + 1).ilog2())
}

impl Chart {
    pub fn of(session: &Session) -> Chart {
        let (moments, here) = (session.timeline().moments(), session.timeline().here());
        let times: Vec<Seconds> = moments.iter().map(|moment| moment.cluster().now()).collect();
        let mut xs = vec![0];
        times.windows(2).for_each(|pair| xs.push(xs[xs.len() - 1] + width(pair[1] - pair[0])));
        let total = xs[xs.len() - 1].max(1);
        xs.iter_mut().for_each(|x| *x = *x * SIZE / total);
        let onward = xs.get(here + 1).map_or(0, |next| {
            (next - xs[here]) * (session.cluster().now() - times[here]) / (times[here + 1] - times[here]).max(1)
        });
        let most = moments.iter().map(|moment| moment.ready.max(moment.waiting).max(moment.evicted)).max().unwrap_or(0);
        let line = |name, count: fn(&Moment) -> usize| {
            let y = |moment: &Moment| SIZE - count(moment) as i64 * SIZE / most.max(1) as i64;
            let steps: String = moments.iter().zip(&xs).map(|(moment, x)| format!("H{x}V{}", y(moment))).collect();
            Line { name, path: format!("M0 {}{steps}H{SIZE}", y(&moments[0])), present: count(&moments[here]) }
        };
        Chart {
            stops: moments.iter().zip(&xs).map(|(moment, x)| Stop::of(moment, *x)).collect(),
            here,
            now: xs[here] + onward,
            lines: vec![
                line("ready", |moment| moment.ready),
                line("waiting", |moment| moment.waiting),
                line("evicted", |moment| moment.evicted),
            ],
            clearing: clearing(session.timeline()).unwrap_or_default(),
        }
    }

    pub fn nearest(&self, x: i64) -> usize {
        (0..self.stops.len()).min_by_key(|index| (self.stops[*index].x - x).abs()).unwrap_or(0)
    }
}

impl Stop {
    fn of(moment: &Moment, x: i64) -> Stop {
        let (taint, what) = match (moment.locked.first(), moment.unlocked.first()) {
            (Some((node, taint)), _) => (Some(true), format!("the lock {taint} goes on {node}")),
            (_, Some((node, taint))) => (Some(false), format!("the lock {taint} comes off {node}")),
            _ if !moment.command.is_empty() => (None, format!("`{}`", moment.command)),
            _ => (None, format!("{} ready, {} waiting, {} evicted", moment.ready, moment.waiting, moment.evicted)),
        };
        Stop { x, taint, title: format!("{}: {what}", wording::clock(moment.cluster().now())) }
    }
}

fn clearing(timeline: &Timeline) -> Option<String> {
    let moments = timeline.moments();
    let evicting = |moment: &Moment| moment.locked.iter().find(|(_, lock)| lock.effect == Effect::NoExecute).cloned();
    let (start, (_, lock)) = moments.iter().enumerate().rev().find_map(|(at, moment)| Some((at, evicting(moment)?)))?;
    let (first, last) = (moments[start].cluster(), moments.last()?.cluster());
    let since = moments.get(start.checked_sub(1)?)?.cluster();
    let victims: Vec<_> = (last.endings())
        .filter(|ending| {
            ending.version >= since.version() && matches!(&ending.cause, Cause::Taint { taint, .. } if *taint == lock)
        })
        .filter(|ending| since.pod(ending.pod.key()).is_some_and(|pod| pod.meta.uid == ending.pod.meta.uid))
        .filter(|ending| moments[start].locked.iter().any(|(node, _)| Some(node) == ending.pod.node.as_ref()))
        .collect();
    let evicted = victims.iter().map(|ending| ending.at).max()? - first.now();
    let is_clear = |moment: &&std::sync::Arc<Moment>| {
        victims
            .iter()
            .all(|ending| moment.cluster().pod(ending.pod.key()).is_none_or(|pod| pod.meta.uid != ending.pod.meta.uid))
    };
    let nodes: Vec<_> = moments[start].locked.iter().filter(|(_, own)| *own == lock).map(|(node, _)| node).collect();
    let gone = match moments[start..].iter().find(is_clear) {
        Some(moment) => format!("gone after {}", duration(moment.cluster().now() - first.now())),
        None => "then Terminating".into(),
    };
    Some(format!("From the lock on {} to the last tray: evicted after {}, {gone}.", listed(&nodes), duration(evicted)))
}
