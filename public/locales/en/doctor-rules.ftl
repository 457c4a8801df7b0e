### The findings of the doctor's rules. $name is an object with its kind, such as "Deployment web".

## No node takes a pod that has no tolerations.

doctor-all-nodes-tainted = Every { -node } is { -tainted } ({ $taints }), so a { -pod } without { -tolerations } has nowhere to go.

## A toleration that names a key, and still opens more than an ordinary workload needs.

doctor-broad-system = The { -toleration } { $toleration } of { $name } lets it onto { -nodes } that are kept for the cluster's own components.
doctor-broad-for-ever = The { -toleration } { $toleration } of { $name } has no tolerationSeconds, so its { -pods } stay on a dead { -node } and are never replaced.
doctor-broad-unhealthy = The { -toleration } { $toleration } of { $name } lets new { -pods } onto { -nodes } that are cordoned or unwell.
doctor-broad-any-value = The { -toleration } { $toleration } of { $name } takes any value, and so opens several pools: { $taints }.

## A PodDisruptionBudget that lets none of its pods be evicted.

doctor-budgets-overlap = { $name } covers the same { -pods } as { $other }, and a { -pod } under two budgets cannot be evicted, so it would block a drain of { $nodes }.
doctor-budget-tight =
    { $count ->
        [one] { $name } allows no disruption ({ $field }: { $value }, with { $count } ready { -pod }), so it would block a drain of { $nodes }.
       *[other] { $name } allows no disruption ({ $field }: { $value }, with { $count } ready { -pods }), so it would block a drain of { $nodes }.
    }

doctor-budget-unready =
    { $count ->
        [one] { $count } { -pod } of { $name } is not ready, and so uses up the budget.
       *[other] { $count } { -pods } of { $name } are not ready, and so use up the budget.
    }

## Headlines for lines of events, logs and commands.

doctor-drain-stops = The drain does not get through.
doctor-does-not-start = A { -pod } has its { -node }, but does not start.
doctor-claim-waits = A PersistentVolumeClaim is Pending.
doctor-node-unwell = A { -node } is not well.
doctor-waits-for-node = A { -pod } waits for a new { -node }.
doctor-daemon-wants-none = A DaemonSet gets no { -pod }.
# $counts is a list such as "3 in node-a, 0 in node-b".
doctor-rows-uneven = The { -pods } of { $owner } are spread unevenly: { $counts }.

## A pod that the cluster itself needs, kept out by taints.

doctor-critical-pending = { $name } is critical ({ $class }) and Pending because of { $taints }. No priority gets a { -pod } past a { -taint }.

## A DaemonSet that taints keep off nodes which it selects.

# $cause is a whole sentence.
doctor-daemon-selects-nothing = { $name } selects no { -node }. On { $nodes }: { $cause }
doctor-daemon-missing = { $name } has no { -pod } on { $nodes }, since it does not tolerate { $taints }.

## What a misplaced or misspelt field costs where validation is off, and the cluster drops it without a word.

# $headline is a whole sentence, such as "Deployment web would stay Pending."
doctor-dropped-field = With validation off the misplaced or misspelt field is dropped, and then { $headline }

## A pod that a NoExecute taint throws off its node, at once or when its `tolerationSeconds` are up.

doctor-evicted-later = { $name } tolerates { $taint } for only { $seconds } s, and is then evicted from { $node }.
doctor-evicted-at-once = { $name } does not tolerate { $taint }, and is evicted from { $node } at once.

## An owner whose pods the API server refuses, as a quota makes it do.

doctor-failed-create = { $owner } cannot make its { -pods }, so no scheduler sees them.
doctor-pods-would-be-refused =
    { $made ->
        [none] { $name } gets no { -pods }: the API server refuses them.
       *[some] { $name } does not get all its { -pods }: the API server refuses new ones.
    }
doctor-policy-warns = The admission policy { $policy } warns about { $name }: { $warning }
# The $owner above, if the event does not name it.
doctor-unnamed-workload = A workload

