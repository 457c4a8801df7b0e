# Containers need names and images, and their resources, ports and gates must be consistent.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: gpu-differs}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {example.com/gpu: 1}, limits: {example.com/gpu: 2}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: gpu-no-limit}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {example.com/gpu: 1}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: gpu-half}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {limits: {example.com/gpu: 500m}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: gpu-bare}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {limits: {gpu: 1}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: negative}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "-1"}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: none}
spec:
  terminationGracePeriodSeconds: 0
  containers: []
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-image}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-name}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: same-name}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}, {name: app, image: redis}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: port-range}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 70000}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: port-twice}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80}, {containerPort: 81, hostPort: 80}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: port-protocol}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, protocol: tcp}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: host-network}
spec:
  terminationGracePeriodSeconds: 0
  hostNetwork: true
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 8080}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: restart}
spec:
  terminationGracePeriodSeconds: 0
  restartPolicy: Sometimes
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: gated}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-a
  schedulingGates: [{name: wait}]
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: gate-twice}
spec:
  terminationGracePeriodSeconds: 0
  schedulingGates: [{name: wait}, {name: wait}]
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
