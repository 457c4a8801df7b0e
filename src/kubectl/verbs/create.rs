//! `run`, `expose`, and the forms of `create` that write the manifest for you.

use super::prelude::*;
use crate::{
    api::{Quantity, parse_selector, patch, schema::Type},
    kubectl::{hints, print::Format},
    manifest,
};

pub const RUN: Verb = Verb {
    name: "run",
    takes: Takes::Nothing,
    example: "tray --image=nginx",
    flags: "image labels annotations env port restart command image-pull-policy overrides dry-run output",
    run: Run::Quick(run),
};
pub const DEPLOYMENT: Verb = Verb {
    name: "create deployment",
    takes: Takes::Nothing,
    example: "shop --image=nginx --replicas=3",
    flags: "image replicas port dry-run output",
    run: Run::Quick(deployment),
};
pub const JOB: Verb = Verb {
    name: "create job",
    takes: Takes::Nothing,
    example: "bake --image=busybox",
    flags: "image dry-run output",
    run: Run::Quick(job),
};
pub const NAMESPACE: Verb = Verb {
    name: "create namespace",
    takes: Takes::Nothing,
    example: "kitchen",
    flags: "dry-run output",
    run: Run::Quick(namespace),
};
pub const BUDGET: Verb = Verb {
    name: "create poddisruptionbudget",
    takes: Takes::Nothing,
    example: "shop --selector=app=shop --min-available=1",
    flags: "selector min-available max-unavailable dry-run output",
    run: Run::Quick(budget),
};
pub const PRIORITY_CLASS: Verb = Verb {
    name: "create priorityclass",
    takes: Takes::Nothing,
    example: "high --value=1000",
    flags: "value global-default description preemption-policy dry-run output",
    run: Run::Quick(priority_class),
};
pub const QUOTA: Verb = Verb {
    name: "create quota",
    takes: Takes::Nothing,
    example: "ration --hard=pods=5,requests.cpu=2",
    flags: "hard scopes dry-run output",
    run: Run::Quick(quota),
};

pub const EXPOSE: Verb = Verb {
    name: "expose",
    takes: Takes::Objects,
    example: "deployment shop --port=80",
    flags: "name port target-port type filename dry-run output",
    run: Run::Quick(expose),
};

/// When kubectl prints an object that it generated as JSON, the fields are in the order of its Go structs.
const GO_FIELD_ORDER: &str = "kind apiVersion metadata name namespace creationTimestamp labels annotations spec status replicas minAvailable selector \
    maxUnavailable template strategy containers image command args ports env value resources imagePullPolicy restartPolicy dnsPolicy \
    globalDefault description preemptionPolicy disruptionsAllowed";

/// The start of a manifest for the one name on the command line.
fn skeleton(call: &Call, kind: &Kind) -> Result<Json, Fail> {
    let name = match &call.args.positional[..] {
        [name] => name,
        [name, ..] if *kind == Kind::Pod => name,
        [] if *kind == Kind::Pod => return Err(call.usage("NAME is required for run")),
        names => return Err(call.usage(format!("exactly one NAME is required, got {}", names.len()))),
    };
    let namespace = if kind.is_namespaced() { call.args.value("namespace") } else { None };
    Ok(
        object! { "apiVersion" => kind.api_version(), "kind" => kind.name(), "metadata" => object! { "name" => name.as_str(), "namespace" => namespace } },
    )
}

/// Creates the object. With `wrapped_as`, a server error is reported as `failed to create WRAPPED_AS: ...`.
fn submit(call: &mut Call, kind: Kind, tree: Json, wrapped_as: Option<&str>) -> Result<(), Fail> {
    let stored = match (call.send(Action::Create(kind.clone(), tree)).map_err(Fail::from), wrapped_as) {
        (Ok(stored), _) => stored,
        (Err(Fail::Api(_, error)), Some(what)) => {
            let hint = hints::for_api_error(call.cluster(), &error);
            call.out().add_hints(hint);
            return Err(Fail::Plain(format!("failed to create {what}: {error}")));
        }
        (Err(failure), _) => return Err(failure),
    };
    if call.format == Format::Json && call.dry_run == DryRun::Client {
        let shown = crate::kubectl::print::with_null_timestamps(call.kubernetes(), &kind, stored);
        call.out().stdout += &manifest::to_json(&shown, GO_FIELD_ORDER);
        return Ok(());
    }
    call.print_result(&kind, &stored, "created")
}

fn words(words: &[String]) -> Option<Vec<Json>> {
    (!words.is_empty()).then(|| words.iter().map(|word| word.as_str().into()).collect())
}

