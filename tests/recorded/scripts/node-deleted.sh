# The pods of a deleted node stay listed as Running until the collector removes them, and only then are they replaced.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: shed-a}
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
      terminationGracePeriodSeconds: 30
      containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 1
  serviceName: till
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 30
      containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 30
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: lost}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: shed-z
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: shed-b}
EOF
kubectl delete node shed-a
sleep 10
kubectl get pods -l app -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,PHASE:.status.phase
kubectl get pod tray
sleep 82
kubectl get pods -o json
kubectl get nodes
