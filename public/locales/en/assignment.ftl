### Assignments: making one, the learner's checklist, handing in, and how an item went. See also class.ftl.

## Making an assignment

assign-title = Make an assignment
assign-introduction = Choose what your class should do. You get one link. Each learner sees a checklist, and hands in a short code.
assign-name = Title
assign-levels = Levels of the game Lunch service
assign-drills = Drills, exam and Rush
assign-questions = Questions
assign-add-drill = Add it
assign-chosen = In the assignment
assign-nothing-chosen = Nothing yet. Tick a lesson, or add a drill.
assign-with-count =
    { $questions ->
        [one] { $title }: { $questions } question
       *[other] { $title }: { $questions } questions
    }
assign-language = Language
assign-language-own = Each learner's own
assign-make = Make the link
assign-new = Start a new assignment
assign-new-with-it = Start a new assignment with only this lesson
assign-begun = This is a new assignment. Give it a title above.
assign-added = “{ $title }” is now in “{ $assignment }”.
assign-updated = Updated “{ $title }” in “{ $assignment }”. Make the link again to send it.
assign-outdated = “{ $title }” has changed in the builder. The assignment still has the earlier text.
assign-update = Check it and update
assign-earlier-copy = { $title } (earlier copy)
assign-other-version = You have made a link with this title and other contents. This is version { $number }, and the class page lists its hand-ins apart. To have them in one list, ask everybody to hand in from this link.
assign-next = Send the link or the file to your class. When the codes come back, paste them on the class page.
assign-to-class = Open the class page
assign-try = See it as a learner
assignment-length = An assignment has 1 to { $max } items.
assignment-size = The custom lessons of an assignment may have { $max } MiB in all.
assignment-version = Its version of Kubernetes cannot be used: { $why }.

## The checklist

assignment-untitled = Lunch Rush assignment
assignment-eyebrow = Assignment
assignment-yours = Your assignment: { $title }
assignment-drill = { $drill } (seed { $seed })
assignment-level = { $level } (game level)
assignment-finished = { $finished } of { $count } finished
assignment-checklist = Checklist
assignment-to-checklist = Back to the checklist
assignment-unknown = This browser does not have that assignment. Open the link or the file that your trainer sent.
assignment-kept = Your work stays in this browser. Nothing is sent anywhere, also not when you hand in. What you did here before counts.
assignment-leave = Leave this assignment
assignment-follows =
    { $has_exceptions ->
        [true] Its clusters follow Kubernetes { $version }. The games and “True or false?” are the same on every version.
       *[false] Its clusters follow Kubernetes { $version }.
    }
assignment-playground = Open a playground on { $version }
assignment-on-version = Kubernetes { $version }
assignment-stays-on = This one stays on Kubernetes { $version }, because it would come out differently on your assignment's version.
assignment-no-language = The assignment asks for the language { $language }, which this copy of Lunch Rush does not have.

## Handing in

hand-in = Hand in
hand-in-introduction = You get a code to give to your trainer. It holds your name, the time, and this:
hand-in-name = Your name
hand-in-needs-name = Type your name, so that your trainer knows whose code it is.
hand-in-small-print = Nothing is sent anywhere. Everybody who has the code can read it. The result is self-reported: nothing proves who did the work.
hand-in-get-code = Get the code
hand-in-code = Your code
hand-in-copy = Copy the code
hand-in-download = Download as a file
hand-in-copied = Copied. Paste it into your class's chat, or send it to your trainer.
hand-in-not-copied = The browser would not copy it. Tap the code to select it, and copy it yourself.
hand-in-downloaded = Downloaded. Send the file to your trainer.
hand-in-again = You can go on working and hand in again. A later code with the same name replaces this one. If somebody has your name, you are the one with #{ $tag }.

## How far an item is

result-finished = Finished
result-started = Started
result-not-started = Not started
result-missing = Not in this copy of the site
result-steps = { $done } of { $total } steps
result-questions = { $done } of { $total } answered

## How an item went. These stand in a row, with dots between them.

result-right = { $right } of { $answered } right at first
result-passed = { $right } of { $answered } passed
result-hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
result-solutions =
    { $solutions ->
        [one] { $solutions } solution seen
       *[other] { $solutions } solutions seen
    }
result-stars = { $stars } of 3 stars
result-score = best score { $score }
result-unrecorded = { $count } done earlier, with no details

## Each question and task

result-each = Each answer
result-question = **{ $title }** · { $question }
result-unknown-question = Question or task { $number }
result-was-right = Right.
# The learner's answer follows.
result-was-wrong = Wrong:
result-solved-alone = Solved with no help.
# $help is such as "2 hints and the solution".
result-solved-with =
    { $is_done ->
        [true] Solved with { $help }.
       *[false] Not solved yet, after { $help }.
    }
result-the-solution = the solution
result-pod-guess = { $pod }: { $guess }
result-goals-unmet = goals not met: { $goals }
