# With no node ready the NoExecute taints go; with three of four down a small zone gets none; with two down they return.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: hall-a}
---
apiVersion: v1
kind: Node
metadata: {name: hall-b}
---
apiVersion: v1
kind: Node
metadata: {name: hall-c}
---
apiVersion: v1
kind: Node
metadata: {name: hall-d}
EOF
node-state hall-a not-ready
node-state hall-b not-ready
node-state hall-c not-ready
node-state hall-d not-ready
sleep 15
kubectl get nodes -o json
node-state hall-d healthy
sleep 18
kubectl get nodes -o json
node-state hall-c healthy
sleep 30
kubectl get nodes -o json
