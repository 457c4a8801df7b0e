### Node pools: their commands, why they grow or not, why a node stays, and the news of nodes that come and go.

## Commands

pool-help = list node pools, or declare, change or delete one
autoscaler-help = start, restart or stop the autoscaler, with the real program's flags
karpenter-help = let NodePools act, or only keep them
reclaim-help = have the cloud take a spot node back
why-scale-help = say why no node is added for a pod, or why a node stays
# Ten headings of a table. None may hold a space.
pool-columns = NAME SCALER BOUNDS NODES COMING LEAVING SIZE LABELS TAINTS UNTAGGED
pool-none = There are no pools. Declare one: node-pool NAME --min 0 --max 5 --cpu 4 --memory 8Gi
pool-one-name = give the name of one pool
pool-needs-flags = there is no pool named { $pool }, and a new one needs { $flags }
pool-bad-name = { $pool } cannot be a pool's name: { $why }
pool-not-found = no pool named { $pool } was declared with node-pool
pool-min-above-max = the minimum, { $min }, is above the maximum, { $max }
pool-same-members = that label already marks the nodes of the pool { $pool }
pool-limit = the simulator holds at most { $max } pools
pool-changed = Only new nodes get the change. The autoscaler still judges the pool by a node that it has seen, if there is one.
pool-changed-with-taints = The pool's nodes have its taints now. Only new nodes get any other change.
pool-needs-autoscaler = The pool keeps its size until you start cluster-autoscaler.
autoscaler-started = The autoscaler looks at the cluster every { $seconds } s.
autoscaler-restarted = The autoscaler has started again and remembers nothing. It looks at the cluster every { $seconds } s.
autoscaler-stopped = The autoscaler is not running. The taints that it set stay where they are.
autoscaler-ignored-flags = Accepted, with no effect in the simulator: { $flags }.
autoscaler-unknown-flag = unknown flag: --{ $flag }
autoscaler-not-a-flag = { $word } is not a flag. A switch takes its value after =, as in --scale-down-enabled=false
autoscaler-flag-needs-value = flag needs an argument: --{ $flag }
karpenter-arguments = say on or off
karpenter-is-off = Karpenter is off in this cluster, so the NodePool is only kept. The command karpenter on starts it.
karpenter-only-empty = Karpenter follows its source here, and removes only empty nodes. Consolidation by price is not simulated.
reclaim-arguments = give one node
reclaim-started = The node is cordoned and drained, as a termination handler would do. It is gone in { $seconds } s.
why-scale-arguments = give pod/NAME or node/NAME
# $wanted is one of the flag-wants messages.
flag-bad-value = invalid argument "{ $value }" for --{ $flag }: give { $wanted }
flag-wants-duration = a length of time with its unit, such as 30s or 10m
flag-wants-number = a whole number, such as 3
flag-wants-ratio = a number, such as 0.5
flag-wants-switch = true or false
flag-wants-range = the least and the most, such as 0:64
flag-wants-expander = least-waste, most-pods, least-nodes, priority or random, or several with commas between them
flag-wants-quantity = an amount, such as 4, 500m or 8Gi
flag-wants-pair = KEY=VALUE
flag-wants-taint = KEY=VALUE:EFFECT, where the effect is NoSchedule, PreferNoSchedule or NoExecute
flag-wants-own = one that the pool has

## Why a pool grows or not

scale-up-of-pool = { $pool }: { $answer }
scale-up-no-pools = The cluster has no pool that could grow.
scale-up-placed = It is on { $node } already, so no { -node } is added for it.
scale-up-not-waiting = The scheduler is not trying to place it, so no { -node } is added for it.
scale-up-coming = { $node } will have room for it, and comes in { $time }.
scale-up-starting = { $node } counts as still starting and would have room for it, so no other { -node } is added.
scale-up-would =
    { $pods ->
        [1] It would add a { -node }.
       *[other]
            { $count ->
                [1] It would add a { -node }, with room for { $pods } { -pods }.
               *[other] It would add { $count } { -nodes }, with room for { $pods } { -pods }.
            }
    }
