### What `lunch-rush doctor` prints around the findings. It always uses Kubernetes' words.

## The doctor for a terminal or a pipeline.

# $contents is a list such as "5 Nodes, 1 Pod".
doctor-cli-building = Building a cluster of { $contents }
doctor-cli-examining = Examining: { $percent }%
doctor-cli-trying = Trying the command
doctor-cli-bad-fail-on = --fail-on takes error, warning, info or never, not { $value }
doctor-cli-unknown-rule = --ignore: there is no rule { $rule }. Did you mean { $nearest }?
doctor-cli-fix-and-what-if = --fix and --what-if cannot be used together
doctor-cli-bad-output = -o takes text, json or sarif, not { $value }
doctor-cli-file-error = { $file }: { $problem }
doctor-cli-reading = Reading: { $percent }%
doctor-cli-nothing-read = { $files }: no manifest, kubectl output or scheduling event is there. To collect a cluster: { $command }
doctor-cli-empty-file = { $file }: no manifest, kubectl output or scheduling event is there. If a command wrote it, that may have failed
doctor-cli-what-if-needs-nodes = --what-if needs a cluster's nodes and pods: { $command }

## `--fix`: the repairs of errors in the text and each workload's best fix, as one patch for `patch -p1` or `git apply`.

# These are the reasons for doctor-cli-not-in-patch.
doctor-cli-patch-private = its lines may hold a private value
doctor-cli-patch-not-utf8 = the file is not UTF-8
doctor-cli-patch-bare-return = a line of the file ends in CR alone; save it with LF or CRLF
doctor-cli-patch-overlap = it changes the same lines as another repair; apply this patch and run again
doctor-cli-patch-run = run { $command }
doctor-cli-patch-no-fix = no fix is proven
doctor-cli-not-in-patch-of = Not in the patch: { $rule } of { $name }: { $reason }
doctor-cli-not-in-patch = Not in the patch: { $rule }: { $reason }
doctor-cli-patch-outside = { $file } is outside this folder. Apply the patch with: { $command }

## The findings as SARIF 2.1.0, for code scanning.

doctor-cli-sarif-fix = Fix: { $title }.
# $description says what the rule finds. Both are Markdown.
doctor-cli-sarif-help =
    { $description }

    Run the same command without `-o sarif` for the evidence and any fix. To accept such findings, add `--ignore { $rule }`.

## The report for people: each finding with its cause, what to do and the evidence, and then what was read.

doctor-cli-taint-table = Taints, and the workloads that tolerate them:
# $nodes is a count with its noun.
doctor-cli-taint-row =
    { $is_tolerated ->
        [true] { $taint } ({ $nodes }): { $workloads }
       *[false] { $taint } ({ $nodes }): none
    }
doctor-cli-errors =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
doctor-cli-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
doctor-cli-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
doctor-cli-totals = { $errors }, { $warnings }, { $notes }.
doctor-cli-read-nothing = Read: no node or workload.
doctor-cli-read = Read: { $contents }.
doctor-cli-taints-unknown = taints unknown
doctor-cli-no-taints = no taints
doctor-cli-node =
    { $is_cordoned ->
        [true] { $name } (cordoned): { $taints }
       *[false] { $name }: { $taints }
    }
# $what is a phrase such as "lines 1 to 3".
doctor-cli-part-of-file = { $what } of { $file }
doctor-cli-skipped = Skipped: { $parts }.
doctor-cli-fix =
    { $is_first ->
        [true] Fix: { $title } ({ $change }).
       *[false] Or: { $title } ({ $change }).
    }
doctor-cli-advice =
    { $is_first ->
        [true] Advice (not tried): { $text }
       *[false] Also (not tried): { $text }
    }
doctor-cli-same-advice = Advice (not tried): the same as above.
doctor-cli-check = To check, run: { $command }
doctor-cli-source = Source: { $address }
doctor-cli-evidence = Evidence:
doctor-cli-no-problem = Nothing was found in the way of { $names }.
doctor-cli-in-manifest = In the manifest:
doctor-cli-in-file = In { $file }, from line { $line }:
