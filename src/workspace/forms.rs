//! The playground's forms, from what was typed to a command or to a thing for the rack.

use super::gesture::{quoted, with_manifest};
use crate::{
    api::{Effect, Json, Key, Kind, Taint, Toleration, defaults, list, object, validate},
    cluster::Cluster,
    kubectl::{Shell, parse_taint},
};

/// Reads `oven=big, zone=a`.
fn labels(text: &str) -> Result<Json, String> {
    let pair = |word: &str| {
        let (key, value) = word
            .split_once('=')
            .ok_or_else(|| format!("Write a label as key=value, such as oven=big, not \"{word}\"."))?;
        Ok((key.trim().into(), value.trim().into()))
    };
    let pairs: Vec<_> =
        text.split(',').map(str::trim).filter(|word| !word.is_empty()).map(pair).collect::<Result<_, String>>()?;
    Ok(if pairs.is_empty() { Json::Null } else { Json::map(pairs) })
}

fn amounts(cpu: &str, memory: &str) -> Json {
    let given = |text: &str| Some(text.trim().to_string()).filter(|text| !text.is_empty());
    object! { "cpu" => given(cpu), "memory" => given(memory) }
}

/// The script, if it works on a copy of the shell; else what kubectl and the hints say.
fn tried(shell: &Shell, script: String) -> Result<String, String> {
    match shell.clone().run(&script).into_iter().find(|outcome| outcome.exit != 0) {
        Some(failed) => {
            let advice = failed
                .hints
                .iter()
                .map(|hint| hint.split_once("of the manifest: ").map_or(&**hint, |(_, advice)| advice));
            Err(advice.chain([failed.stderr.trim()]).collect::<Vec<_>>().join("\n"))
        }
        None => Ok(script),
    }
}

pub fn stall(shell: &Shell, [name, cpu, memory, label_text]: [&str; 4]) -> Result<String, String> {
    let node = object! {
        "apiVersion" => "v1",
        "kind" => "Node",
        "metadata" => object! { "name" => name.trim(), "labels" => labels(label_text)? },
        "status" => object! { "capacity" => amounts(cpu, memory) },
    };
    tried(shell, with_manifest("kubectl create", &node))
}

/// A Deployment, or with `owned` false one bare pod.
pub fn trays(shell: &Shell, owned: bool, [name, count, cpu, memory, sign]: [&str; 5]) -> Result<String, String> {
    let (name, requests, sign) = (name.trim(), amounts(cpu, memory), labels(sign)?);
    let count = if owned {
        count.trim().parse::<i32>().map_err(|_| format!("How many? \"{count}\" is not a whole number."))?
    } else {
        1
    };
    if requests.entries().is_empty() && sign.is_null() && !name.is_empty() && !name.starts_with('-') {
        let (verb, replicas) =
            if owned { ("create deployment", format!(" --replicas={count}")) } else { ("run", String::new()) };
        return tried(shell, format!("kubectl {verb} {} --image=nginx{replicas}", quoted(name)));
    }
    let own = object! { "app" => name };
    let container = object! { "name" => "dish", "image" => "nginx", "resources" => object! { "requests" => requests } };
    let spec = object! { "containers" => list![container], "nodeSelector" => sign };
    let template = object! { "metadata" => object! { "labels" => &own }, "spec" => &spec };
    let (kind, spec) = match owned {
        true => (
            Kind::Deployment,
            object! { "replicas" => count, "selector" => object! { "matchLabels" => &own }, "template" => template },
        ),
        false => (Kind::Pod, spec),
    };
    let metadata = object! { "name" => name, "labels" => own };
    tried(
        shell,
        with_manifest(
            "kubectl create",
            &object! { "apiVersion" => kind.api_version(), "kind" => kind.name(), "metadata" => metadata, "spec" => spec },
        ),
    )
}

pub fn lock([key, value, effect]: [&str; 3]) -> Result<Taint, String> {
    parse_taint(&format!("{}={}:{effect}", key.trim(), value.trim()))
}

/// Judged by the API server's rules for a pod that carries it.
pub fn key([key, operator, value, effect, seconds]: [&str; 5]) -> Result<Toleration, String> {
    let seconds = Some(seconds.trim()).filter(|text| !text.is_empty());
    let seconds = seconds
        .map(|text| text.parse::<i64>().map_err(|_| format!("Seconds: \"{text}\" is not a whole number.")))
        .transpose()?;
    let tree = object! { "key" => key.trim(), "operator" => operator, "value" => value.trim(), "effect" => Effect::named(effect).map(Effect::name), "tolerationSeconds" => seconds };
    let spec = object! { "containers" => list![object! { "name" => "dish", "image" => "nginx" }], "tolerations" => list![&tree] };
    let mut pod = object! { "metadata" => object! { "name" => "tray" }, "spec" => spec };
    defaults::fill(&Kind::Pod, &mut pod);
    validate::object(&Kind::Pod, &pod, None).map(|()| Toleration::of(&tree)).map_err(|error| error.to_string())
}

/// The first of the names that no node, Deployment or pod has yet.
pub fn free_name(cluster: &Cluster, mut names: impl Iterator<Item = String>) -> String {
    let is_taken = |name: &str| {
        cluster.node(name).is_some()
            || [Kind::Deployment, Kind::Pod].iter().any(|kind| cluster.get(kind, &Key::new("default", name)).is_some())
    };
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
