//! The forms for a taint and for a pod's scheduling rules. Each starts from an existing taint or rule, and keeps
//! the parts that it has no field for.

use std::sync::Arc;

use super::{Field, Form, FormOutput, Values};
use crate::{
    api::{Effect, Json, Kind, Spread, Taint, defaults, list, object, validate},
    cluster::Cluster,
    kubectl::parse_taint,
    session::cluster_facts,
    session::rules::{Rule, RuleKind, node_term},
};

const KEY: &str = "`key`";
const OPERATOR: &str = "`operator`";
const VALUE: &str = "`value`";
const EFFECT: &str = "`effect`";
const SECONDS: &str = "`tolerationSeconds`";
const STRICTNESS: &str = "Strictness";
const LABEL: &str = "Label";
const VALUES: &str = "Values";
const WEIGHT: &str = "`weight`";
const TOPOLOGY_KEY: &str = "Halls by (`topologyKey`)";
const MAX_SKEW: &str = "`maxSkew`";
const WHEN_UNSATISFIABLE: &str = "`whenUnsatisfiable`";
const MIN_DOMAINS: &str = "`minDomains`";
pub(super) const TAINTS_POLICY: &str = "Locked stalls (`nodeTaintsPolicy`)";
const AFFINITY_POLICY: &str = "Stalls off its sign (`nodeAffinityPolicy`)";
const MATCH_LABEL_KEYS: &str = "`matchLabelKeys`";
const SELECTOR_KINDS: [&str; 3] = ["nodeSelector", "Required affinity", "Preferred affinity"];
const POD_AFFINITY_KINDS: [&str; 2] = ["Required", "Preferred"];

pub fn taint(from: &Taint, is_new: bool) -> Form {
    let fields = vec![
        Field::text(KEY, &*from.key, ""),
        Field::text(VALUE, &*from.value, "none"),
        Field::choice(EFFECT, from.effect.name(), &Effect::ALL.map(Effect::name)),
    ];
    let make = |_: &_, values: &Values| {
        parse_taint(&format!("{}={}:{}", values.get(KEY), values.get(VALUE), values.get(EFFECT))).map(FormOutput::Taint)
    };
    let (title, button) = if is_new { ("Make a lock", "Make the lock") } else { ("Change the lock", "Change it") };
    Form { title: title.into(), button, fields, make: Arc::new(make) }
}

type Read = fn(&Rule, &Values) -> Result<Rule, String>;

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
        (true, RuleKind::Toleration) => ("Cut a key".into(), "Cut the key"),
        (true, kind) => (format!("Make a {}", kind.noun()), "Make it"),
        (false, kind) => (format!("Change the {}", kind.noun()), "Change it"),
    };
    let from = from.clone();
    Form { title, button, fields, make: Arc::new(move |_, values| read(&from, values).and_then(validate_rule)) }
}

/// Runs the API server's validation on a pod that has this rule.
fn validate_rule(rule: Rule) -> Result<FormOutput, String> {
    let labels = object! { "app" => "dish" };
    let mut spec = rule.clone().with_default_selector(&object! { "matchLabels" => &labels }).as_spec();
    spec.set("containers", list![object! { "name" => "dish", "image" => "nginx" }]);
    let mut pod = object! { "metadata" => object! { "name" => "dish", "labels" => labels }, "spec" => spec };
    defaults::fill(&Kind::Pod, &mut pod);
    validate::object(&Kind::Pod, &pod, None).map(|()| FormOutput::Rule(rule)).map_err(|error| error.to_string())
}

fn text_of(tree: &Json) -> String {
    if tree.is_null() { String::new() } else { tree.plain() }
}

fn words_of(list: &Json) -> String {
    list.items().iter().map(Json::str).collect::<Vec<_>>().join(", ")
}

fn list_of(values: &Values, label: &str) -> Vec<Json> {
    values.words(label).into_iter().map(Json::from).collect()
}

fn toleration_fields(tree: &Json) -> Vec<Field> {
    vec![
        Field::text(KEY, tree["key"].str(), "any"),
        Field::choice(OPERATOR, tree["operator"].str(), &["Equal", "Exists"]),
        Field::text(VALUE, tree["value"].str(), "empty").only_if(|values| values.get(OPERATOR) == "Equal"),
        Field::choice(EFFECT, tree["effect"].str(), &["any", "NoSchedule", "PreferNoSchedule", "NoExecute"]),
        Field::text(SECONDS, text_of(&tree["tolerationSeconds"]), "for ever"),
    ]
}

fn read_toleration(_: &Rule, values: &Values) -> Result<Rule, String> {
    let tree = object! {
        "key" => values.given(KEY),
        "operator" => values.get(OPERATOR),
    "value" => if values.get(OPERATOR) == "Equal" { values.given(VALUE) } else { None },
        "effect" => Effect::named(values.get(EFFECT)).map(Effect::name),
        "tolerationSeconds" => values.number(SECONDS)?,
    };
    Ok(Rule { kind: RuleKind::Toleration, tree })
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
    values.get(STRICTNESS) == SELECTOR_KINDS[0] || !matches!(values.get(OPERATOR), "Exists" | "DoesNotExist")
}

