//! A bad manifest gets kubectl's error and a hint with the line, and YAML means what it means to kubectl.

use lunch_rush::Terminal;
use serde_json::json;

use crate::{
    objects::apply,
    support::{get, judge_all, run_one, same, same_clusters, succeed},
    transcript::{after, refusal},
};

const POD: &str = "\
apiVersion: v1
kind: Pod
metadata:
  name: tray
spec:
  containers:
  - name: app
    image: nginx
    resources:
      requests:
        cpu: 250m
  tolerations:
  - key: oven
    operator: Equal
    value: big
    effect: NoSchedule";

/// Each case is a piece of `POD`, the slip that replaces it, the error, and one of the hints.
#[track_caller]
fn check_slips(cases: &[[&str; 4]]) {
    judge_all(
        cases.iter().map(|case| (format!("{:?} for {:?}", case[1], case[0]), case)),
        |[good, bad, error, hint]| {
            let (manifest, mut terminal) = (POD.replacen(good, bad, 1), Terminal::new());
            refusal(&run_one(&mut terminal, &apply(&manifest)), error, hint)?;
            same_clusters("the cluster", &Terminal::new(), &terminal)
        },
    );
}

#[test]
fn bad_values() {
    check_slips(&[
        [
            "NoSchedule",
            "noschedule",
            "…effect: Unsupported value: \"noschedule\"…",
            "Line 16 …did you mean NoSchedule?…",
        ],
        ["Equal", "Equals", "…operator: Unsupported value: \"Equals\"…", "Line 14 …did you mean Equal?…"],
        ["Equal", "Exists", "…value must be empty when `operator` is 'Exists'", "Line 14 …"],
        ["big", "“big”", "The Pod \"tray\" is invalid: …“big”…", "Line 15 …curly quotes…"],
        ["name: tray", "name: My_Tray", "…metadata.name: Invalid value: \"My_Tray\"…", "Line 4 …"],
        ["    image: nginx\n", "", "…spec.containers[0].image: Required value", "Line 7 …image is missing…"],
        ["250m", "250 m", "…quantities must match the regular expression…", "Line 11 …is not a quantity…"],
        ["250m", "-1", "…must be greater than or equal to 0", "Line 11 …"],
    ]);
}

#[test]
fn wrong_types_and_unknown_fields() {
    check_slips(&[
        ["big", "yes", "…cannot unmarshal bool into … of type string", "Line 15 …boolean true. Quote it…"],
        ["big", "off", "…cannot unmarshal bool into … of type string", "Line 15 …boolean false. Quote it…"],
        ["big", "1", "…cannot unmarshal number into … of type string", "Line 15 …number 1. Quote it…"],
        ["  - key", "    key", "…cannot unmarshal object into … of type []v1.Toleration", "Line 12 …must be a list…"],
        ["value: big", "tolerationSeconds: 60s", "…cannot unmarshal string … int64", "Line 15 …must be a number…"],
        ["tolerations", "toleration", "…unknown field \"spec.toleration\"", "Line 12 …did you mean tolerations?"],
        ["  tolerations", "tolerations", "…unknown field \"tolerations\"", "Line 12 …belongs at spec.tolerations…"],
    ]);
}

#[test]
fn objects_that_do_not_say_what_they_are() {
    check_slips(&[
        ["kind: Pod", "kind: pod", "…\"pod\"…", "Line 2 …kind: Pod"],
        ["kind: Pod", "kind: Deployment", "…no matches for kind \"Deployment\" in version \"v1\"…", "Line …apps/v1…"],
        ["apiVersion: v1\n", "", "…apiVersion not set…", "Line 1 …"],
        ["name: tray", "labels: {}", "…resource name may not be empty", "Line 3 …metadata.name…"],
        [POD, "just words", "…invalid object to validate…", "Line 1 …"],
        [POD, "# only a comment", "error: no objects passed to apply", "…"],
    ]);
}

