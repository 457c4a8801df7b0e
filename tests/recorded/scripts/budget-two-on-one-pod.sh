# A pod under two budgets cannot be evicted even if both allow it, but can be drained by deletion.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: crate, labels: {app: store}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl create pdb one --selector=app=shop --min-available=0
kubectl create pdb two --selector=app=shop --min-available=0
kubectl drain stall-a --force --pod-selector=app=shop
kubectl get pods -o json
kubectl drain stall-a --force --disable-eviction
kubectl get pods -o json
