# kubernetes: 1.30
# The API server refuses unknown strategies, repeated names, probes without a handler and odd quantities.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 1
  strategy: {type: Rolling}
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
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
      activeDeadlineSeconds: 5
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy: {type: Recreate}
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy: {rollingUpdate: {maxSurge: 200%, maxUnavailable: 0}}
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 1
  updateStrategy: {type: Recreate}
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 1
  updateStrategy: {type: OnDelete, rollingUpdate: {partition: 1}}
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  volumes: [{name: a}, {name: a}]
  dnsPolicy: Local
  containers: [{name: app, image: nginx, volumeMounts: [{name: a}], env: [{value: a}], readinessProbe: {}, ports: [{containerPort: 80, name: a}, {containerPort: 81, name: a}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {limits: {hugepages-2Mi: 3Mi}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  resources: {limits: {cpu: 1}}
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 2}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  overhead: {cpu: 1}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
status: {allocatable: {cpu: -1}}
EOF