#[test]
fn bad_syntax() {
    check_slips(&[
        ["  name: tray", "\tname: tray", "error: error parsing STDIN: … line 4: …", "Line 4 is indented with a tab…"],
        ["    image", "   image", "… line 7: did not find expected key", "Check the indentation…line 8: image: nginx"],
        ["nginx", "\"nginx", "error: error parsing STDIN: … line …", "Check the indentation, colons and quotes…"],
        ["nginx", "{{ .Values.image }}", "error: error parsing STDIN: … line 8: …", "Line 8 …template…"],
        [
            "    image",
            "\u{a0}\u{a0}\u{a0}\u{a0}image",
            "error: error parsing STDIN: error converting YAML to JSON: yaml: line …",
            "Line 8 …non-breaking space…",
        ],
        ["nginx", "*nowhere", "error: error parsing STDIN: … line 8: …anchor…", "…*nowhere"],
        ["nginx", "&self [*self]", "error: error parsing STDIN: … line 8: …contains itself", "…"],
        ["value: big", "<<: big", "… line 15: map merge requires map or sequence of maps as the value", "…"],
    ]);
}

#[test]
fn a_refused_object_does_not_stop_the_others_and_its_line_counts_from_the_top() {
    let bad = POD.replace("tray", "bad").replace("Equal", "Equals");
    let manifest = [POD, &bad, &POD.replace("tray", "last")].join("\n---\n");
    let outcome = run_one(&mut Terminal::new(), &apply(&manifest));
    assert_eq!(outcome.stdout, "pod/tray created\npod/last created\n");
    assert_eq!(refusal(&outcome, "The Pod \"bad\" is invalid…", "Line 31 …"), Ok(()));
}

#[test]
fn reading_stops_at_the_first_syntax_error() {
    let mut terminal = Terminal::new();
    let outcome = run_one(&mut terminal, &apply(&[POD, "a: b: c", &POD.replace("tray", "last")].join("\n---\n")));
    assert_eq!((outcome.exit, outcome.stderr.lines().count()), (1, 1));
    assert!(outcome.stderr.contains("mapping values are not allowed"), "{}", outcome.stderr);
    assert_eq!(succeed(&mut terminal, "kubectl get pods -o name"), "pod/tray\n");
}

#[test]
fn yaml_means_what_it_means_to_kubectl() {
    let cases = [
        ("YAML 1.1 booleans", ("[yes, No, on, OFF, y, n]", json!([true, false, true, false, true, false]))),
        ("quotes and tags make text", ("['yes', \"1\", !!str no]", json!(["yes", "1", "no"]))),
        ("numbers", ("[010, 0x10, 1_000, 1e3, 1.5, 1.2.3]", json!([8, 16, 1000, 1000, 1.5, "1.2.3"]))),
        ("a merge", ("[&a {p: 1, q: 1}, {<<: *a, q: 2}]", json!([{"p": 1, "q": 1}, {"p": 1, "q": 2}]))),
        ("a chain of merges", ("[&a {p: 1}, &b {<<: *a}, {<<: *b}]", json!([{"p": 1}, {"p": 1}, {"p": 1}]))),
        ("the first of two merges wins", ("{<<: [{p: 1}, {p: 2, q: 2}]}", json!({"p": 1, "q": 2}))),
        ("a redefined anchor", ("[&a 1, *a, &a 2, &b 3, *a, *b]", json!([1, 1, 2, 3, 2, 3]))),
        (
            "block text",
            ("\n  kept: |\n    a\n    b\n  folded: >-\n    a\n    b", json!({"kept": "a\nb\n", "folded": "a b"})),
        ),
    ];
    judge_all(cases, |(yaml, meaning)| {
        let manifest = format!("apiVersion: example.com/v1\nkind: Oven\nmetadata: {{name: it}}\nspec: {yaml}");
        same(yaml, &meaning, &get(&mut after(&[&apply(&manifest)]), "oven it")["spec"])
    });
}
