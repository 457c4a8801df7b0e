### The terminal's own hints and errors. kubectl's and the shell's texts are not here, since they are never translated.

## Limits, and what is not simulated

kubectl-not-simulated = { $command } is real, but not simulated here
kubectl-over-output = the output is over the limit of { $max } MiB
kubectl-over-targets = the command names more than the limit of { $max } objects
kubectl-not-simulated-url = reading a manifest from a URL is real, but not simulated here
kubectl-not-simulated-format = the output format { $name } is real, but not simulated here
kubectl-not-simulated-flag = the flag --{ $flag } is real, but not simulated here
kubectl-not-simulated-subresource = --subresource, but for a node's status, is real, but not simulated here
kubectl-not-simulated-status = explaining the fields of a status is real, but not simulated here
kubectl-jsonpath-over-ranges = ranges nest past the limit of { $max }
kubectl-jsonpath-over-brackets = brackets nest past the limit of { $max }
kubectl-jsonpath-over-work = the template's result is over the simulator's limit
kubectl-jsonpath-unquoted = put the filter's text in quotes

## Where a hint applies

hint-located = { $place }: { $advice }
hint-at-path = At { $path }
hint-dropped-path = { $path } was dropped
hint-manifest-line = Line { $line } of the manifest
hint-file-line = { $name }, line { $line }

## A field of a manifest. These follow a place and a colon, unless $is_sentence is true.

hint-no-header = every object starts with apiVersion, kind and metadata.
hint-write-kind = write apiVersion: { $version } and kind: { $kind }
hint-unknown-kind = no such kind is built in.
hint-field-missing = { $path } is missing or does not suit the fields beside it.
hint-field-refused = { $path } is what was refused.
hint-field-misplaced = { $field } belongs at { $spec }.{ $field }. Check its indentation.
hint-not-quantity = { $value } is not a quantity. Write 250m or 2 for CPU, and 512Mi or 1Gi for memory.
hint-unquoted-boolean = YAML reads this as the boolean { $value }. Quote it to make it text.
hint-unquoted-number = YAML reads this as the number { $value }. Quote it to make it text.
hint-field-misspelt =
    { $is_sentence ->
        [true] Did you mean { $close }?
       *[false] did you mean { $close }?
    }
hint-field-unknown =
    { $is_sentence ->
        [true] There is no field { $field } here.
       *[false] there is no field { $field } here.
    }
hint-needs-list =
    { $is_sentence ->
        [true] This must be a list: start each item with "- ".
       *[false] this must be a list: start each item with "- ".
    }
hint-needs-number =
    { $is_sentence ->
        [true] This must be a number, without quotes or a unit.
       *[false] this must be a number, without quotes or a unit.
    }
hint-needs-whole-number =
    { $is_sentence ->
        [true] This must be a whole number, and not a huge one.
       *[false] this must be a whole number, and not a huge one.
    }
hint-unwanted-list =
    { $is_sentence ->
        [true] This must not be a list: take away the "- ".
       *[false] this must not be a list: take away the "- ".
    }
hint-wrong-shape =
    { $is_sentence ->
        [true] This has the wrong shape. Check the indentation, and that each colon has a space after it.
       *[false] this has the wrong shape. Check the indentation, and that each colon has a space after it.
    }
hint-curly-quotes =
    { $is_sentence ->
        [true] These are curly quotes. Type plain ones.
       *[false] these are curly quotes. Type plain ones.
    }
hint-value-misspelt =
    { $is_sentence ->
        [true] Did you mean { $close }? Capital letters count.
       *[false] did you mean { $close }? Capital letters count.
    }

## The editor

# $path has its quotes.
editor-unknown-field = unknown field { $path }.
editor-wrong-type = { $path } has the wrong type.
# $problem is the YAML parser's own text, or a limit. A hint may follow.
editor-unreadable = { $problem }.
editor-missing-for-file = editing a file needs the editor of the playground, in the browser
editor-missing-for-edit = kubectl edit needs the editor of the playground, in the browser
editor-instead-of-file = In a script, write a file with: cat > FILE <<EOF
editor-needs-file = give the name of one file
editor-takes-no-flag = give the name of one file, and no flag
editor-instead-of-edit = In a script, use kubectl patch or kubectl apply.
editor-no-object = There is no object here. To leave it as it is, discard the edit.

## Waiting

