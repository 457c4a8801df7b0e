//! From a path back to the user's text.

use super::*;

/// The text from the value's start to its end.
fn value_at(text: &str, path: &str) -> String {
    let paste = paste(text);
    let spot = paste.objects.last().unwrap().origin.locate(path);
    assert!(spot.exact, "{path} in {text}");
    let numbered = |number: usize| {
        (1..).zip(paste.sources[0].line(number).chars().chain(['\n'])).map(move |(column, c)| ((number, column), c))
    };
    (spot.value.0..=spot.end.0)
        .flat_map(numbered)
        .filter(|(at, _)| (spot.value..spot.end).contains(at))
        .map(|(_, c)| c)
        .collect()
}

#[test]
fn a_path_leads_to_its_very_characters() {
    let quoted = "See:\n> ```\n> tolerations:\n> - key: 'it''s' # é\n>   value: \"b\"  # c\n>   effect: NoSchedule\n> nodeSelector: { a.b/c: d } # e\n> ```";
    let list = "kind: List\nitems:\n- kind: Pod\n  metadata: {name: a}\n- kind: Pod\n  metadata:\n    name: b\n  spec:\n    tolerations: [ {key: x} ]\n";
    let json =
        r#"  {"items": [{"kind": "Node", "metadata": {"name": "é"}}, {"kind": "Node", "metadata": {"name": "b"}}]}"#;
    let values = "image: x\nworker:\n  tolerations:\n    - key: a\n      operator: Exists\n\nother: 1\n";
    for (text, path, expected) in [
        (quoted, "spec.tolerations[0].key", "'it''s'"),
        (quoted, "spec.tolerations[0].value", "\"b\""),
        (quoted, "spec.tolerations", "- key: 'it''s' # é\n>   value: \"b\"  # c\n>   effect: NoSchedule"),
        (quoted, "spec.nodeSelector", "{ a.b/c: d }"),
        (quoted, "spec.nodeSelector[a.b/c]", "d"),
        (list, "metadata.name", "b"),
        (list, "spec.tolerations", "[ {key: x} ]"),
        (list, "spec.tolerations[0]", "{key: x}"),
        (json, "metadata.name", "\"b\""),
        (values, "spec.template.spec.tolerations", "- key: a\n      operator: Exists"),
        (values, "spec.template.spec.tolerations[0]", "key: a\n      operator: Exists"),
    ] {
        assert_eq!(value_at(text, path), expected);
    }
}

#[test]
fn a_described_field_has_its_line() {
    let paste = paste("\nNode-Selectors:  a=b\nTolerations:     c op=Exists\n                 d=e:NoSchedule\n");
    let line = |path| paste.objects[0].origin.locate(path).line;
    assert_eq!([line("spec.nodeSelector[a]"), line("spec.tolerations[1].value")], [2, 4]);
}
