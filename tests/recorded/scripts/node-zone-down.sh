# A zone with no ready node is tainted NoExecute at the usual rate while another zone is healthy, and recovery lifts the taints.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: east-a, labels: {topology.kubernetes.io/zone: east}}
---
apiVersion: v1
kind: Node
metadata: {name: east-b, labels: {topology.kubernetes.io/zone: east}}
---
apiVersion: v1
kind: Node
metadata: {name: west-a, labels: {topology.kubernetes.io/zone: west}}
EOF
node-state east-a not-ready
node-state east-b not-ready
sleep 26
kubectl get nodes -o json
kubectl get nodes
node-state east-a healthy
sleep 15
kubectl get nodes -o json
