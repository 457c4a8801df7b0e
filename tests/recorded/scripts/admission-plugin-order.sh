# Defaults come before validation, a LimitRange's bounds after it, and the quota last. Overhead counts against a quota.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: boxed}
handler: runsc
overhead: {podFixed: {cpu: 250m}}
scheduling:
  tolerations: [{key: a, operator: Exists}, {key: b, value: x, effect: NoSchedule}, {key: node.kubernetes.io/not-ready, operator: Exists}]
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: plain}
handler: runc
---
apiVersion: v1
kind: LimitRange
metadata: {name: sizes}
spec:
  limits:
    - {type: Container, max: {cpu: 2}, default: {cpu: 500m}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: ration}
spec: {hard: {requests.cpu: 1, limits.cpu: 4}}
EOF
sleep 4
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  terminationGracePeriodSeconds: 0
  runtimeClassName: boxed
  tolerations: [{key: a, value: b, effect: NoSchedule}, {key: b, operator: Exists}, {key: c, operator: Exists}]
  containers: [{name: app, image: nginx}]
EOF
kubectl get pod first -o jsonpath='{.spec.tolerations}'
kubectl describe pod first | grep -E 'Runtime|cpu|Overhead'
kubectl get quota
kubectl describe runtimeclass plain | grep -v -E 'Timestamp|Version:|UID'
kubectl describe runtimeclass boxed | grep -v -E 'Timestamp|Version:|UID'
kubectl run first --image=nginx
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: Bad}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 3}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: large}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 3}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: nameless}
spec:
  terminationGracePeriodSeconds: 0
  runtimeClassName: kata
  priorityClassName: none
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 3}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: classless}
spec:
  terminationGracePeriodSeconds: 0
  runtimeClassName: kata
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 3}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: own-overhead}
spec:
  terminationGracePeriodSeconds: 0
  runtimeClassName: boxed
  overhead: {cpu: 1m}
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 1m}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: own-overhead}
spec:
  terminationGracePeriodSeconds: 0
  runtimeClassName: plain
  overhead: {cpu: 1m}
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 1m}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: own-overhead}
spec:
  terminationGracePeriodSeconds: 0
  overhead: {cpu: 1m}
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 3}}}]
EOF
kubectl apply -f - <<'EOF'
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
      runtimeClassName: kata
      containers: [{name: app, image: nginx, resources: {limits: {cpu: 10m}}}]
EOF
sleep 1
kubectl get deployment shop -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}'
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: kata}
handler: kata
EOF
sleep 12
kubectl get pods -A -o json
kubectl get runtimeclasses