scale-up-useless = That would not help: its { -nodes } really come with { $taints }, which the autoscaler does not know.
scale-up-no-autoscaler = No autoscaler is running.
scale-up-no-karpenter = Karpenter is not running.
scale-up-daemon-pod = A DaemonSet's { -pod } belongs to one { -node }, so no new one is added for it.
scale-up-nominated = Room is being made for it on { $node }, so no { -node } is added.
scale-up-low-priority = Its priority, { $priority }, is below { $cutoff }, so no { -node } is added for it.
scale-up-refused = A new { -node } would refuse it.
scale-up-at-maximum = The pool is at its maximum of { $max }.
scale-up-backed-off = The pool's last { -nodes } did not start in time. It is tried again in { $time }.
scale-up-max-nodes-total = The cluster is at its maximum of { $max } { -nodes }.
scale-up-cluster-limits = Another { -node } would take the cluster over its limit for { $resources }.
scale-up-requirements = It asks for { $wanted }, and the pool allows only { $offered }.
scale-up-contradiction = No { -node } can meet { $wanted }.
scale-up-undefined-label = It asks for the label { $key }, which the pool does not name.
scale-up-limits = Any { -node } with room for it would take the pool over its limits.
scale-up-static = The pool has a fixed number of { -nodes }, and does not grow for { -pods }.
scale-up-no-instance-type = None of the allowed instance types has the labels that are asked for.
scale-up-instance-types-too-small = None of the allowed instance types has room for it.
scale-up-unknown-instance-type = It is not known whether the pool would grow: none of the few instance types that the simulator knows will do, and the cloud has many more.
scale-unhealthy = Too many { -nodes } are not ready, so the autoscaler holds still.
template-from-node = The autoscaler expects a copy of { $node }.
template-remembered = The autoscaler expects a copy of { $node }, as it last saw that { -node }.
template-from-tags = The autoscaler goes by the pool's tags, less 0.1 CPU for a kube-proxy.
template-instance-type = The instance type would be { $name }.

## Why a node stays

scale-down-not-in-pool = It is in no pool, so nothing removes it.
scale-down-not-scaled = Nothing is running that would shrink its pool.
scale-down-disabled = Removing { -nodes } is switched off for its pool.
scale-down-starting = It counts as still starting.
scale-down-unready = It is not ready, and removing such { -nodes } is switched off.
scale-down-at-minimum = Without it, its pool would fall below its minimum of { $min }.
scale-down-cluster-minimum = Without it, the cluster would fall below its minimum of cores or memory.
scale-down-annotated = Its annotation { $key } keeps it.
scale-down-utilized = Its { -pods } ask for { $share }% of its { $resource }. Only a { -node } below { $threshold }% may go.
scale-down-no-room = { $pod } would fit no other { -node }.
scale-down-recheck = It could go now. The autoscaler looks at it again in { $time }.
scale-down-cooling-down = Its pool has just been resized, and is left alone for another { $time }.
scale-down-unneeded = It has not been needed for { $unneeded }. If nothing changes, its removal starts in { $time }.
scale-down-after-resize = No { -node } goes sooner after a pool was resized.
scale-down-not-empty =
    { $count ->
        [1] It holds a { -pod }.
       *[other] It holds { $count } { -pods }.
    } A real Karpenter may also move { -pods } to save money, which is not simulated.
scale-down-node-budget = It is empty, but its pool's disruption budget lets no further { -node } go now.
scale-down-reclaimed = The cloud takes it back in { $time }.
scale-down-leaving = It is being removed, and goes when its { -pods } have left.
blocker-not-replicated = { $pod } has no owner that the autoscaler trusts to make a new one.
blocker-unknown-owner = { $pod } may keep it: the import does not tell of an owner that would make a new one.
blocker-owner-missing = The owner of { $pod } is missing.
blocker-too-few-replicas = The owner of { $pod } has fewer than { $min } replicas.
blocker-system-pod = { $pod } is in kube-system and has no disruption budget. That keeps the { -node } for another { $time }.
blocker-annotation = { $pod } has the annotation { $annotation }.
blocker-local-storage = { $pod } keeps data on this { -node }, in its volume { $volume }.
blocker-budget = The disruption budget { $budget } does not let { $pod } go.

## News

cause-node-scaled-down = the autoscaler is removing the { -node }
cause-node-reclaimed = the cloud is taking the { -node } back
news-nodes-ordered =
    { $count ->
        [1] The pool { $pool } ordered a { -node }. It comes in { $time }.
       *[other] The pool { $pool } ordered { $count } { -nodes }. They come in { $time }.
    }
news-node-arrived = { $nodes } arrived.
news-node-unneeded =
    { $count ->
        [1] { $nodes } is not needed, and may soon be pulled down.
       *[other] { $nodes } are not needed, and may soon be pulled down.
    }
news-node-needed = The autoscaler keeps { $nodes } after all.
news-node-leaving =
    { $count ->
        [1] { $nodes } is being pulled down.
       *[other] { $nodes } are being pulled down.
    }
news-node-notice = The cloud gave notice that it takes { $nodes } back.
news-node-pulled-down =
    { $count ->
        [1] { $nodes } was pulled down.
       *[other] { $nodes } were pulled down.
    }
news-node-reclaimed = The cloud took { $nodes } back.
