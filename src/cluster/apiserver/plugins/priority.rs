//! Priority: gives a pod the value and the preemption policy of its PriorityClass.

use super::Plugin;
use crate::{
    api::{Json, Kind, NamespacedName},
    cluster::Cluster,
};

pub const PLUGIN: Plugin = Plugin { mutate: Some(mutate), ..Plugin::named("Priority") };

fn mutate(cluster: &Cluster, pod: &mut Json) -> Result<(), String> {
    let class = match pod.at("spec.priorityClassName").some_text() {
        Some(name) => {
            let class = cluster.store.get(&Kind::PriorityClass, &NamespacedName::global(&name));
            Some(class.ok_or_else(|| format!("no PriorityClass with name {name} was found"))?)
        }
        None => cluster.store.all(&Kind::PriorityClass).find(|class| class.tree["globalDefault"].is_true()),
    };
    let priority = class.map_or(Json::Int(0), |class| class.tree["value"].clone());
    let policy = class.map_or("PreemptLowerPriority".into(), |class| class.tree["preemptionPolicy"].clone());
    let fields = [
        ("spec.priority", "integer value of priority", priority),
        ("spec.preemptionPolicy", "string value of PreemptionPolicy", policy),
    ];
    for (path, what, computed) in fields {
        if !pod.at(path).is_null() && *pod.at(path) != computed {
            let given = pod.at(path).plain();
            let computed = computed.plain();
            return Err(format!(
                "the {what} ({given}) must not be provided in pod spec; priority admission controller computed \
                 {computed} from the given PriorityClass name"
            ));
        }
        pod.set(path, computed);
    }
    pod.set("spec.priorityClassName", class.map(|class| &class.meta.key.name));
    Ok(())
}
