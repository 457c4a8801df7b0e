# The lesson's last trap: locked stalls count as empty domains until nodeTaintsPolicy is Honor.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: dev-control-plane}
spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
---
apiVersion: v1
kind: Node
metadata: {name: dev-worker}
---
apiVersion: v1
kind: Node
metadata: {name: dev-worker2}
EOF
kubectl taint nodes dev-worker2 oven=big:NoSchedule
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
cat > honor.yaml <<'EOF'
spec:
  template:
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          nodeTaintsPolicy: Honor
EOF
kubectl apply -f spread.yaml
kubectl get pods -o json
kubectl patch deployment shop --patch-file honor.yaml
sleep 15
kubectl get pods -o json
