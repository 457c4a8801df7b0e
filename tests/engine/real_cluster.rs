//! What a lesson has the learner copy into their own terminal touches no cluster but the one that it makes.

use std::{fs, path::Path};

/// Right after `kubectl`, so that it cannot end up behind a `--`.
const CONTEXT: [&str; 2] = ["--context", "kind-lunch-rush"];
const NAME: [&str; 2] = ["--name", "lunch-rush"];

/// The lines of the `sh` fences, each with its number.
fn shell_lines(lesson: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut is_shell = false;
    (1..).zip(lesson.lines().map(str::trim)).filter(move |(_, line)| {
        let mark = line.strip_prefix("```");
        is_shell = mark.map_or(is_shell, |mark| mark.trim() == "sh");
        is_shell && mark.is_none()
    })
}

/// For each call in the line that picks a cluster or one of its nodes, whether it picks ours.
fn calls(line: &str) -> Vec<bool> {
    let is_gap = |c: char| c.is_whitespace() || "()`|;&'\"".contains(c);
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let judge = |at: usize| match &words[at..] {
        ["kubectl", rest @ ..] => Some(rest.starts_with(&CONTEXT)),
        ["kind", "create" | "delete", rest @ ..] => {
            Some(matches!(rest, ["cluster", rest @ ..] if rest.starts_with(&NAME)))
        }
        ["docker", rest @ ..] => Some(rest.get(1).is_some_and(|node| node.starts_with("lunch-rush-"))),
        _ => None,
    };
    (0..words.len()).filter_map(judge).collect()
}

#[test]
fn every_command_for_a_real_cluster_names_ours() {
    let (mut seen, mut strays) = (0, Vec::new());
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("public/lessons")).unwrap() {
        let path = file.unwrap().path();
        for (number, line) in shell_lines(&fs::read_to_string(&path).unwrap()) {
            let calls = calls(line);
            seen += calls.len();
            if calls.contains(&false) || line.contains("dev-worker") || line.contains("dev-control-plane") {
                strays.push(format!("{}:{number}: {line}", path.display()));
            }
        }
    }
    let repair = "write `kubectl --context kind-lunch-rush`, `--name lunch-rush` and nodes such as `lunch-rush-worker`";
    assert!(strays.is_empty(), "{repair}:\n{}", strays.join("\n"));
    assert!(seen >= 200, "only {seen} commands were found");
}

#[test]
fn a_stray_call_is_found_wherever_it_stands() {
    for line in [
        "kubectl taint nodes --all a:NoSchedule",
        "kubectl --context kind-lunch-rush delete $(kubectl get pods -o name)",
        "cat a.yaml |kubectl apply -f -",
        "for n in a b; do kubectl cordon $n; done",
        "kubectl exec a -- ls --context kind-lunch-rush",
        "kubectl --context kind-lunch-rush-2 get pods",
        "kind create cluster",
        "kind delete cluster --name dev",
        "kind delete clusters --all",
        "docker stop kind-worker",
    ] {
        assert!(calls(line).contains(&false), "{line}");
    }
}
