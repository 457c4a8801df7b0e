### Making an exercise: the dialog, and the texts of the lesson that it writes.

## Goals. They have no full stop. $pods stands for $count pods.

exercise-goal-node-gone = The { -node } `{ $node }` is gone
exercise-goal-none-left = No `{ $name }` { -pod } is left
exercise-goal-running =
    { $count ->
        [1] { $pods } is running
       *[other] { $pods } are running
    }
exercise-goal-left =
    { $count ->
        [1] { $pods } is left, and no more
       *[other] { $pods } are left, and no more
    }
exercise-goal-waiting =
    { $count ->
        [1] { $pods } is left waiting
       *[other] { $pods } are left waiting
    }
exercise-goal-on-labelled =
    { $count ->
        [1] { $pods } is running on { -nodes } with `{ $label }`
       *[other] { $pods } are running on { -nodes } with `{ $label }`
    }
exercise-goal-spread-nodes = { $pods } are spread evenly over the { -nodes }
exercise-goal-spread-domains = { $pods } are spread evenly over the { -domains } of `{ $label }`
exercise-goal-tolerates = `{ $name }` has a { -toleration } for `{ $taint }`
exercise-goal-not-on =
    { $count ->
        [1] { $pods } is running, and not on `{ $node }`
       *[other] { $pods } are running, and not on `{ $node }`
    }
# $pods is always one pod here.
exercise-goal-on = { $pods } is running on `{ $node }`
exercise-goal-node-exists = There is a { -node } `{ $name }`
exercise-goal-node-empty = `{ $name }` is empty
exercise-goal-tainted = `{ $name }` has the { -taint } `{ $taint }`
exercise-goal-untainted = The { -taint } `{ $taint }` is off `{ $name }`
exercise-goal-labelled = `{ $name }` has the label `{ $label }`
exercise-goal-cordoned =
    { $cordoned ->
        [true] `{ $name }` is cordoned
       *[false] `{ $name }` is not cordoned
    }
exercise-goal-ready =
    { $ready ->
        [true] `{ $name }` is ready
       *[false] `{ $name }` is not ready
    }

## What must stay true while the learner works

exercise-keep-taint = `{ $name }` keeps its { -taint } `{ $taint }`
exercise-keep-running =
    { $count ->
        [1] { $pods } is running at every moment
       *[other] { $pods } are running at every moment
    }

## Working out an exercise from the author's moves

# One more of the phrases that start with share-private.
exercise-private-in-commands = values in your commands that the simulator does not read
exercise-scene-failed = This cluster cannot be put into a lesson: { $problem }
exercise-neutral-with-pools = Names cannot be replaced while a pool is adding or removing a { -node }. Let the learner start at a quieter moment.
exercise-no-prediction = These moves leave nothing to predict, whichever way the scheduler's ties fall. A question needs a { -pod } that waits, comes or goes, or a { -node } with { -pods } that changes.
exercise-replay-failed = These moves do not play again from that start: { $problem }
exercise-no-goal = These moves leave nothing that a goal could ask for, whichever way the scheduler's ties fall. Let the learner start earlier, or make another move.
exercise-hint-verb = One way starts with `kubectl { $verb }`.
exercise-hint-why = Tap a { -pod } to ask why it is where it is.

## The subject of a goal, which is $pods below

exercise-pods =
    { $count ->
        [1] A `{ $name }` { -pod }
       *[other] { $count } `{ $name }` { -pods }
    }

## Texts in the lesson file

exercise-default-title = My exercise
exercise-default-task = Change the cluster until every goal is ticked. Use the board or the terminal.
exercise-default-conclusion = Every goal holds.
exercise-summary = Goal: { $goal }.
# An item in the list of what the learner can now do.
exercise-ending-can = solve “{ $title }”
exercise-ending-deeper = Read how Kubernetes [places and evicts pods]({ $address }).
# The commands follow these two.
exercise-say-will-run = Somebody is about to run this:
exercise-say-has-run = Somebody has run this, and the scheduler has not acted yet:
exercise-say-waiting = The scheduler is about to look at the { -pods } that wait.
exercise-ask-mark = Mark every { -node } where `{ $pod }` can land.
exercise-ask-lands = Which { -node } does the scheduler pick for `{ $pod }`?
exercise-ask-share = How does the scheduler share out the { $count } waiting { -pods }?
exercise-ask-evictions = Which { -pods } have to go, and when?
exercise-ask-count = How many `{ $name }` { -pods } are running in the end?
exercise-because = Watch the board, and tap a { -pod } to ask why it is where it is.

## The dialog

exercise-none-ticked = Tick at least one goal.
exercise-title = Make this an exercise
exercise-introduction = An exercise is made from what you do here, and you have made no move in this scene yet.
exercise-introduction-set-up = Set up a problem: add { -pods }, { -taint } a { -node }, take one offline.
exercise-introduction-solve = Solve it, on the board or in the terminal.
exercise-introduction-return = Come back here. You pick the goals or a question from what happened, and get a link and a file.
exercise-cancelled = Cancelled. Pick another first move, or open this dialog again.
exercise-legend-start = 1. Where does the learner take over?
exercise-start-advice = Pick their first move. What came before it is set up for them; the rest is your solution.
exercise-legend-goals = 2. What must they reach?
exercise-legend-texts = 3. What are they told?
exercise-field-title = Title
exercise-field-task = The task
exercise-field-hint = A hint
exercise-field-conclusion = Once it is solved
exercise-check = Check it and share
# This and the next stand beside each of the author's moves.
exercise-move-solution = solution
exercise-move-set-up = set-up
exercise-invariants = To rule out short cuts, what must stay true on the way?
exercise-goals-advice = Any way to the ticked goals counts. What was only the luck of a tie is not offered.
exercise-not-ready = It is not ready yet.
exercise-holds = It holds: under four ways of breaking ties, your solutions meet their goals, and each question has one answer.
exercise-try = Try it as a learner
exercise-store-and-try = Store it in this browser, and try it
exercise-kind = Kind of step
exercise-to-builder = Open the lesson builder
exercise-legend-asked = 1. Which commands is it about?
exercise-asked-advice = Pick the first. What came before it is set up; the learner reads the rest, and predicts what follows.
exercise-move-asked = asked about
exercise-move-none = None: ask about the cluster as it is now
exercise-legend-question = 2. What are they asked?
exercise-questions-advice = The simulator grades the answer. A question whose answer is only the luck of a tie is not offered.
exercise-field-before = Before the question
exercise-neutral-names = Replace real names by neutral ones: of { -nodes }, workloads, namespaces, labels, { -taints } and images
exercise-begin-lesson = Begin a longer lesson with it
exercise-add-to = Add it to “{ $title }”
exercise-replace-step = Replace step { $number }
