# kubernetes: 1.31
# A drain that times out names the pod that was still Terminating or that a budget protected.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: slow}
spec:
  terminationGracePeriodSeconds: 600
  nodeName: stall-a
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: guarded, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-b
  containers: [{name: app, image: nginx}]
EOF
kubectl create pdb shop --selector=app=shop --min-available=1
kubectl drain stall-a --force --timeout=3s
kubectl get pod slow -o jsonpath='{range .status.conditions[?(@.type=="DisruptionTarget")]}{.status} {.reason} {.message}{end}'
kubectl drain stall-b --force --timeout=3s
kubectl get pods -o json
kubectl drain stall-b --force --disable-eviction
kubectl get pdb
