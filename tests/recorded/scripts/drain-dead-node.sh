# A drain of a dead node never ends unless it is told to skip pods that are long Terminating.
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
  replicas: 1
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 1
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
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
node-state stall-a offline
kubectl drain stall-a --ignore-daemonsets --timeout=4s
kubectl get pods -o json
sleep 3
kubectl drain stall-a --ignore-daemonsets --skip-wait-for-delete-timeout=1
kubectl get pods -o json
kubectl delete pods -l app=shop --field-selector spec.nodeName=stall-a --force
kubectl get pods -o json
