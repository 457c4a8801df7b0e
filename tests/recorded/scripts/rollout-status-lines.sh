# What rollout status prints for each kind once it has finished, and while it is stuck.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 1
  updateStrategy: {type: RollingUpdate}
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 1
  progressDeadlineSeconds: 4
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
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
      containers: [{name: app, image: nginx}]
EOF
kubectl rollout status sts/till | grep -o 'statefulset rolling update complete 1 pods'
kubectl get sts till -o jsonpath='{.spec.updateStrategy}'
kubectl cordon stall-a
kubectl rollout restart deploy/shop
kubectl rollout status deploy/shop
kubectl get deploy shop -o jsonpath='{.status.conditions[*].reason}'
kubectl rollout restart sts/till
kubectl rollout status sts/till --watch=false
kubectl uncordon stall-a
kubectl rollout status deploy/shop
kubectl get deploy shop -o jsonpath='{.status.conditions[*].reason}'
kubectl get pods -o json
