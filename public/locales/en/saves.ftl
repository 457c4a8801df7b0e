### Saves: the dialog, the notices, and why a save cannot be opened.

## A save that cannot be opened. $save names it at the start of the sentence.

saves-newer = { $save } comes from a newer Lunch Rush: it has format { $format }, and this one reads up to { $known }.
saves-damaged = { $save } cannot be read: { $why }.
saves-subject-the-save = The save
# The $why of saves-damaged.
saves-not-a-save = it is not a save of Lunch Rush

## The playground at the start

saves-restored-latest = The playground is back at its latest moment, with all your work.
saves-restored = The playground is as you left it.
saves-crashed = Your saved playground was not opened, since Lunch Rush crashed with it.
# A $save of saves-damaged and saves-newer.
saves-subject-playground = Your saved playground

## The dialog: what is listed, and what an action did

# A $save of saves-damaged and saves-newer.
saves-subject-it = It
saves-after-crash = Set aside after a crash
saves-needs-name = Give the save a name.
saves-name-taken = “{ $name }” holds a save that cannot be opened here, and is kept. Choose another name.
saves-not-saved-blocked = This browser is not letting Lunch Rush save, so nothing was saved. Save as a file instead.
saves-not-saved-full = This browser's storage is full, so nothing was saved. Save as a file instead.
saves-saved = Saved as “{ $name }”.
saves-saved-over = Saved over the earlier “{ $name }”.
saves-deleted = Deleted “{ $name }”.
saves-brought-back = “{ $name }” is back as it was.
saves-downloaded-blocked = This browser is not letting Lunch Rush save, so it was downloaded instead.
saves-downloaded-full = This browser's storage is full, so it was downloaded instead.
saves-deleted-elsewhere = Another tab has deleted that save.
saves-quoted-name = “{ $name }”

## The dialog: its labels

saves-file-downloaded = The file is among your downloads. It keeps every value that you typed: for other people, use Share.
saves-none = No named saves yet.
saves-list = Named saves
saves-bring-it-back = Bring it back
saves-bring-back = Bring back “{ $name }”
saves-introduction = The playground saves itself in this browser, and keeps up to { $max } scenes that it left. Name a save to come back to this very moment, or take it with you as a file.
saves-name = Name
saves-save = Save
saves-as-file = Save as a file
saves-open-file = Open a file
saves-title = Saves

## The buttons of one save. Each has a longer label for screen readers.

saves-open = Open
saves-open-named = Open { $name }
saves-download = Download
saves-download-named = Download { $name }
saves-delete = Delete
saves-delete-named = Delete { $name }

## Notices above the playground

saves-not-persistent = This browser may delete saved scenes after some days away.
saves-download-scene = Download this scene
saves-notice-replaced = Your own scene is safe. It is “{ $name }” under Scene, Saves.
saves-notice-not-kept = This browser's storage has no room for the scene that you left. Undo brings it back until you leave the page.
saves-notice-blocked = This browser is not letting Lunch Rush save, so your changes here last only until you leave the page.
saves-notice-full = This browser's storage is full, so your changes here last only until you leave the page. Deleting old saves under Scene makes room.
saves-notice-private = This cluster came from what you pasted for the doctor, so it is not being saved.
saves-notice-outdated = Your last changes could not be saved, so the playground is as it was before them.
# Follows the reason why the saved playground was not opened.
saves-notice-set-aside = It is kept as it is, and listed under Scene.
saves-notice-other-tab = Another tab is saving the playground too. So that neither is lost, this tab now saves as “{ $name }”, which is listed under Scene.
saves-download-it = Download it
saves-consent = Save it in this browser
saves-go-back = Back to my scene
saves-dismiss = Dismiss
# A $name of saves-step-opened.
saves-own-scene = your own scene
saves-own-scene-deleted = That scene has been deleted.

## Opening a save

# The name of a step of undo.
saves-step-opened = Opened { $name }

## The names of saves that the user did not name

# This is stored as the save's name. It must hold the number.
saves-name-tab = Tab { $number }
saves-name-earlier-scene = Earlier scene { $number }
saves-name-earlier-playground = Earlier playground
