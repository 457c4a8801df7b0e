### What the reader of pastes says about a text, on the pages of the doctor and of import.

## What was read

# $kind is a kind of object, such as Deployment.
paste-count-objects =
    { $count ->
        [one] { $count } { $kind }
       *[other]
            { $kind ->
                [PriorityClass] { $count } PriorityClasses
                [RuntimeClass] { $count } RuntimeClasses
                [ValidatingAdmissionPolicy] { $count } ValidatingAdmissionPolicies
                [StorageClass] { $count } StorageClasses
                [CSIStorageCapacity] { $count } CSIStorageCapacities
               *[other] { $count } { $kind }s
            }
    }
paste-count-node-groups =
    { $count ->
        [one] { $count } node group
       *[other] { $count } node groups
    }
paste-count-events =
    { $count ->
        [one] { $count } scheduling event
       *[other] { $count } scheduling events
    }
paste-count-messages =
    { $count ->
        [one] { $count } error message
       *[other] { $count } error messages
    }
paste-count-rows =
    { $count ->
        [one] { $count } pod table row
       *[other] { $count } pod table rows
    }
paste-format-resident = listed on its node
paste-format-row = table row
paste-format-excerpt = describe excerpt
paste-format-values = Helm values
paste-format-fragment = fragment
paste-format-describe = describe
paste-format-stored = dump
paste-format-manifest = manifest

## Lines. $lines is a list of numbers.

paste-line = line { $line }
paste-line-range = lines { $first } to { $last }
paste-lines = lines { $lines }

## Limits

paste-over-nodes = the input is over the limit of { $max } nodes
paste-over-pods = the input is over the limit of { $max } pods
paste-limit-at = { $file }, line { $line }: { $limit }

## Why a part was skipped

paste-skipped-secret = its data is never read
paste-skipped-unrelated = it has no say in where pods go
paste-skipped-autoscaler = only its bounds on the number of replicas are used
paste-skipped-test-hook = it is a test of the chart, which only helm test runs
paste-skipped-not-simulated = it is not simulated
paste-skipped-lines = nothing there is about pods or nodes in a form that the doctor knows

## Objects that matter and are not simulated. $object is a kind and a name.

paste-not-simulated-kustomize = { $object } is not rendered, and its patches may change where { -pods } go. Give the doctor the output of: kubectl kustomize DIR
paste-not-simulated-unrendered = { $object } names manifests that are not in the input. Give the doctor what they render to.
paste-half-of-policy =
    { $kind ->
        [ValidatingAdmissionPolicy] The policy { $name } may refuse { -pods }, but no binding of it is in the input.
       *[other] The binding { $name } may refuse { -pods }, but its policy is not in the input.
    } Add the output of: { $command }
paste-not-simulated-policy = { $object } may change or refuse new { -pods }, and is not simulated. Try them with: kubectl apply --dry-run=server
paste-not-simulated-controller = { $object } makes { -pods } through a controller that is not simulated, so where they go was not checked. Give the doctor a { -pod } of it.

## What the paste leaves out. Each is a noun phrase, as in "To add the pod". $facts is a list of the paste-fact messages.

paste-fact-names = names
paste-fact-taints = { -taints }
paste-fact-further-taints = further { -taints }
paste-fact-labels = labels
paste-fact-capacity = capacity
paste-fact-tolerations = { -tolerations }
paste-fact-node-selector = node selector
paste-fact-affinity = affinity
paste-fact-requests = requests
paste-lacks-any-pod = the { -pod }
paste-lacks-pod = the { -pod } { $name }
paste-lacks-pods = { $count } Pending { -pods }
paste-lacks-workload-facts = the { $facts } of { $kind } { $name }
paste-lacks-unnamed-facts = the { $facts } of the { $kind }
paste-lacks-claims = the volume claims
paste-lacks-runtime-class = the RuntimeClass, which may add a selector and { -tolerations }
paste-lacks-priority-classes = the PriorityClass { $names }
paste-lacks-volumes = the volumes
paste-lacks-nodes = the { -nodes }
paste-lacks-node-facts =
    { $count ->
        [one] the { $facts } of { $count } { -node }
       *[other] the { $facts } of { $count } { -nodes }
    }
paste-lacks-other-namespaces = any { -pods } outside the namespace { $namespace }, which also take up room on the { -nodes }
paste-lacks-placed-pods = the { -pods } that already take up room on the { -nodes }

