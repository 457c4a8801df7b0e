# delete waits for the grace period unless told otherwise, an unbound pod has none, and orphaned pods outlive their owner.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: slow}
spec:
  terminationGracePeriodSeconds: 600
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: forced}
spec:
  terminationGracePeriodSeconds: 600
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: hurried}
spec:
  terminationGracePeriodSeconds: 600
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: unbound}
spec:
  terminationGracePeriodSeconds: 600
  nodeSelector: {kubernetes.io/hostname: stall-z}
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: quick, labels: {app: quick}}
spec:
  terminationGracePeriodSeconds: 2
  containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: spare}
spec:
  replicas: 1
  selector: {matchLabels: {app: spare}}
  template:
    metadata: {labels: {app: spare}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl delete pod slow --wait=false
kubectl delete pod unbound missing
kubectl delete pod forced --force
kubectl delete pod hurried --grace-period=1
kubectl delete pods -l app=quick --dry-run=client
kubectl delete pods -l app=quick
kubectl delete pods -l app=none
kubectl delete pod missing --ignore-not-found
kubectl delete pods
kubectl delete pod slow --timeout=2s
kubectl get pods
kubectl delete pod slow --now
kubectl delete rs spare --cascade=orphan
kubectl get pods -o json
kubectl delete pods --all
kubectl get pods -o json
