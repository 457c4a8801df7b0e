# A pod of higher priority takes over a nomination, and a nominated pod still takes another node that has room first.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: higher}
value: 2000
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: slow}
spec:
  terminationGracePeriodSeconds: 600
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: urgent}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: royal}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: higher
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
sleep 3
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName
kubectl delete pod urgent
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
sleep 2
kubectl get pods -o json
