# Passing progressDeadlineSeconds fails rollout status but rolls nothing back.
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
  progressDeadlineSeconds: 5
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"nodeSelector":{"oven":"big"}}}}}'
sleep 16
kubectl rollout status deployment/shop
kubectl get deployment shop -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}: {.message}{"\n"}{end}'
kubectl get rs
kubectl label node stall-a oven=big
sleep 2
kubectl rollout status deployment/shop
