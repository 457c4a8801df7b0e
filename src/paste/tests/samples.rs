//! The files in `tests/samples`, each by itself.

use super::*;

#[test]
fn each_sample_is_read_as_recorded() {
    let all = [samples(""), samples("kubectl")].concat();
    let entry = |(name, text): &(String, String)| {
        format!("{name}\n{}", summary(&paste(text)).iter().map(|line| format!("  {line}\n")).collect::<String>())
    };
    let found: String = all.iter().map(entry).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/read.txt");
    if std::env::var("RECORD").is_ok() {
        std::fs::write(path, &found).unwrap();
    }
    assert_eq!(found, std::fs::read_to_string(path).unwrap(), "if the change is right, run this with RECORD=1");
}

#[test]
fn no_secret_and_no_environment_value_gets_past_reading() {
    for (name, text) in [samples(""), samples("kubectl")].concat() {
        let paste = paste(&text);
        let trees: Vec<_> = paste.objects.iter().map(|found| (&found.tree, &found.unrepaired)).collect();
        let shown = format!("{trees:?} {:?} {:?} {:?}", paste.input_errors, paste.skipped, paste.unknowns());
        assert!(!shown.contains("do-not-echo"), "{name}");
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.contains("do-not-echo")) {
            assert!(paste.sources[0].is_private(number), "{name}: {line}");
        }
    }
}

fn sample(name: &str) -> String {
    samples("").into_iter().find(|(own, _)| own == name).unwrap().1
}

#[test]
fn what_is_unknown_comes_with_its_command() {
    let unknowns = |names: &[&str]| {
        let sources = names.iter().map(|name| Source::new(name, &sample(name))).collect();
        read(sources).unknowns().iter().map(|it| format!("{}: {}", it.what, it.command)).collect::<Vec<_>>()
    };
    assert_eq!(unknowns(&["get-all.json"]), [""; 0]);
    assert_eq!(
        unknowns(&["get-nodes.yaml"]),
        ["the pod: kubectl get pods -A --field-selector=status.phase=Pending -o yaml"]
    );
    let pod = "kubectl get pod inference-6c5cc8d74d-mjcmq -n ml -o yaml";
    for name in ["get-events.txt", "get-pods-wide.txt"] {
        assert_eq!(
            unknowns(&[name]),
            [format!("the pod inference-6c5cc8d74d-mjcmq: {pod}"), "the nodes: kubectl get nodes -o yaml".into()]
        );
    }
    assert_eq!(
        unknowns(&["describe-pod-pending.txt", "get-nodes-custom-columns.txt"]),
        [
            format!("the affinity of Pod inference-6c5cc8d74d-mjcmq: {pod}"),
            "the labels and capacity of 5 nodes: kubectl get nodes -o yaml".into()
        ]
    );
}

#[test]
fn a_described_node_brings_the_pods_that_fill_it() {
    let text = samples("kubectl").into_iter().find(|(name, _)| name == "describe-nodes.txt").unwrap().1;
    let paste = paste(&text);
    let on = |node: &str, path: &str| {
        let pods = paste.objects.iter().filter(|found| found.tree.at("spec.nodeName").str() == node);
        pods.map(|pod| pod.tree.at("spec.containers").items()[0].at(path).to_string()).collect::<Vec<_>>()
    };
    assert_eq!(on("aks-db-0", "resources.requests.cpu"), [r#""500m""#; 3]);
    assert_eq!(on("aks-web-0", "resources.limits"), [r#"{"example.com/fpga":"1"}"#]);
}
