# A failure taint added by hand evicts those that do not tolerate it before the controller takes it off.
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
metadata: {name: hasty}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {kubernetes.io/hostname: stall-a}
  tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 0}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: usual}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {kubernetes.io/hostname: stall-a}
  containers: [{name: app, image: nginx}]
EOF
kubectl taint nodes stall-a node.kubernetes.io/unreachable:NoExecute
sleep 7
kubectl get nodes -o json
kubectl get pods -o json
kubectl taint nodes stall-a node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
kubectl get pods -o json
kubectl get nodes -o json
kubectl taint nodes stall-b node.kubernetes.io/unschedulable:NoSchedule
kubectl get nodes -o json
