//! The pods and taints that a seed generates for a game. Neither depends on the player's moves.

use crate::{
    api::{Effect, Json, Taint, Toleration},
    drills::{
        questions::tolerations::{any_value, exact, with_other_effect},
        rng::Rng,
        scene::{self, NODES, Spec},
    },
    text::{Message, msg},
};

pub const TURNS_PER_WAVE: u32 = 8;
const TURNS_PER_CHANGE: u32 = 3;
/// The streams of a seed below this one make pods, and the others taints.
const TAINT_STREAMS: u32 = 1 << 31;
const ZONES: [&str; 4] = ["a", "a", "b", "b"];
const SPREAD_APP: &str = "tea";
/// Its pods ask for 2 CPUs, and all others for 1.
pub const LARGE_APP: &str = "banquet";

/// The wave of a turn, from 1.
pub fn wave(turn: u32) -> u32 {
    1 + turn / TURNS_PER_WAVE
}

/// What is new in this wave.
pub fn wave_news(wave: u32) -> Message {
    match wave {
        ..=1 => msg!("rush-wave-taints"),
        2 => msg!("rush-wave-selectors"),
        3 => msg!("rush-wave-large-pods"),
        4 => msg!("rush-wave-no-execute"),
        5 => msg!("rush-wave-spread"),
        6 => msg!("rush-wave-two-taints"),
        _ => msg!("rush-wave-everything"),
    }
}

pub fn nodes() -> Vec<Json> {
    let node = |(index, name): (usize, &&str)| {
        let disk = if index % 2 == 0 { "ssd" } else { "hdd" };
        let mut tree = scene::node(name, &[("zone", ZONES[index]), ("disk", disk)], &[]);
        tree.set("status.allocatable.cpu", "3");
        tree
    };
    NODES.iter().enumerate().map(node).collect()
}

fn hard_taint(rng: &mut Rng, wave: u32) -> Taint {
    let known = [("oven", "big"), ("team", "red"), ("team", "blue")];
    let (key, value) = rng.pick(&known[..if wave == 1 { 2 } else { 3 }]);
    Taint::new(key, value, if wave >= 4 && rng.one_in(3) { Effect::NoExecute } else { Effect::NoSchedule })
}

fn is_closed(taints: &[Taint]) -> bool {
    taints.iter().any(|taint| taint.effect != Effect::PreferNoSchedule)
}

/// Each node's taints on a turn. Every few turns one node's taints move on to another, or change.
pub fn taints(seed: u32, turn: u32) -> [Vec<Taint>; 4] {
    let mut all: [Vec<Taint>; 4] = Default::default();
    let mut rng = Rng::new(seed, TAINT_STREAMS);
    let mut order = [0, 1, 2, 3];
    rng.shuffle(&mut order);
    all[order[0]].push(hard_taint(&mut rng, 1));
    all[order[1]].push(hard_taint(&mut rng, 1));
    for change in 1..=turn / TURNS_PER_CHANGE {
        let wave = wave(change * TURNS_PER_CHANGE);
        rng.shuffle(&mut order);
        let (closed, open): (Vec<usize>, Vec<usize>) = order.into_iter().partition(|node| is_closed(&all[*node]));
        let wanted = if wave >= 2 && rng.one_in(3) { 3 } else { 2 };
        for node in closed.iter().take((closed.len() + 1).saturating_sub(wanted)) {
            let soft = Taint::new("spot", "", Effect::PreferNoSchedule);
            all[*node] = if wave >= 3 && rng.one_in(2) { vec![soft] } else { Vec::new() };
        }
        if let Some(node) = open.first() {
            let first = hard_taint(&mut rng, wave);
            let second = hard_taint(&mut rng, wave);
            all[*node] = if wave >= 6 && first.key != second.key { vec![first, second] } else { vec![first] };
        }
    }
    all
}

/// The pod that arrives with this number, from 0. Its tolerations are based on the taints of the turn with that number.
pub fn pod(seed: u32, number: u32) -> Json {
    let mut rng = Rng::new(seed, number);
    let wave = wave(number);
    let mut tolerations: Vec<Toleration> = Vec::new();
    if !rng.one_in(3) {
        let all = taints(seed, number);
        let node = rng.below(all.len());
        let next_closed = all.iter().cycle().skip(node).take(all.len()).find(|taints| is_closed(taints));
        for taint in next_closed.into_iter().flatten() {
            tolerations.push(match rng.below(6) {
                0 if wave >= 4 => exact(&with_other_effect(taint)),
                1 if wave >= 2 => exact(&hard_taint(&mut rng, wave)),
                2 if wave >= 3 => any_value(taint),
                _ => exact(taint),
            });
        }
        tolerations.dedup();
    }
    let mut spec = Spec::tolerating(&tolerations).with("terminationGracePeriodSeconds", 0);
    let app = match rng.below(6) {
        0 if wave >= 3 => LARGE_APP,
        1 | 2 if wave >= 5 => SPREAD_APP,
        _ => rng.pick(&["pizza", "noodles", "patty", "kulfi"]),
    };
    if app == SPREAD_APP {
        spec = spec.spreading(vec![scene::spread(app, "zone", 1)]);
    } else if wave >= 2 && rng.one_in(2) {
        let (key, value) = rng.pick(&[("zone", "a"), ("zone", "b"), ("disk", "ssd"), ("disk", "hdd")]);
        spec = spec.selecting(key, value);
    }
    spec.requesting("cpu", if app == LARGE_APP { "2" } else { "1" }).pod(&format!("{app}-{}", number + 1))
}
