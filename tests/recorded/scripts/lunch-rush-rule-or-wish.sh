# The lesson's crowded stall: DoNotSchedule leaves a tray waiting, and ScheduleAnyway ends three to one.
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
metadata: {name: banquet}
spec:
  nodeName: stall-b
  containers: [{name: dish, image: nginx, resources: {requests: {cpu: 3500m, memory: 2Gi}}}]
EOF
cat > spread.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  replicas: 4
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      terminationGracePeriodSeconds: 5
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: shop}
      containers:
        - name: dish
          image: nginx
          resources:
            requests: {cpu: 500m, memory: 512Mi}
EOF
cat > wish.yaml <<'EOF'
spec:
  template:
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
EOF
kubectl apply -f spread.yaml
kubectl get pods -o json
kubectl patch deployment shop --patch-file wish.yaml
sleep 15
kubectl get pods -o json
