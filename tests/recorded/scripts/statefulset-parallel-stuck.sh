# A Parallel StatefulSet grows past a broken pod; it cannot be paused, nor its policy changed.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 3
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl patch sts till -p '{"spec":{"template":{"spec":{"nodeSelector":{"oven":"big"}}}}}'
kubectl get pods -o json
kubectl scale sts till --replicas=4
kubectl get pods -o json
kubectl rollout undo sts/till
sleep 2
kubectl get pods -o json
kubectl get sts till -o jsonpath='{.status.updatedReplicas} {.status.currentReplicas}'
kubectl patch sts till -p '{"spec":{"podManagementPolicy":"OrderedReady"}}'
kubectl rollout pause sts/till
kubectl rollout resume sts/till
