# A taint on every node stops only new pods, which land once it is removed.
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
      - name: dish
        image: nginx
      terminationGracePeriodSeconds: 5
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-c}
EOF
kubectl taint nodes stall-b vip:NoSchedule
kubectl taint nodes --all repair:NoSchedule
kubectl scale deployment shop --replicas=4
sleep 7
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
kubectl taint nodes stall-a stall-b repair:NoSchedule-
sleep 16
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
