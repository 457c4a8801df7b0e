//! Refused values as an API server that lacks `Feature::JSON_IN_ERRORS` shows them: as Go literals.

use crate::api::Json;

/// The field's name tells its Go type.
pub(super) fn value(path: &str, value: &Json) -> String {
    match (path.rsplit('.').next().unwrap_or_default(), value) {
        ("maxUnavailable" | "maxSurge" | "minAvailable", Json::Str(_)) => {
            format!("intstr.IntOrString{{Type:1, IntVal:0, StrVal:{value}}}")
        }
        ("maxUnavailable" | "maxSurge", Json::Int(0..)) => {
            format!("intstr.IntOrString{{Type:0, IntVal:{value}, StrVal:\"\"}}")
        }
        ("selector", Json::Map(_)) => selector(value),
        ("labels" | "nodeSelector", Json::Map(_) | Json::Null) => string_map(value),
        (_, Json::Null) => "\"null\"".into(),
        _ => value.to_string(),
    }
}

fn literal(go_type: &str, items: Vec<String>) -> String {
    if items.is_empty() { format!("{go_type}(nil)") } else { format!("{go_type}{{{}}}", items.join(", ")) }
}

fn string_map(map: &Json) -> String {
    literal("map[string]string", map.entries().iter().map(|(key, value)| format!("{key:?}:{value}")).collect())
}

fn selector(selector: &Json) -> String {
    let requirement = |one: &Json| {
        let (key, operator) = (one["key"].str(), one["operator"].str());
        let values = literal("[]string", one["values"].items().iter().map(Json::to_string).collect());
        format!("v1.LabelSelectorRequirement{{Key:{key:?}, Operator:{operator:?}, Values:{values}}}")
    };
    let expressions = selector["matchExpressions"].items().iter().map(requirement).collect();
    let expressions = literal("[]v1.LabelSelectorRequirement", expressions);
    format!("v1.LabelSelector{{MatchLabels:{}, MatchExpressions:{expressions}}}", string_map(&selector["matchLabels"]))
}

/// A real server shows the address of `tolerationSeconds`, where this shows the number.
pub(super) fn toleration(toleration: &Json) -> String {
    let [key, operator, value, effect] = ["key", "operator", "value", "effect"].map(|field| toleration[field].str());
    let seconds = toleration["tolerationSeconds"].int().map_or("nil".into(), |seconds| seconds.to_string());
    format!(
        "core.Toleration{{Key:{key:?}, Operator:{operator:?}, Value:{value:?}, Effect:{effect:?}, \
         TolerationSeconds:(*int64)({seconds})}}"
    )
}

pub(super) fn strategy(kind: &str, strategy: &Json) -> String {
    let (outer, inner) = match kind {
        "Deployment" => ("DeploymentStrategy", "RollingUpdateDeployment"),
        "DaemonSet" => ("DaemonSetUpdateStrategy", "RollingUpdateDaemonSet"),
        _ => ("StatefulSetUpdateStrategy", "RollingUpdateStatefulSetStrategy"),
    };
    let rolling = strategy.get("rollingUpdate").map_or("nil".into(), Json::to_string);
    format!("apps.{outer}{{Type:{}, RollingUpdate:(*apps.{inner})({rolling})}}", strategy["type"])
}

/// A quantity that is not whole. Its canonical form ends in `m`, `u` or `n`.
pub(super) fn fraction(amount: &Json) -> String {
    let split = |(suffix, scale)| Some((amount.str().strip_suffix(suffix)?, scale));
    let Some((digits, scale)) = [('m', -3), ('u', -6), ('n', -9)].into_iter().find_map(split) else {
        return amount.to_string();
    };
    format!(
        "resource.Quantity{{i:resource.int64Amount{{value:{digits}, scale:{scale}}}, \
         d:resource.infDecAmount{{Dec:(*inf.Dec)(nil)}}, s:{amount}, Format:\"DecimalSI\"}}"
    )
}
