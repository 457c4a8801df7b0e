### The playground's forms. A field's label may have `code` in it. An "empty" message says what an empty field means.

form-name = Name
form-count = How many
form-empty-none = none
form-not-a-number = { $field }: "{ $text }" is not a whole number.
form-not-a-label = Write a label as key=value, such as oven=big, not "{ $text }".
form-bad-name =
    { $takes_dots ->
        [true] A name may hold up to { $max } lower-case letters, digits, hyphens and dots, with a letter or a digit at each end and on both sides of a dot.
       *[false] A name may hold up to { $max } lower-case letters, digits and hyphens, with a letter or a digit at each end.
    }
form-change = Change it

## Nodes

form-nodes-title = Add { -nodes }
form-nodes-submit = Add the { -nodes }
form-zone = Zone
form-empty-zones = none, or a, b, c
form-labels = Labels
form-cpus = CPUs
form-memory = Memory
form-gpus = GPUs
form-nodes-count = How many: from 1 to { $room }. A cluster here has at most { $max } { -nodes }.
# $count is at least 2.
form-nodes-per-zone = How many: { $count } zones need at least { $count } { -nodes }, one for each.
form-labels-title = The labels of { $node }
form-labels-submit = Change the labels
form-label-start = "{ $text }": a label starts with a letter or a digit.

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
form-pods-count = How many: up to { $room }. A cluster here has at most { $max } { -pods }.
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