hint-gave-up = A real kubectl would now wait for ever, so the prompt is back.
hint-endless-wait = A real kubectl would now wait for ever.
hint-rollout-stuck = The rollout cannot go on: kubectl get pods shows which pods are not Ready.
hint-drain-budget = The budget { $budget } does not let { $pod } go. See kubectl get pdb, and whether a replacement is Pending.
hint-drain-stuck = The drain cannot end: a pod on a node that is offline or gone stays Terminating, because no kubelet confirms its end. Bring the node back, or delete the pod with --force.
hint-delete-stuck = { $objects } cannot go: a pod on a node that is offline or gone stays Terminating, because no kubelet confirms its end. Bring the node back, or delete the pod with --force.

## Verbs, flags and names

hint-did-you-mean = Did you mean { $close }?
hint-missing-file = ls lists the shell's files. Make one with: kubectl run tray --image=nginx --dry-run=client -o yaml > tray.yaml
hint-effect-misspelt = Did you mean { $close }? Capital letters count.
hint-effects = The effect is NoSchedule, PreferNoSchedule or NoExecute.
hint-other-namespace = There is one in another namespace: add -n { $namespace }
hint-create-namespace = Make it first: kubectl create namespace { $name }
hint-list-objects = kubectl get { $resource } lists what there is.
hint-already-exists = Choose another name, or change the one that exists with kubectl apply or patch.
hint-conflict = The object has changed since it was exported. Take metadata.resourceVersion out of the file.
hint-pod-immutable = A pod may gain tolerations, but little else can change. Change its owner's template, or make a new pod with kubectl replace --force.
hint-priority-class = kubectl get priorityclasses lists the classes. Set priorityClassName, and leave priority to the server.
hint-taint-is-no-type = Taints are part of a node: kubectl describe nodes | grep Taints
hint-type-first = The type comes before the name, as in: kubectl get pods NAME
hint-example = For example: { $command }
hint-subcommands = kubectl { $verb } takes: { $subcommands }
hint-list-verbs = kubectl help lists the verbs that are simulated.
hint-no-watch = Move the clock with sleep SECONDS and ask again.
# It follows "... is real, but not simulated here".
hint-list-flags = kubectl { $verb } --help lists the flags that are.
kubectl-verb-help =
    Example:
    { "  " }{ $example }
    Simulated flags:
    { "  " }{ $flags }
hint-few-descriptions = Only the fields that affect placement are described here. A real cluster describes them all.
hint-stays-cordoned = The node stays cordoned until you uncordon it.
hint-containers = Its containers are: { $names }
hint-not-scalable = Only Deployments, ReplicaSets and StatefulSets have replicas to scale.
hint-overwrite-label = Add --overwrite to change it.

## kubectl taint

hint-taint-characters = A taint's key and value are letters, digits, '-', '_' and '.', starting and ending with a letter or digit.
hint-taint-removal = To remove a taint, write KEY- or KEY:EFFECT- with no value.
hint-taint-needs-effect = A taint needs an effect after a colon, as in { $word }:NoSchedule
hint-taint-syntax = A taint is KEY=VALUE:EFFECT or KEY:EFFECT, as in oven=big:NoSchedule. Add a minus at the end to remove it.
hint-taint-type-name = taint does not take the TYPE/NAME form. Write: kubectl taint nodes NAME ...
hint-taint-only-nodes = Only nodes have taints. A pod has tolerations, in its spec.
hint-taint-overwrite = A node holds one taint for each key and effect. Add --overwrite to change its value.
hint-taint-owned = The node controller owns that taint: it follows the node's condition or cordon, whatever you do here.
hint-taints-present =
    { $count ->
        [0] { $node } has no taints.
       *[other] { $node } has { $taints }.
    }

## kubectl apply, create, replace and patch

hint-create-simulated = Simulated: create deployment, job, namespace, poddisruptionbudget, priorityclass and quota. Make a pod with kubectl run, and anything else with kubectl apply -f.
hint-create-other = Make a pod with kubectl run, and anything else with kubectl apply -f FILE.
hint-apply-needs-name = kubectl apply needs metadata.name.
hint-status-ignored = The API server ignores status in an update. To resize a node: kubectl patch node NAME --subresource=status -p ...
hint-replace-nothing-made = As on a real cluster, the error came after the deletions, so nothing was made again.
hint-replace-old-deleted = As on a real cluster, the old object was deleted before the new one was refused.
hint-patch-not-json = The patch is not JSON: { $error }. Put it in single quotes, with double quotes around each key.
hint-patch-parent-missing = A JSON patch can only add to a list or map that exists.
hint-patch-needs-list = With --type=json the patch is a list of operations, in [ ].
hint-patch-needs-map = This kind of patch is a map, in { "{" } { "}" }. A list of operations needs --type=json.
