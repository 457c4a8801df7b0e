### The page on which a lesson is played. Text between ** is bold.

player-hide-answer = Hide the answer
player-previous-card = Previous card
player-reveal = Reveal the answer
player-prove = Prove it
player-next-card = Next card
player-card-number = Card { $number } of { $count }
player-all-sorted = All sorted
player-cards-score = You got { $right } of { $count } right.
# $name is a box, such as "True".
player-card-answer = Card { $number } goes in **{ $name }**.
player-card-missed = You put this one in the other box.
player-pile = { $name } cards
player-cards = Cards
player-departures = Who had to go
player-debrief = Debrief
player-debrief-you = You
player-debrief-solution = Solution
player-real = Do it on a real cluster
player-can-now = You can now
player-can-later = With every step done, you can
player-steps-open = Steps still to do: { $steps }.
player-deeper = Go deeper
player-progress-at-risk = This browser may delete your progress after some days away.
player-download = Download my progress
player-stays = Stays
player-at-once = At once
player-pod-on-node = { $pod } on { $node }
player-fix = Fix the YAML
player-fix-open = Edit
player-fix-bring-back = Bring back my edit
player-fix-apply = Save and apply
player-chosen-node = **{ $node }**: { $why }
player-no-node = No { -node } takes it
player-minutes =
    { $minutes ->
        [one] About { $minutes } minute.
       *[other] About { $minutes } minutes.
    }
player-world-map = World map
player-custom = Custom · { $title }
player-step = Step { $number }: { $title }
player-step-done = Step { $number }: { $title }, done
player-steps = Steps
player-start = Start
player-next = Next
player-hint = Hint
player-back = Back
player-reset = Reset
player-watch = Watch…
player-skip = Skip ahead
player-faulty-part = This part of the lesson is faulty: { $problem }
player-board-afresh = The board has been set up afresh for this part.
player-next-part = On to the next part
player-clock-held = The clock is paused until your first move, or until you press Play.
# It follows "Opened" in the playground.
player-step-of = a step of { $lesson }
player-show-me = Show me
# $verdict is the box that a card belongs in. The card follows.
player-proof-verdict = { $verdict }:
player-play-again = Play it again
player-open-in-playground = Open in playground
player-commands-played = Commands played
player-right = Right.
player-wrong = Not quite.
player-check = Check my answer
player-tie = A tie decides it, so more than one answer is right.
player-the-answer = **The answer:** { $answer }
player-board-restored = The board is as you left it.
# How many pods a node or a domain gets.
player-count-on = { $count } on { $domain }
player-splits-allowed =
    { $is_none ->
        [true] **Allowed:** none.
       *[false] **Allowed:** { $allowed }.
    }
player-one-more = One more on { $domain }
player-one-fewer = One fewer on { $domain }
player-on-domain = On { $domain }
player-left-pending = { -Pods } left Pending: { $left } of { $total }
player-play-scene = Play the scene
player-play-solution = Play the solution
player-goal-done = (done)
player-keep-broken = Broken:
player-keep-holds = Throughout:
player-keep = Must stay true
player-goals = Goals
# The words in a goal's picture have room for about twelve letters.
goal-or = or
goal-any-node = any
goal-every-node = all
goal-other-nodes = others
goal-not-on = not { $node }
goal-show-caption = Show in words: { $goal }
# Par is the number of moves that the solution takes.
goal-moves = Moves { $moves } · par { $par }
goal-solved = Solved!
goal-on-par = On par!
goal-under-par = Under par!
player-another-hint = Another hint ({ $number } of { $count })
player-show-solution = Show the solution
