//! What goes in comes out again: other kinds, fields without effect, and awkward strings.

use lunch_rush::Terminal;
use serde_json::{Value, json};

use crate::{
    objects::apply,
    support::{Verdict, get, judge_all, same, succeed},
    transcript::after,
};

/// Checks that one field of the object is unchanged once it is stored, and again after a trip through `-o yaml`.
fn survives(object: &Value, pointer: &str) -> Verdict {
    let name = format!("{}/it", object["kind"].as_str().unwrap().to_lowercase());
    let mut first = after(&[&apply(&object.to_string())]);
    same("as stored", object.pointer(pointer), get(&mut first, &name).pointer(pointer))?;
    let yaml = succeed(&mut first, &format!("kubectl get {name} -o yaml | grep -v '^  resourceVersion:'"));
    let mut second = Terminal::new().with_files(move |_| Ok(yaml.clone().into_bytes()));
    succeed(&mut second, "kubectl create -f exported.yaml");
    same("as read back", object.pointer(pointer), get(&mut second, &name).pointer(pointer))
}

fn object(version: &str, kind: &str, field: &str, value: Value) -> Value {
    json!({"apiVersion": version, "kind": kind, "metadata": {"name": "it"}, field: value})
}

#[test]
fn kinds_and_fields_that_are_not_simulated_are_kept_as_they_came() {
    let shapes = json!({"heat": 1.5, "trays": [1, [2, []], {"a": {}}], "lit": false, "big": 9_007_199_254_740_993_i64});
    let rules = json!([{"apiGroups": [""], "resources": ["pods"], "verbs": ["*"]}]);
    let container = json!({"name": "app", "image": "nginx", "env": [{"name": "DEBUG", "value": "no"}]});
    let pod = object("v1", "Pod", "spec", json!({"containers": [container], "securityContext": {"runAsUser": 7}}));
    let cases = [
        ("a custom resource", (object("example.com/v1", "Oven", "spec", shapes), "/spec")),
        ("a ConfigMap", (object("v1", "ConfigMap", "data", json!({"menu": "soup"})), "/data")),
        ("a ClusterRole", (object("rbac.authorization.k8s.io/v1", "ClusterRole", "rules", rules), "/rules")),
        ("a CronJob", (object("batch/v1", "CronJob", "spec", json!({"schedule": "* * * * *"})), "/spec")),
        ("a container's environment", (pod.clone(), "/spec/containers/0/env")),
        ("a pod's security context", (pod, "/spec/securityContext")),
    ];
    judge_all(cases, |(object, pointer)| survives(&object, pointer));
}

#[test]
fn exported_strings_read_back_the_same_as_values_and_as_keys() {
    let lookalikes = "yes No ON off y n true null ~ 1 -1 +1 1.0 1. .5 1e3 1E+3 0x1F 0o17 010 0b1 1_000 1:30 .inf .nan \
                      2026-01-01 << = - --- ... * &a *a !a # % @ ` | > ? : , [ ] { } ' \" \\ é 🍜";
    let spaced = ["", " ", " a", "a ", "a: b", "a #b", "- a", "a:", "a\tb", "\ta", "\u{a0}"];
    let multi_line =
        ["a\nb", "a\nb\n", "a\n\n", "\n", "\na", "  a\nb\n", "a \nb", "a\n---\nb", "a\n\tb", "a\r\nb", "a\n "];
    let controls = ["\u{1b}[0m", "\u{0}", "\u{7f}", "\u{85}", "a\u{2028}b", "a\n\u{2028}b", "\u{feff}a", "a\n\u{1b}"];
    let long = ["word ".repeat(300), "w".repeat(1100)];
    let texts = lookalikes.split(' ').chain(spaced).chain(multi_line).chain(controls);
    judge_all(texts.chain(long.iter().map(String::as_str)).map(|text| (format!("{text:?}"), text)), |text| {
        let spec = json!({"value": text, "list": [text, [text], {"in": text}], "keys": {text: 1}});
        survives(&object("example.com/v1", "Oven", "spec", spec), "/spec")
    });
}

/// A round trip would miss a bug that our reader shares with our writer, so this test compares the text itself.
#[test]
fn strings_that_kubectl_would_take_for_something_else_are_quoted() {
    judge_all(["yes", "No", "on", "y", "true", "null", "1e3", "010", "1_000"].map(|word| (word, word)), |word| {
        let mut terminal = after(&[&apply(&object("v1", "ConfigMap", "data", json!({"word": word})).to_string())]);
        let line = succeed(&mut terminal, "kubectl get configmap it -o yaml | grep '^  word:'");
        same("the line", format!("  word: \"{word}\"\n"), line)
    });
}
