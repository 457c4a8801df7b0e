//! What a pod asks for and what a node has, as the scheduler counts it.

use std::collections::BTreeMap;

use super::{Json, Quantity, Text, object};

pub type ResourceList = BTreeMap<Text, Quantity>;

/// What scoring counts for a container that has no request.
const SCORING_DEFAULTS: [(&str, &str); 2] = [("cpu", "100m"), ("memory", "200Mi")];

/// CPU is in millicores; everything else in whole units.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Resources {
    pub cpu: i64,
    pub memory: i64,
    /// Ephemeral storage, huge pages and extended resources.
    pub others: BTreeMap<Text, i64>,
}

impl Resources {
    pub fn of(map: &Json) -> Resources {
        Resources::of_list(&read_list(map))
    }

    fn of_list(list: &ResourceList) -> Resources {
        let mut resources = Resources::default();
        for (name, quantity) in list {
            match &**name {
                "cpu" => resources.cpu = quantity.millis(),
                "memory" => resources.memory = quantity.units(),
                "pods" => {}
                _ => {
                    resources.others.insert(name.clone(), quantity.units());
                }
            }
        }
        resources
    }

    pub fn requested_by(spec: &Json) -> Resources {
        Resources::of_list(&effective_list(spec, "requests", &[]))
    }

    /// The request as the NodeResourcesFit score sees it: a container without a request counts with a default one.
    /// In 1.34 that score, unlike the filter, ignores the incoming pod's pod-level requests.
    pub fn non_zero_requests(spec: &Json) -> Resources {
        let mut spec = spec.clone();
        spec.remove("resources");
        Resources::of_list(&effective_list(&spec, "requests", &SCORING_DEFAULTS))
    }

    /// Like `non_zero_requests`, for a pod that has pod-level requests and is on a node. A default is then used only
    /// for a resource that the pod requests nowhere.
    pub fn non_zero_requests_once_placed(spec: &Json) -> Resources {
        let named = effective_list(spec, "requests", &[]);
        let unnamed: Vec<_> = SCORING_DEFAULTS.into_iter().filter(|(name, _)| !named.contains_key(*name)).collect();
        Resources::of_list(&effective_list(spec, "requests", &unnamed))
    }

    /// What `non_zero_requests` was for a placed pod while sidecars counted as init containers: the larger of the
    /// containers' sum and the largest init container with the sidecars before it.
    pub fn non_zero_requests_without_sidecars(spec: &Json) -> Resources {
        let containers = object! { "containers" => &spec["containers"] };
        let mut total = effective_list(&containers, "requests", &SCORING_DEFAULTS);
        let mut sidecars = ResourceList::new();
        for container in spec["initContainers"].items() {
            let mut list = read_list(&container["resources"]["requests"]);
            add_list(&mut list, &sidecars);
            if container["restartPolicy"].str() == "Always" {
                sidecars = list.clone();
            }
            for (name, default) in SCORING_DEFAULTS {
                let peak = list.get(name).copied().unwrap_or_else(|| Quantity::parse(default).unwrap_or_default());
                if total.get(name).is_none_or(|sum| peak.exceeds(*sum)) {
                    total.insert(name.into(), peak);
                }
            }
        }
        add_list(&mut total, &read_list(&spec["overhead"]));
        Resources::of_list(&total)
    }

    pub fn get(&self, name: &str) -> i64 {
        match name {
            "cpu" => self.cpu,
            "memory" => self.memory,
            _ => self.others.get(name).copied().unwrap_or(0),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, i64)> {
        let others = self.others.iter().map(|(name, amount)| (&**name, *amount));
        [("cpu", self.cpu), ("memory", self.memory)].into_iter().chain(others)
    }

    /// Adds (`sign` 1) or takes away (-1). It wraps, so that taking away an absurd request restores the sum.
    pub fn add(&mut self, other: &Resources, sign: i64) {
        let add_signed = |sum: &mut i64, amount: i64| *sum = sum.wrapping_add(amount.wrapping_mul(sign));
        add_signed(&mut self.cpu, other.cpu);
        add_signed(&mut self.memory, other.memory);
        for (name, amount) in &other.others {
            add_signed(self.others.entry(name.clone()).or_default(), *amount);
        }
    }
}

/// A pod's `requests` or `limits` as a whole: its containers and sidecars run together, while each
/// ordinary init container runs alone beside the sidecars before it.
pub fn effective_list(spec: &Json, side: &str, if_absent: &[(&str, &str)]) -> ResourceList {
    let list_of = |container: &Json| {
        let mut list = read_list(&container["resources"][side]);
        for (name, amount) in if_absent {
            list.entry((*name).into()).or_insert_with(|| Quantity::parse(amount).unwrap_or_default());
        }
        list
    };
    let mut total = ResourceList::new();
    let mut sidecars = ResourceList::new();
    let mut peaks = Vec::new();
    for container in spec["containers"].items() {
        add_list(&mut total, &list_of(container));
    }
    for container in spec["initContainers"].items() {
        let mut list = list_of(container);
        if container["restartPolicy"].str() == "Always" {
            add_list(&mut total, &list);
            add_list(&mut sidecars, &list);
        } else {
            add_list(&mut list, &sidecars);
            peaks.extend(list);
        }
    }
    for (name, peak) in peaks {
        if total.get(&name).is_none_or(|sum| peak.exceeds(*sum)) {
            total.insert(name, peak);
        }
    }
    total.extend(read_list(&spec["resources"][side]));
    add_list(&mut total, &read_list(&spec["overhead"]));
    total
}

pub fn is_extended_resource(name: &str) -> bool {
    name.contains('/') && !name.contains("kubernetes.io/")
}

pub fn read_list(map: &Json) -> ResourceList {
    map.entries().iter().map(|(name, amount)| (name.clone(), Quantity::of(amount))).collect()
}

fn add_list(sum: &mut ResourceList, list: &ResourceList) {
    for (name, quantity) in list {
        let entry = sum.entry(name.clone()).or_default();
        *entry = *entry + *quantity;
    }
}
