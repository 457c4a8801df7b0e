//! Tasks that are about a Deployment.

use super::{APPS, Demand, Draft, WORKERS, deployment, patch_template, spread_by_revision};
use crate::{
    api::{Effect, HOSTNAME, Json, NOT_READY, Taint, Toleration, UNREACHABLE, ZONE},
    drills::{
        questions::tolerations::{exact, taints, with_other_effect, with_other_value, with_prefix},
        rng::Rng,
        scene::{self, Spec},
    },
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

fn pool_demands(app: &'static str, replicas: usize, members: Vec<&'static str>) -> Vec<Demand> {
    vec![
        Demand::Runs(app, replicas),
        Demand::FitsOnly(app, members),
        Demand::NoExtraTolerations(app),
        Demand::NodesUntouched(None),
    ]
}

pub fn dedicate(rng: &mut Rng) -> Draft {
    let app = rng.pick(&APPS);
    let replicas = 2 + rng.below(3);
    let [taint] = taints(rng, Effect::NoSchedule);
    let (objects, members) = pool(rng, &taint);
    let spec = Spec::tolerating(&[exact(&taint)]).selecting("hardware", "fast");
    Draft {
        title: "Use a dedicated pool",
        brief: format!(
            "Create a Deployment `{app}`, image `nginx`, with {replicas} replicas. Its pods must be able to run on \
             every node labelled `hardware=fast`, and on no other.\n\nDo not change the nodes, and tolerate no more \
             than is needed."
        ),
        objects,
        solution: format!(
            "# The toleration lets the pods in; the selector keeps them there.\n{}",
            scene::with_manifest("kubectl apply", &deployment(app, replicas, &spec))
        ),
        demands: pool_demands(app, replicas, members),
    }
}

pub fn fix_pending(rng: &mut Rng) -> Draft {
    let app = rng.pick(&APPS);
    let replicas = 2 + rng.below(2);
    let [bare] = taints(rng, Effect::NoSchedule);
    let taint = with_prefix(&bare);
    let (mut objects, members) = pool(rng, &taint);
    let (toleration, mistake) = rng.pick(&[
        (exact(&with_other_value(&taint)), "The toleration has the wrong value"),
        (exact(&with_other_effect(&taint)), "The toleration has the wrong effect"),
        (exact(&bare), "The toleration's key lacks its prefix"),
        (Toleration { value: Some("".into()), ..exact(&taint) }, "Equal without a value matches only an empty value"),
    ]);
    let (hardware, also) = rng.pick(&[("fast", ""), ("Fast", ", and label values are case-sensitive")]);
    objects.push(deployment(app, replicas, &Spec::tolerating(&[toleration]).selecting("hardware", hardware)));
    let fixed = Spec::tolerating(&[exact(&taint)]).selecting("hardware", "fast");
    Draft {
        title: "Mend a Pending Deployment",
        brief: format!(
            "The {replicas} pods of `{app}` are Pending. They are meant to run on the nodes labelled `hardware=fast`, \
             and only there. Find out why, and mend the Deployment.\n\nDo not change the nodes, and tolerate no more \
             than is needed."
        ),
        objects,
        solution: format!("# {mistake}{also}.\n{}", patch_template("deployment", app, &fixed)),
        demands: pool_demands(app, replicas, members),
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
        title: "Spread a Deployment",
        brief: format!(
            "All {replicas} pods of `{app}` are on one node. Spread them over the values of the node label `{key}`, \
             with a skew of 1 at most. A pod must wait rather than break that rule.\n\nThe pods must be spread when \
             you hand in. Do not change the nodes."
        ),
        objects,
        solution: format!(
            "# matchLabelKeys keeps the old pods out of the count during the rollout.\n{}",
            patch_template("deployment", app, &Spec::plain().spreading(vec![spread_by_revision(app, key)]))
        ),
        demands: vec![
            Demand::Runs(app, replicas),
            Demand::Spread(app, key),
            Demand::FitsOnly(app, WORKERS.to_vec()),
            Demand::NodesUntouched(None),
        ],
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
    Draft {
        title: "Room to spare, yet Pending",
        brief: format!(
            "Only 2 of the {replicas} pods of `{app}` run. Get them all running.\n\nThey must stay off **{closed}**, and \
             a hard rule must still hold them to a skew of 1 over the other nodes. Do not change the nodes."
        ),
        objects,
        solution: format!(
            "# By default the tainted node counts as a domain with 0 pods.\n{}",
            patch_template("deployment", app, &Spec::plain().spreading(vec![rule]))
        ),
        demands: vec![
            Demand::Runs(app, replicas),
            Demand::Spread(app, HOSTNAME),
            Demand::FitsOnly(app, WORKERS[..3].iter().copied().filter(|name| *name != closed).collect()),
            Demand::NodesUntouched(None),
        ],
    }
}

pub fn fail_over(rng: &mut Rng) -> Draft {
    let app = rng.pick(&APPS);
    let replicas = 2 + rng.below(2);
    let seconds = rng.pick(&[20, 45, 60, 900, 1800]);
    let mut objects: Vec<Json> = WORKERS[..3].iter().map(|name| scene::node(name, &[], &[])).collect();
    objects.push(deployment(app, replicas, &Spec::plain()));
    let tolerations = [UNREACHABLE, NOT_READY].map(|key| Toleration::exists(key, Effect::NoExecute, Some(seconds)));
    let problem = if seconds < 300 { "fails over too slowly" } else { "is evicted whenever its site's link drops" };
    Draft {
        title: "Tune the failover",
        brief: format!(
            "`{app}` {problem}. Its pods must be evicted **{seconds} seconds** after their node is tainted as \
             unreachable, or as not ready.\n\nKeep its {replicas} replicas, and tolerate nothing else."
        ),
        objects,
        solution: format!(
            "# These take the place of the two default tolerations of 300 s.\n{}",
            patch_template("deployment", app, &Spec::tolerating(&tolerations))
        ),
        demands: vec![
            Demand::LeavesDeadNodeAfter(app, seconds),
            Demand::Runs(app, replicas),
            Demand::NoExtraTolerations(app),
        ],
    }
}