fn pairs(pairs: &[String], what: &str) -> Result<Json, Fail> {
    let pair = |text: &String| {
        let (key, value) = text
            .split_once('=')
            .filter(|(key, _)| !key.is_empty())
            .ok_or_else(|| Fail::Plain(format!("{what}: {text}")))?;
        Ok((key.into(), value.into()))
    };
    Ok(if pairs.is_empty() { Json::Null } else { Json::map(pairs.iter().map(pair).collect::<Result<_, Fail>>()?) })
}

fn container(call: &Call, name: &str, image: &str) -> Result<Json, Fail> {
    let ports = call.args.number("port")?.map(|port| list![object! { "containerPort" => port }]);
    Ok(object! { "name" => name, "image" => image, "ports" => ports, "resources" => object! {} })
}

fn run(call: &mut Call) -> Result<(), Fail> {
    let args = &call.args;
    let image = args.required("image")?;
    let mut pod = skeleton(call, &Kind::Pod)?;
    let name = NamespacedName::of(&pod).name;
    let mut container = container(call, &name, image)?;
    container.set(
        if args.is_on("command") { "command" } else { "args" },
        words(&[&args.positional[1..], &args.trailing].concat()),
    );
    container.set("imagePullPolicy", args.value("image-pull-policy"));
    for variable in args.values("env") {
        let (name, value) = variable.split_once('=').ok_or_else(|| Fail::Plain(format!("invalid env: {variable}")))?;
        container.slot("env").items_mut().push(object! { "name" => name, "value" => value });
    }
    let restarts = args.value("restart").unwrap_or("Always");
    if !["Always", "OnFailure", "Never"].contains(&restarts) {
        return Err(call.usage(format!("invalid restart policy: {restarts}")));
    }
    pod.set("metadata.labels", pairs(&args.list("labels"), "unexpected label spec")?);
    pod.set_default("metadata.labels", object! { "run" => name });
    pod.set("metadata.annotations", pairs(args.values("annotations"), "invalid annotation format")?);
    pod.set(
        "spec",
        object! { "containers" => list![container], "dnsPolicy" => "ClusterFirst", "restartPolicy" => restarts },
    );
    pod.set("status", object! {});
    if let Some(text) = args.value("overrides") {
        let overrides =
            manifest::read_value(text).ok().filter(Json::is_map).ok_or_else(|| Fail::plain("Invalid JSON Patch"))?;
        pod = patch::merge(&pod, &overrides, Type::ANY).map_err(Fail::Plain)?;
    }
    submit(call, Kind::Pod, pod, None)
}

fn deployment(call: &mut Call) -> Result<(), Fail> {
    call.args.required("image")?;
    let mut deployment = skeleton(call, &Kind::Deployment)?;
    let labels = object! { "app" => deployment.at("metadata.name") };
    let mut containers = Vec::new();
    for image in call.args.list("image") {
        let name = image.rsplit('/').next().and_then(|last| last.split([':', '@']).next()).unwrap_or_default();
        let mut container = container(call, &name.replace(['_', '.'], "-"), &image)?;
        container.set("command", words(&call.args.trailing));
        containers.push(container);
    }
    let spec = object! {
        "replicas" => call.args.number("replicas")?.unwrap_or(1),
        "selector" => object! { "matchLabels" => &labels },
        "strategy" => object! {},
        "template" => object! { "metadata" => object! { "labels" => &labels }, "spec" => object! { "containers" => containers } },
    };
    deployment.set("metadata.labels", labels);
    deployment.set("spec", spec);
    deployment.set("status", object! {});
    submit(call, Kind::Deployment, deployment, Some("deployment"))
}

fn job(call: &mut Call) -> Result<(), Fail> {
    let mut job = skeleton(call, &Kind::Job)?;
    let image = call.args.value("image").ok_or_else(|| Fail::plain("either --image or --from must be specified"))?;
    let mut container = container(call, &NamespacedName::of(&job).name, image)?;
    container.set("command", words(&call.args.trailing));
    job.set("spec.template", object! { "metadata" => object! {}, "spec" => object! { "containers" => list![container], "restartPolicy" => "Never" } });
    job.set("status", object! {});
    submit(call, Kind::Job, job, Some("job"))
}

fn namespace(call: &mut Call) -> Result<(), Fail> {
    let mut namespace = skeleton(call, &Kind::Namespace)?;
    namespace.set("spec", object! {});
    namespace.set("status", object! {});
    submit(call, Kind::Namespace, namespace, None)
}

