### What the simulator says about objects that it stores but does not fully simulate.

## Kinds that have no effect

api-kept-cron-job = { $kind } is kept but not simulated: it starts no Jobs.
api-kept-replication-controller = { $kind } is kept but not simulated: it makes no pods.
api-kept-autoscaler = { $kind } is kept but not simulated: it scales nothing.
api-kept-policy = { $kind } of { $version } is kept but not simulated: it changes and refuses nothing.
api-kept-webhook = { $kind } is kept but not simulated: no webhook is called.

## Fields that have no effect. $path is the path of the field.

api-ignored-device-claim = { $path } is not simulated. On a real cluster a device claim ties a pod to the nodes that have the device.
api-ignored-readiness-gates = { $path } is not simulated. On a real cluster the pod would not be Ready until its gates are set.
api-ignored-pod-deadline = { $path } is not simulated. On a real cluster the pod would fail at its deadline.
api-ignored-job-deadline = { $path } is not simulated. On a real cluster the Job would fail at its deadline, and its pods be deleted.
api-ignored-finalizers = { $path } is not simulated. On a real cluster they would hold up a deletion.
# $name has its quotes.
api-unknown-scheduler = No scheduler named { $name } runs here, so its pods stay Pending.

## A JSON patch that fails. $path and an unknown $name have their quotes.

api-patch-unknown-operation = { $name } is not an operation; use add, remove, replace, move, copy or test.
api-patch-failed = The operation { $name } failed at { $path }.
