# A NotReady node that falls silent swaps its not-ready taints for unreachable ones, and its pods are never marked not Ready.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: attic-a}
---
apiVersion: v1
kind: Node
metadata: {name: attic-b}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: attic-a
  containers: [{name: app, image: nginx}]
EOF
node-state attic-a not-ready
sleep 15
kubectl get nodes -o json
kubectl get pod tray -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}'
node-state attic-a offline
sleep 68
kubectl get nodes -o json
kubectl get nodes
kubectl get pod tray -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}'
