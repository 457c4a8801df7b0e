# A stalled rollout of ten stops at eight old and five new pods, and scaling then is shared between the two sets in proportion.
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
  replicas: 10
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"nodeSelector":{"oven":"big"}}}}}'
kubectl get rs
kubectl get events --field-selector involvedObject.kind=Deployment -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
kubectl rollout status deployment shop --watch=false
kubectl scale deployment shop --replicas=15
kubectl get rs
kubectl get deployments
kubectl scale deployment shop --replicas=5
kubectl get rs
kubectl label node stall-a oven=big
sleep 4
kubectl rollout status deployment shop
kubectl get rs
