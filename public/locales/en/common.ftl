### Pieces that many sentences use.

## Lists. Each step joins what came before, $first, with one more item, $second.

join-comma = { $first }, { $second }
join-and = { $first } and { $second }
join-or = { $first } or { $second }
# The space between two whole sentences.
join-sentences = { $first } { $second }
# The end of a list that is cut short: "a, b, c and 4 more".
list-more = { $count } more

## Counts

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
