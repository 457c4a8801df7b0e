### The playground's forms. A field's label may have `code` in it. An "empty" message says what an empty field means.

form-name = Name
form-count = How many
form-empty-none = none
form-change = Change it

## What is wrong with a value. Each stands under its field.

form-number-range = Write a whole number from { $min } to { $max }.
form-number-from = Write a whole number, { $min } or more.
form-name-empty = Write a name.
form-name-taken = The name { $name } is taken. Choose another.
form-too-long = That is too long. Use at most { $max } characters.
form-bad-name =
    { $takes_dots ->
        [true] Use only small letters, digits, hyphens and dots. Start and end each part with a letter or a digit.
       *[false] Use only small letters, digits and hyphens. Start and end with a letter or a digit.
    }
form-key-empty = Write a word, such as oven.
form-bad-word = "{ $text }" will not do. Use only a to z, digits and - _ . and start and end with a letter or a digit.
form-bad-prefix = A slash goes between a domain in small letters and a word, as in example.com/oven.
form-not-a-label = Write a label as key=value, such as oven=big, not "{ $text }".
form-bad-cpu = Write a number of CPUs, such as 2, 0.5 or 500m.
form-bad-memory = Write an amount such as 512Mi or 8Gi.
form-bad-budget = Write a number of { -pods }, such as 2, or a share, such as 50%.
form-budget-exists = There is a budget called { $name } already. Leave this empty, or change the name.
form-any-key-needs-exists = Write a word, or choose the operator Exists to fit every { -taint }.
form-bad-seconds = Write a whole number of seconds, such as 60.
form-seconds-need-no-execute = A time limit needs the effect NoExecute. Choose that, or leave this empty.
form-one-value = A nodeSelector takes one value. For several, choose Required affinity.
form-values-empty = Write at least one value, such as big.
form-min-domains-need-hard = This works only with DoNotSchedule. Choose that, or leave this empty.
# For values that no field objects to. The API server's own message is folded under it.
form-refused = The cluster would not accept this.
form-refused-details = What Kubernetes says

## Nodes

form-nodes-title = Add { -nodes }
form-nodes-submit = Add the { -nodes }
form-zone = Zone
form-empty-zones = none, or a, b, c
form-labels = Labels
form-cpus = CPUs
form-memory = Memory
form-gpus = GPUs
form-nodes-full = A cluster here has at most { $max } { -nodes }.
# $count is at least 2.
form-nodes-per-zone = { $count } zones need at least { $count } { -nodes }, one for each.
form-labels-title = The labels of { $node }
form-labels-submit = Change the labels

## Pods

form-pods-title = Add { -pods }
form-pods-submit = Add the { -pods }
form-kind = Kind
form-spread = Spread evenly
form-spread-no = No
form-spread-zones = Over zones
form-spread-nodes = Over { -nodes }
form-cpu-each = CPU each
form-memory-each = Memory each
form-gpus-each = GPUs each
form-node-selector = { -Selector } (`nodeSelector`)
form-priority = Priority
form-budget = Budget: keep at least
form-empty-budget = no budget
form-no-zones = No { -node } has a zone, so these { -pods } will fit nowhere. To give a { -node } a zone, choose Labels in its menu.

## Taints and rules. $kind is a rule-kind-* message.

form-taint-title = Make a { -taint }
form-taint-submit = Make the { -taint }
form-taint-change-title = Change the { -taint }
form-toleration-title = Cut a { -toleration }
form-toleration-submit = Cut the { -toleration }
form-rule-title = Make a { $kind }
form-rule-submit = Make it
form-rule-change-title = Change the { $kind }
form-any-key = any
form-any-effect = any
form-empty-value = empty
form-empty-seconds = for ever
form-strictness = Strictness
form-required-affinity = Required affinity
form-preferred-affinity = Preferred affinity
form-required = Required
form-preferred = Preferred
form-label = Label
form-values = Values
form-weight-range = 1 to 100
form-topology-key = { -Domains } by (`topologyKey`)
form-taints-policy = { -Tainted } { -nodes } (`nodeTaintsPolicy`)
form-affinity-policy = { -Nodes } off its { -selector } (`nodeAffinityPolicy`)
# The choices of those two fields. Ignore and Honor are Kubernetes' values, and stay as they are.
form-policy-ignore = Ignore: such { -nodes } count in the skew
form-policy-honor = Honor: such { -nodes } are left out
form-no-topology-label = No { -node } has the label { $label }, so a { -pod } with this rule will fit nowhere. To give a { -node } a label, choose Labels in its menu.
