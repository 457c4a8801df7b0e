### Import: the dialog, and the summary of what was read.

## Notes on a dump

import-usual-size = Nodes whose size the text does not give have 4 CPUs and 8Gi here.
import-pods-not-shown =
    { $count ->
        [one] The board cannot show { $count } pod whose node is not in the text.
       *[other] The board cannot show { $count } pods whose node is not in the text.
    }
import-pods-rescheduled =
    { $count ->
        [one] The text has no nodes, so { $count } pod went to the scheduler here. To see them where they run, import the nodes with them.
       *[other] The text has no nodes, so { $count } pods went to the scheduler here. To see them where they run, import the nodes with them.
    }

## Notes on manifests

# A $why of import-skipped, for a ReplicaSet.
import-owned-by-deployment = its Deployment makes its own
import-namespace-made = The namespace { $name } was made.

## The summary's headline. $size is such as "3 nodes and 5 pods".

import-is-save = `{ $name }` is a save, which takes the place of the whole cluster. Import it by itself.
import-is-script = `{ $name }` is a shell script for a real cluster. Import the save or `scene.yaml` from Export instead.
# $limit is a clause that names the limit.
import-past-limit = The cluster is as it was, since { $limit }.
# A note below the headline.
import-placed-anew = Manifests do not say where pods stood, so they were placed anew.
import-pools-read =
    { $count ->
        [one] { $count } node group: { $names }
       *[other] { $count } node groups: { $names }
    }
import-pool-refused = The pool { $pool } was left out: { $error }.
import-pool-usual-size = The size of the { -nodes } of the pool { $pool } is not known, so they get the usual one.
import-pools-guessed = The { -nodes }' labels show these pools: { $names }. The text does not give their bounds, so raise a pool's maximum to let it grow.
import-pools-off = No pool grows or shrinks until you choose it on the board and start its autoscaler.
import-no-object = The text holds no object. Paste manifests, or what `kubectl get -o yaml` prints.
import-reasons-below = The reasons are below.
# A $why of import-skipped.
import-not-simulated = this kind is not simulated
# Takes the place of $size below, if $count pods have no node.
import-size-waiting = { $size } ({ $count } waiting)
import-shows-cluster = The board now shows that cluster, with { $size }.
import-shows-scene = The board now shows that scene, with { $size }.
import-added = Added to the board, which now has { $size }.
import-applied = Applied to the board, which now has { $size }.

## The summary's lists. They are about the user's own text, so they keep Kubernetes' words.

# Starts the headline of a refusal.
import-nothing-imported = Nothing was imported.
import-mistake = { $place }: { $mistake }
import-unreadable-lines = { $place }: no object could be read there.
import-events-and-rows = Events and rows of kubectl get pods do not say enough to make a pod. The doctor reads them.
import-values-left-out = What the simulator does not read, such as the values of environment variables, was left out.
# A $why of import-skipped. $error is Kubernetes' own text.
import-api-refusal = the API server refuses it. { $error }
# $object is a kind and a name.
import-skipped = { $object } ({ $place }): { $why }.
# A $place.
import-line = line { $line }
# A $place. $lines is such as "line 3".
import-lines-in-file = { $file }, { $lines }
# $objects is such as "2 Deployments".
import-kind-read = { $objects }: { $names }

## The dialog

import-drop-hint = Drop to import
# Stands where a file's name would.
import-pasted-text = the pasted text
import-reading = Reading…
# Above the command that makes a dump.
import-introduction = Manifests are applied to this cluster. A dump of your own cluster takes its place:
import-field = Paste YAML, JSON or kubectl output, or drop files here
import-privacy = Nothing leaves this browser. Secrets, the values of environment variables and all else that the simulator does not read are left out.
import-choose-files = Choose files
import-submit = Import
import-undo = Take it back
import-done = Done
import-title = Import
# The name of a step of undo, as is the next.
import-step-file = Imported { $name }
import-step-files = Imported { $count } files
import-save-opened = That is a save. The board now shows it, with { $size }.
import-save-refused = Nothing was opened.

## The headings of the summary's lists

# Past tense.
import-heading-read = Read
import-heading-skipped = Skipped
import-heading-mended = Mended while reading
import-heading-notes = Good to know

## The end of a long list of findings, in Import and in the lesson checker

import-more-lines = And { $count } more.
