# The node controller puts back its own taints when they are removed by hand, and removes those added without their condition.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
---
apiVersion: v1
kind: Node
metadata: {name: stall-c}
EOF
node-state stall-a disk-pressure
node-state stall-b pid-pressure
kubectl cordon stall-c
kubectl get nodes -o json
kubectl taint nodes stall-a node.kubernetes.io/disk-pressure-
kubectl taint nodes stall-c node.kubernetes.io/unschedulable:NoSchedule-
kubectl taint nodes stall-b node.kubernetes.io/memory-pressure:NoSchedule node.kubernetes.io/unschedulable:NoSchedule node.kubernetes.io/other:NoSchedule
kubectl get nodes -o json
kubectl get nodes
node-state stall-a healthy
kubectl get nodes -o json