## An event or a row of `get pods` that tells of a Pending pod which the paste does not hold.

doctor-failed-scheduling =
    { $others ->
        [0] { $name } is Pending.
       *[other] { $name } and { $others } more are Pending.
    }
doctor-failed-scheduling-unnamed = A { -pod } is Pending.
doctor-row-has-node = { $name } is Pending. It already has a { -node }, { $node }, so { -taints } are not the cause.
doctor-row-pending = A list of { -pods } does not say why.

## A manifest that names a PriorityClass or a RuntimeClass which is not in the input.

# $kind is PriorityClass or RuntimeClass.
doctor-class-absent = The cluster has no { $kind } { $class }, so the API server would refuse the { -pods } of { $name }.
doctor-storage-class-unlisted = The claim { $claim } of { $name } asks for the storage class { $class }, but the input has only { $classes }. The name may be misspelled.
doctor-storage-class-no-default = The claim { $claim } of { $name } names no storage class, and the input has no default one, only { $classes }. Set storageClassName, or make a class the default.
doctor-storage-class-absent = No volume is made for the claim, so its { -pod } stays Pending unless a free volume suits it.
doctor-storage-class-unknown = If the cluster has no such class either, no volume is made for the claim. Add the output of: { $command }
doctor-class-unknown = The { $kind } { $class } of { $name } is not in the input. If the cluster does not have it either, the API server refuses the { -pods }. Add the output of: { $command }

## What the paste leaves out, with the command that prints it.

# $what is a phrase such as "the labels of 5 nodes".
doctor-missing-input = Not in the paste: { $what }. Add the output of: { $command }

## What decides whether pods run, and what the doctor cannot judge.

doctor-rollouts-cut-short = The rollouts that the manifests start were not played to their end: { $limit }.
doctor-affinity-pod-unknown = The { -pod } affinity of { $name } needs a { -pod } that is not in the input. Without one it stays Pending. Add the output of: { $command }
doctor-volume-unknown = The volume of the claim { $claim } of { $name } is not in the input, and may tie it to some { -nodes }. Add the output of: { $command }
doctor-scheduler-not-simulated = { $name } asks for the scheduler { $scheduler }, which is not simulated.
doctor-device-claims = { $name } has device claims, which tie it to some { -nodes } and are not simulated.
doctor-namespace-annotation = Namespace { $namespace } has the annotation { $annotation }, which changes the { -pods } of { $name }. That is not simulated.
doctor-try-dry-run = Try its { -pods } with: { $command }

## A node whose taints differ from those of most nodes in its pool.

# $lacking and $extra are lists of taints.
doctor-drift-lacks = { $name } lacks { $lacking }, unlike others of the { $count } { -nodes } in the pool { $label }={ $pool }.
doctor-drift-has = { $name } has { $extra }, unlike others of the { $count } { -nodes } in the pool { $label }={ $pool }.
doctor-drift-lacks-and-has = { $name } lacks { $lacking } and has { $extra }, unlike others of the { $count } { -nodes } in the pool { $label }={ $pool }.

## How full each set of reserved nodes is.

doctor-pool-share = { $percent }% of { $resource }
# $nodes and $pods are counts with their nouns. $has_all if the input has all the pods of the pool.
doctor-pool-usage =
    { $has_all ->
        [true] The pool reserved by { $taints } has { $nodes } and { $pods }, with { $shares } requested.
       *[false] The pool reserved by { $taints } has { $nodes } and { $pods }, with { $shares } requested, counting only the { -pods } in the paste.
    }

## An object that the API server would refuse.

doctor-at-field = At { $path }
doctor-simulator-refuses = The simulator refuses { $name }: { $error }.
doctor-server-refuses = The API server refuses { $name }: { $error }.

## Replicas that share a ReadWriteOnce claim.

