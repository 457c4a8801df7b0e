//! A bad taint or command gets kubectl's error and a hint, and changes nothing.

use crate::{
    objects::{deployment, node, pod},
    support::{judge_all, run_one, same_clusters},
    transcript::{after, refusal},
};

/// Each case is a command, its error and one of its hints.
#[track_caller]
fn check_refused(cases: &[[&str; 3]]) {
    let taint = "kubectl taint node stall oven=big:NoSchedule";
    let before = after(&[&node("stall"), &pod("tray", ""), &deployment("shop", 1, ""), taint]);
    judge_all(cases.iter().map(|case| (case[0], case)), |[command, error, hint]| {
        let mut terminal = before.clone();
        refusal(&run_one(&mut terminal, command), error, hint)?;
        same_clusters("the cluster", &before, &terminal)
    });
}

#[test]
fn bad_taints() {
    check_refused(&[
        ["k taint node stall a=b", "error: invalid taint spec: a=b…", "A taint needs an effect…"],
        ["k taint node stall a:noschedule", "error: invalid taint effect: noschedule…", "Did you mean NoSchedule?…"],
        ["k taint node stall a:Never", "error: invalid taint effect: Never…", "The effect is NoSchedule, …"],
        ["k taint node stall a=b=c:NoSchedule", "error: invalid taint spec: a=b=c:NoSchedule…", "A taint's key and…"],
        ["k taint node stall 'a b:NoSchedule'", "error: invalid taint spec: a b:NoSchedule…", "A taint's key and…"],
        ["k taint node stall é:NoSchedule", "error: invalid taint spec: é:NoSchedule…", "A taint's key and…"],
        ["k taint node stall", "error: at least one taint update is required", "A taint is KEY=VALUE:EFFECT…"],
        ["k taint node stall oven=small:NoSchedule", "error: node stall already has oven taint(s)…", "…--overwrite…"],
        ["k taint node stall oven:NoExecute-", "error: taint \"oven:NoExecute\" not found", "…oven=big:NoSchedule…"],
        ["k taint node stal a:NoSchedule", "… (NotFound): nodes \"stal\" not found", "Did you mean stall?"],
        ["k taint pod tray a:NoSchedule", "error: invalid resource type pod…", "Only nodes have taints…"],
        ["k taint node stall good:NoSchedule bad:Never", "error: invalid taint effect: Never…", "The effect is…"],
    ]);
}

#[test]
fn bad_kubectl_commands() {
    check_refused(&[
        ["k gte pods", "error: unknown command \"gte\" for \"kubectl\" Did you mean this? get", "kubectl help…"],
        ["k get pdos", "error: the server doesn't have a resource type \"pdos\"", "Did you mean pods?"],
        ["k get pods --selecter a=b", "error: unknown flag: --selecter…", "Did you mean --selector?"],
        ["k get pods -l", "error: flag needs an argument: 'l' in -l…", "For example: kubectl get …"],
        ["k get pods -o jsno", "error: unable to match a printer … \"jsno\"…", "…"],
        ["k get pods -l 'a in (b'", "… (BadRequest): … unable to parse requirement…", "…"],
        ["k get pods -o jsonpath='{.items['", "error: error parsing jsonpath {.items[, …", "…"],
        ["k get pods –A", "… (NotFound): pods \"–A\" not found", "The command holds curly quotes or a long dash…"],
        ["k delete pod shop", "… (NotFound): pods \"shop\" not found", "Did you mean shop-…?"],
        ["k run soup", "error: required flag(s) \"image\" not set", "For example: kubectl run …--image=…"],
        ["k run Soup --image=nginx", "The Pod \"Soup\" is invalid: * metadata.name: Invalid value…", "…"],
        ["k run tray --image=nginx", "… (AlreadyExists): pods \"tray\" already exists", "Choose another name…"],
        ["k run soup --image=nginx -n cafe", "… namespaces \"cafe\" not found", "…kubectl create namespace cafe"],
        ["k run soup --image=nginx --dry-run=maybe", "error: Invalid dry-run value (maybe)…", "…"],
        ["k scale deploy shop --replicas=-1", "error: The --replicas=COUNT flag is required…", "For example: …"],
        ["k scale deploy shop --replicas=two", "error: invalid argument \"two\" for \"--replicas\" flag…", "…"],
        ["k label node stall 'a=b c'", "error: invalid label value: \"a=b c\"…", "…"],
        ["k patch node stall -p '{'", "… (BadRequest): unexpected end of JSON input", "The patch is not JSON…"],
        [
            r#"k patch pod tray -p '{"spec":{"nodeSelector":{"a":"b"}}}'"#,
            "The Pod \"tray\" is invalid: spec: Forbidden: pod updates may not change fields…",
            "…kubectl replace --force.",
        ],
        ["k apply", "error: must specify one of -f and -k", "For example: kubectl apply -f FILE"],
        ["k apply -f nothing.yaml", "error: the path \"nothing.yaml\" does not exist", "ls lists the shell's files…"],
    ]);
}

#[test]
fn bad_shell_commands() {
    check_refused(&[
        ["kubctl get pods", "sh: kubctl: command not found", "Did you mean kubectl?"],
        ["get pods", "sh: get: command not found", "Put kubectl in front…"],
        ["$ kubectl get pods", "sh: $: command not found", "Leave out the $…"],
        ["k rollout restrat deploy/shop", "error: unknown command \"restrat\"…", "Did you mean restart?…"],
        ["k explain pod.spec.toleration", "error: field \"toleration\" does not exist", "Did you mean tolerations?"],
        ["emacs p.yaml", "sh: emacs: command not found", "…help…"],
        ["vim p.yaml", "error: editing a file needs the editor of the playground, in the browser", "…cat > FILE…"],
        [
            "k edit pod tray",
            "error: kubectl edit needs the editor of the playground, in the browser",
            "…kubectl patch…",
        ],
        ["sleep", "sleep: …", "Usage: sleep SECONDS"],
        ["sleep -1", "sleep: invalid time interval '-1'", "Usage: sleep SECONDS"],
        ["sleep nan", "sleep: invalid time interval 'nan'", "Usage: sleep SECONDS"],
        ["node-state stall down", "error: \"down\" is not a state", "Usage: node-state NODE healthy|offline|…"],
        ["node-state stal offline", "… nodes \"stal\" not found", "Did you mean stall?"],
        ["placing manually", "error: …by-hand or scheduler", "Usage: placing …"],
        ["place tray", "error: give a pod, and a node or --pending", "Usage: place …"],
    ]);
}
