//! Find the fault. Each suspect comes with a repair, and is at fault if that repair lets the pod land.

use super::{AnswerForm, Draw, Question, is_mixed, judge_nodes, option, tolerations};
use crate::{
    api::{Effect, HOSTNAME, Json, Resources, Taint, Toleration},
    cluster::Action,
    course::grade::check::trial,
    drills::scene::{self, NODES, POD_NAMES, Spec},
    kubectl::Shell,
    text::{Message, msg},
    wording,
};

const TARGET: &str = NODES[1];
const SUSPECTS_SHOWN: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Suspect {
    Key,
    Value,
    Effect,
    Selector,
    Size,
    Cordon,
    SecondTaint,
    Spread,
}

/// A pod, and the node that it is meant for.
#[derive(Clone)]
struct Case {
    pod_name: &'static str,
    taint: Taint,
    toleration: Toleration,
    second: Option<Taint>,
    /// The value that the nodeSelector asks of the label `disk`.
    disk: &'static str,
    cpu: &'static str,
    is_cordoned: bool,
    /// The `nodeTaintsPolicy` of its spread rule, if it has one. Empty for the default.
    policy: Option<&'static str>,
}

pub fn draw(draw: &mut Draw) -> Result<Option<Question>, Message> {
    use Suspect::*;
    let all = [(1, Value), (1, Selector), (1, Size), (1, Cordon), (2, Effect), (2, Key), (3, SecondTaint), (4, Spread)];
    let planted = draw.variant(&all);
    let case = Case::draw(draw, planted);
    let mut suspects: Vec<Suspect> = all.iter().map(|(_, suspect)| *suspect).collect();
    suspects.retain(|suspect| *suspect != planted && case.has(*suspect));
    draw.rng.shuffle(&mut suspects);
    suspects.truncate(SUSPECTS_SHOWN - 1);
    suspects.insert(draw.rng.below(suspects.len() + 1), planted);

    let mut scene = scene::build(&case.objects(), draw.tie_seed)?;
    scene::act(&mut scene.cluster, Action::LeavePending(scene::named(case.pod_name)))?;
    let mut tried = Vec::new();
    for suspect in suspects {
        tried.push((suspect, lands_after(&scene, &case.repair(suspect), case.pod_name)?));
    }
    let Some((culprit, _)) = tried.iter().copied().find(|(_, is_fixed)| *is_fixed) else { return Ok(None) };
    let judge = |(suspect, is_fixed): (Suspect, bool)| {
        let why = match is_fixed {
            true => msg!("question-fault-right", fault = case.finding(suspect)),
            false => msg!("question-fault-wrong", finding = case.finding(suspect), fault = case.finding(culprit)),
        };
        option(suspect.name(), is_fixed, why)
    };
    let options: Vec<_> = tried.into_iter().map(judge).collect();
    let reveal = format!("{}\nplacing scheduler", case.repair(culprit));
    let mut listing = case.spec().listing();
    // The lower levels also show the scheduler's event, as a help.
    if draw.level <= 2
        && let Some(event) = scene.cluster.events().last()
    {
        let summary = event.message.split_inclusive(". ").next().unwrap_or_default();
        listing += &format!("\n```\n{}\n```", summary.trim());
    }
    Ok(is_mixed(&options).then(|| Question {
        scene,
        ask: msg!("question-fault-ask", pod = case.pod_name),
        facts: msg!("question-fault-facts", pod = case.pod_name, node = TARGET, listing),
        form: AnswerForm::one(options),
        takeaway: msg!("question-fault-takeaway"),
        reveal,
        speed: 1,
        domains: None,
    }))
}

fn lands_after(scene: &Shell, repair: &str, pod: &str) -> Result<bool, Message> {
    let mut copy = scene.clone();
    trial::run(&mut copy, repair)?;
    Ok(judge_nodes(&copy.cluster, pod).iter().any(|node| node.allowed && &*node.subject == TARGET))
}

impl Suspect {
    fn name(self) -> Message {
        match self {
            Suspect::Key => msg!("question-suspect-key"),
            Suspect::Value => msg!("question-suspect-value"),
            Suspect::Effect => msg!("question-suspect-effect"),
            Suspect::Selector => msg!("question-suspect-selector"),
            Suspect::Size => msg!("question-suspect-size"),
            Suspect::Cordon => msg!("question-suspect-cordon"),
            Suspect::SecondTaint => msg!("question-suspect-second-taint"),
            Suspect::Spread => msg!("question-suspect-spread"),
        }
    }
}

