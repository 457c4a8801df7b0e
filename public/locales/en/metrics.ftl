### The operator's measures, in the playground's Metrics tab and in a game's review; the log of taints; the game day.
### For each measure, "good" says what good looks like, and "real" what Prometheus can tell of it on a real cluster.

metrics = Metrics
metric-span = From { $from } to { $to }
metric-percent = { $number }%
metric-none = None
metric-now-and-most = Now { $now }, at most { $most }.
metric-in-all = { $count } in all
metric-real = On a real cluster

metric-availability = Ready replicas
metric-diners = Diners served
metric-against-objective =
    { $is_met ->
        [true] { $share }, which meets the objective of { $objective }
       *[false] { $share }, which misses the objective of { $objective }
    }
metric-availability-good = Good: above the dashed line, also while something breaks.
metric-availability-real = This is the share of wanted replicas that are available. Measure real requests too, if you can.

metric-pending = { -Pods } waiting because of { -taints }
metric-critical =
    { $critical ->
        [0] None is critical.
       *[other] Up to { $critical } critical.
    }
metric-pending-good = Good: back to zero within minutes, and never a critical one (dashed).
metric-pending-real = kube-state-metrics does not give the cause. These count all unschedulable { -pods }, and then the critical ones.

metric-evictions = Evictions by { -taint }
metric-by-taint = { $count } by { $taint }
metric-evictions-good = Good: only where you meant it, or where a { -node } failed. They ignore disruption budgets.
metric-evictions-real = This comes from kube-controller-manager, not from kube-state-metrics, and does not name the { -taint }. A managed cloud may hide it.

metric-changes = { -Taint } changes
metric-changes-good = Good: few, and each has an owner. A steady climb means that two programs are fighting.
metric-changes-real = This counts the differences from five minutes ago, new and removed { -nodes } included. The API server's audit log says who made each.

metric-wildcards = { -Pods } that tolerate everything
metric-wildcards-good = Good: zero. DaemonSets are not counted.
metric-wildcards-real = `kube_pod_tolerations` is an experimental metric.

metric-delay = From a { -taint } to its last eviction
metric-delay-good = Good: as long as you chose with `tolerationSeconds`. The default for a dead { -node } is 300 s.
metric-delay-real = No metric has this. Compare the `timeAdded` on the { -node } with the `TaintManagerEviction` events.

metric-reserved = CPU in use on reserved { -nodes }
metric-no-reserved = Nothing is reserved
metric-reserved-good = Good: over half at the peak. A { -taint } keeps others out, so you pay for what stays idle.
metric-reserved-real = Put the name of your own { -taint } in place of `dedicated`.

metric-untagged = { -Nodes } born with { -taints } that their template lacks
metric-untagged-good = Good: zero. Otherwise the autoscaler adds { -nodes } that the waiting { -pods } cannot use.
metric-untagged-real = No metric knows a pool's tags. This lists what new { -nodes } carry, to compare with them.

## The log. $actor is one of the three below, or a controller's name.

taint-log = Who changed which { -taint }
taint-log-empty = No { -taint } has changed yet.
taint-log-user = You
taint-log-cloud = The cloud
taint-log-scenario = The day's trouble
taint-log-line =
    { $is_added ->
        [true] { $time } { $actor } added { $taint } to { $node }.
       *[false] { $time } { $actor } removed { $taint } from { $node }.
    }

## The game day

game-day-start = Run a game day
game-day-seed = Seed
game-day-meaning = A spot reclaim, an intruder, an outage, a stubborn { -taint } and an upgrade strike this scene. Undo brings it back.
game-day-step = Game day { $seed }
game-day-over = The game day is over. The Metrics tab shows how it went.
