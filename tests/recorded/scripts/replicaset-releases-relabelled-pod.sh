# A pod whose label is removed is released and replaced, and a changed ReplicaSet template leaves existing pods alone.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl set image rs/shop app=nginx:1.29
kubectl get pods -o custom-columns=IMAGE:.spec.containers[0].image
kubectl label pods -l app=shop app-
kubectl get pods --sort-by=.spec.containers[0].image -o custom-columns=IMAGE:.spec.containers[0].image,OWNER:.metadata.ownerReferences[0].kind
kubectl get rs
kubectl delete rs shop
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: gold}
spec:
  replicas: 1
  selector: {matchLabels: {app: gold}}
  template:
    metadata: {labels: {app: gold}}
    spec:
      terminationGracePeriodSeconds: 0
      priorityClassName: gold
      containers: [{name: app, image: nginx}]
EOF
kubectl get deployment gold
kubectl get rs
kubectl get events --field-selector reason=FailedCreate -o custom-columns=TYPE:.type,KIND:.involvedObject.kind,MESSAGE:.message
