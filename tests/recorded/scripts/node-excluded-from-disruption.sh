# A ready node labelled exclude-disruption is not counted, so the only other node's failure is a full disruption with no NoExecute taint.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: loft-a}
---
apiVersion: v1
kind: Node
metadata: {name: loft-b, labels: {node.kubernetes.io/exclude-disruption: ""}}
EOF
node-state loft-a not-ready
sleep 16
kubectl get nodes -o json
kubectl label node loft-b node.kubernetes.io/exclude-disruption-
sleep 22
kubectl get nodes -o json
