# A budget counts both revisions of a stuck rollout against one Deployment.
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
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: shop}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: shop}}}
EOF
kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"nodeSelector":{"oven":"big"}}}}}'
kubectl get pdb
kubectl drain stall-a --timeout=3s # exit-only
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {oven: big}}
EOF
sleep 3
kubectl get pods -o json
kubectl get pdb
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
      containers: [{name: app, image: nginx}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: agent}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: agent}}}
EOF
kubectl get pdb
kubectl drain stall-a --ignore-daemonsets
kubectl get pdb agent -o jsonpath='{.status.conditions[*].reason}'
