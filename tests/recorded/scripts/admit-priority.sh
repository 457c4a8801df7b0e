# A pod takes its priority from its class or the default class when it is created, and may not state another.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: before}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: usual}
value: 50
globalDefault: true
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: polite}
value: 500
preemptionPolicy: Never
description: Waits its turn.
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: after}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: waits}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: polite
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: critical}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: system-node-critical
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: agrees}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: polite
  priority: 500
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o custom-columns=NAME:.metadata.name,CLASS:.spec.priorityClassName,PRIORITY:.spec.priority,POLICY:.spec.preemptionPolicy
kubectl get priorityclasses
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: unknown}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: gold
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: number}
spec:
  terminationGracePeriodSeconds: 0
  priority: 5
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: policy}
spec:
  terminationGracePeriodSeconds: 0
  preemptionPolicy: Never
  containers: [{name: app, image: nginx}]
EOF
kubectl create priorityclass huge --value=1000000001
kubectl create priorityclass second --value=1 --global-default
kubectl create priorityclass system-mine --value=1
kubectl create priorityclass odd --value=1 --preemption-policy=Sometimes
kubectl patch priorityclass polite -p '{"value":7}'
kubectl delete priorityclass system-node-critical
kubectl delete priorityclass polite
kubectl get pod waits -o jsonpath='{.spec.priority}'
