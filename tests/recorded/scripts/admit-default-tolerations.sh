# Each default 300 s toleration is added unless the pod has one with that key or none, and NoExecute or no effect.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: plain}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: everything}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{operator: Exists}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: any-no-schedule}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{operator: Exists, effect: NoSchedule}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: any-no-execute}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 20}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: wrong-value}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: node.kubernetes.io/not-ready, value: never}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: other-effect}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoSchedule}]
  containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 0
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}{" "}{.spec.tolerations}{"\n"}{end}'
kubectl get deployment shop -o jsonpath='{.spec.template.spec}'
kubectl describe pod plain | grep -A1 Tolerations
kubectl describe pod any-no-schedule | grep -A2 Tolerations
kubectl describe pod wrong-value | grep -A1 Tolerations
kubectl patch pod plain --type=json -p '[{"op":"remove","path":"/spec/tolerations"}]'
kubectl get pod plain -o jsonpath='{.spec.tolerations[*].key}'
kubectl get pods -o json
