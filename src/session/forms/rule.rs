//! The forms for a taint and for a pod's scheduling rules. Each starts from an existing taint or rule, and keeps
//! the parts that it has no field for.

use std::sync::Arc;

use super::{
    Choice, Field, FieldName, Form, FormOutput, Input, Values,
    checks::{self, Checked, MAX_NUMBER, number_in, optional, require},
    has_node_with_label,
};
use crate::{
    api::{Effect, Json, Kind, Spread, Taint, defaults, list, object, validate},
    board::{Rule, RuleKind, node_term},
    cluster::Cluster,
    kubectl::parse_taint,
    session::cluster_facts,
    text::{Message, msg},
};

const KEY: FieldName = FieldName::api("key");
const OPERATOR: FieldName = FieldName::api("operator");
const VALUE: FieldName = FieldName::api("value");
const EFFECT: FieldName = FieldName::api("effect");
const SECONDS: FieldName = FieldName::api("tolerationSeconds");
const STRICTNESS: FieldName = FieldName::new("strictness", || msg!("form-strictness"));
const LABEL: FieldName = FieldName::new("label", || msg!("form-label"));
const VALUES: FieldName = FieldName::new("values", || msg!("form-values"));
const WEIGHT: FieldName = FieldName::api("weight");
const TOPOLOGY_KEY: FieldName = FieldName::new("topologyKey", || msg!("form-topology-key"));
const MAX_SKEW: FieldName = FieldName::api("maxSkew");
const WHEN_UNSATISFIABLE: FieldName = FieldName::api("whenUnsatisfiable");
const MIN_DOMAINS: FieldName = FieldName::api("minDomains");
pub(super) const TAINTS_POLICY: FieldName = FieldName::new("nodeTaintsPolicy", || msg!("form-taints-policy"));
const AFFINITY_POLICY: FieldName = FieldName::new("nodeAffinityPolicy", || msg!("form-affinity-policy"));
const MATCH_LABEL_KEYS: FieldName = FieldName::api("matchLabelKeys");

// The values of `STRICTNESS`.
const NODE_SELECTOR: &str = "nodeSelector";
const REQUIRED: &str = "required";
const PREFERRED: &str = "preferred";

// The values of `TAINTS_POLICY` and `AFFINITY_POLICY`.
const IGNORE: &str = "Ignore";
pub(super) const HONOR: &str = "Honor";

pub fn taint(from: &Taint, is_new: bool) -> Form {
    let fields = vec![
        Field::text(KEY, &*from.key).checked(check_key),
        Field::text(VALUE, &*from.value).placeholder(msg!("form-empty-none")).checked(check_value),
        Field::select(EFFECT, from.effect.name(), &Effect::ALL.map(|effect| Choice::api(effect.name()))),
    ];
    let make = |_: &_, values: &Values| {
        let spec = format!("{}={}:{}", values.get(KEY), values.get(VALUE), values.get(EFFECT));
        parse_taint(&spec).map(FormOutput::Taint).map_err(Message::verbatim)
    };
    let (title, button) = if is_new {
        (msg!("form-taint-title"), msg!("form-taint-submit"))
    } else {
        (msg!("form-taint-change-title"), msg!("form-change"))
    };
    Form::new(title, button, fields, Arc::new(make))
}

fn check_key(input: &Input) -> Checked {
    checks::key(input.text)
}

fn check_value(input: &Input) -> Checked {
    checks::value(input.text)
}

type Read = fn(&Rule, &Values) -> Rule;

