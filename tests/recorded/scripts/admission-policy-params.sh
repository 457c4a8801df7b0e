# A binding gives its policy parameters by name or by selector, and says what happens without any.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: loose, labels: {set: a}}
data: {max: '5'}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: tight, labels: {set: a}}
data: {max: '0'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: sized}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  paramKind: {apiVersion: v1, kind: ConfigMap}
  validations:
    - expression: "size(object.spec.containers) <= int(params.data.max)"
      messageExpression: "'over ' + string(params.metadata.name)"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: custom}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
    objectSelector: {matchLabels: {case: custom}}
  paramKind: {apiVersion: example.com/v1, kind: Rule}
  validations:
    - expression: "true"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: custom}
spec:
  policyName: custom
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: named}
spec:
  policyName: sized
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: named}}}
  paramRef: {name: tight, namespace: default, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: loose}
spec:
  policyName: sized
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: loose}}}
  paramRef: {name: loose, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: selected}
spec:
  policyName: sized
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: selected}}}
  paramRef: {selector: {matchLabels: {set: a}}, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: missing}
spec:
  policyName: sized
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: missing}}}
  paramRef: {name: none, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: allowed}
spec:
  policyName: sized
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: allowed}}}
  paramRef: {name: none, parameterNotFoundAction: Allow}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: without}
spec:
  policyName: sized
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {case: without}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: orphan}
spec:
  policyName: none
  validationActions: [Deny]
EOF
sleep 6
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: named}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: loose}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: selected}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: missing}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: allowed}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: without}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {case: custom}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl get validatingadmissionpolicies
kubectl get validatingadmissionpolicybindings
kubectl delete configmap loose tight
