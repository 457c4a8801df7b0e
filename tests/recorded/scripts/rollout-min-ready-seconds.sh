# A new pod counts as available only after minReadySeconds, and the old one is kept until then.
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
kubectl patch deployment shop -p '{"spec":{"minReadySeconds":15}}'
sleep 25
kubectl set image deployment/shop app=nginx:1.29
kubectl get deployments
kubectl get rs
sleep 25
kubectl get deployments
kubectl get pods -o custom-columns=IMAGE:.spec.containers[0].image
