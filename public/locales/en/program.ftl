### The lunch-rush program: its help, its errors, and the output of explain and lesson check.

## Help

program-help-overview =
    Lunch Rush simulates where Kubernetes puts pods and when it throws them out.

    Usage:
      lunch-rush explain FILE... --pod NAME   one scheduling attempt, node by node
      lunch-rush run SCRIPT                   play kubectl commands on an empty cluster
      lunch-rush doctor FILE...               why pods are Pending, proven fixes, and an audit
      lunch-rush doctor --live [POD]          the same for the cluster that kubectl points at
      lunch-rush lesson check FILE...         play each lesson's solutions
      lunch-rush level check|play FILE...     check or tune a level of the game Lunch service
      lunch-rush COMMAND --help               a command's flags and examples
      lunch-rush --version

    A FILE or SCRIPT of - is standard input. Nothing contacts a cluster without --live, which only reads.

    Examples:
      kubectl get nodes -o yaml | lunch-rush doctor - deployment.yaml
      kubectl get nodes,pods -A -o json | lunch-rush explain - --pod shop-1
      echo 'kubectl run tray --image=nginx; kubectl describe pod tray' | lunch-rush run -

    Exit status: 0 if the work was done, 1 if the doctor finds an error or a lesson or level fails its check, 2 if
    the input cannot be used.
program-help-explain =
    One scheduling attempt for a pod among the files' objects: why each node refuses it, or how each scores.
    The objects are taken as they stand. No controller runs, so a cordon adds no taint.

    Usage:
      lunch-rush explain FILE... --pod NAME [FLAGS]

      FILE                   YAML or JSON with nodes and pods; - is standard input
      --pod NAME             the pod to schedule
      --kubernetes VERSION   1.30 to 1.37; the default is what the nodes report, or else 1.34. 1.35 and later were not run
      --admission PLUGIN     also run ExtendedResourceToleration, PodNodeSelector or OriginPodNodeEnvironment
      -o, --output FORMAT    text (the default), json or yaml

    Examples:
      lunch-rush explain nodes.yaml pod.yaml --pod shop
      kubectl get nodes,pods -A -o json | lunch-rush explain - --pod shop-1 -o json

    Exit status: 0 whether or not a node fits, 2 if the input cannot be used.
program-help-run =
    Plays a script of kubectl commands on an empty simulated cluster, and goes on after one that fails.
    Time passes only in commands that wait, such as sleep, and costs none of yours.

    Usage:
      lunch-rush run SCRIPT [FLAGS]

      SCRIPT                 the commands; - is standard input. In it, -f NAME reads a file beside the script
      --seed N               breaks ties and makes names another way; the same seed gives the same run
      --kubernetes VERSION   1.30 to 1.37; the default is 1.34. 1.35 and later were not run
      --admission PLUGIN     also run ExtendedResourceToleration, PodNodeSelector or OriginPodNodeEnvironment
      -o, --output FORMAT    text (the default), json or yaml

    Examples:
      lunch-rush run outage.sh --seed 7 -o json
      echo 'kubectl run tray --image=nginx; kubectl describe pod tray' | lunch-rush run -
      echo help | lunch-rush run -

    Exit status: 0 if the script was played, even if a command in it failed; 2 if it cannot be read.
program-help-doctor =
    Says why pods are Pending, gives fixes that it has tried on a copy, and audits the cluster's taints.
    All files are read as one cluster: manifests, dumps, kubectl describe and events alike.

    Usage:
      lunch-rush doctor [FILE...] [FLAGS]
      lunch-rush doctor --live [POD] [FILE...] [FLAGS]
      kubectl lunch-rush [POD] [FILE...] [FLAGS]   the same, once the program is linked as kubectl-lunch_rush

      FILE                   - or none is standard input; a chart or a kustomize folder is rendered first
      -n, --namespace NAME   for manifests that name none; with --live, also the namespace to report on
      -o, --output FORMAT    text (the default), json or sarif
      --fix                  print the fixes as a patch
      --fail-on LEVEL        the least finding that gives status 1: error (the default), warning, info or never
      --ignore RULE          leave a rule out; may be repeated
      --what-if COMMAND      what a kubectl command would evict or strand
      --kubernetes VERSION   1.30 to 1.37; the default is what the nodes report, or else 1.34. 1.35 and later were not run
      --admission PLUGIN     also run ExtendedResourceToleration, PodNodeSelector or OriginPodNodeEnvironment

    A running cluster:
      --live                 read it with your kubectl; nothing is changed, and no Secret is read
      POD                    report on this pod or workload alone, as in web-0 or deploy/web
      --context NAME         as in kubectl, like --kubeconfig FILE
      --request-timeout 5m   for each call of kubectl or helm; the default is 1m

    A chart:
      --values FILE          as in helm, like --set NAME=VALUE; each may be repeated
      --release NAME         the release's name

    A taint policy:
      --policy FILE          report what breaks it
      --draft-policy         print a policy that allows what the cluster has today
      --export-policy FORM   print the policy as vap (a ValidatingAdmissionPolicy), gatekeeper or kyverno

    Examples:
      lunch-rush doctor --live --context prod -n shop
      lunch-rush doctor --live ./chart --values prod.yaml --policy taints.yaml
      kubectl get nodes,pods,deploy,rs,sts,ds,pdb -A -o json | lunch-rush doctor
      lunch-rush doctor nodes.yaml deployment.yaml --fix | git apply
      lunch-rush doctor dump.json --what-if 'kubectl taint nodes -l pool=spot retiring:NoExecute'

    Exit status: 0 if no finding fails, 1 if one does, 2 if the input cannot be used.
