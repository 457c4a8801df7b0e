### The puzzles with which the home page opens.

opening-place = Puzzle { $number } of { $count }
opening-next = Next
opening-first-lesson = Play lesson 1
opening-start-over = Start over
opening-skip = Real Kubernetes rules. Skip to the lessons
opening-never-moves = { $pod } stays on { $node }. A placed { -pod } never moves.

## Each puzzle has a task, a hint for screen readers, and a conclusion. A conclusion that pairs a kitchen word with
## Kubernetes' own uses no term.

opening-pod-task = Serve the soup
opening-pod-hint = Drag the { -pod } onto the { -node }, or tap one and then the other.
opening-pod-conclusion = A tray is a **pod**. A stall is a **node**.
opening-toleration-task = Get the pizza to the oven
opening-toleration-hint = The pizza needs the { -toleration } first.
opening-toleration-conclusion = A lock is a **taint**. Its key is a **toleration**.
opening-eviction-task = Close stall-a for cleaning
opening-eviction-hint = Put the { -taint } on stall-a.
opening-eviction-conclusion = **NoExecute** throws out whoever has no { -toleration }.
opening-spread-task = Stay under the line
opening-spread-hint = Neither zone may get more than one burger ahead.
opening-spread-conclusion = The line is **maxSkew** above the emptiest zone.
