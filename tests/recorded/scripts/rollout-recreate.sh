# Recreate makes no new pod until every old one is gone.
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
  strategy: {type: Recreate}
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 600
      containers: [{name: app, image: nginx}]
EOF
kubectl set image deployment/shop app=nginx:1.29
kubectl get pods -o json
kubectl get deployments
kubectl get rs
kubectl rollout status deployment/shop --timeout=2s
kubectl delete pods -l app=shop --force --grace-period=0
kubectl rollout status deployment/shop
kubectl get pods -o custom-columns=IMAGE:.spec.containers[0].image,PHASE:.status.phase
kubectl get events --field-selector involvedObject.kind=Deployment -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
