# Narrowing a template removes pods, but relabelling a node leaves a daemon pod that is still Pending.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {oven: big}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx, resources: {requests: {cpu: 1}}}]
EOF
kubectl patch ds agent -p '{"spec":{"template":{"spec":{"nodeSelector":{"oven":"big"}}}}}'
sleep 2
kubectl get pods -o json
kubectl get ds
kubectl set resources ds agent --requests=cpu=5
kubectl get pods -o json
kubectl get ds
kubectl label node stall-a oven-
kubectl get pods -o json
kubectl get ds
kubectl scale ds agent --replicas=0
