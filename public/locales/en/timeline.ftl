### A board's clock and timeline, and a lesson's gauge of ready pods.

timeline-clock = Clock
timeline-clock-title = The clock runs only while something is due
timeline-play = Play
timeline-pause = Pause
timeline-skip = Skip to the next event
timeline-speed = Speed
timeline-speed-factor = { $speed }×
timeline-slider = Timeline

## The legend. Each counts pods.

timeline-ready = { $count } ready
timeline-waiting = { $count } waiting
timeline-evicted = { $count } evicted

## One moment

timeline-taint-added = { $time }: the { -taint } { $taint } goes on { $node }
timeline-taint-removed = { $time }: the { -taint } { $taint } comes off { $node }
timeline-command = { $time }: { $command }
timeline-counts = { $time }: { $ready } ready, { $waiting } waiting, { $evicted } evicted

## How long a NoExecute taint took. $evicted and $gone are lengths of time.

timeline-evicted-and-gone = From the { -taint } on { $nodes } to the last { -pod }: evicted after { $evicted }, gone after { $gone }.
timeline-evicted-not-gone = From the { -taint } on { $nodes } to the last { -pod }: evicted after { $evicted }, then Terminating.

## The gauge

gauge-ready = { $workload } { $ready } of { $wanted } ready
