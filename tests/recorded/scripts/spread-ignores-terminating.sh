# Hard spread counts neither Terminating pods nor those of other namespaces, while anti-affinity does count the Terminating.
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
apiVersion: v1
kind: Pod
metadata: {name: leaving, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 600
  nodeName: stall-a
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: foreign, namespace: kube-public, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-a
  containers: [{name: app, image: nginx}]
EOF
kubectl cordon stall-b
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: spread, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: shop}}}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl delete pod spread
kubectl delete pod leaving --wait=false
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: apart}
spec:
  terminationGracePeriodSeconds: 0
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: shop}}}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: spread, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: shop}}}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
