# Policies on workloads, updates, deletions, nodes and subresources, and on what controllers send.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Pod
metadata: {name: kept, labels: {keep: 'yes'}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: free}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: few}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}]
  validations:
    - expression: "object.spec.replicas <= 2"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: few}
spec:
  policyName: few
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: keep}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [DELETE], resources: [pods]}]
  validations:
    - expression: "!has(oldObject.metadata.labels) || !('keep' in oldObject.metadata.labels)"
      message: "it is kept"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: keep}
spec:
  policyName: keep
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: taints}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [nodes]}]
    namespaceSelector: {matchLabels: {none: such}}
  validations:
    - expression: "!has(object.spec.taints) || object.spec.taints.all(t, t.effect != 'NoExecute')"
      messageExpression: "string(namespaceObject == null) + ' ' + string(has(oldObject.spec.taints))"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: taints}
spec:
  policyName: taints
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: names}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: ["*"], apiVersions: [v1], operations: [CREATE], resources: ["*"], scope: Namespaced}]
    objectSelector: {matchLabels: {case: names}}
    excludeResourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods], resourceNames: [spared]}]
  validations:
    - expression: "false"
      message: "not here"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: names}
spec:
  policyName: names
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: users}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
    objectSelector: {matchLabels: {app: bake}}
  validations:
    - expression: "false"
      messageExpression: "object.metadata.generateName + '|' + object.metadata.ownerReferences[0].kind"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: users}
spec:
  policyName: users
  validationActions: [Deny]
EOF
sleep 5
kubectl create deployment many --image=nginx --replicas=3
kubectl patch deployment shop -p '{"spec":{"replicas":3}}'
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl scale deployment shop --replicas=3
kubectl label deployment shop a=b
kubectl delete pod kept
kubectl delete pod free
kubectl taint node stall-a a=b:NoExecute
kubectl taint node stall-a a=b:NoSchedule
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: spared, labels: {case: names}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Namespace
metadata: {name: wide, labels: {case: names}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, labels: {case: names}}
EOF
kubectl label pod spared a=b
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: bake}
spec:
  template:
    metadata: {labels: {app: bake}}
    spec:
      terminationGracePeriodSeconds: 0
      restartPolicy: Never
      containers: [{name: app, image: nginx}]
EOF
sleep 1
kubectl get events --field-selector reason=FailedCreate,involvedObject.kind=Job -o jsonpath='{.items[0].type} {.items[0].source.component} {.items[0].message}'
kubectl apply -f - <<'EOF'
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: scale}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [deployments/scale]}]
  validations:
    - expression: "object.spec.replicas <= 3"
      messageExpression: "request.subResource + ' ' + string(object.kind)"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: scale}
spec:
  policyName: scale
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: evict}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods/eviction]}]
  validations:
    - expression: "false"
      messageExpression: "request.subResource + ' ' + string(object.kind)"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: evict}
spec:
  policyName: evict
  validationActions: [Deny]
EOF
sleep 5
kubectl scale deployment shop --replicas=4
kubectl drain stall-a --force --pod-selector=keep=yes
kubectl delete validatingadmissionpolicybinding keep
sleep 3
kubectl delete pod kept