pub fn rule(cluster: &Cluster, from: &Rule, is_new: bool) -> Form {
    let labels = cluster_facts::node_label_keys(cluster);
    let (fields, read): (_, Read) = match from.kind {
        RuleKind::Toleration => (toleration_fields(&from.tree), read_toleration),
        RuleKind::NodeSelector | RuleKind::RequiredNodeAffinity | RuleKind::PreferredNodeAffinity => {
            (selector_fields(from, &labels), read_selector)
        }
        RuleKind::Spread => (spread_fields(&from.tree, &labels), read_spread),
        _ => (pod_affinity_fields(from, &labels), read_pod_affinity),
    };
    let (title, button) = match (is_new, from.kind) {
        (true, RuleKind::Toleration) => (msg!("form-toleration-title"), msg!("form-toleration-submit")),
        (true, kind) => (msg!("form-rule-title", kind = kind.noun()), msg!("form-rule-submit")),
        (false, kind) => (msg!("form-rule-change-title", kind = kind.noun()), msg!("form-change")),
    };
    let from = from.clone();
    let make = Arc::new(move |_: &_, values: &Values| validate_rule(read(&from, values)));
    Form { title, button, fields, make, warning }
}

/// A spread rule with `DoNotSchedule` refuses every node that lacks its label.
fn warning(cluster: &Cluster, values: &Values) -> Option<Message> {
    let label = values.given(TOPOLOGY_KEY)?;
    let fits_nowhere = values.get(WHEN_UNSATISFIABLE) == "DoNotSchedule" && !has_node_with_label(cluster, label);
    fits_nowhere.then(|| msg!("form-no-topology-label", label))
}

/// Runs the API server's validation on a pod that has this rule.
fn validate_rule(rule: Rule) -> Result<FormOutput, Message> {
    let labels = object! { "app" => "dish" };
    let mut spec = rule.clone().with_default_selector(&object! { "matchLabels" => &labels }).as_spec();
    spec.set("containers", list![object! { "name" => "dish", "image" => "nginx" }]);
    let mut pod = object! { "metadata" => object! { "name" => "dish", "labels" => labels }, "spec" => spec };
    defaults::fill(&Kind::Pod, &mut pod);
    validate::object(Default::default(), &Kind::Pod, &pod, None).map_err(Message::verbatim)?;
    Ok(FormOutput::Rule(rule))
}

fn text_of(tree: &Json) -> String {
    if tree.is_null() { String::new() } else { tree.plain() }
}

fn words_of(list: &Json) -> String {
    list.items().iter().map(Json::str).collect::<Vec<_>>().join(", ")
}

fn list_of(values: &Values, field: FieldName) -> Vec<Json> {
    values.words(field).into_iter().map(Json::from).collect()
}

fn toleration_fields(tree: &Json) -> Vec<Field> {
    let effects = [
        Choice::new("", msg!("form-any-effect")),
        Choice::api("NoSchedule"),
        Choice::api("PreferNoSchedule"),
        Choice::api("NoExecute"),
    ];
    vec![
        Field::text(KEY, tree["key"].str()).placeholder(msg!("form-any-key")).checked(check_tolerated_key),
        Field::select(OPERATOR, tree["operator"].str(), &["Equal", "Exists"].map(Choice::api)),
        Field::text(VALUE, tree["value"].str())
            .placeholder(msg!("form-empty-value"))
            .checked(check_value)
            .only_if(|values| values.get(OPERATOR) == "Equal"),
        Field::select(EFFECT, tree["effect"].str(), &effects),
        Field::text(SECONDS, text_of(&tree["tolerationSeconds"]))
            .placeholder(msg!("form-empty-seconds"))
            .checked(|input| optional(input, check_seconds)),
    ]
}

fn check_tolerated_key(input: &Input) -> Checked {
    require(!input.text.is_empty() || input.values.get(OPERATOR) == "Exists", msg!("form-any-key-needs-exists"))?;
    optional(input, check_key)
}

/// The API server takes a negative number too, which evicts at once.
fn check_seconds(input: &Input) -> Checked {
    require(input.text.parse::<i64>().is_ok(), msg!("form-bad-seconds"))?;
    require(input.values.get(EFFECT) == "NoExecute", msg!("form-seconds-need-no-execute"))
}

fn read_toleration(_: &Rule, values: &Values) -> Rule {
    let tree = object! {
        "key" => values.given(KEY),
        "operator" => values.get(OPERATOR),
        "value" => if values.get(OPERATOR) == "Equal" { values.given(VALUE) } else { None },
        "effect" => Effect::named(values.get(EFFECT)).map(Effect::name),
        "tolerationSeconds" => values.number(SECONDS),
    };
    Rule { kind: RuleKind::Toleration, tree }
}

