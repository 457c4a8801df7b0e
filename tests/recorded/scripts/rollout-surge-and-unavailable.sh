# On a full node a rollout with no maxUnavailable cannot start, and one with no maxSurge replaces pods in place.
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
  replicas: 4
  strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
EOF
kubectl set image deployment shop app=nginx:1.29
kubectl get pods -o json
kubectl get deployments
kubectl get deployment shop -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
kubectl rollout undo deployment/shop
kubectl get rs
kubectl patch deployment shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":"10%"}}}}'
kubectl set image deployment/shop '*=nginx:1.30'
sleep 12
kubectl get rs
kubectl get pods -o custom-columns=IMAGE:.spec.containers[0].image,PHASE:.status.phase
