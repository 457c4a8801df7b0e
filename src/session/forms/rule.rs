//! The forms for a lock and for what a tray carries. Each starts from a thing that exists, and keeps what it
//! has no field for.

use std::sync::Arc;

use super::{Field, Form, Made, Values};
use crate::{
    api::{Effect, Json, Kind, Spread, Taint, defaults, list, object, validate},
    cluster::Cluster,
    kubectl::parse_taint,
    session::cluster_facts,
    session::rules::{Rule, Slot, node_term},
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
const HALLS: &str = "Halls by (`topologyKey`)";
const MAX_SKEW: &str = "`maxSkew`";
const WHEN: &str = "`whenUnsatisfiable`";
const MIN_DOMAINS: &str = "`minDomains`";
pub(super) const LOCKED: &str = "Locked stalls (`nodeTaintsPolicy`)";
const SHUNNED: &str = "Stalls off its sign (`nodeAffinityPolicy`)";
const BY_VERSION: &str = "`matchLabelKeys`";
const SIGNS: [&str; 3] = ["nodeSelector", "Required affinity", "Preferred affinity"];
const NEIGHBOURS: [&str; 2] = ["Required", "Preferred"];

pub fn taint(from: &Taint, is_new: bool) -> Form {
    let fields = vec![
        Field::text(KEY, &*from.key, ""),
        Field::text(VALUE, &*from.value, "none"),
        Field::choice(EFFECT, from.effect.name(), &Effect::ALL.map(Effect::name)),
    ];
    let make = |_: &_, values: &Values| {
        parse_taint(&format!("{}={}:{}", values.get(KEY), values.get(VALUE), values.get(EFFECT))).map(Made::Taint)
    };
    let (title, button) = if is_new { ("Make a lock", "Make the lock") } else { ("Change the lock", "Change it") };
    Form { title: title.into(), button, fields, make: Arc::new(make) }
}

type Read = fn(&Rule, &Values) -> Result<Rule, String>;

pub fn rule(cluster: &Cluster, from: &Rule, is_new: bool) -> Form {
    let labels = cluster_facts::node_label_keys(cluster);
    let (fields, read): (_, Read) = match from.slot {
        Slot::Toleration => (key_fields(&from.tree), key),
        Slot::Selector | Slot::Required | Slot::Preferred => (selector_fields(from, &labels), selector),
        Slot::Spread => (spread_fields(&from.tree, &labels), spread),
        _ => (neighbour_fields(from, &labels), neighbours),
    };
    let (title, button) = match (is_new, from.slot) {
        (true, Slot::Toleration) => ("Cut a key".into(), "Cut the key"),
        (true, slot) => (format!("Make a {}", slot.noun()), "Make it"),
        (false, slot) => (format!("Change the {}", slot.noun()), "Change it"),
    };
    let from = from.clone();
    Form { title, button, fields, make: Arc::new(move |_, values| read(&from, values).and_then(checked)) }
}

/// Judged by the API server's rules for a pod that carries it.
fn checked(rule: Rule) -> Result<Made, String> {
    let labels = object! { "app" => "dish" };
    let mut spec = rule.clone().about(&object! { "matchLabels" => &labels }).as_spec();
    spec.set("containers", list![object! { "name" => "dish", "image" => "nginx" }]);
    let mut pod = object! { "metadata" => object! { "name" => "dish", "labels" => labels }, "spec" => spec };
    defaults::fill(&Kind::Pod, &mut pod);
    validate::object(&Kind::Pod, &pod, None).map(|()| Made::Rule(rule)).map_err(|error| error.to_string())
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

fn key_fields(tree: &Json) -> Vec<Field> {
    vec![
        Field::text(KEY, tree["key"].str(), "any"),
        Field::choice(OPERATOR, tree["operator"].str(), &["Equal", "Exists"]),
        Field::text(VALUE, tree["value"].str(), "empty").only_if(|values| values.get(OPERATOR) == "Equal"),
        Field::choice(EFFECT, tree["effect"].str(), &["any", "NoSchedule", "PreferNoSchedule", "NoExecute"]),
        Field::text(SECONDS, text_of(&tree["tolerationSeconds"]), "for ever"),
    ]
}

fn key(_: &Rule, values: &Values) -> Result<Rule, String> {
    let tree = object! {
        "key" => values.given(KEY),
        "operator" => values.get(OPERATOR),
        "value" => values.given(VALUE).filter(|_| values.get(OPERATOR) == "Equal"),
        "effect" => Effect::named(values.get(EFFECT)).map(Effect::name),
        "tolerationSeconds" => values.number(SECONDS)?,
    };
    Ok(Rule { slot: Slot::Toleration, tree })
}

/// The sign as a term of node affinity, whichever kind it is.
fn term_of(selector: &Rule) -> Json {
    match (selector.slot, selector.tree.entries().first()) {
        (Slot::Selector, Some((label, value))) => node_term(label, "In", vec![value.clone()]),
        (Slot::Preferred, _) => selector.tree["preference"].clone(),
        _ => selector.tree.clone(),
    }
}

fn takes_values(values: &Values) -> bool {
    values.get(STRICTNESS) == SIGNS[0] || !matches!(values.get(OPERATOR), "Exists" | "DoesNotExist")
}

/// The form shows a term's last demand.
fn selector_fields(selector: &Rule, labels: &[impl AsRef<str>]) -> Vec<Field> {
    let demand = term_of(selector)["matchExpressions"].items().last().cloned().unwrap_or_default();
    let strictness =
        SIGNS[usize::from(selector.slot != Slot::Selector) + usize::from(selector.slot == Slot::Preferred)];
    vec![
        Field::choice(STRICTNESS, strictness, &SIGNS),
        Field::text(LABEL, demand["key"].str(), "").suggesting(labels),
        Field::choice(OPERATOR, demand["operator"].str(), &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"])
            .only_if(|values| values.get(STRICTNESS) != SIGNS[0]),
        Field::text(VALUES, words_of(&demand["values"]), "big").only_if(takes_values),
        weight_field(selector).only_if(|values| values.get(STRICTNESS) == SIGNS[2]),
    ]
}

fn weight_field(rule: &Rule) -> Field {
    Field::text(WEIGHT, rule.tree["weight"].int().unwrap_or(100).to_string(), "1 to 100")
}

fn selector(from: &Rule, values: &Values) -> Result<Rule, String> {
    if values.get(STRICTNESS) == SIGNS[0] {
        return Ok(Rule::selector(values.get(LABEL), values.get(VALUES)));
    }
    let wanted = if takes_values(values) { list_of(values, VALUES) } else { Vec::new() };
    let (mut term, new) = (term_of(from), node_term(values.get(LABEL), values.get(OPERATOR), wanted));
    let demands = term.slot("matchExpressions").items_mut();
    demands.pop();
    demands.extend_from_slice(new["matchExpressions"].items());
    Ok(match values.get(STRICTNESS) == SIGNS[1] {
        true => Rule { slot: Slot::Required, tree: term },
        false => {
            Rule { slot: Slot::Preferred, tree: object! { "weight" => values.number(WEIGHT)?, "preference" => term } }
        }
    })
}

pub(super) const COUNTED: [&str; 2] = ["Ignore: they count", "Honor: left out"];

fn spread_fields(tree: &Json, labels: &[impl AsRef<str>]) -> Vec<Field> {
    let spread = Spread::of(tree);
    vec![
        Field::text(HALLS, &*spread.topology_key, "").suggesting(labels),
        Field::text(MAX_SKEW, spread.max_skew.to_string(), ""),
        Field::choice(WHEN, tree["whenUnsatisfiable"].str(), &["DoNotSchedule", "ScheduleAnyway"]),
        Field::text(MIN_DOMAINS, text_of(&tree["minDomains"]), "1"),
        Field::choice(LOCKED, COUNTED[usize::from(spread.honors_taints)], &COUNTED),
        Field::choice(SHUNNED, COUNTED[usize::from(spread.honors_node_affinity)], &COUNTED),
        Field::text(BY_VERSION, words_of(&tree["matchLabelKeys"]), "none").suggesting(&["pod-template-hash"]),
    ]
}

fn spread(from: &Rule, values: &Values) -> Result<Rule, String> {
    let mut tree = from.tree.clone();
    tree.set("topologyKey", values.get(HALLS));
    tree.set("maxSkew", values.number(MAX_SKEW)?);
    tree.set("whenUnsatisfiable", values.get(WHEN));
    tree.set("minDomains", values.number(MIN_DOMAINS)?);
    tree.set("nodeTaintsPolicy", (values.get(LOCKED) == COUNTED[1]).then_some("Honor"));
    tree.set("nodeAffinityPolicy", (values.get(SHUNNED) == COUNTED[0]).then_some("Ignore"));
    tree.set_unless_empty("matchLabelKeys", list_of(values, BY_VERSION));
    Ok(Rule { slot: Slot::Spread, tree })
}

fn is_wish(rule: &Rule) -> bool {
    matches!(rule.slot, Slot::RatherApart | Slot::RatherNear)
}

fn neighbour_fields(rule: &Rule, labels: &[impl AsRef<str>]) -> Vec<Field> {
    vec![
        Field::text(HALLS, rule.topology_key(), "").suggesting(labels),
        Field::choice(STRICTNESS, NEIGHBOURS[usize::from(is_wish(rule))], &NEIGHBOURS),
        weight_field(rule).only_if(|values| values.get(STRICTNESS) == NEIGHBOURS[1]),
    ]
}

fn neighbours(from: &Rule, values: &Values) -> Result<Rule, String> {
    let mut term = if is_wish(from) { from.tree["podAffinityTerm"].clone() } else { from.tree.clone() };
    term.set("topologyKey", values.get(HALLS));
    let (rule, wish) = match from.slot {
        Slot::Near | Slot::RatherNear => (Slot::Near, Slot::RatherNear),
        _ => (Slot::Apart, Slot::RatherApart),
    };
    Ok(match values.get(STRICTNESS) == NEIGHBOURS[0] {
        true => Rule { slot: rule, tree: term },
        false => Rule { slot: wish, tree: object! { "weight" => values.number(WEIGHT)?, "podAffinityTerm" => term } },
    })
}
