# A pod-level request replaces the containers' sum, and a node also runs out of pods and of ephemeral storage.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "2", ephemeral-storage: 1Gi}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: whole}
spec:
  terminationGracePeriodSeconds: 0
  resources: {requests: {cpu: "3"}}
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: needs-cpu}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: needs-disk}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {ephemeral-storage: 2Gi}}}]
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: third}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: inconsistent}
spec:
  terminationGracePeriodSeconds: 0
  resources: {requests: {cpu: "1"}}
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
EOF
