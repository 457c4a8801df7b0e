# A DaemonSet updates one node at a time, stops when a new pod cannot start, and can be rolled back.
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
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: sweeper}
spec:
  selector: {matchLabels: {app: sweeper}}
  template:
    metadata: {labels: {app: sweeper}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl set image daemonset/sweeper app=nginx:1.29
sleep 2
kubectl rollout status ds/sweeper
kubectl patch ds sweeper -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"5"}}}]}}}}'
kubectl get ds
kubectl get pods --sort-by=.status.phase -o custom-columns=IMAGE:.spec.containers[0].image,PHASE:.status.phase
kubectl rollout status ds/sweeper --watch=false
kubectl rollout undo ds/sweeper
sleep 2
kubectl get ds
kubectl get pods -o json