/// A node selector or a node affinity rule, as a term of node affinity.
fn term_of(selector: &Rule) -> Json {
    match (selector.kind, selector.tree.entries().first()) {
        (RuleKind::NodeSelector, Some((label, value))) => node_term(label, "In", vec![value.clone()]),
        (RuleKind::PreferredNodeAffinity, _) => selector.tree["preference"].clone(),
        _ => selector.tree.clone(),
    }
}

fn takes_values(values: &Values) -> bool {
    values.get(STRICTNESS) == NODE_SELECTOR || !matches!(values.get(OPERATOR), "Exists" | "DoesNotExist")
}

/// The form shows a term's last requirement.
fn selector_fields(selector: &Rule, labels: &[impl AsRef<str>]) -> Vec<Field> {
    let requirement = term_of(selector)["matchExpressions"].items().last().cloned().unwrap_or_default();
    let strictness = match selector.kind {
        RuleKind::NodeSelector => NODE_SELECTOR,
        RuleKind::PreferredNodeAffinity => PREFERRED,
        _ => REQUIRED,
    };
    let choices = [
        Choice::api(NODE_SELECTOR),
        Choice::new(REQUIRED, msg!("form-required-affinity")),
        Choice::new(PREFERRED, msg!("form-preferred-affinity")),
    ];
    let operators = ["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"].map(Choice::api);
    vec![
        Field::select(STRICTNESS, strictness, &choices),
        Field::text(LABEL, requirement["key"].str()).suggesting(labels).checked(check_key),
        Field::select(OPERATOR, requirement["operator"].str(), &operators)
            .only_if(|values| values.get(STRICTNESS) != NODE_SELECTOR),
        Field::text(VALUES, words_of(&requirement["values"]))
            .example("big")
            .only_if(takes_values)
            .checked(check_values),
        weight_field(selector).only_if(|values| values.get(STRICTNESS) == PREFERRED),
    ]
}

fn check_values(input: &Input) -> Checked {
    let count = input.words().count();
    if input.values.get(STRICTNESS) == NODE_SELECTOR {
        require(count <= 1, msg!("form-one-value"))?;
        return check_value(input);
    }
    if matches!(input.values.get(OPERATOR), "Gt" | "Lt") {
        require(input.text.parse::<u64>().is_ok(), msg!("form-number-from", min = 0))?;
    }
    require(count > 0, msg!("form-values-empty"))?;
    checks::values(input)
}

fn weight_field(rule: &Rule) -> Field {
    Field::text(WEIGHT, rule.tree["weight"].int().unwrap_or(100).to_string())
        .placeholder(msg!("form-weight-range"))
        .checked(|input| number_in(input.text, 1..=100))
}

fn read_selector(from: &Rule, values: &Values) -> Rule {
    if values.get(STRICTNESS) == NODE_SELECTOR {
        return Rule::selector(values.get(LABEL), values.get(VALUES));
    }
    let wanted = if takes_values(values) { list_of(values, VALUES) } else { Vec::new() };
    let new = node_term(values.get(LABEL), values.get(OPERATOR), wanted);
    let mut term = term_of(from);
    let requirements = term.slot("matchExpressions").items_mut();
    requirements.pop();
    requirements.extend_from_slice(new["matchExpressions"].items());
    match values.get(STRICTNESS) == REQUIRED {
        true => Rule { kind: RuleKind::RequiredNodeAffinity, tree: term },
        false => Rule {
            kind: RuleKind::PreferredNodeAffinity,
            tree: object! { "weight" => values.number(WEIGHT), "preference" => term },
        },
    }
}

/// Whether the nodes that a pod cannot use take part in its spread rule.
pub(super) fn policy_field(name: FieldName, is_honored: bool) -> Field {
    let choices = [Choice::new(IGNORE, msg!("form-policy-ignore")), Choice::new(HONOR, msg!("form-policy-honor"))];
    Field::select(name, if is_honored { HONOR } else { IGNORE }, &choices).wide()
}

