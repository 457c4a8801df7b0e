### The class page, and its CSV file. See also assignment.ftl.

class-title = See the class
class-self-reported = Results are self-reported. A code says what a learner's browser noted; nothing proves who did the work, or that the code was not made up.
class-kept = The class is kept in this browser, apart from your own progress.

## Storage

class-not-saved = This browser is not letting Lunch Rush save, so what is on this page lasts only until you leave it.
class-stored-newer = What was stored for this page comes from a newer Lunch Rush. It is kept as it is, and nothing is saved here.
class-stored-damaged = What was stored for this page cannot be read. It is kept as it is, and nothing is saved here.

## Taking codes in. $source is a file's name, or class-pasted.

class-paste = Paste codes or a whole chat, or drop files here
class-add = Add to the class
class-pasted = The pasted text
class-added =
    { $count ->
        [one] Added { $count } hand-in.
       *[other] Added { $count } hand-ins.
    }
class-replaced =
    { $count ->
        [one] { $count } replaced an earlier one.
       *[other] { $count } replaced earlier ones.
    }
class-known =
    { $count ->
        [one] { $count } was here already, or is older than the one that is.
       *[other] { $count } were here already, or are older than those that are.
    }
class-assignments-read =
    { $count ->
        [one] Read { $count } assignment.
       *[other] Read { $count } assignments.
    }
class-no-code = { $source } has no code. A code starts with LUNCH1 and ends with RUSH.
class-progress-file = { $source } is a progress file, which has no name and no answers. Ask the learner to open the assignment and press “Hand in”. Your own progress is unchanged.
class-bad-assignment = { $source } has an assignment that cannot be opened.
class-code-cut = { $source }, line { $line }: this code is cut short.
class-code-damaged = { $source }, line { $line }: this code is damaged.
class-code-newer = { $source }, line { $line }: this code comes from a newer Lunch Rush. Reload the page to update.
class-code-ask = Ask for it again, or for the file.
class-code-ask-name = It seems to be from { $name }. Ask for it again, or for the file.
class-full = The page holds { $max } hand-ins, and the others were left out. Clear an old assignment first.

## One assignment

class-option =
    { $count ->
        [one] { $name } ({ $count } hand-in)
       *[other] { $name } ({ $count } hand-ins)
    }
class-version =
    { $count ->
        [one] { $name }, version { $number } with { $count } item
       *[other] { $name }, version { $number } with { $count } items
    }
class-other-versions = Another assignment has this title and other contents. Its hand-ins are listed apart: choose it above.
class-summary =
    { $count ->
        [0] Nobody has handed in yet.
        [one] { $count } learner has handed in, and { $finished } finished everything.
       *[other] { $count } learners have handed in, and { $finished } finished everything.
    }
class-link-again = Show the assignment's link
class-export = Export CSV
class-print = Print

## Most missed

class-most-missed = Most missed
class-nothing-missed = So far, nobody has given a wrong answer or asked for a hint.
class-missed-by = { $missed } of { $tried } missed it
class-helped = { $missed } of { $tried } took help
class-commonest =
    { $count ->
        [one] Commonest wrong answer ({ $count } learner): { $answer }
       *[other] Commonest wrong answer ({ $count } learners): { $answer }
    }
class-saw-solution =
    { $count ->
        [0] Hints were enough.
       *[other] { $count } watched the solution.
    }
class-lesson-unknown = This browser does not have the lesson as the learners had it. Paste the assignment's link above to see the question.
class-present-label = Present: { $question }
class-more-missed = Show more

## The grid

class-learners = Learners
class-learner = Learner
class-order = Order of the learners
class-by-name = By name
class-by-progress = Least done first
class-column-finished = { $finished } of { $count } finished
class-namesake = { $name } #{ $tag }
class-shared-browser = Shares browser #{ $tag }, and so its work
class-handed-in = Handed in at { $time }, by the learner's clock. Tag #{ $tag }.
class-remove-learner = Remove this hand-in

## Clearing

class-clear = Clear the class
class-clear-question = This deletes the hand-ins and the list of assignments from this browser. Your own progress stays. The same codes can be pasted again.
class-clear-cancel = Keep them
class-clear-shown = Clear only this assignment
class-clear-all = Clear everything

## The columns of the CSV file. $item is a lesson's or a drill's title.

csv-name = Name (self-reported)
csv-tag = Tag
csv-handed-in = Handed in (UTC)
csv-items-finished = Items finished
csv-finished = { $item }: finished
csv-right = { $item }: right at first
csv-answered = { $item }: answered
csv-hints = { $item }: hints
csv-solutions = { $item }: solutions seen
csv-unrecorded = { $item }: done with no details
csv-seconds = { $item }: seconds
csv-score = { $item }: best score
csv-stars = { $item }: stars
