# Percentages round up against the controller's replicas, bare pods add nothing to them, and an empty selector takes every pod.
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
  replicas: 5
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {app: tray}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: min-half}
spec: {minAvailable: 50%, selector: {matchLabels: {app: shop}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: max-third}
spec: {maxUnavailable: 30%, selector: {matchLabels: {app: shop}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: max-one}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: shop}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: bare-max}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: tray}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: bare-min}
spec: {minAvailable: 0, selector: {matchLabels: {app: tray}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: everything}
spec: {minAvailable: 2, selector: {}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: nothing}
spec: {minAvailable: 2}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: neither}
spec: {selector: {matchLabels: {app: shop}}}
EOF
sleep 3
kubectl get pdb
kubectl get pdb -o custom-columns=NAME:.metadata.name,EXPECTED:.status.expectedPods,DESIRED:.status.desiredHealthy,HEALTHY:.status.currentHealthy