fn spread_fields(tree: &Json, labels: &[impl AsRef<str>]) -> Vec<Field> {
    let spread = Spread::of(tree);
    vec![
        Field::text(TOPOLOGY_KEY, &*spread.topology_key).suggesting(labels).checked(check_key),
        Field::text(MAX_SKEW, spread.max_skew.to_string()).checked(|input| number_in(input.text, 1..=MAX_NUMBER)),
        Field::select(
            WHEN_UNSATISFIABLE,
            tree["whenUnsatisfiable"].str(),
            &["DoNotSchedule", "ScheduleAnyway"].map(Choice::api),
        ),
        Field::text(MIN_DOMAINS, text_of(&tree["minDomains"]))
            .example("1")
            .checked(|input| optional(input, check_min_domains)),
        policy_field(TAINTS_POLICY, spread.honors_taints),
        policy_field(AFFINITY_POLICY, spread.honors_node_affinity),
        Field::text(MATCH_LABEL_KEYS, words_of(&tree["matchLabelKeys"]))
            .placeholder(msg!("form-empty-none"))
            .suggesting(&["pod-template-hash"])
            .checked(|input| input.words().try_for_each(checks::key)),
    ]
}

fn check_min_domains(input: &Input) -> Checked {
    number_in(input.text, 1..=MAX_NUMBER)?;
    require(input.values.get(WHEN_UNSATISFIABLE) == "DoNotSchedule", msg!("form-min-domains-need-hard"))
}

fn read_spread(from: &Rule, values: &Values) -> Rule {
    let mut tree = from.tree.clone();
    tree.set("topologyKey", values.get(TOPOLOGY_KEY));
    tree.set("maxSkew", values.number(MAX_SKEW));
    tree.set("whenUnsatisfiable", values.get(WHEN_UNSATISFIABLE));
    tree.set("minDomains", values.number(MIN_DOMAINS));
    tree.set("nodeTaintsPolicy", (values.get(TAINTS_POLICY) == HONOR).then_some(HONOR));
    tree.set("nodeAffinityPolicy", (values.get(AFFINITY_POLICY) == IGNORE).then_some(IGNORE));
    tree.set_unless_empty("matchLabelKeys", list_of(values, MATCH_LABEL_KEYS));
    Rule { kind: RuleKind::Spread, tree }
}

fn is_preferred(rule: &Rule) -> bool {
    matches!(rule.kind, RuleKind::PreferredAntiAffinity | RuleKind::PreferredPodAffinity)
}

fn pod_affinity_fields(rule: &Rule, labels: &[impl AsRef<str>]) -> Vec<Field> {
    let choices = [Choice::new(REQUIRED, msg!("form-required")), Choice::new(PREFERRED, msg!("form-preferred"))];
    vec![
        Field::text(TOPOLOGY_KEY, rule.topology_key()).suggesting(labels).checked(check_key),
        Field::select(STRICTNESS, if is_preferred(rule) { PREFERRED } else { REQUIRED }, &choices),
        weight_field(rule).only_if(|values| values.get(STRICTNESS) == PREFERRED),
    ]
}

fn read_pod_affinity(from: &Rule, values: &Values) -> Rule {
    let mut term = if is_preferred(from) { from.tree["podAffinityTerm"].clone() } else { from.tree.clone() };
    term.set("topologyKey", values.get(TOPOLOGY_KEY));
    let (required, preferred) = match from.kind {
        RuleKind::RequiredPodAffinity | RuleKind::PreferredPodAffinity => {
            (RuleKind::RequiredPodAffinity, RuleKind::PreferredPodAffinity)
        }
        _ => (RuleKind::RequiredAntiAffinity, RuleKind::PreferredAntiAffinity),
    };
    match values.get(STRICTNESS) == REQUIRED {
        true => Rule { kind: required, tree: term },
        false => {
            Rule { kind: preferred, tree: object! { "weight" => values.number(WEIGHT), "podAffinityTerm" => term } }
        }
    }
}
