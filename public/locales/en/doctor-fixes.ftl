### The doctor's fixes. A fix's title is made of steps, and $is_first tells whether a step starts the title.

## A plan as kubectl commands.

doctor-caution-node-too = It changes the { -node } too.
doctor-caution-one-pod = That helps this one { -pod }: its owner's template needs the same change.
doctor-caution-job = A Job's template cannot be changed, so the Job starts over.
doctor-caution-cron-job = Jobs that have started keep the old template.
doctor-caution-other-controller = That is for new { -pods }: its controller, which is not simulated, may keep the old ones.

## Fixes: proposed from the causes, written as commands, and kept only if the engine then places the pod.

doctor-caution-helm = Change the values file and run helm upgrade, which would undo the command. To try the command first, put the chart's workload in place of { $name }.
doctor-caution-no-name = The paste names no workload: put your own in place of { $name }.

## The smallest changes that could open one group of nodes to a workload.

doctor-step-correct-node-name = Correct nodeName to { $node }
doctor-step-remove-node-name = Remove nodeName, so that the scheduler chooses

## Cures that change a node.

doctor-step-untaint =
    { $is_first ->
        [true] Remove the { -taint } { $taint } from { $nodes }
       *[false] remove the { -taint } { $taint } from { $nodes }
    }
doctor-caution-untaint = That opens the { -node } to every { -pod }.
doctor-step-uncordon =
    { $is_first ->
        [true] Uncordon { $nodes }
       *[false] uncordon { $nodes }
    }
doctor-caution-uncordon = Find out first why it was cordoned.
doctor-step-heal =
    { $is_first ->
        [true] Bring { $node } back to health
       *[false] bring { $node } back to health
    }
doctor-step-label =
    { $is_first ->
        [true] Put the label { $label } on { $nodes }
       *[false] put the label { $label } on { $nodes }
    }
doctor-caution-label = Do that only if the { -node } is what the label says.

## Cures for the pod's own rules: its selector, its affinity and its spread.

doctor-step-selector-key =
    { $is_first ->
        [true] Correct the { -selector }'s key to { $real }
       *[false] correct the { -selector }'s key to { $real }
    }
doctor-step-selector-value =
    { $is_first ->
        [true] Correct the { -selector }'s value to { $real }
       *[false] correct the { -selector }'s value to { $real }
    }
doctor-caution-soft-spread = The spread is then only a preference.
doctor-step-set-field =
    { $is_first ->
        [true] Set { $field } to { $value }
       *[false] set { $field } to { $value }
    }

## The cure for too little room: the largest round request with which every pod fits.

doctor-step-lower-requests =
    { $is_first ->
        [true] Lower the { $resource } request to { $amount } in all
       *[false] lower the { $resource } request to { $amount } in all
    }
doctor-step-lower-request =
    { $is_first ->
        [true] Lower the { $resource } request to { $amount }
       *[false] lower the { $resource } request to { $amount }
    }
doctor-caution-lower-request = Do that only if the { -pod } can work with less; otherwise it needs more { -nodes }, or larger.

## A toleration does not attract.

doctor-caution-no-selector = A { -toleration } only lets a { -pod } in: without a { -node-selector } it may go to other { -nodes } too.
doctor-step-select-label =
    { $is_first ->
        [true] Select { $key }={ $value }
       *[false] select { $key }={ $value }
    }
doctor-step-select-names =
    { $is_first ->
        [true] Select { $nodes } by name
       *[false] select { $nodes } by name
    }
doctor-caution-no-label = No label marks those { -nodes }; one of their own would outlast their names.
doctor-caution-selector = A { -toleration } only lets a { -pod } in; selecting the { -nodes } keeps it from going elsewhere.
doctor-caution-existing-selector = If it has a { -node-selector } already, add to that.

## Cures for a taint: the toleration that fits it and no other.

doctor-step-tolerate =
    { $is_first ->
        [true] Tolerate { $taint }
       *[false] tolerate { $taint }
    }
doctor-caution-tolerate = Make sure that those { -nodes } are meant for it.
doctor-step-correct-toleration =
    { $is_first ->
        [true] Correct the { -toleration } to match { $taint }
       *[false] correct the { -toleration } to match { $taint }
    }
doctor-step-remove-value =
    { $is_first ->
        [true] Remove the { -toleration }'s value
       *[false] remove the { -toleration }'s value
    }
