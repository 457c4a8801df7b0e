kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata:
  name: red-1
  labels: {tenant: red}
spec:
  taints: [{key: tenant, value: red, effect: NoSchedule}]
---
apiVersion: v1
kind: Node
metadata:
  name: red-2
  labels: {tenant: red}
spec:
  taints: [{key: tenant, value: red, effect: NoSchedule}]
---
apiVersion: v1
kind: Node
metadata:
  name: blue-1
  labels: {tenant: blue}
spec:
  taints: [{key: tenant, value: blue, effect: NoSchedule}]
---
apiVersion: v1
kind: Node
metadata:
  name: shared-1
  labels: {tenant: shared}
EOF

kubectl create namespace red
kubectl create namespace blue

# Red has a toleration and a selector. Blue has only the toleration, so it strays.
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: red-app, namespace: red}
spec:
  replicas: 4
  selector:
    matchLabels: {app: red-app}
  template:
    metadata:
      labels: {app: red-app}
    spec:
      tolerations:
      - {key: tenant, value: red, effect: NoSchedule}
      nodeSelector: {tenant: red}
      containers:
      - name: red-app
        image: nginx
        resources:
          requests: {cpu: 500m, memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: blue-app, namespace: blue}
spec:
  replicas: 4
  selector:
    matchLabels: {app: blue-app}
  template:
    metadata:
      labels: {app: blue-app}
    spec:
      tolerations:
      - {key: tenant, value: blue, effect: NoSchedule}
      containers:
      - name: blue-app
        image: nginx
        resources:
          requests: {cpu: 500m, memory: 512Mi}
EOF
