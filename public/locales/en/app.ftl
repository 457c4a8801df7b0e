### The frame around every page, and the small parts that many pages use.

## The header

app-pages = Pages
app-learn = Learn
app-play = Play
app-drills = Drills
app-playground = Playground
app-doctor = Doctor
app-menu = Menu
# The panel with the text of a lesson or a drill.
app-brief = What to do
app-sound = Sound
app-language = Language
app-language-unreviewed = The translations were made by a language model, and native speakers have not reviewed them yet. What is missing shows in English. To correct a text, edit it in `public/locales/` of Lunch Rush's source; `docs/maintainers/translating.md` says how.
# The Words switch shows the caption and the choice side by side.
app-words-caption = Words:
app-words-kitchen = kitchen
app-words-kubernetes = Kubernetes

## The browser tab's title

app-title = { $page } · Lunch Rush
app-title-home = Learn Kubernetes scheduling
app-title-glossary = Glossary
app-title-about = How true is it?
app-unknown-address = This version of Lunch Rush has no page at that address.
app-part-loading = Loading…
app-part-failed = A part of Lunch Rush could not be downloaded. Check your connection.
app-part-retry = Try again

## Presenter mode

app-present = Present
app-stop-presenting = Stop presenting
app-speaker-notes = Speaker notes
app-tool-terminal = Terminal
app-tool-notes-here = Notes here
app-tool-notes-window = Notes window
app-tool-full-screen = Full screen

## Dialogs and long work

app-close = Close
app-work-progress = Progress
app-work-percent = { $percent }%
app-work-steps =
    { $steps ->
        [one] { $steps } step so far
       *[other] { $steps } steps so far
    }
app-work-cancel = Cancel

## A row of a list that can be reordered. $name says which row.

app-row-up = Move up: { $name }
app-row-down = Move down: { $name }
app-row-remove = Remove: { $name }

## The YAML field

app-editor-placeholder = Paste here
app-editor-too-long =
    { $lines ->
        [one] { $megabytes } MB, { $lines } line. All of it is used, but only its start is shown.
       *[other] { $megabytes } MB, { $lines } lines. All of it is used, but only its start is shown.
    }
app-editor-edit-anyway = Edit it anyway
app-editor-clear = Clear
# In bold, before a problem.
app-editor-line = Line { $line }:

## The browser's storage

app-progress-not-saved = This browser is not letting Lunch Rush save, so your progress lasts only until you leave the page.
app-progress-newer = Your saved progress comes from a newer Lunch Rush. It is kept as it is, and nothing is saved here.
app-progress-damaged = Your saved progress cannot be read. It is kept as it is; clear this site's data to save afresh.
app-storage-full = This browser's storage is full, so your work on this page lasts only until you leave it.

## A file that cannot be read. Each reason follows the file's name and a colon.

app-file-refused = { $name }: { $reason }.
app-file-unreadable = the browser could not read it. If it is a folder, choose the files in it
app-file-outside-site = it is not in the site's folder
# $status is an HTTP status, such as 404.
app-file-host-refused = the host answered { $status }
app-file-host-silent = the host did not answer

## Offline use

app-offline = Offline use
app-offline-is-one-file = This one file is all of Lunch Rush. Copy it to any computer; it needs no network.
app-offline-ready = Ready to play offline in this browser.
app-offline-soon = Getting ready to play offline…
app-offline-one-file = Lunch Rush also comes as one file that needs no network.
app-offline-install = Install as an app
app-offline-download = Download as one file
app-offline-downloading = Getting the file…
app-offline-downloaded = The file lunch-rush.html is among your downloads. Open it in any browser.
app-offline-download-failed = The file could not be fetched. Try again when this site can be reached.
