//! Errors in the text, and their repairs.

use super::*;

const HEAD: &str = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  containers: [{name: a, image: a}]\n";
const MEANT: &str = "Pod a tolerates [spot=true:NoSchedule] selects []";

fn repaired(paste: &Paste) -> String {
    let repair = |number: usize| {
        paste
            .input_errors
            .iter()
            .flat_map(|input_error| &input_error.repair)
            .find(|(line, _)| *line == number)
            .map(|(_, lines)| lines.clone())
    };
    let source = &paste.sources[0];
    (1..=source.line_count())
        .flat_map(|number| repair(number).unwrap_or(vec![source.line(number).into()]))
        .map(|line| line + "\n")
        .collect()
}

#[test]
fn an_error_is_named_at_its_line_and_its_repair_leaves_none() {
    let valid = "  tolerations:\n  - key: spot\n    value: \"true\"\n    effect: NoSchedule\n";
    for (old, new, input_error) in [
        ("  - key", "  – key", "stray-dash at 8"),
        ("    effect", "  - effect", "stray-dash at 10"),
        ("  tolerations", "  - tolerations", "stray-dash at 7"),
        ("  - key", "  -\n  - key", "stray-dash at 8"),
        ("    value", "\t\tvalue", "tab-indent at 9"),
        ("key: spot", "key:\u{a0}spot", "non-breaking-space at 8"),
        ("spot", "spot\u{200b}", "non-breaking-space at 8"),
        ("\"true\"", "\"true”", "curly-quotes at 9"),
        ("\"true\"", "true # yes", "unquoted-value at 9"),
        ("NoSchedule", "noschedule", "misspelt-value at 10"),
        ("effect", "efect", "unknown-field at 10"),
        ("tolerations", "Tolerations", "unknown-field at 7"),
        ("tolerations", "toleration", "unknown-field at 7"),
        ("  tolerations", "tolerations", "misplaced-field at 7"),
    ] {
        for margin in ["", "> "] {
            let text: String =
                format!("{HEAD}{}", valid.replace(old, new)).lines().map(|line| format!("{margin}{line}\n")).collect();
            let found = paste(&text);
            assert_eq!(summary(&found), [MEANT.into(), format!("slip {input_error}")], "{text}");
            assert_eq!(summary(&paste(&repaired(&found))), [MEANT], "{text}");
        }
    }
    for (name, text) in samples("").iter().filter(|(name, _)| name != "unrendered-template.yaml") {
        let found = paste(text);
        assert!(found.input_errors.is_empty() || paste(&repaired(&found)).input_errors.is_empty(), "{name}");
    }
}

#[test]
fn other_errors() {
    let pod = |spec: &str| format!("{HEAD}{spec}");
    check(&[
        (
            "a selector with a dash",
            &pod("  nodeSelector:\n  - disk: ssd\n"),
            "Pod a tolerates [] selects [disk=ssd]; slip stray-dash at 8",
        ),
        (
            "a selector as text",
            &pod("  nodeSelector: disk=ssd\n"),
            "Pod a tolerates [] selects [disk=ssd]; slip wrong-type at 7",
        ),
        (
            "a value keeps its spelling",
            &pod("  nodeSelector:\n    a: yes\n    b: 1.10\n"),
            "Pod a tolerates [] selects [a=yes, b=1.10]; slip unquoted-value at 8; slip unquoted-value at 9",
        ),
        (
            "a list without a dash",
            &pod("  tolerations:\n    key: a\n    operator: Exists\n"),
            "Pod a tolerates [a op=Exists] selects []; slip wrong-type at 7",
        ),
        (
            "tolerations in the selector",
            &pod("  nodeSelector:\n    a: b\n    tolerations:\n    - operator: Exists\n"),
            "Pod a tolerates [op=Exists] selects [a=b]; slip misplaced-field at 9",
        ),
        (
            "tolerations twice",
            &pod("  tolerations: [{key: a}]\n  tolerations: [{key: b}]\n"),
            "Pod a tolerates [b] selects []; slip duplicate-field at 8",
        ),
        (
            "two whole tolerations",
            &pod("  tolerations:\n  - {key: a, effect: NoSchedule}\n  - operator: Exists\n"),
            "Pod a tolerates [a:NoSchedule, op=Exists] selects []",
        ),
        (
            "a placeholder in quotes",
            &pod("  tolerations:\n  - key: \"{{ .Values.key }}\"\n"),
            "slip unrendered-template at 8",
        ),
        ("a shell variable", &pod("  nodeSelector:\n    pool: ${POOL}\n"), "slip unrendered-template at 8"),
        ("bad indentation", &pod("  tolerations:\n  - key: a\n   effect: NoSchedule\n"), "slip syntax at 9"),
        (
            "a field out of its item",
            "tolerations:\n- key: a\neffect: NoSchedule\n",
            "Pod ? tolerates [a] selects ?; slip unknown-field at 3",
        ),
        ("a lost colon", &HEAD.replace("spec:", "spec"), "slip syntax at 6"),
        ("a misspelt kind", &HEAD.replace("Pod", "Pdo"), "Pod a tolerates [] selects []; slip misspelt-value at 2"),
        ("a small kind", &HEAD.replace("Pod", "pod"), "Pod a tolerates [] selects []; slip misspelt-value at 2"),
        (
            "quotes in a sentence",
            &HEAD.replace("name: a\n", "name: a # “a”\u{a0}\n  annotations: {note: it’s\u{a0}mine}\n"),
            "Pod a tolerates [] selects []",
        ),
        (
            "a newer cluster's field",
            &pod("  workloadRef: {name: a}\n").replace("name: a\n", "name: a\n  uid: b\n"),
            "Pod a tolerates [] selects []",
        ),
        (
            "JSON that was cut off",
            "{\n \"items\": [\n  {\"kind\": \"Node\", \"metadata\": {\"name\": \"a\"}},\n  {\"kind\": \"No",
            "Node a [] labels; slip syntax at 4",
        ),
    ]);
}

#[test]
fn an_error_in_the_environment_does_not_quote_it() {
    for env in [
        "- {name: A, value: 31337}",
        "- A=31337",
        "- name: A\n      value31337: x",
        "A: 31337",
        "- name: A\n\t\t\tvalue: “31337”",
        "- name: A\n     value: 31337: x",
    ] {
        let paste = paste(&format!(
            "kind: Pod\nmetadata: {{name: a}}\nspec:\n  containers:\n  - name: a\n    env:\n    {env}\n"
        ));
        assert!(!paste.input_errors.is_empty(), "{env}");
        assert!(!format!("{:?} {:?}", paste.input_errors, paste.trees()).contains("31337"), "{env}");
    }
}
