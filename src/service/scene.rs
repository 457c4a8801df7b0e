//! Builds the cluster with which a level starts.

use super::{
    level::Level,
    pools,
    rules::{self, NOISY, OPENING, OWN_NAMESPACE},
};
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Seconds, list, object},
    cluster::{Action, Cluster, Kubelet, RUNS_FOR, STARTS_IN},
    course::{BOARD_SEED, play::setup},
    kubectl::Shell,
    task,
    text::Message,
};

/// Where the level's guests and jobs run.
pub const GUEST_NAMESPACE: &str = "guests";
/// The cluster is made this long before the doors open, so that rollouts can finish while the player prepares.
const PREPARATION: Seconds = 5 * 3600;
const MAX_REST: Seconds = 1200;
const GRACE_SECONDS: i64 = 5;

/// The PriorityClasses that every level has, from the lowest up. A pod with none has priority 0.
pub const PRIORITY_CLASSES: [(&str, i64); 2] = [("low", -100), ("high", 100)];

pub(super) fn pod_template(name: &str, cpu: &str, is_noisy: bool) -> Json {
    let container =
        object! { "name" => name, "image" => name, "resources" => object! { "requests" => object! { "cpu" => cpu } } };
    object! {
        "metadata" => object! { "labels" => object! { "app" => name, NOISY => is_noisy.then_some("true") } },
        "spec" => object! { "terminationGracePeriodSeconds" => GRACE_SECONDS, "containers" => list![container] },
    }
}

/// A rollout needs no spare room, so a full cluster cannot block it.
pub(super) fn deployment(namespace: &str, name: &str, replicas: u32, template: Json) -> Action {
    let strategy = object! { "rollingUpdate" => object! { "maxSurge" => 0, "maxUnavailable" => 1 } };
    let spec = object! {
        "replicas" => i64::from(replicas),
        "selector" => object! { "matchLabels" => object! { "app" => name } },
        "strategy" => strategy,
        "template" => template,
    };
    create(Kind::Deployment, namespace, name, object! { "spec" => spec })
}

pub(super) fn create(kind: Kind, namespace: &str, name: &str, mut tree: Json) -> Action {
    tree.set("apiVersion", kind.api_version());
    tree.set("kind", kind.name());
    tree.set("metadata.name", name);
    if kind.is_namespaced() {
        tree.set("metadata.namespace", namespace);
    }
    Action::Create(kind, tree)
}

fn annotated(mut template: Json, annotation: &str, seconds: u32) -> Json {
    *template.slot_at("metadata.annotations").slot(annotation) = seconds.to_string().into();
    template
}

/// Lets rollouts and evictions finish, but never past the opening.
pub(super) fn rest(cluster: &mut Cluster) -> Result<(), ApiError> {
    let is_calm = |cluster: &Cluster| {
        cluster.pods().all(|pod| !pod.is_terminating() && (pod.node.is_none() || pod.is_ready() || pod.is_finished()))
    };
    cluster.begin_command();
    cluster.wait_until(Some(MAX_REST.min(OPENING - cluster.now()).max(0)), is_calm).map(drop)
}

impl Level {
    pub(super) fn start(&self) -> Result<Shell, Message> {
        self.start.get_or_init(|| self.build()).clone()
    }

    fn build(&self) -> Result<Shell, Message> {
        let mut shell = Shell::new(Cluster::starting_at(OPENING - PREPARATION, Kubelet::Lifelike, BOARD_SEED));
        for (name, text) in &self.files {
            shell.files.write(name, text, false)?;
        }
        let class = |(name, value)| create(Kind::PriorityClass, "", name, object! { "value" => value });
        let namespace = create(Kind::Namespace, "", GUEST_NAMESPACE, object! {});
        apply_all(&mut shell.cluster, PRIORITY_CLASSES.map(class).into_iter().chain([namespace]).collect())?;
        task::block_on(self.scene.play_on(&mut shell)).map_err(|problem| problem.message)?;
        for pool in &self.pools {
            pools::resize(&mut shell.cluster, pool, pool.size.unwrap_or(pool.min), false)?;
        }
        let workloads = self.missing_workloads(&shell.cluster);
        apply_all(&mut shell.cluster, workloads)?;
        setup::play(&mut shell, &self.setup, false).map_err(|problem| problem.message)?;
        rest(&mut shell.cluster).map_err(|error| error.message())?;
        shell.cluster.take_notices();
        Ok(shell)
    }

    /// What makes the menus, guests and jobs. One that the scene's script has made only gets its replicas.
    fn missing_workloads(&self, cluster: &Cluster) -> Vec<Action> {
        let make = |namespace: &str, name: &str, replicas: u32, template: Json| {
            let Some(own) = rules::workload(cluster, namespace, name) else {
                return deployment(namespace, name, replicas, template);
            };
            let mut tree = own.tree.clone();
            tree.set("spec.replicas", i64::from(replicas));
            Action::Scale(own.kind.clone(), tree)
        };
        let mut actions = Vec::new();
        for menu in &self.menus {
            let template = annotated(pod_template(&menu.name, &menu.cpu, false), STARTS_IN, menu.warmup);
            actions.push(make(OWN_NAMESPACE, &menu.name, menu.replicas_at(0), template));
        }
        for guest in &self.guests {
            let template = pod_template(&guest.name, &guest.cpu, guest.noisy);
            actions.push(make(GUEST_NAMESPACE, &guest.name, guest.replicas_at(0), template));
        }
        for job in &self.jobs {
            if cluster.store().get(&Kind::Job, &NamespacedName::new(GUEST_NAMESPACE, &job.name)).is_some() {
                continue;
            }
            let mut template = annotated(pod_template(&job.name, &job.cpu, job.noisy), RUNS_FOR, job.minutes * 60);
            template.set("spec.restartPolicy", "Never");
            let spec = object! {
                "suspend" => true,
                "completions" => i64::from(job.pods),
                "parallelism" => i64::from(job.pods),
                "backoffLimit" => 20,
                "template" => template,
            };
            actions.push(create(Kind::Job, GUEST_NAMESPACE, &job.name, object! { "spec" => spec }));
        }
        actions
    }
}

fn apply_all(cluster: &mut Cluster, actions: Vec<Action>) -> Result<(), Message> {
    for action in actions {
        cluster.begin_command();
        cluster.apply(action).and_then(|_| cluster.settle()).map_err(|error| error.message())?;
    }
    Ok(())
}
