//! Who is evicted when?

use super::{AnswerForm, Draw, Question, Row, option, tolerations};
use crate::{
    api::{Effect, NOT_READY, NamespacedName, Pod, Seconds, Taint, Toleration, UNREACHABLE},
    cluster::Cluster,
    drills::scene::{self, DISHES, NODES, Spec},
    kubectl::Shell,
};

/// Longer than any toleration in a drill.
const HORIZON: Seconds = 3600;
const NODE: &str = NODES[0];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Twist {
    Plain,
    NoSchedule,
    TwoKeys,
    TwoTaints,
    Lifted,
    Dark,
}

pub(super) fn draw(draw: &mut Draw) -> Result<Option<Question>, String> {
    use Twist::*;
    let twist = draw.variant(&[
        (1, Plain),
        (1, Plain),
        (1, NoSchedule),
        (2, Plain),
        (3, TwoKeys),
        (3, TwoTaints),
        (4, Lifted),
        (4, Dark),
    ]);
    let (short, long) = (draw.rng.pick(&[20, 30, 40]), draw.rng.pick(&[90, 120, 600]));
    let [taint, second] = tolerations::taints(draw.rng, Effect::NoExecute);
    let taint = if twist == Dark { Taint::new(UNREACHABLE, "", Effect::NoExecute) } else { taint };
    let mut dishes = DISHES;
    draw.rng.shuffle(&mut dishes);
    let dishes = &dishes[..3];

    let mut objects = vec![scene::node(NODE, &[], &[]), scene::node(NODES[1], &[], &[])];
    let mut rows = Vec::new();
    for dish in dishes {
        let keys = keys(draw, twist, [&taint, &second], [short, long]);
        let written: Vec<String> = keys.iter().map(written).collect();
        let carried = if keys.is_empty() { "was given no key".into() } else { written.join(" then ") };
        objects.push(Spec::tolerating(&keys).on(NODE).pod(dish));
        rows.push((Row { subject: format!("**{dish}** {carried}"), options: Vec::new() }, keys));
    }
    let scene = scene::build(&objects, draw.tie_seed)?;

    let lock = |taints: &str| format!("kubectl taint nodes {NODE} {taints}");
    let first = match twist {
        NoSchedule => lock(&tolerations::with_other_effect(&taint).to_string()),
        TwoTaints => lock(&format!("{taint} {second}")),
        Dark => format!("node-state {NODE} offline"),
        _ => lock(&taint.to_string()),
    };
    let later = (twist == Lifted).then(|| (60, lock(&format!("{taint}-"))));
    let pods: Vec<NamespacedName> = dishes.iter().map(|dish| scene::named(dish)).collect();
    let (locked, times) = departures(&scene, NODE, &first, later.as_ref(), &pods)?;
    if twist != NoSchedule && times.iter().all(|time| Some(time) == times.first()) {
        return Ok(None);
    }
    let mut offered = vec![Some(0), Some(short), Some(long), None];
    if twist == Dark {
        offered.insert(if long < 300 { 3 } else { 2 }, Some(300));
    }
    for (((row, keys), key), time) in rows.iter_mut().zip(&pods).zip(times) {
        let pod = scene.cluster.pod(key).ok_or("a pod is missing")?;
        let truth = format!("**{}** {}. {}", key.name, fate(time), reason(&locked, pod, keys, time));
        let judge = |guess: &Option<Seconds>| {
            let aside = if *guess == time { String::new() } else { misreading(&locked, keys, *guess) };
            option(&label(*guess), *guess == time, format!("{truth}{aside}"))
        };
        row.options = offered.iter().map(judge).collect();
    }

    let reveal = later.map_or(first.clone(), |(wait, command)| format!("{first}\nsleep {wait}\n{command}"));
    Ok(Some(Question {
        scene,
        ask: "Who is evicted when?".into(),
        facts: match twist {
            Dark => {
                format!("{NODE} goes dark and gets the lock `{taint}`. Counting from then, when is each tray deleted?")
            }
            _ => format!("Somebody runs this. When is each tray deleted?\n\n```\n{reveal}\n```"),
        },
        form: AnswerForm::Pick(rows.into_iter().map(|(row, _)| row).collect()),
        moral: match twist {
            Plain => "NoExecute deletes at once, unless a key fits. `tolerationSeconds` limits the stay.",
            NoSchedule => "Only NoExecute touches the trays that are already there.",
            TwoKeys => "For each lock the first key that fits counts, not the shortest or the longest.",
            TwoTaints => "Every NoExecute lock needs a key, and the shortest stay wins.",
            Lifted => "Taking the lock off cancels the countdowns, but brings nobody back.",
            Dark => "A tray with no key of its own for a dark stall is given one of 300 s.",
        },
        reveal,
        speed: if twist == Dark || long > 300 { 60 } else { 10 },
        domains: None,
    }))
}