/// The form shows a term's last requirement.
fn selector_fields(selector: &Rule, labels: &[impl AsRef<str>]) -> Vec<Field> {
    let requirement = term_of(selector)["matchExpressions"].items().last().cloned().unwrap_or_default();
    let strictness = match selector.kind {
        RuleKind::NodeSelector => SELECTOR_KINDS[0],
        RuleKind::PreferredNodeAffinity => SELECTOR_KINDS[2],
        _ => SELECTOR_KINDS[1],
    };
    vec![
        Field::choice(STRICTNESS, strictness, &SELECTOR_KINDS),
        Field::text(LABEL, requirement["key"].str(), "").suggesting(labels),
        Field::choice(OPERATOR, requirement["operator"].str(), &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"])
            .only_if(|values| values.get(STRICTNESS) != SELECTOR_KINDS[0]),
        Field::text(VALUES, words_of(&requirement["values"]), "big").only_if(takes_values),
        weight_field(selector).only_if(|values| values.get(STRICTNESS) == SELECTOR_KINDS[2]),
    ]
}

fn weight_field(rule: &Rule) -> Field {
    Field::text(WEIGHT, rule.tree["weight"].int().unwrap_or(100).to_string(), "1 to 100")
}

fn read_selector(from: &Rule, values: &Values) -> Result<Rule, String> {
    if values.get(STRICTNESS) == SELECTOR_KINDS[0] {
        return Ok(Rule::selector(values.get(LABEL), values.get(VALUES)));
    }
    let wanted = if takes_values(values) { list_of(values, VALUES) } else { Vec::new() };
    let new = node_term(values.get(LABEL), values.get(OPERATOR), wanted);
    let mut term = term_of(from);
    let requirements = term.slot("matchExpressions").items_mut();
    requirements.pop();
    requirements.extend_from_slice(new["matchExpressions"].items());
    Ok(match values.get(STRICTNESS) == SELECTOR_KINDS[1] {
        true => Rule { kind: RuleKind::RequiredNodeAffinity, tree: term },
        false => Rule {
            kind: RuleKind::PreferredNodeAffinity,
            tree: object! { "weight" => values.number(WEIGHT)?, "preference" => term },
        },
    })
}

pub(super) const POLICY_OPTIONS: [&str; 2] = ["Ignore: they count", "Honor: left out"];

fn spread_fields(tree: &Json, labels: &[impl AsRef<str>]) -> Vec<Field> {
    let spread = Spread::of(tree);
    vec![
        Field::text(TOPOLOGY_KEY, &*spread.topology_key, "").suggesting(labels),
        Field::text(MAX_SKEW, spread.max_skew.to_string(), ""),
        Field::choice(WHEN_UNSATISFIABLE, tree["whenUnsatisfiable"].str(), &["DoNotSchedule", "ScheduleAnyway"]),
        Field::text(MIN_DOMAINS, text_of(&tree["minDomains"]), "1"),
        Field::choice(TAINTS_POLICY, POLICY_OPTIONS[usize::from(spread.honors_taints)], &POLICY_OPTIONS),
        Field::choice(AFFINITY_POLICY, POLICY_OPTIONS[usize::from(spread.honors_node_affinity)], &POLICY_OPTIONS),
        Field::text(MATCH_LABEL_KEYS, words_of(&tree["matchLabelKeys"]), "none").suggesting(&["pod-template-hash"]),
    ]
}

fn read_spread(from: &Rule, values: &Values) -> Result<Rule, String> {
    let mut tree = from.tree.clone();
    tree.set("topologyKey", values.get(TOPOLOGY_KEY));
    tree.set("maxSkew", values.number(MAX_SKEW)?);
    tree.set("whenUnsatisfiable", values.get(WHEN_UNSATISFIABLE));
    tree.set("minDomains", values.number(MIN_DOMAINS)?);
    tree.set("nodeTaintsPolicy", (values.get(TAINTS_POLICY) == POLICY_OPTIONS[1]).then_some("Honor"));
    tree.set("nodeAffinityPolicy", (values.get(AFFINITY_POLICY) == POLICY_OPTIONS[0]).then_some("Ignore"));
    tree.set_unless_empty("matchLabelKeys", list_of(values, MATCH_LABEL_KEYS));
    Ok(Rule { kind: RuleKind::Spread, tree })
}

fn is_preferred(rule: &Rule) -> bool {
    matches!(rule.kind, RuleKind::PreferredAntiAffinity | RuleKind::PreferredPodAffinity)
}

fn pod_affinity_fields(rule: &Rule, labels: &[impl AsRef<str>]) -> Vec<Field> {
    vec![
        Field::text(TOPOLOGY_KEY, rule.topology_key(), "").suggesting(labels),
        Field::choice(STRICTNESS, POD_AFFINITY_KINDS[usize::from(is_preferred(rule))], &POD_AFFINITY_KINDS),
        weight_field(rule).only_if(|values| values.get(STRICTNESS) == POD_AFFINITY_KINDS[1]),
    ]
}

fn read_pod_affinity(from: &Rule, values: &Values) -> Result<Rule, String> {
    let mut term = if is_preferred(from) { from.tree["podAffinityTerm"].clone() } else { from.tree.clone() };
    term.set("topologyKey", values.get(TOPOLOGY_KEY));
    let (required, preferred) = match from.kind {
        RuleKind::RequiredPodAffinity | RuleKind::PreferredPodAffinity => {
            (RuleKind::RequiredPodAffinity, RuleKind::PreferredPodAffinity)
        }
        _ => (RuleKind::RequiredAntiAffinity, RuleKind::PreferredAntiAffinity),
    };
    Ok(match values.get(STRICTNESS) == POD_AFFINITY_KINDS[0] {
        true => Rule { kind: required, tree: term },
        false => {
            Rule { kind: preferred, tree: object! { "weight" => values.number(WEIGHT)?, "podAffinityTerm" => term } }
        }
    })
}
