# With OnDelete only a deleted pod takes the new template, and an ordered scale-down waits for each pod to go.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 3
  updateStrategy: {type: OnDelete}
  serviceName: till
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 600
      containers: [{name: app, image: nginx}]
EOF
kubectl set image sts/till app=nginx:1.29
kubectl rollout status sts/till
kubectl delete pod till-1 --force
kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image
kubectl scale sts till --replicas=1
kubectl get pods -o json
kubectl delete pod till-2 --force
kubectl get pods -o json
kubectl get sts
