# Each field of a spread constraint is checked, except the syntax of its topology key.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-key}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-action}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-skew}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-domains}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, minDomains: 0, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: twice}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
    - {maxSkew: 2, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: policies}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: honor, nodeAffinityPolicy: Always}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-values}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: NotIn}]}}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: greater}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: Gt, values: ["1"]}]}}
  containers: [{name: app, image: nginx}]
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
      topologySpreadConstraints:
        - {maxSkew: -1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 0, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: odd-key}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: "not a key!", whenUnsatisfiable: DoNotSchedule}
    - {maxSkew: 1, topologyKey: "not a key!", whenUnsatisfiable: ScheduleAnyway}
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  terminationGracePeriodSeconds: 0
  topologySpreadConstraints:
    - {maxSkew: 0, topologyKey: "", whenUnsatisfiable: DoNotSchedule}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
