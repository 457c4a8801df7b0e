### Rush, the game.

## The start

rush-place = The game
# In the lessons' markup. A word in double brackets has a glossary tip.
rush-rules =
    You are the [[scheduler]]. Put each [[{ -pod }]] on a [[{ -node }]] that takes it.

    - **Tap the { -node }**, drag the { -pod } there, or press 1 to 4. If it fits nowhere, say so, or press 0.
    - A wrong move costs one of your { $lives } lives. With the timer, so does a queue of more than { $queue }.
    - A streak multiplies your points, and the { -node } that the real scheduler likes best earns extra.
rush-play-timed = Play with the timer
rush-play-untimed = Play without it
rush-best-score = Best score: { $score }
rush-no-score = No score yet

## Waves. "banquet" and "tea" are the names of pods.

rush-wave = Wave { $number }.
rush-wave-taints = A { -tainted } { -node } takes only a { -pod } with the { -toleration }.
rush-wave-selectors = { -Selectors }: a { -pod } with one needs a { -node } with that label.
rush-wave-large-pods = Banquets take 2 CPUs, and soft { -taints } keep nobody out.
rush-wave-no-execute = NoExecute { -taints } throw { -pods } out. Mind each { -toleration }'s effect.
rush-wave-spread = Tea spreads: no zone may get 2 more tea { -pods } than the other.
rush-wave-two-taints = Two { -taints } on one { -node } need two { -tolerations }.
rush-wave-everything = Everything at once, and faster.

## What a move did

rush-first-move = Tap a { -node } that takes the first { -pod }.
rush-refused = { $node } turns { $pod } away.
rush-does-fit = { $pod } does fit: { $node } would take it.
rush-placed =
    { $is_best ->
        [true] { $pod } is on { $node }, a top choice of the scheduler too.
       *[false] { $pod } is on { $node }.
    }
rush-fits-nowhere = Right: { $pod } fits nowhere, so its order is cancelled.
rush-overflow = The queue overflowed, and { $pod } gave up waiting.
rush-untainted = { $node } is { -untainted }.
# $evicted is a number of pods.
rush-tainted =
    { $evicted ->
        [0] { $node } gets { $taints }.
       *[other] { $node } gets { $taints }, which evicts { $evicted }.
    }
rush-internal-error = The game has hit a fault of its own: { $error }

## The board

rush-score = Score
rush-streak = Streak
rush-best = Best
rush-lives = { $lives } of { $all } lives
rush-pause = Pause
rush-resume = Go on
rush-node = { -Node } { $node }
rush-put-on = Put it on { $node }
# Such as "CPU 1/3".
rush-meter = { $resource } { $amount }
rush-queue = Queue
rush-queue-length = Queue: { $length } of { $max }
rush-queue-full = The queue is full!
rush-timer-waits = The timer waits for your move
# Only for screen readers. $pod is a list: its name, its size, board-pod-toleration, board-pod-selector and the phrase below.
rush-next = Next: { $pod }.
rush-next-spreads = spreads over zones

## The result

rush-result = Result
rush-result-place = Closing time
rush-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
rush-new-best = A new best score!
rush-your-best = Your best is { $score }.
rush-reached = You reached wave { $wave }, with a longest streak of { $streak }.
rush-new-game = New game
rush-same-game = The same game again
rush-mistakes = What cost your lives
rush-paused = Paused
