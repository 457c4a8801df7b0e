# Host ports clash on the same port and protocol when the addresses are equal or either is unset, until the holder is gone.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: holder}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80, hostIP: 10.0.0.1}, {containerPort: 90, hostPort: 90}]}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: other-address}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80, hostIP: 10.0.0.2}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: other-protocol}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80, protocol: UDP}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: container-only}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: init-only}
spec:
  terminationGracePeriodSeconds: 0
  initContainers: [{name: prep, image: busybox, ports: [{containerPort: 80, hostPort: 80}]}]
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: any-address}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: host-network}
spec:
  terminationGracePeriodSeconds: 0
  hostNetwork: true
  containers: [{name: app, image: nginx, ports: [{containerPort: 90}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar}
spec:
  terminationGracePeriodSeconds: 0
  initContainers: [{name: proxy, image: envoy, restartPolicy: Always, ports: [{containerPort: 80, hostPort: 80, protocol: UDP}]}]
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl delete pod holder
kubectl get pods -o json
