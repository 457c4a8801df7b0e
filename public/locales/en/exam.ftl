### Exam practice. Like a real exam, it uses Kubernetes' words and no terms. Briefs are in the lessons' markup.

## The tasks. $app is a workload's name. $replicas is 2 or more, except in the task "Drain a node".

# A script for the terminal. Keep the "#". Each exam-...-comment must be one line.
exam-solution =
    # { $comment }
    { $commands }

exam-reserve-title = Reserve a node
exam-reserve-brief =
    Taint **{ $node }** with the `key` `{ $key }` and the value `{ $value }`, so that it takes no new pod without a toleration. The pods that are on it must keep running.

    Then create a pod `{ $pod }`, image `nginx`, that the scheduler can put only on { $node }. Leave the other nodes as they are.

exam-clear-title = Clear a node, but for one pod
exam-clear-brief =
    Put the taint `{ $taint }` on **{ $node }**, so that the { $replicas } pods of `{ $app }` are replaced on other nodes.

    The pod `{ $pod }` must keep running there for good. It has no owner, and must not be made anew.
exam-clear-comment = The toleration first: a running pod may gain one.

exam-drain-title = Drain a node
exam-drain-brief =
    { "**" }{ $node }** needs a new kernel. Drain it, so that it takes no new pods and only DaemonSet pods remain.

    The pods of `{ $app }` must leave by eviction, and its PodDisruptionBudget must not be touched. End with `{ $app }` at `replicas: { $replicas }`, as now.
exam-drain-comment = The budget allows no disruption until there is a spare pod, on another node.

exam-agent-title = An agent on tainted nodes
exam-agent-brief =
    The DaemonSet `{ $agent }` runs on only one node. Make it run on every node except **{ $node }**.

    Do not change the nodes, and tolerate no more than is needed.

exam-dedicate-title = Use a dedicated pool
exam-dedicate-brief =
    Create a Deployment `{ $app }`, image `nginx`, with { $replicas } replicas. Its pods must be able to run on every node labelled `hardware=fast`, and on no other.

    Do not change the nodes, and tolerate no more than is needed.
exam-dedicate-comment = The toleration lets the pods in; the selector keeps them there.

exam-pending-title = Mend a Pending Deployment
exam-pending-brief =
    The { $replicas } pods of `{ $app }` are Pending. They are meant to run on the nodes labelled `hardware=fast`, and only there. Find out why, and mend the Deployment.

    Do not change the nodes, and tolerate no more than is needed.
# $mistake is one of the four clauses below.
exam-pending-comment =
    { $wrong_case ->
        [true] { $mistake }, and label values are case-sensitive.
       *[false] { $mistake }.
    }
exam-pending-wrong-value = The toleration has the wrong value
exam-pending-wrong-effect = The toleration has the wrong effect
exam-pending-no-prefix = The toleration's key lacks its prefix
exam-pending-no-value = Equal without a value matches only an empty value

exam-spread-title = Spread a Deployment
exam-spread-brief =
    { $replicas ->
        [2] Both
       *[other] All { $replicas }
    } pods of `{ $app }` are on one node. Spread them over the values of the node label `{ $key }`, with a skew of 1 at most. A pod must wait rather than break that rule.

    The pods must be spread when you hand in. Do not change the nodes.
exam-spread-comment = matchLabelKeys keeps the old pods out of the count during the rollout.

exam-unblock-title = Room to spare, yet Pending
exam-unblock-brief =
    Only 2 of the { $replicas } pods of `{ $app }` run. Get them all running.

    They must stay off **{ $node }**, and a hard rule must still hold them to a skew of 1 over the other nodes. Do not change the nodes.
exam-unblock-comment = By default the tainted node counts as a domain with 0 pods.

exam-failover-title = Tune the failover
exam-failover-too-slow = `{ $app }` fails over too slowly.
exam-failover-too-fast = `{ $app }` is evicted whenever its site's link drops.
# It follows one of the two sentences above.
exam-failover-brief =
    Its pods must be evicted **{ $seconds } seconds** after their node is tainted as unreachable, or as not ready.

    Keep its { $replicas } replicas, and tolerate nothing else.
exam-failover-comment = These take the place of the two default tolerations of 300 s.

## The goals, as the report lists them

exam-goal-runs =
    { $count ->
        [one] `{ $app }` has { $count } Ready pod, also after it is replaced.
       *[other] `{ $app }` has { $count } Ready pods, also after they are replaced.
    }
exam-goal-fits-only = New `{ $app }` pods can land on { $nodes }, and nowhere else.
exam-goal-only-needed-tolerations = `{ $app }` does not tolerate unrelated taints.
exam-goal-spread = `{ $app }` is spread over `{ $key }`, and held to a skew of 1.
exam-goal-failover = `{ $app }` pods leave an unreachable or not-ready node after { $seconds } s.
exam-goal-kept-off = `{ $app }` is off { $node } and cannot come back.
exam-goal-undisturbed = No `{ $app }` pod was deleted or replaced.
exam-goal-evicted = `{ $app }` left { $node } by eviction, within its unchanged budget.
exam-goal-pinned = The pod `{ $pod }` runs on { $node }, and the scheduler has no other choice.
exam-goal-tainted = { $node } has the taint `{ $taint }`.
exam-goal-cordoned = { $node } is cordoned.
exam-goal-nodes-unchanged = The nodes are unchanged.
exam-goal-other-nodes-unchanged = The other nodes are unchanged.

## The page of a task

exam-tasks = Tasks
exam-task = Task { $number }
exam-task-begun = Task { $number }, begun
exam-task-of = Task { $number } of { $count }
exam-small-print = Each task has a cluster of its own. Any route counts: only the final state is graded, once the cluster has come to rest.
exam-play-solution = Play the solution
exam-back = Back
exam-hand-in = Hand in all five
exam-next = Next task
exam-reset = Reset
exam-speaker-notes =
    ## Answer

    ```yaml
    { $solution }
    ```

## The report

exam-report = Exam report
exam-report-score = { $passed } of { $count } tasks passed
exam-report-heading = { $number }. { $title }
exam-passed = Passed
exam-not-passed = Not passed
# Only for screen readers, before a goal.
exam-met = Met:
exam-not-met = Not met:
exam-model-solution = Model solution
exam-brief-and-solution =
    { $brief }

    ```yaml
    { $solution }
    ```
exam-back-to-task = Back to this task
exam-see-on-board = See mine on the board
# It follows "Opened" in the playground's history.
exam-opened-task = an exam task
exam-take-another = Take another exam
