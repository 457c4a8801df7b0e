# Required pod affinity waits for its partner, and stays when the partner leaves.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: x}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {topology.kubernetes.io/zone: z}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-c}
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
      affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: cache}}}]}}
      containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: cache, labels: {app: cache}}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {kubernetes.io/hostname: stall-b}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl delete pod cache
kubectl scale deploy shop --replicas=3
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: cache, labels: {app: cache}}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {kubernetes.io/hostname: stall-c}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl label node stall-c topology.kubernetes.io/zone=w
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: loner}
spec:
  terminationGracePeriodSeconds: 0
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}
  nodeSelector: {kubernetes.io/hostname: stall-a}
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {kubernetes.io/hostname: stall-a}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl label pod web app=other --overwrite
kubectl get pods -o json
