//! A plan as kubectl commands. They hold only the changed fields, never a whole manifest with its environment.

use super::plan::{Op, Plan};
use crate::{
    api::{Json, Kind, Selector, Text, Toleration, validate},
    doctor::{
        Change,
        scene::{Scene, is_stand_in},
        workload::{Workload, controller},
    },
    kubectl::quoted,
    paste::InputFormat,
};

pub struct Command {
    pub script: String,
    pub change: Change,
    pub caution: Option<String>,
    /// For owners that do not replace a Pending pod when their template changes.
    pub delete_pending: Option<String>,
}

pub fn write(scene: &Scene, workload: &Workload, plan: &Plan) -> Option<Command> {
    let key = &workload.name.key;
    let mut command = Command { script: String::new(), change: Change::Node, caution: None, delete_pending: None };
    let mut lines = plan.node_commands.clone();
    if !plan.tweaks.is_empty() {
        // A name that an API server would not have stored is not put into a command.
        [&key.name, &key.namespace].iter().all(|name| validate::dns_subdomain(name).is_empty()).then_some(())?;
        let namespace = namespace_flag(workload);
        let (change, operations, caution) = patch(scene, workload, plan)?;
        let (kind, patch) =
            (quoted(&workload.name.kind.to_lowercase()), quoted(&format!("[{}]", operations.join(","))));
        let replace = match change {
            Change::RecreatesPod | Change::RecreatesJob => " --dry-run=client -o yaml | kubectl replace --force -f -",
            _ => "",
        };
        lines.push(format!("kubectl patch {kind} {}{namespace} --type=json -p {patch}{replace}", key.name));
        let selector = Selector::of(workload.tree.at("spec.selector"))
            .filter(|selector| !selector.is_empty() && change == Change::Template);
        command.delete_pending = selector.filter(|_| workload.kind != Kind::Deployment).map(|selector| {
            format!(
                "kubectl delete pods{namespace} -l {} --field-selector=status.phase=Pending",
                quoted(&selector.to_string())
            )
        });
        let also = (!plan.node_commands.is_empty()).then_some("It changes the node too.");
        (command.change, command.caution) = (change, also.or(caution).map(String::from));
    }
    command.script = lines.join("\n");
    (!lines.is_empty() && !lines.iter().any(|line| line.contains(char::is_control))).then_some(command)
}

fn namespace_flag(workload: &Workload) -> String {
    let namespace = &workload.name.key.namespace;
    if &**namespace == "default" { String::new() } else { format!(" -n {namespace}") }
}

