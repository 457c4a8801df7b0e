//! Labels and the selectors that match them.

use std::{cmp::Ordering, fmt};

use super::{Json, Text, object};

pub const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";
pub const HOSTNAME: &str = "kubernetes.io/hostname";
pub const ZONE: &str = "topology.kubernetes.io/zone";
pub const REGION: &str = "topology.kubernetes.io/region";
/// Followed by a role, as in the ROLES column of `kubectl get nodes`.
pub const ROLE_PREFIX: &str = "node-role.kubernetes.io/";
pub const POD_NAME: &str = "statefulset.kubernetes.io/pod-name";
pub const POD_INDEX: &str = "apps.kubernetes.io/pod-index";
pub const JOB_INDEX: &str = "batch.kubernetes.io/job-completion-index";
/// The labels in which the pods of one template differ.
const PER_POD_LABELS: [&str; 3] = [POD_NAME, POD_INDEX, JOB_INDEX];

#[derive(Clone, Debug, Default)]
pub struct Labels(Json);

impl Labels {
    pub fn of(map: &Json) -> Labels {
        Labels(map.clone())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(Json::str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.entries().iter().map(|(key, value)| (&**key, value.str()))
    }

    pub fn texts(&self) -> impl Iterator<Item = (Text, Text)> {
        self.0.entries().iter().map(|(key, value)| (key.clone(), value.text()))
    }

    /// Without the labels in which the pods of one template differ.
    pub fn without_identity(&self) -> Labels {
        let mut shared = self.0.clone();
        for key in PER_POD_LABELS {
            shared.remove(key);
        }
        Labels(shared)
    }

    /// Whether both point to the same map, as in the pods of one template. Much faster than `==` when they differ.
    pub fn are_shared_with(&self, other: &Labels) -> bool {
        std::ptr::eq(self.0.entries(), other.0.entries())
    }

    pub fn is_empty(&self) -> bool {
        self.0.entries().is_empty()
    }

    /// Each label as `key=value`.
    pub fn pairs(&self) -> Vec<String> {
        self.iter().map(|(key, value)| format!("{key}={value}")).collect()
    }
}

impl Ord for Labels {
    fn cmp(&self, other: &Labels) -> Ordering {
        if self.are_shared_with(other) { Ordering::Equal } else { self.iter().cmp(other.iter()) }
    }
}

impl PartialOrd for Labels {
    fn partial_cmp(&self, other: &Labels) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Labels {
    fn eq(&self, other: &Labels) -> bool {
        self.0 == other.0 || (self.is_empty() && other.is_empty())
    }
}

impl Eq for Labels {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// A `matchLabels` entry: `In` with one value, printed differently.
    Equals,
    In,
    NotIn,
    Exists,
    DoesNotExist,
    Gt,
    Lt,
}

impl Operator {
    pub fn named(name: &str) -> Option<Operator> {
        Some(match name {
            "In" => Operator::In,
            "NotIn" => Operator::NotIn,
            "Exists" => Operator::Exists,
            "DoesNotExist" => Operator::DoesNotExist,
            "Gt" => Operator::Gt,
            "Lt" => Operator::Lt,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requirement {
    pub key: Text,
    pub operator: Operator,
    pub values: Vec<Text>,
}

impl Requirement {
    pub fn equals(key: &str, value: &str) -> Requirement {
        Requirement { key: key.into(), operator: Operator::Equals, values: vec![value.into()] }
    }

    pub fn of(expression: &Json) -> Requirement {
        Requirement {
            key: expression["key"].text(),
            operator: Operator::named(expression["operator"].str()).unwrap_or(Operator::In),
            values: expression["values"].items().iter().map(Json::text).collect(),
        }
    }

    /// Whether the label's value, or its absence, satisfies this.
    pub fn holds_for(&self, value: Option<&str>) -> bool {
        let listed = || value.is_some_and(|value| self.values.iter().any(|listed| &**listed == value));
        let compared = || Some(value?.parse::<i64>().ok()?.cmp(&self.operand()?));
        match self.operator {
            Operator::Equals | Operator::In => listed(),
            Operator::NotIn => !listed(),
            Operator::Exists => value.is_some(),
            Operator::DoesNotExist => value.is_none(),
            Operator::Gt => compared() == Some(Ordering::Greater),
            Operator::Lt => compared() == Some(Ordering::Less),
        }
    }

    fn operand(&self) -> Option<i64> {
        self.values.first()?.parse().ok()
    }

    /// A comparison with something that is no integer passes validation, but the scheduler cannot use it.
    pub fn is_malformed(&self) -> bool {
        matches!(self.operator, Operator::Gt | Operator::Lt) && self.operand().is_none()
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.values.clone();
        sorted.sort();
        let key = &self.key;
        let values = sorted.join(",");
        match self.operator {
            Operator::Equals => write!(f, "{key}={values}"),
            Operator::In => write!(f, "{key} in ({values})"),
            Operator::NotIn => write!(f, "{key} notin ({values})"),
            Operator::Exists => write!(f, "{key}"),
            Operator::DoesNotExist => write!(f, "!{key}"),
            Operator::Gt => write!(f, "{key}>{values}"),
            Operator::Lt => write!(f, "{key}<{values}"),
        }
    }
}

/// Requirements that must all hold; with none it matches everything. Kubernetes' nil selector, which
/// matches nothing, is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selector(pub Vec<Requirement>);

impl Selector {
    /// Reads `matchLabels` and `matchExpressions`.
    pub fn of(tree: &Json) -> Option<Selector> {
        if !tree.is_map() {
            return None;
        }
        let mut selector = Selector::of_map(&tree["matchLabels"]);
        selector.0.extend(tree["matchExpressions"].items().iter().map(Requirement::of));
        Some(selector)
    }

    /// Reads a plain map, such as a `nodeSelector`.
    pub fn of_map(map: &Json) -> Selector {
        Selector(map.entries().iter().map(|(key, value)| Requirement::equals(key, value.str())).collect())
    }

    /// As a manifest writes it.
    pub fn tree(&self) -> Json {
        let mut tree = object! {};
        for Requirement { key, operator, values } in &self.0 {
            let values: Vec<Json> = values.iter().map(Json::from).collect();
            if let (Operator::Equals, [value]) = (operator, &values[..]) {
                *tree.slot("matchLabels").slot(key) = value.clone();
            } else {
                let mut expression = object! { "key" => key, "operator" => format!("{operator:?}") };
                expression.set_unless_empty("values", values);
                tree.slot("matchExpressions").items_mut().push(expression);
            }
        }
        tree
    }

    /// Whether the selector uses a label in which the pods of one template differ. Each pod must then be matched by itself.
    pub fn looks_at_identity(&self) -> bool {
        self.0.iter().any(|wanted| PER_POD_LABELS.contains(&&*wanted.key))
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.0.iter().all(|requirement| requirement.holds_for(labels.get(&requirement.key)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted: Vec<&Requirement> = self.0.iter().collect();
        sorted.sort_by(|a, b| a.key.cmp(&b.key));
        f.write_str(&sorted.iter().map(ToString::to_string).collect::<Vec<_>>().join(","))
    }
}
