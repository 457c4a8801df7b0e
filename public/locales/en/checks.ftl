### What a check found instead of what it asks for. The exam's report shows it after the goal, so "it" is the node,
### pod or workload that the goal names. Like the exam, these use Kubernetes' words and no terms.

found-bad-object-name = "{ $text }" names no object; write KIND/NAME or NAMESPACE/KIND/NAME, such as deployment/shop

## Nodes

found-node-gone = { $node } is gone.
found-node-added = A node was added.
found-node-changed = { $node } was changed.
found-no-taint = It has no taint.
found-taints = It has { $taints }.
found-not-cordoned = It still takes new pods.

## Pods

found-no-pod = There is no such pod.
found-not-running = It is not running.
found-on-node = It is on { $node }.
found-pod-still-there = A pod is still there.
found-original-gone = The original `{ $pod }` is gone.
found-not-evicted = `{ $pod }` was not evicted.
found-deleted-not-evicted = `{ $pod }` was deleted without asking the budget.
found-skew =
    { $most ->
        [one] The fullest domain has { $most } pod and the emptiest { $least }.
       *[other] The fullest domain has { $most } pods and the emptiest { $least }.
    }

## Workloads and other objects

found-no-object = There is no { $kind } `{ $name }`.
found-object-changed = `{ $name }` was changed or deleted.
found-budget-changed = The budget was changed or deleted.
found-image = Its image is `{ $image }`, not `{ $wanted }`.
found-wildcard-toleration = It has a toleration with no `key`, which matches any taint.
found-needless-toleration = It does not need the toleration `{ $toleration }`.
found-ready = It has { $ready } Ready of { $all }.
found-old-template = Its pods are not of its present template.

## Trials on a copy of the cluster

found-never-idle = The cluster never comes to rest: pods keep being replaced.
found-not-back =
    { $count ->
        [one] With its pods deleted, only { $count } comes back.
       *[other] With its pods deleted, only { $count } come back.
    }
found-no-trial-pod = A trial pod could not be made.
found-node-name = Its `nodeName` skips the scheduler.
found-fits-nowhere = The scheduler finds no node for such a pod.
found-kept-off = Such a pod is kept off { $nodes }.
found-not-kept-off = Nothing keeps such a pod off { $nodes }.
found-could-land = A new pod could land there.
found-skew-not-held = Nothing stops a new pod from making the skew { $skew }.
found-no-running-pod = It has no running pod.
found-failover-time =
    { $state ->
        [offline] They leave an unreachable node after { $seconds } s.
       *[not-ready] They leave a not-ready node after { $seconds } s.
    }
found-no-failover =
    { $state ->
        [offline] They are still on an unreachable node after an hour.
       *[not-ready] They are still on a not-ready node after an hour.
    }