doctor-multi-attach = The { -pods } of { $name } share the ReadWriteOnce claim { $claim }, and can land on different { -nodes }. A disk attaches to only one, so the { -pods } on the others hang with a Multi-Attach error. Use a ReadWriteMany volume, a claim for each { -pod }, or one replica.

## A topology spread constraint that counts no pods, and so spreads nothing.

doctor-spread-no-selector = The topology spread constraint of { $name } on { $key } selects no { -pod }: it has no labelSelector.
doctor-spread-empty-selector = The topology spread constraint of { $name } on { $key } selects no { -pod }: its labelSelector is empty.
doctor-spread-wrong-selector = The topology spread constraint of { $name } on { $key } selects no { -pod }: its labelSelector { $selector } matches neither its own { -pods } nor any other.

## Pods that stand more unevenly than their constraint allows.

doctor-spread-skewed = The { -pods } of { $name } have a skew of { $skew } over { $key } ({ $counts }), above maxSkew { $max_skew }.

## Pods on a reserved node that have no toleration made for it.

doctor-stranger-by-wildcard = Only a wildcard { -toleration } lets it in.
doctor-stranger-untolerated = It does not tolerate the { -taint }: it was there first or named its { -node }, and NoSchedule evicts nothing.
doctor-stranger =
    { $count ->
        [one] { $name } has { $count } { -pod } on { $nodes }, reserved by { $taint }.
       *[other] { $name } has { $count } { -pods } on { $nodes }, reserved by { $taint }.
    }

## A toleration for reserved nodes, with nothing that holds the pod to them.

# $pods is a count with its noun.
doctor-has-strayed =
    { $count ->
        [one] { $name } tolerates { $taint }, but nothing holds it to those { -nodes }: it may also go to { $count } other { -node }, and has { $pods } there now.
       *[other] { $name } tolerates { $taint }, but nothing holds it to those { -nodes }: it may also go to { $count } other { -nodes }, and has { $pods } there now.
    }
doctor-may-stray =
    { $count ->
        [one] { $name } tolerates { $taint }, but nothing holds it to those { -nodes }: it may also go to { $count } other { -node }.
       *[other] { $name } tolerates { $taint }, but nothing holds it to those { -nodes }: it may also go to { $count } other { -nodes }.
    }
doctor-add-selector-for = If it belongs on them, add a { -node-selector } for { $key }={ $value }.
doctor-add-selector = If it belongs on them, add a { -node-selector }.

## A toleration that matches no taint of the cluster.

doctor-unused-toleration = The { -toleration } { $toleration } of { $name } matches no { -taint } of any { -node }. It is left over, misspelt, or for a pool that is empty now.

## A toleration without a key, on something that has no business on every node.

doctor-wildcard-no-schedule = { $name } has a wildcard { -toleration } (Exists with no key), for every NoSchedule { -taint }. It may land on reserved, cordoned and control-plane { -nodes }.
doctor-wildcard-no-execute = { $name } has a wildcard { -toleration } (Exists with no key), for every NoExecute { -taint }. It stays on { -nodes } that are being emptied, and on dead ones.
doctor-wildcard-all = { $name } has a wildcard { -toleration } (Exists with no key), for every { -taint }. It may land on reserved, cordoned and control-plane { -nodes }, and stays on dead ones.
doctor-wildcard-advice = Name the { -taints } that it needs.
doctor-edit-refused = The API server refuses a change to a { -pod }.
doctor-advice-forbidden = From any other namespace, do not tolerate it: give the { -pod } other { -nodes }, or ask the { -taint }'s owner to change the policy.
doctor-pods-use = Its running { -pods } use at most { $used } { $resource } each, and it requests { $requested }.
doctor-missing-unit =
    { $bytes ->
        [one] { $name } has { $path }: { $amount }, which counts as { $bytes } byte. Write Mi or Gi after the number; a small m means thousandths of a byte.
       *[other] { $name } has { $path }: { $amount }, which counts as { $bytes } bytes. Write Mi or Gi after the number; a small m means thousandths of a byte.
    }
