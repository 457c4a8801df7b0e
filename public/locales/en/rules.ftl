### A pod's scheduling rules.

## The kinds. Each follows "a" or "the" in other messages.

rule-kind-toleration = { -toleration }
rule-kind-selector = { -selector }
rule-kind-spread = spread rule
rule-kind-anti-affinity = keep-apart rule
rule-kind-pod-affinity = keep-near rule

## One rule in a few words. $label is a node label, such as "zone", and $selector is code, such as "oven=big".

rule-prefers = prefers { $selector }
rule-spread-hard = { $label }, skew ≤ { $max_skew }
rule-spread-soft = { $label }, if it can
rule-apart = apart by { $label }
rule-rather-apart = rather apart by { $label }
rule-near = near by { $label }
rule-rather-near = rather near by { $label }
