### Pieces that many sentences use.

## What stands between the items of a list, with its spaces: "a, b and c".

separator-comma = ,{ " " }
separator-and = { " " }and{ " " }
separator-or = { " " }or{ " " }
# Between clauses of one sentence.
separator-comma-and = , and{ " " }
separator-semicolon = ;{ " " }
# Between two whole sentences.
separator-sentences = { " " }
# The end of a list that is cut short: "a, b, c and 4 more".
list-more = { $count } more

## Counts

# A number with one decimal, such as 1.5.
number-decimal = { $whole }.{ $tenths }
# The buttons beside a number. $what is its title, such as "Minimum".
stepper-more = { $what }, one more
stepper-fewer = { $what }, one fewer
count-nodes =
    { $count ->
        [one] { $count } { -node }
       *[other] { $count } { -nodes }
    }
count-pods =
    { $count ->
        [one] { $count } { -pod }
       *[other] { $count } { -pods }
    }
nodes-such-as = { $count } { -nodes } such as { $first }
# How many pods a zone or another domain has: "2 in zone-a".
count-in-domain = { $count } in { $domain }
# The label of a toleration without a key. $rest is code such as ":NoExecute 20s", or nothing.
toleration-any = any { -taint }{ $rest }

## Time

clock-day = day { $day } { $time }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-minutes-seconds = { $minutes } min { $seconds } s
duration-hours = { $hours } h
duration-hours-minutes = { $hours } h { $minutes } min

## Copying

copy = Copy
copy-done = Copied
copy-failed = Could not copy
# Above commands that are meant for a real cluster.
listing-own-terminal = in your own terminal
