# What a policy says when it fails, when it cannot be evaluated, and when its binding only warns.
kubectl apply -f - <<'EOF'
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: plain}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "false"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: plain}
spec:
  policyName: plain
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: plain}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: first}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - {expression: 'true'}
    - {expression: 'false', message: second, reason: Forbidden}
    - {expression: 'false', message: third}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: first}
spec:
  policyName: first
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: first}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: too-large}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "false"
      reason: "RequestEntityTooLarge"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: too-large}
spec:
  policyName: too-large
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: too-large}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: no-key}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "object.spec.nodeName == 'a'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: no-key}
spec:
  policyName: no-key
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: no-key}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: no-label}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "object.metadata.labels['team'] == 'a'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: no-label}
spec:
  policyName: no-label
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: no-label}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: ignored}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  failurePolicy: Ignore
  validations:
    - expression: "object.spec.nodeName == 'a'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: ignored}
spec:
  policyName: ignored
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: ignored}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: bad-message}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "false"
      messageExpression: "'on ' + object.spec.nodeName"
      message: "fallback"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: bad-message}
spec:
  policyName: bad-message
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: bad-message}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: blank-message}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "false"
      messageExpression: "' '"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: blank-message}
spec:
  policyName: blank-message
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: blank-message}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: variables}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  variables:
    - {name: unused, expression: object.spec.nodeName}
    - {name: keys, expression: 'object.spec.tolerations.map(t, t.key)'}
    - {name: count, expression: size(variables.keys)}
  validations:
    - expression: "variables.count > 2"
      messageExpression: "'only ' + string(variables.count) + ': ' + variables.keys.join(', ')"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: variables}
spec:
  policyName: variables
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: variables}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: bad-variable}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  variables: [{name: node, expression: object.spec.nodeName}]
  validations:
    - expression: "variables.node == 'a'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: bad-variable}
spec:
  policyName: bad-variable
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: bad-variable}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: unmatched}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  matchConditions:
    - {name: broken, expression: object.spec.nodeName == 'a'}
    - {name: never, expression: 'false'}
  validations:
    - expression: "false"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: unmatched}
spec:
  policyName: unmatched
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: unmatched}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: bad-condition}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  matchConditions: [{name: broken, expression: object.spec.nodeName == 'a'}]
  validations:
    - expression: "true"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: bad-condition}
spec:
  policyName: bad-condition
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: bad-condition}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: request}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "false"
      messageExpression: "[request.operation, request.namespace, request.name, request.kind.kind, request.resource.resource, string(namespaceObject.metadata.name), string(oldObject == null), string(request.dryRun), string(has(object.metadata.uid)), string(object.status.phase)].join(' ')"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: request}
spec:
  policyName: request
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: request}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: index}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "object.spec.containers[3].name == 'a'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: index}
spec:
  policyName: index
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: index}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: types}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "object.metadata.name + 1 == 2"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: types}
spec:
  policyName: types
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: types}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: divide}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "1 / (size(object.spec.containers) - 1) == 1"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: divide}
spec:
  policyName: divide
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: divide}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: absorbed}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "object.spec.nodeName == 'a' || true"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: absorbed}
spec:
  policyName: absorbed
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: absorbed}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: warned}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - {expression: 'false', message: one}
    - {expression: object.spec.nodeName == 'a'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: warned}
spec:
  policyName: warned
  validationActions: [Warn, Audit]
  matchResources: {objectSelector: {matchLabels: {case: warned}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: audited}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  validations:
    - expression: "false"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: audited}
spec:
  policyName: audited
  validationActions: [Audit]
  matchResources: {objectSelector: {matchLabels: {case: audited}}}
EOF
sleep 5
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: plain}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: first}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: too-large}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: no-key}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: no-label}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: ignored}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: bad-message}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: blank-message}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: variables}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: bad-variable}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: unmatched}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: bad-condition}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: request}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: index}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: types}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: divide}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: absorbed}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: warned}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: audited}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl run tray --image=nginx --labels=case=plain
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a, labels: {case: plain}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: b, labels: {case: first}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl get validatingadmissionpolicy plain first
kubectl get validatingadmissionpolicybinding plain
kubectl get validatingadmissionpolicy plain -o jsonpath='{.spec} {.metadata.generation}'
kubectl get validatingadmissionpolicybinding plain -o jsonpath='{.spec}'
kubectl describe validatingadmissionpolicybinding plain | grep -v -E 'Timestamp|Version:|UID'
