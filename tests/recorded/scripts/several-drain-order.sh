# With both streams in one file, a drain's retries stand where they happened, and "drained" comes last.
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
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 1
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till, meal: lunch}}
    spec:
      nodeName: stall-b
      terminationGracePeriodSeconds: 9
      containers: [{name: app, image: nginx}]
EOF
kubectl run bun --image=nginx --labels=meal=lunch --overrides='{"spec":{"nodeName":"stall-a","terminationGracePeriodSeconds":1}}'
kubectl create poddisruptionbudget lunch --selector=meal=lunch --min-available=1
# The budget holds bun until till-0 is back.
kubectl delete pod till-0 --wait=false
kubectl drain stall-a --force --timeout=60s > drain.log 2>&1
cat drain.log | head -n 4
cat drain.log | tail -n 4