impl Case {
    /// Draws a case that works, with harmless distractions at the higher levels, and then adds the fault.
    fn draw(draw: &mut Draw, planted: Suspect) -> Case {
        let [taint, second] = tolerations::taints(draw.rng, Effect::NoSchedule);
        let taint = if draw.level >= 3 && draw.rng.one_in(2) { tolerations::with_prefix(&taint) } else { taint };
        let soft = Taint { effect: Effect::PreferNoSchedule, ..second.clone() };
        let exact = tolerations::exact(&taint);
        let mut case = Case {
            pod_name: draw.rng.pick(&POD_NAMES),
            toleration: draw.pick_for_level(&[
                (1, exact.clone()),
                (2, tolerations::any_value(&taint)),
                (2, Toleration { effect: None, ..exact }),
            ]),
            second: (draw.level >= 3 && draw.rng.one_in(2)).then_some(soft),
            disk: "ssd",
            cpu: draw.pick_for_level(&[(1, "1"), (2, "500m"), (3, "2"), (3, "1800m")]),
            is_cordoned: planted == Suspect::Cordon,
            policy: (draw.level >= 4 && draw.rng.one_in(3)).then_some("Honor"),
            taint: taint.clone(),
        };
        match planted {
            Suspect::Key => case.toleration.key = tolerations::misspelt_key(&taint),
            Suspect::Value => {
                let other = tolerations::with_other_value(&taint).value;
                let upper_case = taint.value.to_uppercase();
                case.toleration.value =
                    Some(draw.pick_for_level(&[(1, other), (3, "".into()), (4, upper_case.into())]));
            }
            Suspect::Effect => {
                case.toleration.effect = Some(draw.rng.pick(&[Effect::NoExecute, Effect::PreferNoSchedule]))
            }
            Suspect::Selector => case.disk = draw.pick_for_level(&[(1, "nvme"), (2, "sdd"), (4, "SSD")]),
            Suspect::Size => case.cpu = draw.pick_for_level(&[(1, "5"), (2, "3"), (3, "2100m"), (4, "500")]),
            Suspect::SecondTaint => case.second = Some(second),
            Suspect::Spread => case.policy = Some(""),
            Suspect::Cordon => {}
        }
        case
    }

    fn has(&self, suspect: Suspect) -> bool {
        match suspect {
            Suspect::SecondTaint => self.second.is_some(),
            Suspect::Spread => self.policy.is_some(),
            _ => true,
        }
    }

    fn spec(&self) -> Spec {
        let spec = Spec::tolerating(std::slice::from_ref(&self.toleration));
        let spec = spec.selecting("disk", self.disk).requesting("cpu", self.cpu);
        let Some(policy) = self.policy else { return spec };
        let mut rule = scene::spread(self.pod_name, HOSTNAME, 1);
        rule.set("nodeTaintsPolicy", Some(policy).filter(|policy| !policy.is_empty()));
        spec.spreading(vec![rule])
    }

    fn objects(&self) -> Vec<Json> {
        let taints: Vec<Taint> = [self.taint.clone()].into_iter().chain(self.second.clone()).collect();
        let mut target = scene::node(TARGET, &[("disk", "ssd")], &taints);
        target.set("spec.unschedulable", self.is_cordoned.then_some(true));
        let closed = [Taint::new("closed", "", Effect::NoSchedule)];
        vec![
            scene::node(NODES[0], &[("disk", "hdd")], &[]),
            target,
            scene::node(NODES[2], &[("disk", "ssd")], &closed),
            Spec::plain().on(TARGET).requesting("cpu", "2").pod(&format!("{}-old", self.pod_name)),
            self.spec().pod(self.pod_name),
        ]
    }

    /// Commands after which this suspect cannot be the cause.
    fn repair(&self, suspect: Suspect) -> String {
        let mut case = self.clone();
        let exact = tolerations::exact(&self.taint);
        match (suspect, &self.second) {
            (Suspect::Cordon, _) => return format!("kubectl uncordon {TARGET}"),
            (Suspect::SecondTaint, Some(second)) => return format!("kubectl taint nodes {TARGET} {second}-"),
            (Suspect::SecondTaint, None) => {}
            (Suspect::Key, _) => case.toleration.key = exact.key,
            (Suspect::Value, _) => case.toleration.value = exact.value,
            (Suspect::Effect, _) => case.toleration.effect = exact.effect,
            (Suspect::Selector, _) => case.disk = "ssd",
            (Suspect::Size, _) => case.cpu = "500m",
            (Suspect::Spread, _) => case.policy = Some("Honor"),
        }
        scene::with_manifest("kubectl replace --force", &case.spec().pod(self.pod_name))
    }

    /// What a look at this suspect shows, as a clause.
    fn finding(&self, suspect: Suspect) -> Message {
        let [key, value, effect] = tolerations::fields(&self.toleration, &self.taint).map(|(_, clause)| clause);
        match (suspect, &self.second) {
            (Suspect::Key, _) => key,
            (Suspect::Value, _) => value,
            (Suspect::Effect, _) => effect,
            (Suspect::Selector, _) => msg!("question-finding-selector", disk = self.disk, node = TARGET),
            (Suspect::Size, _) => {
                let amount = wording::amount("cpu", Resources::requested_by(&self.spec().0).get("cpu"));
                msg!("question-finding-size", written = self.cpu, amount, node = TARGET)
            }
            (Suspect::Cordon, _) => msg!("question-finding-cordon", node = TARGET, cordoned = self.is_cordoned),
            (Suspect::SecondTaint, Some(second)) if second.effect == Effect::NoSchedule => {
                msg!("question-finding-second-taint", taint = second)
            }
            (Suspect::SecondTaint, _) => msg!("question-finding-soft-taint"),
            (Suspect::Spread, _) if self.policy == Some("") => msg!("question-finding-spread", node = NODES[2]),
            (Suspect::Spread, _) => msg!("question-finding-spread-honor", node = NODES[2]),
        }
    }
}
