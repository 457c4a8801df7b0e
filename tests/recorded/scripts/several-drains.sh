# A drain of several nodes goes on after one that fails. One that a budget holds up for a while still succeeds.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {pool: hot}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {pool: hot}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-c, labels: {pool: hot}}
EOF
kubectl run rice --image=nginx --overrides='{"spec":{"nodeName":"stall-a","terminationGracePeriodSeconds":1}}'
kubectl run soup --image=nginx --overrides='{"spec":{"nodeName":"stall-c","terminationGracePeriodSeconds":1}}'
kubectl drain -l pool=hot
kubectl run tea --image=nginx --overrides='{"spec":{"nodeName":"stall-a","terminationGracePeriodSeconds":1,"volumes":[{"name":"pot","emptyDir":{}}]}}'
kubectl drain stall-c stall-b stall-a 2>&1 | grep -c 'cannot delete'
kubectl drain stall-a stall-b stall-c --force --delete-emptydir-data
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
kubectl drain stall-a --force --timeout=60s
kubectl get pods -o json
