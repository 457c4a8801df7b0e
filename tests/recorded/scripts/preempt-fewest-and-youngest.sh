# Among equal priorities preemption takes the node with the fewest victims, then the one whose victim started last.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
---
apiVersion: v1
kind: Node
metadata: {name: stall-c}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: old}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-a
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
sleep 3
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: young}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-b
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
sleep 3
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: half-1}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-c
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
EOF
sleep 3
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: half-2}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-c
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
sleep 2
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  nodeSelector: {kubernetes.io/hostname: stall-c}
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
EOF
sleep 2
kubectl get pods -o json
