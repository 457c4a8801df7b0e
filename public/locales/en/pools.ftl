### Node pools on the board, their dialog and their form. A pool's tags tell the autoscaler what a new node will be like.

plots = Pools
plot-title = Pool { $pool }
plot-size = { $count } of { $max }
plot-size-open = { $count } by Karpenter
plot-coming-node = { $node }, which is being built
plot-coming-in = Opens in { $seconds } s

## The dialog

# $room is such as: cpu 4, memory 8Gi
plot-group =
    { $is_scaled ->
        [true] The autoscaler builds and removes its { -nodes }. Each has { $room }.
       *[false] No autoscaler is running, so it keeps its size. Each { -node } has { $room }.
    }
plot-karpenter =
    { $is_scaled ->
        [true] Karpenter builds the cheapest { -node } that fits the waiting { -pods }.
       *[false] Karpenter is off, so this pool builds nothing.
    }
plot-limits = Its limits are { $limits }.
plot-counts =
    { $coming ->
        [0] It has { $count } now.
       *[other] It has { $count } now, and { $coming } on the way.
    }
plot-min = Minimum
plot-max = Maximum
plot-born-with = A new { -node } comes with
plot-untagged = The pool's tags do not mention it.
plot-tag = Add to the tags
plot-start =
    { $is_group ->
        [true] Start the autoscaler
       *[false] Start Karpenter
    }
plot-change = Change the pool
plot-delete = Delete it, with its { -nodes }
why-no-new-node = Why no new { -node }?
why-nodes-stay = Why does each { -node } stay?
why-node-stays = Why does this { -node } stay?
preview-pool-size =
    { $grows ->
        [true] The pool { $pool } grows from { $had } to { $count }.
       *[false] The pool { $pool } shrinks from { $had } to { $count }.
    }

## The form

form-pool-title = Add a pool
form-pool-submit = Add the pool
form-pool-instead = Or add a pool that grows by itself
form-pool-change-title = Change the pool { $pool }
form-pool-taints = { -Taints }
form-pool-untagged = { -Taints } that the pool's tags leave out
form-pool-restores = A { -taint } that is removed by hand
form-pool-stays-off = Stays off
form-pool-put-back = Is put back by the pool
form-pool-needs-amount = Write how much each { -node } has.
form-pool-bad-taint = Write a { -taint } as key=value:Effect, such as oven=big:NoSchedule, not "{ $text }".
