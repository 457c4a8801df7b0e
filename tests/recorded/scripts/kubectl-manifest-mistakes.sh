# Manifests with a wrong kind, version, name, type or indentation are refused before anything is created.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Deployment
metadata: {name: shop}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: pod
metadata: {name: tray}
EOF
kubectl apply -f - <<'EOF'
kind: Pod
metadata: {name: tray}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
metadata: {name: tray}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
spec: {containers: [{name: app, image: nginx}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: tray
   namespace: default
EOF
kubectl apply -f - <<'EOF'
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: {key: oven, operator: Exists}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: [oven]
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {size: 3}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: "2"
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 1
  tolerations: [{operator: Exists}]
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  nodeselector: {oven: big}
  tolerations: [{key: oven, efect: NoSchedule}]
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods,deployments
