# An evicted Job pod counts as a failure: it is replaced after a back-off, or fails the Job when backoffLimit is 0.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: count}
spec:
  template:
    metadata: {labels: {app: count}}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: nginx}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: once}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: once}}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
kubectl taint nodes stall-a cleaning:NoExecute
sleep 24
kubectl get pods -o json
kubectl get jobs -o custom-columns=NAME:.metadata.name,ACTIVE:.status.active,FAILED:.status.failed
kubectl get job once -o jsonpath='{range .status.conditions[*]}{.type} {.reason}: {.message}{"\n"}{end}'
