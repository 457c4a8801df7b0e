### The playground, and a board that is embedded in another site.

playground-title = Playground
playground-welcome = Drop the cleaning { -taint } on dev-worker, and see who leaves.
playground-demo = A demo. Touch it to keep it. A typed change starts empty.
playground-demo-kept = The demo is yours now.
playground-start-empty = Start empty
# The name of a step of undo.
playground-left-demo = Left the demo for an empty kind-dev
# The name of a step of undo. $title is a preset's title, or a phrase such as "a drill".
playground-opened = Opened { $title }
playground-add-pods = { -Pods }
playground-add-pods-label = Add { -pods }
playground-add-nodes = { -Nodes }
playground-add-nodes-label = Add { -nodes }
playground-undo = Undo
playground-redo = Redo
playground-tab-events = Events
playground-tab-audit = Audit
playground-no-events = No events in the last hour.
playground-ask-why = Ask why

## The side panel

playground-side = Help and explanations
playground-close = Close
playground-try = Things to try
# A word in double brackets is a kitchen term with a tip from the glossary. It follows the Words switch by itself.
playground-things-to-try =
    - Tap any [[tray]] to ask why it is where it is.
    - Hold a [[lock]] over a [[stall]] to see what it would do.
    - Drag a { -node }'s { -taint } onto a { -pod } to cut a [[key]] from it.
    - Open a { -node }'s menu to drain it or take it offline.
    - Drag along the timeline to turn back time.
# $glossary is a link with the next message.
playground-see-glossary = New to the words? See the { $glossary }.
playground-glossary = glossary

## How the board is shown

playground-options = Options
playground-stop-clock = Stop the clock
playground-start-clock = Start the clock
playground-group-by = { -Domains } by
playground-group-by-nothing = nothing
# Before the choice of the workload whose pods are counted in each domain, and shown as diners.
playground-count = Count
playground-filter = Filter { -nodes }
playground-filter-placeholder = Filter: name, label, { -taint }, { -pod }
playground-show-all = Show all
playground-placing = Placing
playground-placing-label = Who places new { -pods }
playground-placing-scheduler = Scheduler
playground-placing-by-hand = By hand

## The Scene menu

playground-scene = Scene
playground-saves = Saves
playground-saves-meaning = Keep this moment under a name or as a file, or go back to one.
playground-share = Share
playground-share-meaning = This moment as a link, a QR code or an embed.
playground-exercise = Make this an exercise
playground-exercise-meaning = Others start where you did, and must reach what you reached.
playground-import = Import
playground-import-meaning = Your own manifests, or a dump of your own cluster.
playground-export = Export
playground-export-meaning = A save file, manifests, and a script for a real kind cluster.
playground-reset = Reset
playground-reset-meaning = Back to the start of { $preset }.
playground-presets = Presets

## An embed

embed-document-title = { $title } · Lunch Rush
embed-scene-title = Scene
embed-heading = A Lunch Rush scene
embed-reset = Reset
embed-open = Open in Lunch Rush
embed-impossible = This cannot be embedded
embed-impossible-detail = An embed shows a scene, a lesson or one of its steps. The Share buttons give its code.
