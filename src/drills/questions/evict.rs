//! Who is evicted when?

use super::{AnswerForm, Draw, Question, Row, option, tolerations};
use crate::{
    api::{Effect, NOT_READY, NamespacedName, Pod, Seconds, Taint, Toleration, UNREACHABLE},
    cluster::Cluster,
    drills::scene::{self, NODES, POD_NAMES, Spec},
    kubectl::Shell,
};

/// Longer than any toleration in a drill.
const MAX_WAIT_SECONDS: Seconds = 3600;
const NODE: &str = NODES[0];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Plain,
    NoSchedule,
    TwoTolerations,
    TwoTaints,
    TaintRemoved,
    Unreachable,
}

pub(super) fn draw(draw: &mut Draw) -> Result<Option<Question>, String> {
    use Variant::*;
    let variant = draw.variant(&[
        (1, Plain),
        (1, Plain),
        (1, NoSchedule),
        (2, Plain),
        (3, TwoTolerations),
        (3, TwoTaints),
        (4, TaintRemoved),
        (4, Unreachable),
    ]);
    let short = draw.rng.pick(&[20, 30, 40]);
    let long = draw.rng.pick(&[90, 120, 600]);
    let [taint, second] = tolerations::taints(draw.rng, Effect::NoExecute);
    let taint = if variant == Unreachable { Taint::new(UNREACHABLE, "", Effect::NoExecute) } else { taint };
    let mut pod_names = POD_NAMES;
    draw.rng.shuffle(&mut pod_names);
    let pod_names = &pod_names[..3];

    let mut objects = vec![scene::node(NODE, &[], &[]), scene::node(NODES[1], &[], &[])];
    let mut rows = Vec::new();
    for pod_name in pod_names {
        let pod_tolerations = draw_tolerations(draw, variant, [&taint, &second], [short, long]);
        let written: Vec<String> = pod_tolerations.iter().map(written).collect();
        let carried = if pod_tolerations.is_empty() { "was given no key".into() } else { written.join(" then ") };
        objects.push(Spec::tolerating(&pod_tolerations).on(NODE).pod(pod_name));
        rows.push((Row { subject: format!("**{pod_name}** {carried}"), options: Vec::new() }, pod_tolerations));
    }
    let scene = scene::build(&objects, draw.tie_seed)?;

    let taint_command = |taints: &str| format!("kubectl taint nodes {NODE} {taints}");
    let first = match variant {
        NoSchedule => taint_command(&tolerations::with_other_effect(&taint).to_string()),
        TwoTaints => taint_command(&format!("{taint} {second}")),
        Unreachable => format!("node-state {NODE} offline"),
        _ => taint_command(&taint.to_string()),
    };
    let later = (variant == TaintRemoved).then(|| (60, taint_command(&format!("{taint}-"))));
    let pods: Vec<NamespacedName> = pod_names.iter().map(|pod_name| scene::named(pod_name)).collect();
    let (tainted, times) = measure_eviction_times(&scene, NODE, &first, later.as_ref(), &pods)?;
    if variant != NoSchedule && times.iter().all(|time| Some(time) == times.first()) {
        return Ok(None);
    }
    let mut offered = vec![Some(0), Some(short), Some(long), None];
    if variant == Unreachable {
        offered.insert(if long < 300 { 3 } else { 2 }, Some(300));
    }
    for (((row, pod_tolerations), key), time) in rows.iter_mut().zip(&pods).zip(times) {
        let pod = scene.cluster.pod(key).ok_or("a pod is missing")?;
        let truth =
            format!("**{}** {}. {}", key.name, outcome_text(time), reason(&tainted, pod, pod_tolerations, time));
        let judge = |guess: &Option<Seconds>| {
            let aside =
                if *guess == time { String::new() } else { explain_wrong_guess(&tainted, pod_tolerations, *guess) };
            option(&label(*guess), *guess == time, format!("{truth}{aside}"))
        };
        row.options = offered.iter().map(judge).collect();
    }

    let reveal = later.map_or(first.clone(), |(wait, command)| format!("{first}\nsleep {wait}\n{command}"));
    Ok(Some(Question {
        scene,
        ask: "Who is evicted when?".into(),
        facts: match variant {
            Unreachable => {
                format!("{NODE} goes dark and gets the lock `{taint}`. Counting from then, when is each tray deleted?")
            }
            _ => format!("Somebody runs this. When is each tray deleted?\n\n```\n{reveal}\n```"),
        },
        form: AnswerForm::Pick(rows.into_iter().map(|(row, _)| row).collect()),
        moral: match variant {
            Plain => "NoExecute deletes at once, unless a key fits. `tolerationSeconds` limits the stay.",
            NoSchedule => "Only NoExecute touches the trays that are already there.",
            TwoTolerations => "For each lock the first key that fits counts, not the shortest or the longest.",
            TwoTaints => "Every NoExecute lock needs a key, and the shortest stay wins.",
            TaintRemoved => "Taking the lock off cancels the countdowns, but brings nobody back.",
            Unreachable => "A tray with no key of its own for a dark stall is given one of 300 s.",
        },
        reveal,
        speed: if variant == Unreachable || long > 300 { 60 } else { 10 },
        domains: None,
    }))
}

