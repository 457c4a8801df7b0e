# A more important pod takes the room that was being made for another.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: middle}
value: 100
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: low}
spec:
  terminationGracePeriodSeconds: 14
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 3}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: middle}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: middle
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 3}}}]
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: small}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 1}}}]
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: high}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 3}}}]
EOF
kubectl get pods -o json
kubectl get pods -o wide
sleep 16
kubectl get pods -o json
kubectl get pods -o wide