# $field is the name of a YAML field: key, value or effect.
doctor-step-correct-field =
    { $is_first ->
        [true] Correct the { -toleration }'s { $field } to { $real }
       *[false] correct the { -toleration }'s { $field } to { $real }
    }

## Runs a fix's exact commands on a copy of the cluster, and sees where the pods are when it has come to rest.

doctor-caution-max-unavailable =
    { $count ->
        [one] Its old { -pods } would be in the new ones' way, so the second command lets { $count } { -pod } be unavailable during a rollout. The scheduler may take five minutes to try the new { -pods } again.
       *[other] Its old { -pods } would be in the new ones' way, so the second command lets { $count } { -pods } be unavailable during a rollout. The scheduler may take five minutes to try the new { -pods } again.
    }
doctor-result-passes-taints =
    { $progress ->
        [stuck] Gets past the { -taints } on { $nodes }, but the rollout does not get through.
        [partial] Gets past the { -taints } on { $nodes }, for { $placed } of { $total } { -pods }.
       *[done] Gets past the { -taints } on { $nodes }.
    }
doctor-result-passes-checks =
    { $progress ->
        [stuck] Passes every check that could be made on { $nodes }, but the rollout does not get through.
        [partial] Passes every check that could be made on { $nodes }, for { $placed } of { $total } { -pods }.
       *[done] Passes every check that could be made on { $nodes }.
    }
doctor-result-may-go = It may then go to { $nodes } too, though nothing holds it there.
doctor-result-all-land =
    { $total ->
        [1] The { -pod } lands on { $nodes }.
        [2] Both { -pods } land, on { $nodes }.
       *[other] All { $total } { -pods } land, on { $nodes }.
    }
doctor-result-rollout-stuck =
    { $total ->
        [one] { $total } { -pod } runs, on { $nodes }, but the rollout does not get through.
       *[other] { $total } { -pods } run, on { $nodes }, but the rollout does not get through.
    }
doctor-result-some-land = { $placed } of { $total } { -pods } land, on { $nodes }.

## Fixes for a workload whose own pods are in each other's way.

doctor-step-max-unavailable = Set maxUnavailable to 1, so that an old { -pod } makes way
doctor-caution-one-less =
    { $replicas ->
        [1] Its only { -pod } is then down for a moment during each rollout.
       *[other] A rollout then runs with one { -pod } less for a while.
    }
doctor-step-prefer-anti-affinity = Make the anti-affinity preferred instead of required
doctor-caution-prefer-anti-affinity = Some replicas then share a place. If they must not, add { -nodes } instead.
doctor-step-scale =
    { $replicas ->
        [one] Scale it to { $replicas } replica
       *[other] Scale it to { $replicas } replicas
    }
doctor-caution-scale-down = For more replicas it needs more { -nodes }.

## Fixes that make room on a node, or free a host port.

doctor-step-priority = Give it the priority class { $class }
doctor-caution-priority = The scheduler then evicts other { -pods } to make room, and they need a place elsewhere. A high PriorityClass of your own does the same.
doctor-step-move-pod = Move the { -pod } { $pod } off { $node }
doctor-caution-move-pod = That { -pod } restarts on another { -node }. The cordon keeps it from coming back.
doctor-step-drop-host-port =
    { $is_first ->
        [true] Remove hostPort
       *[false] remove hostPort
    }
doctor-caution-drop-host-port = It must then be reached through a Service. If it needs the { -node }'s own port, choose a free one or move the holder.
doctor-caution-open-control-plane = That suits a cluster with no other { -node }, such as one for tests. For production, add a worker instead.
doctor-caution-subchart = A chart's top-level { -tolerations } do not reach a subchart or a component, so set them in the block { $block }.
doctor-caution-event-taints = If those { -nodes } have the { -taint } { $keys }, which the event names, it must tolerate that too.

## Fixes for a budget that allows no disruption.

doctor-caution-one-more-replica = Do that only if it can run with one more replica.
doctor-step-loosen-budget = Give the budget maxUnavailable: 1
doctor-caution-loosen-budget =
    { $count ->
        [1] Its only { -pod } is then down while it moves.
       *[other] One { -pod } at a time is then down while it moves.
    }
doctor-result-drains = A drain of { $node } then evicts its { -pods }.