fn draw_tolerations(
    draw: &mut Draw,
    variant: Variant,
    [taint, second]: [&Taint; 2],
    spans: [Seconds; 2],
) -> Vec<Toleration> {
    let timed = |base: Toleration, seconds| Toleration { seconds, effect: Some(Effect::NoExecute), ..base };
    let mut stays = [Some(spans[0]), Some(spans[1]), None];
    draw.rng.shuffle(&mut stays);
    let fitting = match variant {
        Variant::Unreachable => tolerations::any_value(taint),
        _ => tolerations::fitting(draw, taint),
    };
    let fitting = if stays[0].is_some() { timed(fitting, stays[0]) } else { fitting };
    let wrong_value = timed(tolerations::exact(&tolerations::with_other_value(taint)), stays[1]);
    let wrong_effect = tolerations::any_value(&tolerations::with_other_effect(taint));
    match (variant, draw.rng.below(6)) {
        (Variant::Unreachable, 0 | 1) => vec![],
        (Variant::Unreachable, 2) => vec![Toleration::exists(NOT_READY, Effect::NoExecute, stays[1])],
        (Variant::TwoTolerations, 0 | 1) => vec![wrong_value, fitting],
        (Variant::TwoTolerations, 2..5) => {
            vec![timed(tolerations::exact(taint), stays[0]), timed(tolerations::any_value(taint), stays[1])]
        }
        (Variant::TwoTaints, 0..4) => {
            vec![timed(tolerations::exact(taint), stays[0]), timed(tolerations::any_value(second), stays[1])]
        }
        (_, 0 | 1) if draw.level == 1 => vec![],
        (_, 0) => vec![wrong_effect],
        (_, 1) => vec![wrong_value],
        _ => vec![fitting],
    }
}

fn no_execute_taints<'a>(cluster: &'a Cluster, node: &str) -> impl Iterator<Item = &'a Taint> + use<'a> {
    cluster.node(node).into_iter().flat_map(|node| &node.taints).filter(|taint| taint.effect == Effect::NoExecute)
}

/// Runs the command `first`, and the command of `later` after its delay. Returns the cluster at the moment when the
/// node gets its NoExecute taint, and how long after that moment each pod is deleted.
pub fn measure_eviction_times(
    start: &Shell,
    node: &str,
    first: &str,
    later: Option<&(Seconds, String)>,
    pods: &[NamespacedName],
) -> Result<(Cluster, Vec<Option<Seconds>>), String> {
    let mut shell = start.clone();
    let mut times = vec![None; pods.len()];
    scene::run(&mut shell, first)?;
    let is_tainted = |cluster: &Cluster| no_execute_taints(cluster, node).next().is_some();
    shell.cluster.wait_until(Some(MAX_WAIT_SECONDS), is_tainted).map_err(|limit| limit.to_string())?;
    let tainted = shell.cluster.clone();
    for (wait, command) in later.into_iter().chain([&(MAX_WAIT_SECONDS, String::new())]) {
        let record_deletions = |cluster: &Cluster| {
            for (time, key) in times.iter_mut().zip(pods) {
                let has_left = !cluster.pod(key).is_some_and(|pod| pod.is_active());
                if has_left && time.is_none() {
                    *time = Some(cluster.now() - tainted.now());
                }
            }
            times.iter().all(Option::is_some)
        };
        shell.cluster.wait_until(Some(*wait), record_deletions).map_err(|limit| limit.to_string())?;
        scene::run(&mut shell, command)?;
    }
    Ok((tainted, times))
}

/// The toleration as `kubectl describe` writes it, except that an empty `key` is shown as `(empty)`.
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

fn outcome_text(time: Option<Seconds>) -> String {
    match time {
        None => "stays".into(),
        Some(0) => "goes at once".into(),
        Some(seconds) => format!("goes after {seconds} s"),
    }
}

fn reason(tainted: &Cluster, pod: &Pod, pod_tolerations: &[Toleration], time: Option<Seconds>) -> String {
    let first = if pod_tolerations.len() > 1 { "The first key that fits" } else { "Its key for" };
    match tainted.shortest_stay(pod) {
        _ if no_execute_taints(tainted, NODE).next().is_none() => {
            "NoSchedule only keeps new trays out, key or no key.".into()
        }
        None => {
            format!(
                "{} has no time limit.",
                if pod_tolerations.len() > 1 { "The key that counts" } else { "Its key fits and" }
            )
        }
        Some((taint, None)) => tolerations::compare(pod_tolerations, &taint),
        Some((_, Some(stay))) if time.is_none() => format!("The lock comes off before its {stay} s are up."),
        Some((taint, Some(stay))) if !taint.is_tolerated_by(pod_tolerations) => {
            format!("No key of its own fits, so it has the default one of {stay} s.")
        }
        Some((taint, Some(stay))) => format!("{first} `{taint}` allows {stay} s."),
    }
}

/// If one of the tolerations suggests this wrong answer, a sentence on why that toleration does not decide.
fn explain_wrong_guess(tainted: &Cluster, pod_tolerations: &[Toleration], guess: Option<Seconds>) -> String {
    let taints: Vec<&Taint> = no_execute_taints(tainted, NODE).collect();
    if pod_tolerations.len() <= 1 {
        return String::new();
    }
    let tempting = pod_tolerations.iter().find(|toleration| toleration.seconds == guess);
    let (Some(tempting), Some(taint)) = (tempting, taints.first()) else { return String::new() };
    let flaw = match taints.iter().any(|taint| tempting.tolerates(taint)) {
        true if taints.len() > 1 => "opens one lock, but the other gives it less time".into(),
        true => "fits too, but it comes second".into(),
        false => format!("does not fit: {}", tolerations::mismatch(tempting, taint)),
    };
    format!(" {} {flaw}.", written(tempting))
}