fn keys(draw: &mut Draw, twist: Twist, [taint, second]: [&Taint; 2], spans: [Seconds; 2]) -> Vec<Toleration> {
    let timed = |key: Toleration, seconds| Toleration { seconds, effect: Some(Effect::NoExecute), ..key };
    let mut stays = [Some(spans[0]), Some(spans[1]), None];
    draw.rng.shuffle(&mut stays);
    let fitting = match twist {
        Twist::Dark => tolerations::any_value(taint),
        _ => tolerations::fitting(draw, taint),
    };
    let fitting = if stays[0].is_some() { timed(fitting, stays[0]) } else { fitting };
    let wrong_value = timed(tolerations::exact(&tolerations::with_other_value(taint)), stays[1]);
    let wrong_effect = tolerations::any_value(&tolerations::with_other_effect(taint));
    match (twist, draw.rng.below(6)) {
        (Twist::Dark, 0 | 1) => vec![],
        (Twist::Dark, 2) => vec![Toleration::exists(NOT_READY, Effect::NoExecute, stays[1])],
        (Twist::TwoKeys, 0 | 1) => vec![wrong_value, fitting],
        (Twist::TwoKeys, 2..5) => {
            vec![timed(tolerations::exact(taint), stays[0]), timed(tolerations::any_value(taint), stays[1])]
        }
        (Twist::TwoTaints, 0..4) => {
            vec![timed(tolerations::exact(taint), stays[0]), timed(tolerations::any_value(second), stays[1])]
        }
        (_, 0 | 1) if draw.level == 1 => vec![],
        (_, 0) => vec![wrong_effect],
        (_, 1) => vec![wrong_value],
        _ => vec![fitting],
    }
}

fn evicting<'a>(cluster: &'a Cluster, node: &str) -> impl Iterator<Item = &'a Taint> + use<'a> {
    cluster.node(node).into_iter().flat_map(|node| &node.taints).filter(|taint| taint.effect == Effect::NoExecute)
}

/// Plays a command, and perhaps another some seconds on. Gives the cluster as the node gets its NoExecute taint,
/// and how long after that each pod is deleted.
pub fn departures(
    start: &Shell,
    node: &str,
    first: &str,
    later: Option<&(Seconds, String)>,
    pods: &[NamespacedName],
) -> Result<(Cluster, Vec<Option<Seconds>>), String> {
    let (mut shell, mut times) = (start.clone(), vec![None; pods.len()]);
    scene::run(&mut shell, first)?;
    let is_locked = |cluster: &Cluster| evicting(cluster, node).next().is_some();
    shell.cluster.wait_until(Some(HORIZON), is_locked).map_err(|limit| limit.to_string())?;
    let locked = shell.cluster.clone();
    for (wait, command) in later.into_iter().chain([&(HORIZON, String::new())]) {
        let note = |cluster: &Cluster| {
            for (time, key) in times.iter_mut().zip(pods) {
                let has_left = !cluster.pod(key).is_some_and(|pod| pod.is_active());
                *time = time.or(has_left.then(|| cluster.now() - locked.now()));
            }
            times.iter().all(Option::is_some)
        };
        shell.cluster.wait_until(Some(*wait), note).map_err(|limit| limit.to_string())?;
        scene::run(&mut shell, command)?;
    }
    Ok((locked, times))
}

/// As `kubectl describe` writes it, but that an empty `key` is spelt out.
fn written(toleration: &Toleration) -> String {
    let text = toleration.to_string();
    match (toleration.key.is_empty(), text.starts_with(':')) {
        (true, has_effect) => format!("`(empty){}{text}`", if has_effect { "" } else { " " }),
        _ => format!("`{text}`"),
    }
}

fn label(time: Option<Seconds>) -> String {
    match time {
        None => "Stays".into(),
        Some(0) => "At once".into(),
        Some(seconds) => format!("{seconds} s"),
    }
}

fn fate(time: Option<Seconds>) -> String {
    match time {
        None => "stays".into(),
        Some(0) => "goes at once".into(),
        Some(seconds) => format!("goes after {seconds} s"),
    }
}

fn reason(locked: &Cluster, pod: &Pod, keys: &[Toleration], time: Option<Seconds>) -> String {
    let first = if keys.len() > 1 { "The first key that fits" } else { "Its key for" };
    match locked.shortest_stay(pod) {
        _ if evicting(locked, NODE).next().is_none() => "NoSchedule only keeps new trays out, key or no key.".into(),
        None => {
            format!("{} has no time limit.", if keys.len() > 1 { "The key that counts" } else { "Its key fits and" })
        }
        Some((taint, None)) => tolerations::compare(keys, &taint),
        Some((_, Some(stay))) if time.is_none() => format!("The lock comes off before its {stay} s are up."),
        Some((taint, Some(stay))) if !taint.is_tolerated_by(keys) => {
            format!("No key of its own fits, so it has the default one of {stay} s.")
        }
        Some((taint, Some(stay))) => format!("{first} `{taint}` allows {stay} s."),
    }
}

/// Why the key that suggests this wrong answer does not decide.
fn misreading(locked: &Cluster, keys: &[Toleration], guess: Option<Seconds>) -> String {
    let taints: Vec<&Taint> = evicting(locked, NODE).collect();
    let tempting = keys.iter().find(|key| key.seconds == guess).filter(|_| keys.len() > 1);
    let (Some(key), Some(taint)) = (tempting, taints.first()) else { return String::new() };
    let flaw = match taints.iter().any(|taint| key.tolerates(taint)) {
        true if taints.len() > 1 => "opens one lock, but the other gives it less time".into(),
        true => "fits too, but it comes second".into(),
        false => format!("does not fit: {}", tolerations::mismatch(key, taint)),
    };
    format!(" {} {flaw}.", written(key))
}
