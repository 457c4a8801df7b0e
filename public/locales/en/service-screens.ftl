### The Play page, and the screens of Lunch service. The game's rules and news are in service.ftl.

## The Play page

service-title = Lunch service
service-intro = You run the food court. Prepare, open the doors, and survive one lunch hour.
service-levels = Levels
service-star-total = { $earned } of { $all }
service-stars = { $count } of 3 stars
service-points = { $score } points
service-start-here = Play this
service-daily = Today's lunch
service-daily-intro = Everybody gets the same level and the same trouble. Today it is “{ $level }”.
service-daily-play = Play today's
service-daily-title = Today: { $level }
service-practice = Practice
service-no-such-level = This version of Lunch Rush has no such level. The link may have been cut short.
service-record-not-saved = This browser does not let Lunch Rush save your stars. They last until you close the page.

## Around the board

service-all-levels = All levels
service-start-over = Clear my set-up
service-closed = Closed
service-gauges = The three stars
service-gauge-diners = Diners lost
service-gauge-left = { $left } (max { $allowed })
service-gauge-money = Rent
service-gauge-spent = ${ $spent } of ${ $budget }
service-gauge-promises = Promises
service-gauge-kept =
    { $broken ->
        [0] None broken
       *[other] { $broken } broken
    }
service-promise = Promise: { $promise }.
service-to-beat = To beat: { $score } points
service-news-open =
    { $watching ->
        [true] This is your friend's hour.
       *[false] The doors are open! You can still step in.
    }
service-only-watching = You are watching your friend's hour, so you cannot change it.
service-rules = Rules
service-rules-title = Stars and rules
service-goal-diners = Serve { $percent }% of the { $diners } diners. So { $allowed } may leave hungry: that is your error budget.
service-goal-money = Pay at most ${ $budget } in rent.
service-next-hint = Another hint
service-lesson = The lesson on this idea
service-first-move = Tap a thing on the rack, then tap where it goes. Or just open the doors and watch.
service-first-look = Tap a menu to see what you can set. Or just open the doors and watch.
service-undo = Undo
service-open-doors = Open the doors
service-go-on = Go on
service-restart = Restart
service-fast = Fast
service-skip = To the end

## Menus and pools

service-menus = Menus
service-menu-serving = { $serving }/{ $pods }
service-menu-peak =
    { $peak ->
        [one] The rush needs { $peak } { -pod }
       *[other] The rush needs { $peak } { -pods }
    }
service-menu-slowed = { $count } slowed by noise
service-menu-pending = { $count } with nowhere to go
service-menu-unequipped = { $count } on the wrong { -node }
service-menu-down = { $count } in the dark
service-menu-waiting = { $waiting } in the queue
service-menu-left = { $left } left hungry
service-menu-facts = { -Pods } in the rush: { $peak }. A new one takes { $warmup } to get ready.
service-menu-needs = It serves only on a { -node } with { $label }.
service-menu-no-rules = It has no { -tolerations } or rules.
service-menu-restart = Replace its { -pods }
service-priority = Priority
service-priority-low = Low
service-priority-normal = Normal
service-priority-high = High
service-priority-set = All { $menu } { -pods } get the new priority.
service-budget = { -Pods } that a drain may take at once
service-budget-none = All
service-budget-set =
    { $count ->
        [none] { $menu } has no disruption budget.
       *[other] The disruption budget of { $menu } lets a drain take { $count } at once.
    }
service-spares = Spare { -pods }
service-pool = Rent: { $pool }
service-pool-detail = { $cpu } CPU, ${ $rent } a minute

## The review

service-verdict =
    { $stars ->
        [0] Too many left hungry
        [1] Lunch was served
        [2] A good lunch
       *[other] A perfect service!
    }
service-outcome-diners = { $percent }% of diners were served. The goal was { $wanted }%.
service-outcome-money = The rent was ${ $spent }, of a budget of ${ $budget }.
service-outcome-promises = You kept every promise.
service-postmortem =
    { $is_perfect ->
        [true] The closest call: { $time }
       *[false] What cost most: { $time }
    }
service-show-moment = Show me
service-course = The hour. Choose a time to look at it.
service-stretch-served = { $time }: everybody was served
service-stretch-queued = { $time }: diners had to queue
service-stretch-left = { $time }: diners left hungry
service-result = Result
service-slider = Time in the hour
service-try-again = Try again
service-next-level = Next level
service-another-day = Try this set-up on another day
service-another-day-note = It is another day, so the trouble comes another way.
service-standing-friends = That was your friend's hour.
service-standing-beaten = You beat your friend's { $theirs }!
service-standing-tied = You tied with your friend.
service-standing-behind = Your friend has { $theirs }.

## Results as links

service-chat-line =
    Lunch service, “{ $level }”: { $stars } { $score } points
    { $squares }
    Can you beat that?
service-challenge-title = A friend's result
service-challenge = That is your friend's hour in “{ $level }”. You get the same crowd and the same trouble.
service-watch = Watch their hour
service-their-moves = Their set-up and moves
service-borrow = Start from their set-up
share-result = Share
share-result-title = Challenge a friend
share-result-copy = Copy for a chat
share-result-contents = The link holds your score, the seed and your moves.
share-result-beat = Try to beat it
share-result-differs = The link says { $claimed } points, but its moves give the score above.
rush-chat-line = Lunch Rush: { $score } points in Rush, wave { $wave }. Can you beat that?
rush-challenge = A friend scored { $score } in Rush
rush-challenge-details =
    { $timed ->
        [true] They played with the timer, reached wave { $wave } and had a streak of { $streak }. You get the same { -pods } and { -taints }.
       *[false] They played without the timer, reached wave { $wave } and had a streak of { $streak }. You get the same { -pods } and { -taints }.
    }
