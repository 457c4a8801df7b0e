# A paused Deployment scales but does not roll.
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
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl rollout pause deployment/shop
kubectl set image deployment/shop app=nginx:1.29
kubectl get deploy
kubectl scale deployment shop --replicas=3
kubectl get rs
kubectl get deploy
kubectl rollout status deployment/shop --timeout=1s
kubectl get deploy shop -o jsonpath='{.status.conditions[*].reason}'
kubectl rollout resume deployment/shop
sleep 2
kubectl get rs
kubectl scale deployment shop --replicas=0
kubectl set image deployment/shop app=nginx:1.30
kubectl get rs
kubectl get deploy
kubectl scale deployment shop --replicas=1
kubectl get rs
