### What the simulated cluster says in its own voice. The terminal prints these too, so they use Kubernetes' words.

## Limits. Each follows "error: ".

cluster-limit-nodes = that is over the simulator's limit of { $max } nodes
cluster-not-downloaded = this part of the simulator has not been downloaded yet; try again in a moment
cluster-limit-pods = that is over the simulator's limit of { $max } pods
cluster-limit-clock = that would take the clock past the year 9999, which is its limit
cluster-limit-controller-loop = the controllers go round in circles and never let the clock move
cluster-limit-lesson-work = this is over the limit of work for a lesson; use fewer pods, commands or checks
cluster-limit-command-work =
    { $seconds ->
        [one] the cluster is too busy to play that much time at once: the limit of work for one command came after { $seconds } simulated second. Nothing was changed
       *[other] the cluster is too busy to play that much time at once: the limit of work for one command came after { $seconds } simulated seconds. Nothing was changed
    }
cluster-events-not-simulated = making events by hand is not simulated
# $owner is a workload, such as "replicaset.apps/web".
cluster-loop-stopped = The pods of { $owner } end as soon as they are made, over and over. A real cluster would spin like this for ever; here the loop is stopped until you next change something.

## Placing pods by hand

cluster-by-hand-placed = pod "{ $pod }" is already on { $node }, and a pod never moves
cluster-by-hand-gated = pod "{ $pod }" has scheduling gates, so no scheduler may look at it yet
cluster-by-hand-other-scheduler = pod "{ $pod }" waits for another scheduler
# $reasons is the scheduler's own text.
cluster-by-hand-no-fit = pod "{ $pod }" does not fit on { $node }: { $reasons }
cluster-by-hand-fits = pod "{ $pod }" fits on { $node }, so it would not stay Pending

## Notes on a dump that was imported

cluster-import-unknown-volumes =
    { $count ->
        [one] A claim, volume or storage class that the text needs is not in it. Its stand-in ties no pod to a node, though the real one may.
       *[other] { $count } claims, volumes or storage classes that the text needs are not in it. Their stand-ins tie no pod to a node, though the real ones may.
    } Add the output of: { $command }
cluster-import-unexplained-pending = Pod { $pod } is Pending for a cause that the text does not hold or that is not simulated. It would fit here, and is tried again at the next change.
cluster-import-stand-ins = The pods name owners or classes that are not in the text, such as { $kind } { $name }. Stand-ins were worked out from the pods, { $count } in all, each with the annotation { $annotation }.
# $limit is one of the limits above.
cluster-import-not-started = The controllers were not started: { $limit }.
cluster-import-pods-made = Pods that a workload asks for and the text does not hold were made anew, { $count } in all. On the real cluster they have other names and may be on other nodes.

## Why a save cannot be read. Each is a clause, in which "it" is the save.
## $list and $field are names of the save's fields, such as "pods". $kind is a kind of object, such as "Deployment".

cluster-save-no-clock = it has no clock
cluster-save-bad-seed = its field random is no number
cluster-save-not-a-list = its field { $field } is no list
cluster-save-no-list = it has no list of { $list }
cluster-save-too-many = it is over the limit of { $max } { $list }
cluster-save-too-many-values = its { $list } unfold to over the limit of { $max } values
cluster-save-duplicate = it holds { $name } twice
cluster-save-unknown-node-state = a node's state is unknown
cluster-save-unknown-kind = an object's kind is unknown
cluster-save-unknown-event-kind = an event's kind is unknown
cluster-save-unknown-cause = the cause of a pod's end is unknown
cluster-save-unknown-timer = a timer is unknown
cluster-save-no-name = a { $kind } has no name
# $error is the API server's own text.
cluster-save-undecodable = { $name }: { $error }
cluster-save-no-uid = { $kind } { $name } has no uid
cluster-save-bad-replicas = { $kind } { $name } does not ask for 0 to { $max } pods
cluster-save-bad-selector = { $kind } { $name } does not select its own pods

cluster-volumes-ignored = This scene was made before volumes were simulated, so claims have no effect in it. They do in a new scene.