program-help-lesson =
    Plays each lesson's scenes, solutions and questions under several tie seeds, and names what does not hold.

    Usage:
      lunch-rush lesson check FILE...

      FILE                   a lesson in YAML; - is standard input
      --overlay FILE         also check a translation of that lesson; may be repeated

    Examples:
      lunch-rush lesson check my-lesson.yaml
      lunch-rush lesson check lessons/*.yaml

    Exit status: 0 if all holds, 1 if something does not, 2 if a file cannot be opened.
program-help-level =
    Checks or plays a level of the game Lunch service.

    Usage:
      lunch-rush level check FILE...
      lunch-rush level play FILE [SCRIPT] [--seed N]

      check                  under each seed, doing nothing and the wrong attempts must fail, and the solutions must win
      play                   with a SCRIPT, the story of its hour; without, the score of each of the level's attempts
      FILE                   a level in YAML; - is standard input
      SCRIPT                 a player's commands; those after a line such as "at 12:20" run during the hour
      --seed N               one seed in place of the level's own

    Examples:
      lunch-rush level check levels/*.yaml
      echo 'kubectl taint nodes kitchen quiet:NoSchedule' | lunch-rush level play quiet-please.yaml -

    Exit status: 0 if all holds or was played, 1 if a check fails, 2 if the input cannot be used.

## Errors. Each follows "lunch-rush: ".

program-cannot-write = cannot write the result: { $error }
program-bad-argument = { $error }; see lunch-rush --help
program-doctor-flag = { $flag } goes with doctor; see lunch-rush doctor --help
# $other has its quotes.
program-bad-format = -o takes json, yaml or text, not { $other }
program-incomplete = that is not a whole command.
program-doctor-needs-input = doctor needs a FILE, a pipe or --live.
program-overlay-needs-lesson = --overlay goes with `lesson check` and one lesson
program-lesson-takes-no-version = a lesson names its own version, as in kubernetes: 1.31, so lesson check takes no --kubernetes
program-lesson-takes-no-admission = a scene turns a plugin on with the command admission-plugin, so lesson check takes no --admission
program-level-takes-no-setting = a level's scene sets its own version and plugins, so level takes no --kubernetes or --admission
program-explain-needs-pod = explain needs --pod NAME
program-fix-takes-no-format = --fix prints a patch, so it takes no -o; the JSON output holds the fixes already
# $value has its quotes.
program-bad-value = { $flag } cannot be { $value }
program-one-policy = --policy takes one file
program-context-needs-live = --context and --kubeconfig go with --live. Without it no cluster is read
program-helm-flags-need-chart = --release, --values and --set need a chart among the files
program-plain-folder = this folder has no Chart.yaml and no kustomization.yaml. Name the files in it instead
program-not-installed = { $program } is needed for this, and is not on PATH
# $error is that program's own text.
program-other-failed = { $program } failed: { $error }
program-timed-out = { $program } did not finish within { $timeout }. Check that it works by itself, or allow more time with --request-timeout 10m
program-live-one-pod = --live takes one pod, and neither { $first } nor { $second } is a file, a chart or a kustomize folder
program-live-sees-nothing = listing nodes and pods is forbidden. If you may read one namespace, name it with -n

## doctor --live. $kinds is a list such as "nodes and storageclasses".

live-forbidden = You are forbidden to read { $kinds }, so what depends on them was not checked.
live-partly-forbidden = You are forbidden to read { $kinds } in other namespaces, so those were not checked, and nodes may have less room than it seems.
live-failed = kubectl could not read { $kind }, so what depends on them was not checked: { $error }
live-not-found = no pod or workload is named { $name }.
live-not-in-namespace = no pod or workload in the namespace { $namespace } is named { $name }.
live-pod-ended = the pod { $name } has ended ({ $phase }), so it waits for no node

## lesson check

program-lesson-holds = { $file }: all steps hold
program-level-holds = { $file }: the level holds

## explain

# $problem starts with its line.
explain-unreadable = { $file }, { $problem }
# $problem is Kubernetes' own text.
explain-refused = { $place }: { $problem }
explain-already-placed = The pod is on { $node } already; it is judged as if it were new.
explain-gated = The pod has scheduling gates; this is the attempt that follows their removal.
# $name has its quotes.
explain-no-pod =
    { $count ->
        [0] no pod named { $name } is in the files; they hold no waiting Pod
       *[other] no pod named { $name } is in the files; waiting there: { $waiting }
    }
explain-ambiguous-pod = several namespaces have a pod named "{ $name }"; write NAMESPACE/{ $name }
explain-fits = { $node }: fits, score { $score }
explain-also = also: { $reasons }
explain-best = The pod goes to { $node }.
explain-tie = A tie: the pod goes to one of { $nodes }.
explain-note = Note: { $notice }
