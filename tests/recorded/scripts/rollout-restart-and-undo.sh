# restart and set image each make a revision, undo returns to an earlier one, and a paused Deployment rolls nothing out.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl rollout undo deployment/shop
kubectl set image deployment/shop app=nginx:1.29
kubectl set image deployment/shop web=nginx:1.30
kubectl rollout restart deployment/shop
kubectl rollout status deployment/shop
kubectl rollout undo deployment/shop --to-revision=9
kubectl rollout undo deployment/shop --to-revision=1
kubectl rollout history deployment/shop
kubectl get deployment shop -o jsonpath='{.spec.template.spec.containers[0].image} {.metadata.annotations.deployment\.kubernetes\.io/revision}'
kubectl rollout pause deployment/shop
kubectl set image deployment/shop app=nginx:1.31
kubectl rollout restart deployment/shop
kubectl get deployments
kubectl rollout resume deployment/shop
kubectl get rs
kubectl rollout status deployment/missing
kubectl rollout restart node/stall-a