/// For a Deployment whose new pods find no place until this many old ones have gone.
pub fn make_way(workload: &Workload, pods: usize) -> String {
    let strategy = format!(r#"{{"spec":{{"strategy":{{"rollingUpdate":{{"maxUnavailable":{pods}}}}}}}}}"#);
    format!("kubectl patch deployment {}{} -p '{strategy}'", workload.name.key.name, namespace_flag(workload))
}

fn patch(scene: &Scene, workload: &Workload, plan: &Plan) -> Option<(Change, Vec<String>, Option<&'static str>)> {
    let is_owned = !controller(&workload.tree).is_null();
    if workload.kind == Kind::Pod && plan.fields().iter().all(|field| &**field == "tolerations") {
        let (kept, new) = (workload.spec()["tolerations"].items(), plan.applied_to(workload.spec()));
        let added = new["tolerations"].items().iter().filter(|one| !kept.contains(one));
        let add = |one: &Json| operation("add", "/spec/tolerations/-", &Toleration::of(one).tree());
        let caution = is_owned.then_some("That helps this one pod: its owner's template needs the same change.");
        return Some((Change::AddsToPod, added.map(add).collect(), caution));
    }
    let mut operations = operations(scene, workload, plan)?;
    Some(match workload.kind.name() {
        "Pod" if is_owned => return None,
        "Pod" => {
            let node = workload.pod.node.as_ref().filter(|_| !plan.fields().contains(&"nodeName".into()));
            operations.extend(node.map(|_| operation("add", "/spec/nodeName", &"".into())));
            (Change::RecreatesPod, operations, None)
        }
        "Job" => {
            operations.extend(without_generated_selector(&workload.tree));
            (Change::RecreatesJob, operations, Some("A Job's template cannot be changed, so the Job starts over."))
        }
        "CronJob" => (Change::Template, operations, Some("Jobs that have started keep the old template.")),
        _ if !workload.kind.is_workload() => (
            Change::Template,
            operations,
            Some("That is for new pods: its controller, which is not simulated, may keep the old ones."),
        ),
        _ => (Change::Template, operations, None),
    })
}

fn operations(scene: &Scene, workload: &Workload, plan: &Plan) -> Option<Vec<String>> {
    let (old, root) = (workload.spec(), format!("/{}", workload.spec_path.replace('.', "/")));
    // `describe` sorts its lists, and a pod may have more items than its template: positions cannot be trusted then.
    // Nor can they in a manifest with slips, whose field a cluster may have dropped, or one that a RuntimeClass adds to.
    let is_reordered = scene.has_slips(workload)
        || scene.is_changed_on_admission(workload)
        || (is_stand_in(&workload.tree) && !scene.is_board())
        || scene.found(&workload.name).is_some_and(|found| found.form == InputFormat::Describe);
    let mut operations: Vec<String> = Vec::new();
    for op in plan.ops_on(old) {
        let (Op::Replace(path, _) | Op::Add(path, _) | Op::Append(path, _) | Op::Remove(path)) = &op;
        let (field, at) = (path.first().map_or("", |field| field), pointer(&root, path));
        match &op {
            _ if is_reordered && field == "topologySpreadConstraints" && old[field].items().len() > 1 => return None,
            _ if is_reordered && matches!(field, "tolerations" | "nodeSelector") => {
                operations.push(operation("add", &format!("{root}/{field}"), &plan.applied_to(old)[field]));
            }
            // A pod has the requests that its template leaves to be taken from the limits.
            _ if is_reordered && field.ends_with("ontainers") => {
                let (index, new) = (path.get(1)?, plan.applied_to(old));
                let resources = &new[field].items().get(index.parse::<usize>().ok()?)?["resources"];
                operations.push(operation("add", &format!("{root}/{field}/{index}/resources"), resources));
            }
            Op::Append(_, items) => {
                operations.extend(items.iter().map(|item| operation("add", &format!("{at}/-"), item)))
            }
            Op::Replace(_, value) => operations.push(operation("replace", &at, value)),
            Op::Add(_, value) => operations.push(operation("add", &at, value)),
            Op::Remove(_) => operations.push(operation("remove", &at, &Json::Null)),
        }
    }
    operations.dedup();
    Some(operations)
}

/// A new Job gets a selector and labels of its own, and is refused if it brings the old ones.
fn without_generated_selector(job: &Json) -> Vec<String> {
    // A Job that was worked out from its pods only seems to have a selector of its own.
    let is_manual = job.at("spec.manualSelector").is_true();
    if is_manual && !is_stand_in(job) {
        return Vec::new();
    }
    let is_own = |key: &Text| !key.ends_with("controller-uid") && !key.ends_with("job-name");
    let own = job.at("spec.template.metadata.labels").entries().iter().filter(|(key, _)| is_own(key));
    let labels = Json::map(own.cloned().collect());
    let mut operations = vec![
        operation("remove", "/spec/selector", &Json::Null),
        operation("add", "/spec/template/metadata/labels", &labels),
    ];
    operations.extend(is_manual.then(|| operation("add", "/spec/manualSelector", &false.into())));
    operations
}

fn pointer(root: &str, path: &[Text]) -> String {
    path.iter().fold(root.into(), |at, step| format!("{at}/{}", step.replace('~', "~0").replace('/', "~1")))
}

fn operation(op: &str, path: &str, value: &Json) -> String {
    let value = if value.is_null() { String::new() } else { format!(r#","value":{value}"#) };
    format!(r#"{{"op":"{op}","path":{}{value}}}"#, Json::from(path))
}
