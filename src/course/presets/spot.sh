kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata:
  name: base-1
  labels: {capacity: on-demand}
---
apiVersion: v1
kind: Node
metadata:
  name: base-2
  labels: {capacity: on-demand}
---
apiVersion: v1
kind: Node
metadata:
  name: spot-1
  labels: {capacity: spot}
spec:
  taints: [{key: spot, effect: NoSchedule}]
---
apiVersion: v1
kind: Node
metadata:
  name: spot-2
  labels: {capacity: spot}
spec:
  taints: [{key: spot, effect: NoSchedule}]
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: pay}
spec:
  replicas: 2
  selector:
    matchLabels: {app: pay}
  template:
    metadata:
      labels: {app: pay}
    spec:
      containers:
      - name: pay
        image: nginx
        resources:
          requests: {cpu: 1, memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch}
spec:
  replicas: 6
  selector:
    matchLabels: {app: batch}
  template:
    metadata:
      labels: {app: batch}
    spec:
      tolerations:
      - {key: spot, operator: Exists, effect: NoSchedule}
      - {key: reclaim, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions: [{key: capacity, operator: In, values: [spot]}]
      containers:
      - name: batch
        image: nginx
        resources:
          requests: {cpu: 1, memory: 1Gi}
EOF
