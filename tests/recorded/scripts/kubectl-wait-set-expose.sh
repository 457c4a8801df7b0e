# wait, set resources, set env and expose, and the small filters of a pipe.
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
      containers: [{name: app, image: nginx, ports: [{containerPort: 80}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 10
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: big}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 9}}}]
EOF
kubectl wait --for=condition=available deploy/shop
kubectl wait --for=condition=Ready pod big tray --timeout=1s
kubectl wait --for=condition=PodScheduled=false pod/big
kubectl wait --for=jsonpath='{.status.phase}'=Running pod/tray
kubectl wait --for=condition=Ready pod -l app=none
kubectl delete pod tray --wait=false
kubectl wait --for=delete pod/tray
kubectl set env deploy/shop MENU=lunch
kubectl set env deploy/shop MENU=lunch
kubectl set resources deploy shop --limits=cpu=5
kubectl get pods -o json
kubectl set resources deploy shop --requests=cpu=6
kubectl expose deploy shop
kubectl get svc shop -o wide
kubectl get pods -o name | wc -l
kubectl get pods -o name | sort | head -1
kubectl get pods -o name | tail -n +2
