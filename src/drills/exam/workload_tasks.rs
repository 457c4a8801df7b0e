//! Tasks that are about a Deployment.

use super::{
    APPS, Draft, WORKERS, commented, deployment,
    goals::{self, Goal, Workload},
    patch_template, spread_by_revision,
};
use crate::{
    api::{Effect, HOSTNAME, Json, NOT_READY, Taint, Toleration, UNREACHABLE, ZONE},
    drills::{
        questions::tolerations::{exact, taints, with_other_effect, with_other_value, with_prefix},
        rng::Rng,
        scene::{self, Spec},
    },
    text::msg,
};

/// Four workers, two of them in a pool with this taint and the label `hardware=fast`. Also returns those two names.
fn pool(rng: &mut Rng, taint: &Taint) -> (Vec<Json>, Vec<&'static str>) {
    let mut is_member = [true, true, false, false];
    rng.shuffle(&mut is_member);
    let node = |(name, is_member): (&str, bool)| match is_member {
        true => scene::node(name, &[("hardware", "fast")], std::slice::from_ref(taint)),
        false => scene::node(name, &[("hardware", "plain")], &[]),
    };
    let all = WORKERS.into_iter().zip(is_member);
    (all.clone().map(node).collect(), all.filter(|(_, is_member)| *is_member).map(|(name, _)| name).collect())
}

fn pool_goals(app: &'static str, replicas: usize, members: &[&str]) -> Vec<Goal> {
    let workload = Workload::Deployment(app);
    vec![
        goals::runs(workload, replicas),
        goals::fits_only(workload, members),
        goals::only_needed_tolerations(workload),
        goals::nodes_unchanged(),
    ]
}

fn spread_goals(app: &'static str, replicas: usize, key: &str, nodes: &[&str]) -> Vec<Goal> {
    let workload = Workload::Deployment(app);
    vec![
        goals::runs(workload, replicas),
        goals::spread(workload, key, nodes),
        goals::fits_only(workload, nodes),
        goals::nodes_unchanged(),
    ]
}

pub fn dedicate(rng: &mut Rng) -> Draft {
    let app = rng.pick(&APPS);
    let replicas = 2 + rng.below(3);
    let [taint] = taints(rng, Effect::NoSchedule);
    let (objects, members) = pool(rng, &taint);
    let spec = Spec::tolerating(&[exact(&taint)]).selecting("hardware", "fast");
    Draft {
        title: msg!("exam-dedicate-title"),
        brief: msg!("exam-dedicate-brief", app, replicas),
        objects,
        solution: commented(
            msg!("exam-dedicate-comment"),
            scene::with_manifest("kubectl apply", &deployment(app, replicas, &spec)),
        ),
        goals: pool_goals(app, replicas, &members),
    }
}

pub fn fix_pending(rng: &mut Rng) -> Draft {
    let app = rng.pick(&APPS);
    let replicas = 2 + rng.below(2);
    let [bare] = taints(rng, Effect::NoSchedule);
    let taint = with_prefix(&bare);
    let (mut objects, members) = pool(rng, &taint);
    let (toleration, mistake) = rng.pick(&[
        (exact(&with_other_value(&taint)), msg!("exam-pending-wrong-value")),
        (exact(&with_other_effect(&taint)), msg!("exam-pending-wrong-effect")),
        (exact(&bare), msg!("exam-pending-no-prefix")),
        (Toleration { value: Some("".into()), ..exact(&taint) }, msg!("exam-pending-no-value")),
    ]);
    let hardware = rng.pick(&["fast", "Fast"]);
    objects.push(deployment(app, replicas, &Spec::tolerating(&[toleration]).selecting("hardware", hardware)));
    let fixed = Spec::tolerating(&[exact(&taint)]).selecting("hardware", "fast");
    Draft {
        title: msg!("exam-pending-title"),
        brief: msg!("exam-pending-brief", replicas, app),
        objects,
        solution: commented(
            msg!("exam-pending-comment", mistake, wrong_case = hardware != "fast"),
            patch_template("deployment", app, &fixed),
        ),
        goals: pool_goals(app, replicas, &members),
    }
}

pub fn spread(rng: &mut Rng) -> Draft {
    let app = rng.pick(&APPS);
    let replicas = 4 + rng.below(3);
    let key = rng.pick(&[ZONE, ZONE, "example.com/rack"]);
    let domains = rng.pick(&[["a", "a", "b", "c"], ["a", "a", "a", "b"], ["a", "b", "b", "c"]]);
    let mut objects: Vec<Json> =
        WORKERS.iter().zip(domains).map(|(name, domain)| scene::node(name, &[(key, domain)], &[])).collect();
    objects.insert(1, deployment(app, replicas, &Spec::plain()));
    Draft {
        title: msg!("exam-spread-title"),
        brief: msg!("exam-spread-brief", replicas, app, key),
        objects,
        solution: commented(
            msg!("exam-spread-comment"),
            patch_template("deployment", app, &Spec::plain().spreading(vec![spread_by_revision(app, key)])),
        ),
        goals: spread_goals(app, replicas, key, &WORKERS),
    }
}

pub fn unblock(rng: &mut Rng) -> Draft {
    let app = rng.pick(&APPS);
    let replicas = 4 + rng.below(3);
    let closed = rng.pick(&WORKERS[..3]);
    let [taint] = taints(rng, Effect::NoSchedule);
    let node = |name: &&str| scene::node(name, &[], (*name == closed).then(|| taint.clone()).as_slice());
    let mut objects: Vec<Json> = WORKERS[..3].iter().map(node).collect();
    objects.push(deployment(app, replicas, &Spec::plain().spreading(vec![scene::spread(app, HOSTNAME, 1)])));
    let mut rule = spread_by_revision(app, HOSTNAME);
    rule.set("nodeTaintsPolicy", "Honor");
    let open: Vec<&str> = WORKERS[..3].iter().copied().filter(|name| *name != closed).collect();
    Draft {
        title: msg!("exam-unblock-title"),
        brief: msg!("exam-unblock-brief", replicas, app, node = closed),
        objects,
        solution: commented(
            msg!("exam-unblock-comment"),
            patch_template("deployment", app, &Spec::plain().spreading(vec![rule])),
        ),
        goals: spread_goals(app, replicas, HOSTNAME, &open),
    }
}

pub fn fail_over(rng: &mut Rng) -> Draft {
    let app = rng.pick(&APPS);
    let replicas = 2 + rng.below(2);
    let seconds = rng.pick(&[20, 45, 60, 900, 1800]);
    let mut objects: Vec<Json> = WORKERS[..3].iter().map(|name| scene::node(name, &[], &[])).collect();
    objects.push(deployment(app, replicas, &Spec::plain()));
    let tolerations = [UNREACHABLE, NOT_READY].map(|key| Toleration::exists(key, Effect::NoExecute, Some(seconds)));
    let problem = if seconds < 300 { msg!("exam-failover-too-slow", app) } else { msg!("exam-failover-too-fast", app) };
    let workload = Workload::Deployment(app);
    Draft {
        title: msg!("exam-failover-title"),
        brief: problem.then(msg!("exam-failover-brief", seconds, replicas)),
        objects,
        solution: commented(
            msg!("exam-failover-comment"),
            patch_template("deployment", app, &Spec::tolerating(&tolerations)),
        ),
        goals: vec![
            goals::fails_over(workload, seconds),
            goals::runs(workload, replicas),
            goals::only_needed_tolerations(workload),
        ],
    }
}
