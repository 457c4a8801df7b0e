### Sharing: links, the pages that they open, and custom lessons.

## Remarks below a link

share-too-long = A link would have { $length } characters, which is too long. Send the file instead.
share-too-long-for-chat = It has { $length } characters, and a chat app may cut it short. A file is safer.
share-too-long-for-qr = It is too long for a QR code.
share-reach-file = This copy of Lunch Rush is a file, so the link has no address. Others paste it into their own copy, under “Open a lesson or link” on the world map.
share-reach-computer = This address works only on this computer. Others can paste the link into their own copy, under “Open a lesson or link” on the world map.
share-reach-network = This address works only on this network, while this copy is being served.

## A list of lessons

share-list-untitled = Chosen lessons
share-list-length = A list has 1 to { $max } lessons.
share-list-size = The custom lessons of a list may have { $max } MiB in all.

## A link that cannot be opened: the headlines, and the sentences below them

share-link-cut = This link was cut short
share-link-damaged = This link is damaged
share-link-newer = This link comes from a newer Lunch Rush
share-link-too-large = This link holds too much
share-link-refused = This link cannot be opened
share-link-cut-advice = Chat apps do that to long links. Copy the whole of it, or ask the sender for a file.
share-link-cut-counts = Only { $arrived } of its { $length } characters arrived.
share-link-damaged-advice = Some of its characters were changed on the way. Ask the sender for it again.
share-link-newer-advice = Reload the page to update, or open the link on the site where it was made.
share-link-limit = It inflates past the limit of { $max } MiB.
# The $save of saves-damaged.
share-subject-its-scene = Its scene
share-link-lesson-refused = A lesson in it is refused: { $why }.

## What is kept out of a shared scene. These are noun phrases, and $files is a list of names.

share-private-in-objects =
    { $count ->
        [one] values that the simulator does not read, such as variables and annotations, in { $count } object
       *[other] values that the simulator does not read, such as variables and annotations, in { $count } objects
    }
share-private-in-files = comments and unread values in { $files }
share-private-files = the shell's { $files }
share-private-join = { $first }; { $second }

## A link, its QR code, its file and its embed code

share-link = Link
share-copy-link = Copy the link
share-download = Download { $name }
share-downloaded = Downloaded. It opens under “Open a lesson or link” on the world map.
share-embed-code = Embed code
share-copy-code = Copy the code
share-embed = Embed it in slides or a blog
share-copied = Copied.
share-not-copied = The browser would not copy it. It is selected, for you to copy.
share-qr-shrink = Make it small again
share-qr-enlarge = Fill the screen
share-qr-code = QR code

## Sharing a lesson

share-lesson-choice = What to share
share-lesson-step = This step
share-lesson-whole = The whole lesson
share-lesson = Share

## The buttons on a lesson's last screen

share-next-lesson = Next lesson: { $title }
share-next-app = More in Lunch Rush
share-finish = Finish
share-next-drills = On to the drills

## The lessons that the site's host provides. Each cause follows a colon, as $why.

share-hosted-bad-name = a name may have letters, digits, - _ . and /, and must stay in the folder
share-hosted-same-id = another lesson in the list has its id
share-hosted-unusable = This site's { $path } cannot be used: { $why }

## The visitor's own lessons cannot be stored. Each cause follows a colon, as $why.

share-not-stored = This change to your custom lessons lasts only until you leave the page: { $why }.
share-storage-blocked = this browser is not letting Lunch Rush save
share-stored-newer = those that are stored come from a newer Lunch Rush, and are kept as they are
share-stored-damaged = those that are stored cannot be read, and are kept as they are
share-too-many-lessons = there are too many; remove some on the world map
share-storage-full = this browser's storage is full

## The host's list of lessons cannot be read. Each is a $why of share-hosted-unusable.

share-hosted-list-newer = it comes from a newer Lunch Rush
share-hosted-list-damaged = it must be JSON such as { $example }, with up to { $max } names

## Opening a lesson or link. $name is a file's name, or share-open-pasted.

share-open-empty = Paste a link or a lesson, or choose a file.
share-open-pasted = The pasted text
share-open-is-link = { $name } is a link, and has been opened.
share-open-unchecked = It has not been checked.
share-open-not-a-lesson = { $name } cannot be opened as a lesson.
share-open-added = “{ $title }” is on the world map.
share-open-sound = All its steps hold.
share-open-faulty = The lesson checker finds faults in it:
share-open-checking = Checking…
share-open-field = Paste a link or a lesson's YAML, or drop files here
share-open-safety = A lesson can only run simulated commands. It cannot read your files or reach the network.
share-open-choose-files = Choose files
share-open-submit = Open
share-open-title = Open a lesson or link
share-open-play = Play it

## Sharing a scene

share-scene-embed-title = A Lunch Rush scene
# $size is such as "3 nodes and 5 pods".
share-scene-introduction = The link holds this moment, with { $size }. Whoever has it can read every name, label and image. It reaches no server.
share-scene-title = Share this scene
share-from-doctor = This cluster came from what you pasted for the doctor. Make sure that it may leave this machine.
# $parts is made of the phrases that start with share-private.
share-kept-out = Kept out, in case of secrets: { $parts }.
share-include-private = Put that in too

## The pages that a link opens

share-guest-title = Shared scene
share-not-found-title = Not found
share-not-found-headline = No { -node } here
share-to-world-map = Go to the world map
share-loading = Opening the lesson…
share-loading-title = Lesson
share-no-hosted-lesson = This lesson belongs to the site where its link was made, and this one does not have it.
share-no-custom-lesson = This address is for a custom lesson that this browser does not have. Ask for the link from its Share button, or for its file.
share-no-such-lesson = This version of Lunch Rush has no such lesson. The link may have been cut short.
share-lesson-page-title = Lesson: { $title }
share-no-such-step = The link names a step that this lesson does not have. It may have been cut short.

## A scene that came in a link

share-guest-restored = The scene is as you left it.
share-guest-as-sent = The scene is as its sender left it.
# A $name of saves-step-opened.
share-guest-original = the scene as it was sent
share-guest-notice = This scene came in a link. Your own playground is untouched.
share-guest-start-over = Start over
share-guest-keep = Keep a copy
share-guest-playground = My playground
