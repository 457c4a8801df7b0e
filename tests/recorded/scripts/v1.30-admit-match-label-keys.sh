# kubernetes: 1.30
# matchLabelKeys and mismatchLabelKeys are merged into the stored selector, skipping keys that the pod lacks.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: spread, labels: {app: shop, batch: one}}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: shop}}, matchLabelKeys: [batch, absent]}
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: apart, labels: {team: red, batch: one}}
spec:
  terminationGracePeriodSeconds: 0
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: zone, labelSelector: {}, matchLabelKeys: [batch], mismatchLabelKeys: [team]}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pod spread -o jsonpath='{.spec.topologySpreadConstraints[0].labelSelector}'
kubectl get pod apart -o jsonpath='{.spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].labelSelector}'
kubectl describe pod spread | grep Topology
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-selector}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [batch]}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: both, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: shop}}, matchLabelKeys: [app]}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: both-unlabelled}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: shop}}, matchLabelKeys: [app]}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o name
