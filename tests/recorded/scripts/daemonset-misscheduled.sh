# A new NoSchedule taint leaves a DaemonSet's counts as they were until its next sync, when the pod becomes misscheduled.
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
sleep 2
kubectl taint nodes stall-a oven:NoSchedule
kubectl get ds sweeper -o custom-columns=NAME:.metadata.name,DESIRED:.status.desiredNumberScheduled,MISSCHEDULED:.status.numberMisscheduled
kubectl label ds sweeper team=red
kubectl get ds sweeper -o custom-columns=NAME:.metadata.name,DESIRED:.status.desiredNumberScheduled,MISSCHEDULED:.status.numberMisscheduled
kubectl get ds
kubectl get pods -o json