## Errors in a field. $field is its path.

paste-duplicate-field = { $field } is given on line { $first } and again on line { $line }. Only the last one counts.
paste-duplicate-key = If a new item starts here, it needs a dash.
paste-field-misplaced = { $field } on line { $line } belongs at { $correct_path }. kubectl refuses it there, and with validation off the field is dropped.
paste-field-misspelt = { $field } on line { $line } is no field: it should be { $meant }. kubectl refuses it, and with validation off the field is dropped.
paste-field-unknown = { $field } on line { $line } is no field that Kubernetes has there, so kubectl refuses it.
paste-field-misspelt-value = { $field } on line { $line } must be { $meant }, in just that spelling and letter case. The API server refuses it.
paste-field-empty-item = { $field } on line { $line } is empty, and the API server refuses an empty item.
paste-field-exists-with-value = { $field } on line { $line } is Exists, with which the value must be empty, so the API server refuses it. Write Equal to tolerate that value alone, or leave the value out to tolerate any.
paste-field-value-with-exists = { $field } on line { $line } must be empty when the operator is Exists. The API server refuses it.
paste-field-key-and-value = { $field } on line { $line } holds a key and a value, so the API server refuses it. Each has a field of its own.
paste-field-placeholder = { $field } on line { $line } is a placeholder that was never filled in. Paste what it renders to, as by helm template or envsubst.
paste-field-seconds = { $field } on line { $line } goes only with the effect NoExecute, so the API server refuses it. Leave it out, unless the { -taint } is a NoExecute one.
paste-field-list-for-map = { $field } is a map and not a list, so the dash on line { $line } must go. The API server refuses it.
paste-field-split-item = The dash on line { $line } starts a new item, and so cuts the one before it in two. Only an item's first line has a dash.
paste-field-unquoted =
    { $is_boolean ->
        [true] { $field } on line { $line } is read as a boolean, and the API server wants text. Put it in quotes.
       *[false] { $field } on line { $line } is read as a number, and the API server wants text. Put it in quotes.
    }
paste-field-needs-text = { $field } on line { $line } must be text. The API server refuses it.
paste-field-needs-bool = { $field } on line { $line } must be true or false, without quotes. The API server refuses it.
paste-field-needs-integer = { $field } on line { $line } must be a whole number, without quotes or a unit. The API server refuses it.
paste-field-needs-quantity = { $field } on line { $line } must be a quantity, such as 250m, 2 or 512Mi. The API server refuses it.
paste-field-needs-empty-map = { $field } on line { $line } must be a map, so { "{}" } and not []. The API server refuses it.
paste-field-needs-map = { $field } on line { $line } must be a map of `name: value` lines, with a space after each colon. The API server refuses it.
paste-field-needs-list = { $field } on line { $line } must be a list, with `- ` before each item. The API server refuses it.

## A manifest that lacks required parts. $parts is a list of the paste-part messages.

paste-part-selector = selector
paste-part-template-labels = template labels
paste-part-containers = containers
paste-part-image = image
paste-partial-manifest = { $kind } { $name } has no { $parts }, so the API server would refuse it by itself. It is read as a part of a manifest, such as a kustomize patch.

## Text that cannot be parsed. $lines is one of the paste-line messages.

paste-template = This is a template: it has { "{{ }}" }, first on line { $line }. Paste what it renders to, which is the output of: helm template RELEASE CHART -f values.yaml
paste-syntax = Line { $line } cannot be parsed: { $problem }.
paste-syntax-check-flow = Check the brackets, commas and quotes, and that the end was not cut off.
paste-syntax-check-block = Check the indentation, dashes, colons and quotes there and on the line before.
paste-bad-tabs = Tabs in the indentation of { $lines }. YAML allows only spaces there, so kubectl cannot parse it.
paste-bad-spaces = Non-breaking or invisible spaces on { $lines }, as text from a web page often has. YAML does not take them for spaces: type plain ones.
paste-bad-quotes = Curly quotes on { $lines }. YAML takes them for part of the value, and the API server refuses that: type plain quotes.
paste-bad-dashes = A long dash or a bullet on { $lines }, where a list needs a plain hyphen.
paste-bad-stray-dash = The dash on { $lines } starts a list's item where there is no list, so kubectl cannot parse it.
paste-bad-placeholders = A %{ "{" }…{ "}" }% placeholder on { $lines } was never filled in, so kubectl cannot parse it.
