# One state replaces another, and with it the taints; a lone node gets NoExecute only a whole interval after a healthy one has joined.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
node-state stall-a pid-pressure
kubectl get nodes -o json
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
kubectl get pods -o json
node-state stall-a not-ready
sleep 8
kubectl get nodes -o json
kubectl get pods -o json
kubectl get nodes
kubectl describe node stall-a | grep -A1 Taints
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-b}
spec: {taints: [{key: oven, effect: NoSchedule}]}
EOF
sleep 4
kubectl get nodes -o json
sleep 16
kubectl get nodes -o json
node-state stall-a healthy
sleep 7
kubectl get nodes -o json
kubectl get pods -o json
