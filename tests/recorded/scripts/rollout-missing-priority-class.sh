# Pods that name a missing PriorityClass are refused, which shows only on the ReplicaSet and as a condition.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      priorityClassName: high
      containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 0
      priorityClassName: high
      containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 1
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 0
      priorityClassName: high
      containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl get deploy,rs,ds,sts
kubectl get deploy shop -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}'
kubectl get rs -o jsonpath='{.items[0].status.conditions[*].reason}'
kubectl create priorityclass high --value=10
sleep 12
kubectl get pods -o json
kubectl get deploy shop -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}'
