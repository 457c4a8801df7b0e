kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {rack: rack-a}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {rack: rack-a}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels: {rack: rack-b}
---
apiVersion: v1
kind: Node
metadata:
  name: node-4
  labels: {rack: rack-b}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 4
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels: {app: shop}
      containers:
      - name: shop
        image: nginx
        resources:
          requests: {cpu: 500m, memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db}
spec:
  replicas: 1
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-2]}]
      containers:
      - name: db
        image: redis
        resources:
          requests: {cpu: 1, memory: 2Gi}
EOF

kubectl create poddisruptionbudget shop --selector=app=shop --min-available=3
kubectl create poddisruptionbudget db --selector=app=db --min-available=1

# Rack a is next. Its pods were there before the taint, so they stay.
kubectl taint nodes -l rack=rack-a maintenance:NoSchedule
