# Any change to a taint retries a pod that lacked room or a label, but not one that a taint itself still keeps out.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {oven: small}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: too-big}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "5"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: wants-big}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {oven: big}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl taint nodes stall-a cleaning:NoSchedule
sleep 2
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}: {.status.conditions[0].message}{"\n"}{end}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-b}
spec: {taints: [{key: oven, effect: NoSchedule}]}
EOF
kubectl taint nodes stall-a repair:NoSchedule
sleep 2
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}: {.status.conditions[0].message}{"\n"}{end}'