fn budget(call: &mut Call) -> Result<(), Fail> {
    let mut budget = skeleton(call, &Kind::PodDisruptionBudget)?;
    let selector = call.args.value("selector").ok_or_else(|| Fail::plain("a selector must be specified"))?;
    let (field, flag, amount) = match (call.args.value("min-available"), call.args.value("max-unavailable")) {
        (Some(least), None) => ("minAvailable", "min-available", least),
        (None, Some(most)) => ("maxUnavailable", "max-unavailable", most),
        (None, None) => return Err(Fail::plain("one of min-available or max-unavailable must be specified")),
        _ => return Err(Fail::plain("min-available and max-unavailable cannot be both specified")),
    };
    let number = amount
        .trim_end_matches('%')
        .parse::<u32>()
        .map_err(|_| Fail::Plain(format!("invalid format specified for {flag}")))?;
    let selector = parse_selector(selector)
        .map_err(|why| Fail::Plain(format!("couldn't parse the selector string {selector:?}: {why}")))?;
    let amount = if amount.ends_with('%') { Json::from(amount) } else { Json::Int(number.into()) };
    budget.set("spec", object! { field => amount, "selector" => selector.tree() });
    budget.set(
        "status",
        object! { "currentHealthy" => 0, "desiredHealthy" => 0, "disruptionsAllowed" => 0, "expectedPods" => 0 },
    );
    submit(call, Kind::PodDisruptionBudget, budget, Some("poddisruptionbudgets"))
}

fn priority_class(call: &mut Call) -> Result<(), Fail> {
    let mut class = skeleton(call, &Kind::PriorityClass)?;
    class.set("value", call.args.number("value")?.unwrap_or(0));
    class.set("globalDefault", call.args.is_on("global-default").then_some(true));
    class.set("description", call.args.value("description"));
    class.set("preemptionPolicy", call.args.value("preemption-policy").unwrap_or("PreemptLowerPriority"));
    submit(call, Kind::PriorityClass, class, Some("priorityclass"))
}

fn quota(call: &mut Call) -> Result<(), Fail> {
    let mut quota = skeleton(call, &Kind::ResourceQuota)?;
    let mut spec = object! {};
    for pair in call.args.list("hard") {
        let [name, amount] = pair.split('=').collect::<Vec<_>>()[..] else {
            return Err(Fail::Plain(format!("Invalid argument syntax {pair}, expected <resource>=<value>")));
        };
        *spec.slot("hard").slot(name) = Quantity::parse(amount).map_err(Fail::plain)?.to_string().into();
    }
    spec.set("scopes", words(&call.args.list("scopes")));
    quota.set("spec", spec);
    quota.set("status", object! {});
    submit(call, Kind::ResourceQuota, quota, Some("quota"))
}

/// A Service matters here because its pods are spread from each other by default.
fn expose(call: &mut Call) -> Result<(), Fail> {
    let port = call.args.number("port")?;
    let targets = call.targets(&call.args.positional.clone())?;
    call.visit(targets, |call, kind, tree| expose_object(call, kind, tree, port))
}

fn expose_object(call: &mut Call, kind: Kind, tree: Json, port: Option<i64>) -> Result<(), Fail> {
    let (selector, pod) = match kind {
        Kind::Pod => (tree.at("metadata.labels"), &tree),
        Kind::Deployment | Kind::ReplicaSet => (tree.at("spec.selector.matchLabels"), tree.at("spec.template")),
        _ => return Err(Fail::Plain(format!("cannot expose a {}", kind.in_group(kind.name())))),
    };
    if selector.is_null() {
        let why = "the pod has no labels and cannot be exposed";
        return Err(Fail::Plain(format!("couldn't retrieve selectors via --selector flag or introspection: {why}")));
    }
    let own = pod.at("spec.containers").items().iter().flat_map(|container| container["ports"].items());
    let numbers = port.map_or_else(|| own.map(|port| port["containerPort"].count()).collect(), |port| vec![port]);
    if numbers.is_empty() {
        return Err(Fail::plain("couldn't find port via --port flag or introspection"));
    }
    let target = call.args.value("target-port").map(|port| port.parse().map_or_else(|_| port.into(), Json::Int));
    let port = |(i, number): (usize, &i64)| {
        let name = (numbers.len() > 1).then(|| format!("port-{}", i + 1));
        let target = target.clone().unwrap_or(Json::Int(*number));
        object! { "name" => name, "port" => *number, "protocol" => "TCP", "targetPort" => target }
    };
    let ports: Vec<Json> = numbers.iter().enumerate().map(port).collect();
    let service = object! {
        "apiVersion" => "v1",
        "kind" => "Service",
        "metadata" => object! {
            "name" => call.args.value("name").unwrap_or(tree.at("metadata.name").str()),
            "namespace" => call.args.value("namespace"),
            "labels" => tree.at("metadata.labels"),
        },
        "spec" => object! { "ports" => ports, "selector" => selector, "type" => call.args.value("type") },
        "status" => object! { "loadBalancer" => object! {} },
    };
    let stored = call.send(Action::Create(Kind::Service, service))?;
    call.print_result(&Kind::Service, &stored, "exposed")
}
