//! Writes the flags that `node-pool` reads.

use crate::{cluster::NodeGroup, kubectl::quoted};

/// The flags that turn `old` into `new`, each with its value. Without `old` they declare the pool.
pub fn node_pool_flags(old: Option<&NodeGroup>, new: &NodeGroup) -> Vec<String> {
    let blank = NodeGroup::new(&new.name, 0, 0);
    let base = old.unwrap_or(&blank);
    let mut flags = Vec::new();
    let mut add = |flag: &str, value: &str| flags.push(format!("--{flag} {}", quoted(value)));

    for (flag, had, wanted) in [("min", base.min, new.min), ("max", base.max, new.max)] {
        if old.is_none() || had != wanted {
            add(flag, &wanted.to_string());
        }
    }
    if let Some(seconds) = new.boot_seconds
        && new.boot_seconds != base.boot_seconds
    {
        add("boot-seconds", &seconds.to_string());
    }
    if new.member_label != base.member_label {
        add("member-label", &format!("{}={}", new.member_label.0, new.member_label.1));
    }

    for resource in base.allocatable.keys().filter(|resource| !new.allocatable.contains_key(*resource)) {
        add("resource", &format!("{resource}-"));
    }
    for (resource, amount) in &new.allocatable {
        match &**resource {
            _ if base.allocatable.get(resource) == Some(amount) => {}
            "cpu" | "memory" => add(resource, amount),
            "pods" => add("max-pods", amount),
            _ => add("resource", &format!("{resource}={amount}")),
        }
    }

    for key in base.labels.keys().chain(base.untagged_labels.keys()) {
        if !new.labels.contains_key(key) && !new.untagged_labels.contains_key(key) {
            add("label", &format!("{key}-"));
        }
    }
    let labels =
        [("label", &base.labels, &new.labels), ("untagged-label", &base.untagged_labels, &new.untagged_labels)];
    for (flag, had, wanted) in labels {
        for (key, value) in wanted.iter().filter(|(key, value)| had.get(*key) != Some(*value)) {
            add(flag, &format!("{key}={value}"));
        }
    }

    for taint in base.all_taints().iter().filter(|taint| !new.all_taints().contains(taint)) {
        add("taint", &format!("{taint}-"));
    }
    let taints =
        [("taint", &base.taints, &new.taints), ("untagged-taint", &base.untagged_taints, &new.untagged_taints)];
    for (flag, had, wanted) in taints {
        for taint in wanted.iter().filter(|taint| !had.contains(taint)) {
            add(flag, &taint.to_string());
        }
    }

    // A switch takes its value only after an equals sign.
    if new.restores_taints != base.restores_taints {
        flags.push(format!("--restore-taints={}", new.restores_taints));
    }
    flags
}
