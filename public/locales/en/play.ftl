### Playing on a board: gestures, undo, and the strip that says what happened.

## Holding something

status-holding-pod = Holding { $pod }. Choose a { -node }.
status-holding-toleration = Holding the { -toleration } { $toleration }. Choose a { -pod }.
# $kind is such as "spread rule".
status-holding-rule = Holding the { $kind } { $rule }. Choose a { -pod }.
status-holding-taint = Holding the { -taint } { $taint }. Choose a { -node }.
status-over-node = { $node }: { $why }
status-taint-preview = With this { -taint } on { $node }: { $preview }
status-change = Change
status-discard = Discard
status-discarded = Discarded. Undo brings it back.
status-put-back = Put back
status-leave-it = Leave it
status-watch = Watch it happen
status-preview = Preview
status-undo-last-move = Undo my last move

## Undo and time. $step is a command, or the name of a step such as step-reset.

step-reset = Reset
step-rack = a change to the rack
step-travel = a move along the timeline
step-earlier-moves = all your earlier moves here
step-note = { $step }.
step-undone = Undone: { $step }
step-redone = Done again: { $step }
step-can-be-undone = { $step }. Undo takes that back.
play-reset = Back at the start. Undo takes that back.
play-travelled = { $moment }. Play goes on from here.
play-replaying = Playing it again, step by step.
play-clock-stopped = The clock has stopped: { $limit }.
play-output-cut = Only the first { $kilobytes } kB are shown. Narrow it with -l or grep.
play-working = Working
play-working-text = This is a lot of work for one command. Cancelling leaves the cluster as it was.
play-cancelled = Cancelled. The cluster is as it was.
play-ended-long-ago = That { -pod } ended too long ago to be asked about.

## Gestures

gesture-rule-on-node = That goes on a { -pod }. It is { -taints } that go on { -nodes }.
gesture-pod-gone = That { -pod } is gone.
gesture-pod-terminating = { $pod } is already leaving, and nothing can stop that.
gesture-no-owner = That { -pod } has no owner.
gesture-has-taint = { $node } already has that { -taint }.
gesture-stays = { $pod } stays on { $node }.
gesture-never-moves = A placed { -pod } never moves
gesture-bound = { $pod } is bound to { $node } for life. All that you can do is delete it.
gesture-owner-replaces = Its owner will then make a new { -pod }, which starts from Pending and may land anywhere that it fits.
gesture-delete-and-replace = Delete it, get a new one
gesture-delete-for-good = Delete it for good
gesture-gated = { $pod } has a scheduling gate, so nobody may place it yet.
gesture-does-fit = { $pod } does fit somewhere: { $node } would take it. Only a { -pod } that fits nowhere stays Pending.

## Changing a pod's rules. $kind is such as "spread rule". $fact is one of the three messages edit-cannot-….

edit-has-toleration = { $pod } already carries that { -toleration }.
edit-only-this-pod = { $pod } has the { -toleration }, but a replacement would not.
edit-give-to-all = Give it to all of { $owner }
edit-cannot-remove = A pod cannot give a { $kind } back
edit-cannot-change = A pod's { $kind } cannot be changed
edit-cannot-add = A pod cannot take a new { $kind }
edit-job = { $fact }, and neither can the template of a Job. Make a new Job.
edit-owner-missing = { $fact }, and its owner, { $owner }, is not in this cluster.
edit-went-to-template = { $fact }, so it went to the template of { $owner }.
edit-goes-to-template = The change goes to the template of { $owner }.
edit-starts-rollout = That starts a rollout, which replaces its { -pods }.
edit-only-new-pods = Only new { -pods } will have it.
edit-template-lacks = The template of { $owner } lacks this { $kind }. Delete the { -pod }, and its owner makes one without it.
edit-template-changed =
    { $has_it ->
        [true] From now on, every { $owner } { -pod } gets this { $kind }.
       *[false] From now on, { $owner } { -pods } do not get this { $kind }.
    }
edit-template-has = The template of { $owner } has that already.
edit-change-template = Change the template
edit-pod-has = { $pod } has that already.
edit-recreate = { $pod } must be deleted and made again. That is a new pod, which starts from Pending.
edit-replace-pod = Replace the { -pod }
