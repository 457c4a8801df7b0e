### The home page with its world map, and the page of a shared list of lessons.

about-badge = Checked with Kubernetes { $version }
home-remove-lesson = Remove { $title }
home-remove = Remove
home-edit-lesson = Edit { $title }
home-edit = Edit
home-removed = Removed “{ $title }”.
home-undo = Undo
home-custom-lessons = Custom lessons
home-custom-about = From a link, a file or this site's host. They are no part of the course.
home-your-list = Your list: { $link }
home-workshop = For a workshop
home-teaching = Got a link, a lesson or an assignment as a file? Open it here. A list of lessons is like an assignment with nothing to hand in.
home-share-list = Share a list of lessons
home-open-lesson = Open a lesson or link
# Such as "3 lessons, about 25 minutes".
home-list-length = { $lessons }, about { $minutes }
home-list-lessons =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
home-list-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
home-custom = Custom
home-list-title = Title
home-list-placeholder = Chosen lessons
home-list-how = Tick the lessons in the order in which they are to be played.
home-list-make = Make the link
home-continue = Continue
home-list-start = Start
home-list-missing = This copy of Lunch Rush does not have: { $lessons }.
home-list-finished = { $finished } finished
home-list-chosen = A list that was chosen for you
home-playground = Playground
home-playground-about = A cluster of your own. Try anything, by hand or with kubectl, and undo it.
home-drills = Drills
home-drills-about = Endless questions, exam practice, and Rush, the game.
home-doctor = Doctor
home-doctor-about = Paste your own YAML or events, and find out why a pod is Pending.
home-title = Who gets which { -node }?
home-about = Run a food court, and learn where Kubernetes puts pods and when it throws them out. The rules are those of the real scheduler.
home-world-map = World map
home-beyond = Beyond the lessons
home-private = It all runs in this page. Nothing is sent anywhere.
home-start = Start the lesson
home-next-lesson = { $title } · { $progress }
home-to-drills = On to the drills
home-all-done = You have served every lesson.
home-lessons-finished = { $finished } of { $count } lessons finished
home-lessons-count = { $count } short lessons, open in any order

## Progress as a file

home-progress = Your progress
home-progress-about = Your lesson progress and your stars are kept in this browser. A file takes them to another, and adds to what is there.
home-progress-at-risk = This browser may delete them after some days away; a file keeps them safe.
home-progress-save = Save progress as a file
home-progress-load = Load a progress file
home-progress-newer = { $name } comes from a newer Lunch Rush. Nothing was changed.
home-progress-damaged = { $name } is not a Lunch Rush progress file, or is damaged. Nothing was changed.
home-progress-added =
    { $added ->
        [0] Every lesson part that is done in { $name } was already done here.
        [one] Added { $added } finished part from { $name }.
       *[other] Added { $added } finished parts from { $name }.
    }
home-progress-stars =
    { $stars ->
        [one] Added { $stars } star in Lunch service.
       *[other] Added { $stars } stars in Lunch service.
    }
home-world = World { $number } · { $finished } of { $count } finished
home-up-next = Up next
home-lesson-minutes = { $minutes }{ "\u00A0" }min
home-lesson-finished = Finished
home-lesson-steps-done = { $done } of { $count } steps done
