# replace --force recreates a pod whose change was refused, and a plain replace needs an object that exists.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {oven: small}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {oven: big}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 2
  nodeSelector: {oven: small}
  containers: [{name: app, image: nginx}]
EOF
cat > tray.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {oven: big}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f tray.yaml # exit-only
kubectl replace -f tray.yaml # exit-only
kubectl replace --force -f tray.yaml
kubectl get pods -o json
kubectl replace -f - <<'EOF'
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
EOF
kubectl replace --force -f - <<'EOF'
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
      nodeSelector: {oven: small}
      containers: [{name: app, image: nginx}]
EOF
kubectl replace -f - <<'EOF'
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
      nodeSelector: {oven: small}
      containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
