### The simulated shell and the commands that only the simulator has.

## Running a command

shell-rolled-back = The cluster is as it was before this command.
shell-nothing-run = Nothing was run. Type help to see what this terminal understands.
shell-curly-quotes = The command holds curly quotes or a long dash, as text from a slide or a phone often does. Type plain ' " and --.
shell-over-files = { $name }: the shell's files would be over the limit of { $max } MiB
shell-unexpected-end = unexpected end of input
shell-redirect-needs-name = syntax error: `{ $token }' needs a name after it
shell-unclosed-here-document = the here-document has no closing line `{ $end }'
shell-no-background = running in the background with `&' is not simulated
shell-no-variables = variables and command substitution are not simulated; write the value out
shell-needs-kubectl = Put kubectl in front: kubectl { $name } ...
shell-prompt-pasted = Leave out the $: it is only the prompt.
shell-unknown-command = This is a small simulated shell. Type help to see what it understands.
shell-usage = Usage: { $usage }

## What help says of each command

shell-help-kubectl = kubectl help lists the verbs
shell-help-k = short for kubectl
shell-help-sleep = move the clock on
shell-help-node-state = break or mend a node
shell-help-placing = choose who places new pods
shell-help-place = play the scheduler for one pod
shell-help-grep = keep the lines that match
shell-help-head = keep the first lines of a pipe
shell-help-tail = keep the last lines of a pipe
shell-help-wc = count the lines of a pipe
shell-help-sort = sort the lines of a pipe
shell-help-cat = print files; write one with > FILE
shell-help-vi = open a file in the editor, as vim and nano do too
shell-help-ls = list the shell's files
shell-help-rm = remove files of the shell
shell-help-echo = print the words
shell-help-clear = empty the screen, if it is the whole command
shell-help-help = print this list
shell-help-syntax = Also: quotes, | pipes, > and >> files, <<EOF here-documents, && and ;
shell-help-keys = In the browser, Tab completes a word and the up arrow brings a command back.

## Commands

shell-sleep-arguments = sleep: give one length of time
shell-node-state-arguments = give a node and a state
# $name has its quotes.
shell-node-state-unknown = { $name } is not a state
shell-node-state-offline = The kubelet has gone silent. The control plane notices after { $seconds } seconds.
shell-node-state-reported = On a real cluster the node's kubelet reports this.
shell-node-state-pressure = On a real cluster the kubelet reports this, and also evicts running pods by their usage. That is not simulated.
shell-placing-by-hand = New pods now wait for you, as if kube-scheduler were stopped.
shell-placing-scheduler = kube-scheduler places pods again, as on a real cluster.
shell-placing-arguments = say who places pods: by-hand or scheduler
shell-place-arguments = give a pod, and a node or --pending
shell-place-not-kubectl = kubectl has no such command: on a real cluster kube-scheduler does this.
shell-ls-arguments = This ls takes no arguments: it lists all of the shell's files.
shell-place-pending = pod/{ $pod } stays Pending
shell-place-done = pod/{ $pod } placed on { $node }
shell-only-line-count = { $program }: only a number of lines is simulated
shell-wc-flags = wc: only -l is simulated
shell-sort-flags = sort: only -u is simulated
shell-grep-no-pattern = grep: give a pattern
shell-grep-many-files = grep: give one file at a time
