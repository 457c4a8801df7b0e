# With one replica a node and no spare node, the surge pod waits until maxUnavailable lets an old one go.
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
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: shop}}}]}}
      containers: [{name: app, image: nginx}]
EOF
kubectl set image deployment/shop app=nginx:1.29
kubectl get pods -o json
kubectl get deploy
kubectl get rs
kubectl rollout status deployment/shop --timeout=2s
kubectl patch deployment shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
sleep 4
kubectl get pods -o json
kubectl get deploy -o wide
kubectl rollout status deployment/shop
kubectl rollout history deployment/shop --revision=2 | grep -v hash
